// A likeness of each thing in the store, made of the game's own drawings. A missing drawing shows as nothing.
#pragma once

#include "draw/rig.h"
#include "editor/model/store.h"

typedef struct Figures Figures;

// With a `fit`, each is made to be shown in a square of that side; with 0, at `scale`. It borrows the canvas
// and the store. NULL if memory runs out.
Figures *figures_create(Canvas *canvas, const Store *store, float fit, float scale);
// Between frames. NULL is fine.
void figures_destroy(Figures *figures);

// Tells the store what each of its things covers, and which of them hang.
void figures_measure(Figures *figures, Store *store);
// In the middle of a square.
void figures_draw_in(Figures *figures, const Stuff *stuff, Rect square);
// Where a piece with that box would be seen. `box` is on the canvas, and only what is in `window` shows.
void figures_draw_at(Figures *figures, const Stuff *stuff, Rect box, Rect window, bool flip, float fade);
