// The fonts, and their letters as images.
#pragma once

#include "draw/paint/image.h"
#include "draw/text.h"

typedef struct Glyphs Glyphs;

Glyphs *glyphs_create(Error *error);
void glyphs_destroy(Glyphs *glyphs);
void glyphs_forget(Glyphs *glyphs);

// In ems. It is the same at every size, so a line is as long in any window.
float glyphs_advance(Glyphs *glyphs, Face face, uint32_t letter);
// In ems: what to add to the first letter's advance when the second follows it.
float glyphs_kerning(Glyphs *glyphs, Face face, uint32_t first, uint32_t second);
// The image's (0, 0) is the pen on the baseline. `edge` fattens it by that many pixels.
// NULL when no room is left, until glyphs_forget.
Image *glyphs_image(Glyphs *glyphs, Face face, uint32_t letter, int em_pixels, int edge);
