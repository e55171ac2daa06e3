// Draws on a canvas at another size. Drawings loaded while looking through a lens are its own, and are
// rasterised for its zoom, so that they stay sharp and cost no more than at their own size.
#pragma once

#include "draw/canvas.h"

typedef struct ZoomView ZoomView;

// NULL if memory runs out. It borrows the canvas.
ZoomView *zoom_view_create(Canvas *canvas, float zoom);
// Between frames, and after any rig that was loaded through it. NULL is fine.
void zoom_view_destroy(ZoomView *zoom_view);

// Until zoom_view_end, (0, 0) falls at `origin` on the canvas, and only what falls in `window` shows.
// Tiled drawings reach one canvas's width and height from `corner`, which is a place as the lens sees it.
void zoom_view_begin(ZoomView *zoom_view, Rect window, Vec origin, Vec corner);
void zoom_view_end(ZoomView *zoom_view);
