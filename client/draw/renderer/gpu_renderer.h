// Draws a draw list on a GPU, with one SDL_RenderGeometry for each batch.
#pragma once

#include "draw/renderer/atlas.h"
#include "draw/renderer/draw_list.h"

typedef struct GpuRenderer GpuRenderer;

// NULL if SDL offers only its software renderer, or one that lacks our blend mode or SDL_RenderGeometry.
// An OpenGL driver that runs on the processor, such as llvmpipe, counts only if `allow_emulated`.
GpuRenderer *gpu_create(SDL_Window *window, bool vsync, bool allow_emulated);
void gpu_destroy(GpuRenderer *gpu);
// False if this machine shows no sign of one, which saves loading a driver to ask.
bool gpu_may_exist(void);
// The side of the largest square texture that it takes.
int gpu_max_texture_side(const GpuRenderer *gpu);
SDL_Renderer *gpu_renderer(const GpuRenderer *gpu);
void gpu_free_pages(GpuRenderer *gpu);
// Uploads any image that it has not seen. Triangles take their texel from `white`. It does not present.
void gpu_draw(GpuRenderer *gpu, const Atlas *atlas, Image *white, const DrawCommand *commands, int count);
