// A frame is a list of marks, in real pixels. A GPU fills them in where there is one, and fill.c where not.
#pragma once

#include "draw/canvas.h"
#include "draw/paint/image.h"

// With an image, a parallelogram: the corners are where `piece` has its top left, top right and bottom left,
// and the first colour tints it. Without, a shaded triangle.
typedef struct {
    Image *image;
    Rect piece;
    Vec corners[3];
    uint32_t colours[3]; // premultiplied ARGB, so that light to be added simply has no alpha
    bool multiplies;
    bool opens_batch;
    SDL_Rect clip;
} Mark;

// Over plain ink. `surface` has 32-bit pixels in xRGB order.
void fill_band(SDL_Surface *surface, SDL_Rect band, const Mark *marks, int count);

typedef struct Painters Painters;

// NULL if memory runs out.
Painters *painters_create(void);
void painters_destroy(Painters *painters);
// fill_band for the whole surface, on as many processors as help.
void painters_fill(Painters *painters, SDL_Surface *surface, const Mark *marks, int count);

typedef struct Gpu Gpu;

// NULL if the window has no GPU behind it. Mesa's imitation of one counts only if `even_imitated`.
Gpu *gpu_create(SDL_Window *window, bool vsync, bool even_imitated);
void gpu_destroy(Gpu *gpu);
// False if this machine shows no sign of one, which saves loading a driver to ask.
bool gpu_may_exist(void);
SDL_Renderer *gpu_renderer(const Gpu *gpu);
void gpu_forget_pages(Gpu *gpu);
void gpu_fill_marks(Gpu *gpu, const Atlas *atlas, Image *white, const Mark *marks, int count);
