// The inside of the canvas, for the files that draw straight on it.
#pragma once

#include "draw/art.h"
#include "draw/paint/glyphs.h"
#include "draw/paint/gpu.h"
#include "draw/paint/painters.h"
#include "draw/proof.h"

enum { MARKS_MAX = 1 << 16 };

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
    bool crowded;        // the atlas or the glyphs ran out of room
    uint32_t generation; // how often all pixels have been freed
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

Vec canvas_real_point(const Canvas *canvas, Vec point);
// Premultiplied, with the opacity and the blend that are in force.
uint32_t canvas_real_colour(const Canvas *canvas, Colour colour);
bool canvas_sees(const Canvas *canvas, const Vec *real_corners, int count);
// Gives the mark the clip that is in force. One that cannot be seen, or is over MARKS_MAX, is dropped.
void canvas_add_mark(Canvas *canvas, Mark *mark);
// `to_real` takes points of the picture that the image was trimmed from. If that neither turns nor scales
// them, and `may_snap`, the image lands on whole pixels.
void canvas_add_image(Canvas *canvas, Image *image, Affine to_real, uint32_t tint, bool may_snap);

// For a list of Art, in art.c.
void arts_forget_pixels(Art *first);
void arts_destroy(Art *first);
