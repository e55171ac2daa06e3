// A picture of each brush, made of the game's own drawings. A missing drawing shows as nothing.
#pragma once

#include "draw/rig.h"
#include "editor/model/palette.h"

typedef struct Sprites Sprites;

// With a `fit`, each is made to be shown in a square of that side; with 0, at `scale`. It borrows the canvas
// and the palette. NULL if memory runs out.
Sprites *sprites_create(Canvas *canvas, const Palette *palette, float fit, float scale);
// Between frames. NULL is fine.
void sprites_destroy(Sprites *sprites);

// Tells the palette what each of its brushes covers, and which of them hang.
void sprites_measure(Sprites *sprites, Palette *palette);
// In the middle of a square.
void sprites_draw_in(Sprites *sprites, const Brush *brush, Rect square);
// Where a piece with that box would be seen. `box` is on the canvas, and only what is in `window` shows.
void sprites_draw_at(Sprites *sprites, const Brush *brush, Rect box, Rect window, bool flip, float fade);
