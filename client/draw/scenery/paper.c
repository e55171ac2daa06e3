#include "draw/scenery/paper.h"

#include "base/numbers.h"
#include "base/paths.h"

enum { SHADOW_TAPS = 4, SHADOW_ALPHA = 52 };

static uint32_t *row_of(SDL_Surface *pixels, int y)
{
    return (uint32_t *)pixels->pixels + y * (pixels->pitch / 4);
}

// From 0 to 7.
static uint32_t speck_at(uint32_t x, uint32_t y)
{
    uint32_t mixed = x * 0x9E3779B1U + y * 0x85EBCA77U;
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6DU) >> 29;
}

static void add_grain(SDL_Surface *pixels, float scale)
{
    uint32_t step = (uint32_t)(65536 / fmaxf(scale, 1));
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = row_of(pixels, y);
        uint32_t down = (uint32_t)y * step >> 16;
        for (int x = 0; x < pixels->w; x++) {
            uint32_t across = (uint32_t)x * step >> 16;
            uint32_t fibre = speck_at((across + down * 3) / 5, down / 2);
            uint32_t kept = 256 - speck_at(across, down) - fibre;
            uint32_t pixel = row[x];
            row[x] = (pixel & 0xFF000000) | ((pixel & 0xFF00FF) * kept >> 8 & 0xFF00FF) |
                     ((pixel & 0xFF00) * kept >> 8 & 0xFF00);
        }
    }
}

static uint32_t over_shadow(uint32_t pixel, uint32_t shadow_alpha)
{
    uint32_t alpha = pixel >> 24;
    uint32_t behind = shadow_alpha * (255 - alpha) / 255;
    if (behind == 0)
        return pixel;
    Colour own = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 255};
    Colour mixed = colour_mix(own, COLOUR_SHADOW, (float)behind / (float)(alpha + behind));
    return (alpha + behind) << 24 | (uint32_t)mixed.red << 16 | (uint32_t)mixed.green << 8 | mixed.blue;
}

// The shadow falls upward, so working from the top reads only rows that are not yet shaded.
static void add_grain_and_shadow(SDL_Surface *pixels, float scale)
{
    static const float REACHES[SHADOW_TAPS] = {0.45F, 0.75F, 1, 1.3F};
    add_grain(pixels, scale);
    for (int y = 0; y < pixels->h; y++) {
        const uint32_t *casters[SHADOW_TAPS];
        int lefts[SHADOW_TAPS];
        for (int tap = 0; tap < SHADOW_TAPS; tap++) {
            casters[tap] = row_of(pixels, min_i32(y + 1 + (int)(3 * REACHES[tap] * scale), pixels->h - 1));
            lefts[tap] = (int)(6 * REACHES[tap] * scale) % pixels->w;
        }
        uint32_t *row = row_of(pixels, y);
        for (int x = pixels->w - 1; x >= 0; x--) {
            if (row[x] >> 24 == 255)
                continue;
            uint32_t cover = 0;
            for (int tap = 0; tap < SHADOW_TAPS; tap++)
                cover += casters[tap][x - lefts[tap] + (x < lefts[tap] ? pixels->w : 0)] >> 24;
            row[x] = over_shadow(row[x], cover * SHADOW_ALPHA / (255 * SHADOW_TAPS));
        }
    }
}

Sprite *paper_load(Canvas *canvas, const char *name, Error *error)
{
    Sprite *sprite = sprite_load(canvas, path_format("%s.svg", name).text, error);
    if (sprite)
        sprite_set_filter(sprite, add_grain);
    return sprite;
}

void paper_bake_row_shadow(Sprite *sprite)
{
    sprite_set_filter(sprite, add_grain_and_shadow);
}
