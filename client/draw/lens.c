#include "draw/lens.h"

#include "draw/paint/canvas_private.h"

#include <stdlib.h>

// What a lens changes about its canvas.
typedef struct {
    Art *arts;
    SDL_Rect stage, real_clip;
    float scale, raster_scale;
    Vec shift;
} Optics;

struct Lens {
    Canvas *canvas;
    float zoom;
    Art *arts;
    uint32_t generation;
    Optics unaided;
};

Lens *lens_create(Canvas *canvas, float zoom)
{
    Lens *lens = malloc(sizeof *lens);
    if (lens)
        *lens = (Lens){.canvas = canvas, .zoom = zoom, .generation = canvas->generation};
    return lens;
}

void lens_destroy(Lens *lens)
{
    if (lens)
        arts_destroy(lens->arts);
    free(lens);
}

static void wear(Canvas *canvas, Optics optics)
{
    canvas->arts = optics.arts;
    canvas->stage = optics.stage;
    canvas->real_clip = optics.real_clip;
    canvas->scale = optics.scale;
    canvas->raster_scale = optics.raster_scale;
    canvas->shift = optics.shift;
}

void lens_look(Lens *lens, Rect window, Vec origin, Vec corner)
{
    Canvas *canvas = lens->canvas;
    // Its pixels have their places in the canvas's atlas, and lose them when the canvas's own do.
    if (lens->generation != canvas->generation)
        arts_forget_pixels(lens->arts);
    lens->generation = canvas->generation;
    lens->unaided = (Optics){canvas->arts,  canvas->stage,        canvas->real_clip,
                             canvas->scale, canvas->raster_scale, canvas->shift};

    Rect before = canvas_clip(canvas, window);
    SDL_Rect real_window = canvas->real_clip;
    canvas_clip(canvas, before);
    float scale = canvas->scale * lens->zoom;
    Vec shift = vec_scaled(corner, -1);
    Vec real = vec_sub(vec_rounded(vec_scaled(origin, canvas->scale)), vec_rounded(vec_scaled(shift, scale)));
    SDL_Rect stage = {canvas->stage.x + (int)real.x, canvas->stage.y + (int)real.y, canvas->stage.w,
                      canvas->stage.h};
    wear(canvas, (Optics){lens->arts, stage, real_window, scale, canvas->raster_scale * lens->zoom, shift});
}

void lens_lift(Lens *lens)
{
    lens->arts = lens->canvas->arts;
    wear(lens->canvas, lens->unaided);
}
