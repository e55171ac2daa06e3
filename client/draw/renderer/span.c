#include "draw/renderer/span.h"

#include <string.h>

// Four pixels, and the same bytes as eight 16-bit lanes: every other channel, with room to multiply.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

static inline Four four_of(uint32_t pixel)
{
    return (Four){pixel, pixel, pixel, pixel};
}

static inline Four four_times(Four a, Four b)
{
    Lanes low = ((Lanes)a & 255) * (((Lanes)b & 255) + 1) >> 8;
    Lanes high = ((Lanes)a >> 8) * (((Lanes)b >> 8) + 1) & 0xFF00;
    return (Four)(low | high);
}

// `share` is from 0 to 256, one for each pixel.
static inline Four four_mix(Four from, Four to, Four share)
{
    Lanes of_to = (Lanes)(share | share << 16);
    Lanes of_from = 256 - of_to;
    Lanes low = (((Lanes)from & 255) * of_from + ((Lanes)to & 255) * of_to) >> 8;
    Lanes high = (((Lanes)from >> 8) * of_from + ((Lanes)to >> 8) * of_to) & 0xFF00;
    return (Four)(low | high);
}

static inline Four four_over(Four paint, Four under)
{
    Four clear = 256 - (paint >> 24);
    Lanes keep = (Lanes)(clear | clear << 16);
    Lanes low = (((Lanes)under & 255) * keep >> 8) + ((Lanes)paint & 255);
    Lanes high = (((Lanes)under >> 8) * keep >> 8) + ((Lanes)paint >> 8);
    // Added light can carry into the ninth bit; that turns the channel full on.
    return (Four)(((low | -(low >> 8)) & 255) | (high | -(high >> 8)) << 8);
}

// `count` is a multiple of four.
__attribute__((always_inline)) static inline void blend_fours(uint32_t *out, const uint32_t *in, int count,
                                                              uint32_t tint)
{
    for (int x = 0; x < count; x += 4) {
        Four paint;
        memcpy(&paint, in + x, sizeof paint);
        uint64_t halves[2];
        memcpy(halves, in + x, sizeof halves);
        if ((halves[0] | halves[1]) == 0)
            continue;
        const uint64_t solid = UINT64_C(0xFF000000FF000000);
        if (tint != UNTINTED || (halves[0] & halves[1] & solid) != solid) {
            Four under;
            memcpy(&under, out + x, sizeof under);
            if (tint != UNTINTED)
                paint = four_times(paint, four_of(tint));
            paint = four_over(paint, under);
        }
        memcpy(out + x, &paint, sizeof paint);
    }
}

void span_blend(uint32_t *out, const uint32_t *in, int count, uint32_t tint)
{
    int whole = count & ~3;
    // Spelt out, so that the common case is compiled without the tinting.
    if (tint == UNTINTED)
        blend_fours(out, in, whole, UNTINTED);
    else
        blend_fours(out, in, whole, tint);
    for (int x = whole; x < count; x++) {
        if (in[x] == 0)
            continue;
        Four paint = four_times(four_of(in[x]), four_of(tint));
        out[x] = four_over(paint, four_of(out[x]))[0];
    }
}

void span_shade(uint32_t *span, int count, uint32_t first, uint32_t last)
{
    uint32_t step = count > 1 ? 256 * SUBPIXELS / (uint32_t)(count - 1) : 0;
    Four share = (Four){0, 1, 2, 3} * step;
    for (int x = 0; x < count; x += 4, share += 4 * step) {
        Four shade = four_mix(four_of(first), four_of(last), share >> 16);
        memcpy(span + x, &shade, sizeof shade);
    }
}

static inline Ints ints_clamped(Ints values, int32_t last)
{
    values &= values > 0;
    Ints beyond = values > last;
    return (values & ~beyond) | (last & beyond);
}

// Mixes the pixel at each of four values with the one to its right.
static inline Four four_between(const uint32_t *pixels, Ints index, Four share)
{
    uint64_t pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        memcpy(&pairs[i], pixels + index[i], sizeof pairs[i]);
    Four a = (Four)(Halves){pairs[0], pairs[1]};
    Four b = (Four)(Halves){pairs[2], pairs[3]};
    return four_mix((Four){a[0], a[2], b[0], b[2]}, (Four){a[1], a[3], b[1], b[3]}, share);
}

void span_sample(uint32_t *span, int count, const Image *image, Point at, Point step)
{
    const uint32_t *pixels = image->pixels;
    int32_t width = image->width;
    Point last = {(width - 1) * SUBPIXELS - 1, (image->height - 1) * SUBPIXELS - 1};
    Ints xs = at.x + (Ints){0, 1, 2, 3} * step.x;
    Ints ys = at.y + (Ints){0, 1, 2, 3} * step.y;
    for (int x = 0; x < count; x += 4, xs += 4 * step.x, ys += 4 * step.y) {
        Ints u = ints_clamped(xs, last.x);
        Ints v = ints_clamped(ys, last.y);
        Ints index = (v >> 16) * width + (u >> 16);
        Four across = (Four)u >> 8 & 255;
        Four sample = four_mix(four_between(pixels, index, across),
                               four_between(pixels + width, index, across), (Four)v >> 8 & 255);
        memcpy(span + x, &sample, sizeof sample);
    }
}
