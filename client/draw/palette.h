// The game's colours.
#pragma once

#include "draw/geometry.h"

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

// The braces alone, for static tables.
#define RGB_INIT(hex)                                                                                        \
    {                                                                                                        \
        ((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex)&255, 255                                              \
    }
#define RGB(hex) ((Colour)RGB_INIT(hex))

#define COLOUR_CREAM RGB(0xF3E7CE)
#define COLOUR_INK RGB(0x2B2233)
#define COLOUR_PLUM RGB(0x6B2747)
#define COLOUR_MARIGOLD RGB(0xE9A23B)
#define COLOUR_TEAL RGB(0x2F7F79)
#define COLOUR_MOSS RGB(0x7C9A4D)
#define COLOUR_CORAL RGB(0xDD6B55)
#define COLOUR_BRASS RGB(0xB98A3A)
#define COLOUR_PAPER RGB(0xFFF9EA)
#define COLOUR_GILT RGB(0xF2CF7A)
#define COLOUR_WIRE RGB(0xB8402F)
#define COLOUR_SHADOW RGB(0x3A1830)
#define COLOUR_DEPTHS RGB(0x17101C)
#define COLOUR_WHITE RGB(0xFFFFFF)

// `opacity` runs from 0 (invisible) to 1 (unchanged).
static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.alpha = (uint8_t)((float)colour.alpha * clamp_float(opacity, 0, 1));
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, float share)
{
    share = clamp_float(share, 0, 1);
    return (Colour){
        (uint8_t)mix_float(from.red, to.red, share), (uint8_t)mix_float(from.green, to.green, share),
        (uint8_t)mix_float(from.blue, to.blue, share), (uint8_t)mix_float(from.alpha, to.alpha, share)};
}
