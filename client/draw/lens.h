// Draws on a canvas at another size. Drawings loaded while looking through a lens are its own, and are
// rasterised for its zoom, so that they stay sharp and cost no more than at their own size.
#pragma once

#include "draw/canvas.h"

typedef struct Lens Lens;

// NULL if memory runs out. It borrows the canvas.
Lens *lens_create(Canvas *canvas, float zoom);
// Between frames, and after any rig that was loaded through it. NULL is fine.
void lens_destroy(Lens *lens);

// Until lens_lift, (0, 0) falls at `origin` on the canvas, and only what falls in `window` shows.
// Tiled drawings reach one canvas's width and height from `corner`, which is a place as the lens sees it.
void lens_look(Lens *lens, Rect window, Vec origin, Vec corner);
void lens_lift(Lens *lens);
