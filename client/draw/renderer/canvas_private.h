// The canvas's internals, for the files that add draw commands to it.
#pragma once

#include "draw/layout_check.h"
#include "draw/renderer/glyph_cache.h"
#include "draw/renderer/gpu_renderer.h"
#include "draw/renderer/software_rasteriser.h"
#include "draw/renderer/sprite_cache.h"

enum { DRAW_COMMANDS_MAX = 1 << 16 };

struct Canvas {
    SDL_Window *window;
    GpuRenderer *gpu;
    Rasteriser *rasteriser; // used if there is no GPU
    SDL_Surface *offscreen; // the picture, if there is no window

    SDL_Rect viewport;  // the letterboxed part, in device pixels
    float scale;        // device pixels to a stage pixel
    float raster_scale; // the scale that pixels were made for: it follows `scale` once that has settled
    uint64_t resized_ms;

    Atlas atlas;
    bool cache_full;     // the atlas or the glyphs ran out of room
    uint32_t generation; // how often all pixels have been freed
    Image white;
    SpriteCache sprites;
    GlyphCache *glyphs;

    Vec shift;
    Rect clip;
    SDL_Rect device_clip;
    float opacity;
    Blend blend;
    float zoom, unzoomed_scale; // `scale` is their product
    bool large_text;
    LayoutCheck *layout_check;

    DrawCommand *commands;
    CanvasStats stats;
};

Vec canvas_device_point(const Canvas *canvas, Vec point);
// Premultiplied, with the opacity and the blend that are in force.
uint32_t canvas_device_colour(const Canvas *canvas, Colour colour);
bool canvas_is_visible(const Canvas *canvas, const Vec *device_corners, int count);
// Gives the command the current clip. One that is invisible, or past DRAW_COMMANDS_MAX, is dropped.
void canvas_add_command(Canvas *canvas, DrawCommand *command);
// `to_device` takes points of the picture that the image was trimmed from. If that neither turns nor scales
// them, and `may_snap`, the image lands on whole pixels.
void canvas_add_image(Canvas *canvas, Image *image, Affine to_device, uint32_t tint, bool may_snap);
