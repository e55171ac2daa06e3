// Draws on a canvas at another scale. Sprites loaded between zoom_view_begin and zoom_view_end belong to the
// view, and are rasterised for its zoom, so that they stay sharp and cheap.
#pragma once

#include "draw/canvas.h"

typedef struct ZoomView ZoomView;

// NULL if memory runs out. It borrows the canvas.
ZoomView *zoom_view_create(Canvas *canvas, float zoom);
// Between frames, and after any rig that was loaded through it. NULL is fine.
void zoom_view_destroy(ZoomView *zoom_view);

// Until zoom_view_end, (0, 0) falls at `origin` on the canvas, and drawing is clipped to `window`.
// Tiled sprites reach one canvas's width and height from `corner`, which is in the view's coordinates.
void zoom_view_begin(ZoomView *zoom_view, Rect window, Vec origin, Vec corner);
void zoom_view_end(ZoomView *zoom_view);
