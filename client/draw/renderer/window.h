// Opens the window, with a GPU renderer if there is a real GPU. PAPER_MATINEE_GPU=0 refuses one, and 1
// accepts an emulated one too.
#pragma once

#include "draw/canvas.h"
#include "draw/renderer/gpu_renderer.h"

// Starts SDL's video. `*gpu` is left NULL if the window is to be drawn through its surface.
SDL_Window *window_open(CanvasOptions options, GpuRenderer **gpu, Error *error);
// NULL is fine.
void window_close(SDL_Window *window, GpuRenderer *gpu);
