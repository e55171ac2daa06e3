#include "draw/zoom_view.h"

#include "draw/renderer/canvas_private.h"

#include <stdlib.h>

// The members of the canvas that a view replaces.
typedef struct {
    SpriteCache sprites;
    SDL_Rect viewport, device_clip;
    float scale, raster_scale;
    Vec shift;
} CanvasMapping;

struct ZoomView {
    Canvas *canvas;
    float zoom;
    SpriteCache sprites;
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
        sprite_cache_free(&zoom_view->sprites);
    free(zoom_view);
}

static void apply_mapping(Canvas *canvas, CanvasMapping mapping)
{
    canvas->sprites = mapping.sprites;
    canvas->viewport = mapping.viewport;
    canvas->device_clip = mapping.device_clip;
    canvas->scale = mapping.scale;
    canvas->raster_scale = mapping.raster_scale;
    canvas->shift = mapping.shift;
}

void zoom_view_begin(ZoomView *zoom_view, Rect window, Vec origin, Vec corner)
{
    Canvas *canvas = zoom_view->canvas;
    // Its images are in the canvas's atlas, so they are invalid once that has been cleared.
    if (zoom_view->generation != canvas->generation)
        sprite_cache_free_pixels(&zoom_view->sprites);
    zoom_view->generation = canvas->generation;
    zoom_view->saved = (CanvasMapping){canvas->sprites, canvas->viewport,     canvas->device_clip,
                                       canvas->scale,   canvas->raster_scale, canvas->shift};

    Rect before = canvas_clip(canvas, window);
    SDL_Rect device_window = canvas->device_clip;
    canvas_clip(canvas, before);
    float scale = canvas->scale * zoom_view->zoom;
    Vec shift = vec_scaled(corner, -1);
    Vec device =
        vec_sub(vec_rounded(vec_scaled(origin, canvas->scale)), vec_rounded(vec_scaled(shift, scale)));
    SDL_Rect stage = {canvas->viewport.x + (int)device.x, canvas->viewport.y + (int)device.y,
                      canvas->viewport.w, canvas->viewport.h};
    apply_mapping(canvas, (CanvasMapping){zoom_view->sprites, stage, device_window, scale,
                                          canvas->raster_scale * zoom_view->zoom, shift});
}

void zoom_view_end(ZoomView *zoom_view)
{
    zoom_view->sprites = zoom_view->canvas->sprites;
    apply_mapping(zoom_view->canvas, zoom_view->saved);
}
