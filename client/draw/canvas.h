// The drawing surface: 1280 by 720 stage pixels, letterboxed in a window of any size.
// Draw on it with sprite.h, shapes.h and text.h, back to front, between canvas_begin and canvas_present.
#pragma once

#include "base/error.h"
#include "draw/palette.h"

#include <SDL.h>

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720 };
#define CANVAS_WHOLE ((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

typedef struct Canvas Canvas;

typedef enum { BLEND_OVER, BLEND_ADD } Blend;

typedef struct {
    const char *title; // NULL opens no window: pictures are made in memory, and need no display
    int width, height; // 0 means 1280 by 720, or more on a large display. A window is shrunk to fit
    bool fullscreen;
    bool vsync; // needs a GPU, and is not a reliable clock: pace frames yourself
} CanvasOptions;

// Starts SDL's video if there is to be a window. Fails if there is no display, or a font is missing.
Canvas *canvas_create(CanvasOptions options, Error *error);
void canvas_destroy(Canvas *canvas);

// NULL without a window.
SDL_Window *canvas_window(const Canvas *canvas);
void canvas_set_fullscreen(Canvas *canvas, bool fullscreen);
// Does nothing without a GPU.
void canvas_set_vsync(Canvas *canvas, bool vsync);
// The stage pixel under a mouse event's position.
Vec canvas_from_window(const Canvas *canvas, int x, int y);
SDL_Point canvas_to_window(const Canvas *canvas, Vec at);
// Device pixels to a stage pixel.
float canvas_scale(const Canvas *canvas);

// Starts a frame, cleared to COLOUR_INK, with no shift, clip, fade or blend. It follows the window's size.
void canvas_begin(Canvas *canvas);
void canvas_present(Canvas *canvas);
// The frame drawn since canvas_begin, presented or not: in a new RGB888 surface for the caller to free (NULL
// if memory runs out), or in a file.
SDL_Surface *canvas_capture(Canvas *canvas);
bool canvas_screenshot(Canvas *canvas, const char *png_path, Error *error);

// Each of these holds for all that is drawn after it, and returns the setting that it replaced.
Vec canvas_shift(Canvas *canvas, Vec by);
// `keep` is not shifted. CANVAS_WHOLE ends the clipping.
Rect canvas_clip(Canvas *canvas, Rect keep);
float canvas_opacity(Canvas *canvas, float opacity);
Blend canvas_blend(Canvas *canvas, Blend blend);
// Magnifies about a point, in place of any shift, until it is called with 1. Do not clip meanwhile.
void canvas_zoom(Canvas *canvas, Vec about, float zoom);

// Frees all pixels, which are made again when next drawn. Anything drawn so far in this frame is lost.
void canvas_clear_cache(Canvas *canvas);

typedef struct {
    int commands;   // quads and triangles in view
    int draw_calls; // runs of commands that share an atlas page and a clip
    float overdraw; // their total area, in canvases
    bool on_gpu;
} CanvasStats;

// Of the frame drawn since canvas_begin.
CanvasStats canvas_stats(const Canvas *canvas);
