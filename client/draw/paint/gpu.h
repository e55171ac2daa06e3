// Filling marks on a GPU: one SDL_RenderGeometry for each batch.
#pragma once

#include "draw/paint/atlas.h"
#include "draw/paint/mark.h"

typedef struct Gpu Gpu;

// NULL if the window has no GPU behind it. Mesa's imitation of one counts only if `even_imitated`.
Gpu *gpu_create(SDL_Window *window, bool vsync, bool even_imitated);
void gpu_destroy(Gpu *gpu);
// False if this machine shows no sign of one, which saves loading a driver to ask.
bool gpu_may_exist(void);
// The side of the largest square texture that it takes.
int gpu_largest_side(const Gpu *gpu);
SDL_Renderer *gpu_renderer(const Gpu *gpu);
void gpu_forget_pages(Gpu *gpu);
// Uploads any image that it has not seen. Triangles take their texel from `white`. It does not present.
void gpu_fill_marks(Gpu *gpu, const Atlas *atlas, Image *white, const Mark *marks, int count);
