// The inside of the canvas, for art.c, shapes.c, text.c and proof.c alone.
#pragma once

#include "draw/art.h"
#include "draw/paint/glyphs.h"
#include "draw/paint/mark.h"
#include "draw/proof.h"

struct Canvas {
    SDL_Window *window;
    Gpu *gpu;
    Painters *painters;  // fill the marks if there is no GPU
    SDL_Surface *memory; // the picture, if there is no window

    SDL_Rect stage;     // the letterboxed part, in real pixels
    float scale;        // real pixels to a stage pixel
    float raster_scale; // the scale that pixels were made for: it follows `scale` once that has settled
    uint64_t resized_ms;

    Atlas atlas;
    bool crowded;         // the atlas or the glyphs ran out of room
    uint32_t forgettings; // how often all pixels have been freed
    Image white;
    Art *arts;
    Glyphs *glyphs;

    Vec shift;
    Rect clip;
    SDL_Rect real_clip;
    float opacity;
    Blend blend;
    float zoom, unzoomed_scale; // `scale` is their product
    bool large_text;
    Proof *proof;

    Mark *marks;
    CanvasCounts counts;
};

Vec easel_real_point(const Canvas *canvas, Vec point);
Vec easel_whole_pixel(Vec real);
uint32_t easel_paint(const Canvas *canvas, Colour colour);
bool easel_sees(const Canvas *canvas, const Vec *real_corners, int count);
// Fills in the mark's blend and clip.
void easel_add(Canvas *canvas, Mark *mark);
// `to_real` takes points of the picture that the image was trimmed from. If that neither turns nor scales
// them, and `may_snap`, the image lands on whole pixels.
void easel_add_image(Canvas *canvas, Image *image, Affine to_real, uint32_t tint, bool may_snap);

void arts_forget_pixels(Art *first);
void arts_destroy(Art *first);
enum { MARKS_MAX = 1 << 16 };
