// The inner loops of drawing without a GPU: a run of premultiplied ARGB pixels in one row, four at a time.
#pragma once

#include "base/numbers.h"
#include "draw/renderer/image.h"

enum { SUBPIXELS = 1 << 16 };
#define UNTINTED UINT32_C(0xFFFFFFFF)

// Lays `in`, multiplied by `tint`, over `out`.
void span_blend(uint32_t *out, const uint32_t *in, int count, uint32_t tint);

// These two write whole fours, so `span` needs room for `count` rounded up.
// An even shade from one colour to another.
void span_shade(uint32_t *span, int count, uint32_t first, uint32_t last);
// Bilinear samples along a line. `at` and `step` are in SUBPIXELS, from the middle of the image's first
// pixel.
void span_sample(uint32_t *span, int count, const Image *image, Point at, Point step);
