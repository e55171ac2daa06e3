#include "draw/zoom_view.h"

#include "draw/renderer/canvas_private.h"

#include <stdlib.h>

// What a lens changes about its canvas.
typedef struct {
    Sprite *sprites;
    SDL_Rect viewport, device_clip;
    float scale, raster_scale;
    Vec shift;
} CanvasMapping;

struct ZoomView {
    Canvas *canvas;
    float zoom;
    Sprite *sprites;
    uint32_t generation;
    CanvasMapping saved;
};

ZoomView *zoom_view_create(Canvas *canvas, float zoom)
{
    ZoomView *zoom_view = malloc(sizeof *zoom_view);
    if (zoom_view)
        *zoom_view = (ZoomView){.canvas = canvas, .zoom = zoom, .generation = canvas->generation};
    return zoom_view;
}

void zoom_view_destroy(ZoomView *zoom_view)
{
    if (zoom_view)
        sprite_list_destroy(zoom_view->sprites);
    free(zoom_view);
}

static void wear(Canvas *canvas, CanvasMapping optics)
{
    canvas->sprites = optics.sprites;
    canvas->viewport = optics.viewport;
    canvas->device_clip = optics.device_clip;
    canvas->scale = optics.scale;
    canvas->raster_scale = optics.raster_scale;
    canvas->shift = optics.shift;
}

void zoom_view_begin(ZoomView *zoom_view, Rect window, Vec origin, Vec corner)
{
    Canvas *canvas = zoom_view->canvas;
    // Its pixels have their places in the canvas's atlas, and lose them when the canvas's own do.
    if (zoom_view->generation != canvas->generation)
        sprite_list_free_pixels(zoom_view->sprites);
    zoom_view->generation = canvas->generation;
    zoom_view->saved = (CanvasMapping){canvas->sprites, canvas->viewport,     canvas->device_clip,
                                       canvas->scale,   canvas->raster_scale, canvas->shift};

    Rect before = canvas_clip(canvas, window);
    SDL_Rect real_window = canvas->device_clip;
    canvas_clip(canvas, before);
    float scale = canvas->scale * zoom_view->zoom;
    Vec shift = vec_scaled(corner, -1);
    Vec real = vec_sub(vec_rounded(vec_scaled(origin, canvas->scale)), vec_rounded(vec_scaled(shift, scale)));
    SDL_Rect stage = {canvas->viewport.x + (int)real.x, canvas->viewport.y + (int)real.y, canvas->viewport.w,
                      canvas->viewport.h};
    wear(canvas, (CanvasMapping){zoom_view->sprites, stage, real_window, scale,
                                 canvas->raster_scale * zoom_view->zoom, shift});
}

void zoom_view_end(ZoomView *zoom_view)
{
    zoom_view->sprites = zoom_view->canvas->sprites;
    wear(zoom_view->canvas, zoom_view->saved);
}
