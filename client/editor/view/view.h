// Drawing the bench.
#pragma once

#include "editor/bench.h"

#define COLOUR_TIMBER RGB(0x5B3626)

void view_draw(Editor *editor);

// For this folder alone.
// stage.c: the stage with its cast; then overlay.c: all that is drawn over it.
void view_draw_stage(Editor *editor);
void view_draw_overlay(Editor *editor);
// At the camera's zoom, or NULL if memory has run out.
Sprites *view_sprites(Editor *editor);
// strip.c
void view_draw_strip(Editor *editor);
// widgets.c
void view_draw_widget(Editor *editor, const Widget *widget, bool pointed, bool focused);
// cards.c
void view_draw_card(Editor *editor);
void view_draw_news(const Editor *editor);
// status.c: `hovered` is the widget under the mouse or the keys, or NULL.
void view_draw_status(Editor *editor, const Widget *hovered);

static inline Colour tile_colour(Tile tile)
{
    static const Colour COLOURS[TILE_KIND_COUNT + 1] = {
        [TILE_SOLID] = RGB_INIT(0x8A5232), [TILE_BOARD] = RGB_INIT(0xDD6B55),
        [TILE_CRATE] = RGB_INIT(0xB98A3A), [TILE_DROP] = RGB_INIT(0x2B2233),
        [TILE_VEIL] = RGB_INIT(0xC9A78A),  [TILE_KIND_COUNT] = RGB_INIT(0xA8977F)};
    return COLOURS[tile];
}
