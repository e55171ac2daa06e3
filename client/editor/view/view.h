// Drawing the bench.
#pragma once

#include "editor/bench.h"

#define COLOUR_TIMBER RGB(0x5B3626)

void view_draw(Bench *bench);

// For this folder alone.
// stage.c: the stage with its cast; then overlay.c: all that is drawn over it.
void view_draw_stage(Bench *bench);
void view_draw_overlay(Bench *bench);
// At the camera's zoom, or NULL if memory has run out.
Sprites *view_sprites(Bench *bench);
// strip.c
void view_draw_strip(Bench *bench);
// widgets.c
void view_draw_widget(Bench *bench, const Widget *widget, bool pointed, bool focused);
// cards.c
void view_draw_card(Bench *bench);
void view_draw_news(const Bench *bench);
// status.c: `hovered` is the widget under the mouse or the keys, or NULL.
void view_draw_status(Bench *bench, const Widget *hovered);

static inline Colour tile_colour(Tile tile)
{
    static const Colour COLOURS[TILE_KIND_COUNT + 1] = {
        [TILE_SOLID] = RGB_INIT(0x8A5232), [TILE_BOARD] = RGB_INIT(0xDD6B55),
        [TILE_CRATE] = RGB_INIT(0xB98A3A), [TILE_DROP] = RGB_INIT(0x2B2233),
        [TILE_VEIL] = RGB_INIT(0xC9A78A),  [TILE_KIND_COUNT] = RGB_INIT(0xA8977F)};
    return COLOURS[tile];
}
