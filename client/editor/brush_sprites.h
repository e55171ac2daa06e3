// A picture of each brush, made of the game's own art. A brush that has no art is shown as a plain box.
#pragma once

#include "draw/rig.h"
#include "editor/model/palette.h"

typedef struct BrushSprites BrushSprites;

// With a `fit`, each is made to be shown in a square of that side; with 0, at `scale`. It borrows the canvas
// and the palette. NULL if memory runs out.
BrushSprites *brush_sprites_create(Canvas *canvas, const Palette *palette, float fit, float scale);
// Call it between frames. It takes NULL.
void brush_sprites_destroy(BrushSprites *sprites);

// Fills in each brush's `sprite_bounds` and `hangs`.
void brush_sprites_measure(BrushSprites *sprites, Palette *palette);
// In the middle of a square.
void brush_sprites_draw_icon(BrushSprites *sprites, const Brush *brush, Rect square);
// As an object with that box would be seen. `box` is on the canvas, and only what is in `clip` shows.
void brush_sprites_draw_at(BrushSprites *sprites, const Brush *brush, Rect box, Rect clip, bool flip,
                           float fade);
