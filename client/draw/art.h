// Drawings, rasterised for the real pixel size. They belong to the canvas, and last as long as it does.
// One that is drawn unturned at its own size (mirrored or not) lands on whole pixels, and costs about a
// fifth as much without a GPU: keep large scenery so. Whatever is out of view costs next to nothing.
#pragma once

#include "draw/canvas.h"

typedef struct Art Art;

// `name` is an SVG file under the shipped art/, such as "sets/sun.svg". Loading twice gives the same Art.
// As with Fields, a fault sticks: `error->text` must start empty, and once it is not, these return NULL.
// So load a list, and check once.
Art *art_load(Canvas *canvas, const char *name, Error *error);
// `group` is the id of one top-level <g> (drawn even if display="none"), or NULL for everything.
// `detail` is the largest scale at which it stays sharp: 1 for what is drawn unturned at its own size,
// 2 for what turns or moves slowly.
Art *art_load_part(Canvas *canvas, const char *name, const char *group, float detail, Error *error);

// Works on a drawing's pixels each time they are made, as to bake in grain. They are the file's whole box in
// ARGB8888, not premultiplied, with `scale` of them to a stage pixel.
typedef void ArtRetouch(SDL_Surface *pixels, float scale);
// Call it before the Art is first drawn.
void art_set_retouch(Art *art, ArtRetouch *retouch);

// The file's width and height.
Vec art_size(const Art *art);
// From the top left: the group's data-anchor, or else the file's, or else (0, 0).
Vec art_anchor(const Art *art);

typedef enum {
    FORM_PLAIN,
    FORM_SILHOUETTE, // flat white, to be tinted
    FORM_SHADOW,     // the same, blurred
    FORM_COUNT
} ArtForm;

// Pixels are made when first seen. This makes them now, to spare a frame in play the wait.
void art_prepare(Canvas *canvas, Art *art, ArtForm form);

// Members left at zero change nothing.
typedef struct {
    Vec at;      // where the anchor goes
    float turn;  // about the anchor
    float scale; // both ways
    Vec stretch; // each way, on top of `scale`
    bool flip;   // left for right
    Colour tint; // multiplies
    float fade;  // 1 is unseen
    ArtForm form;
} Placing;

Affine affine_placed(Placing placing, Vec anchor);
void art_draw(Canvas *canvas, Art *art, Placing placing);
// A soft shadow, `offset` from where art_draw would put the drawing.
void art_draw_shadow(Canvas *canvas, Art *art, Placing placing, Vec offset, uint8_t alpha);
// `to_stage` takes points measured from the file's top left.
void art_draw_affine(Canvas *canvas, Art *art, Affine to_stage, Colour tint, ArtForm form);
// Stretches the piece `from` (measured from the file's top left) over `to`, with hard edges.
void art_draw_piece(Canvas *canvas, Art *art, Rect from, Rect to, Colour tint);
// Fills `area` with seamless copies, one of which has its top left at `corner`. It needs a detail of 1.
void art_draw_tiled(Canvas *canvas, Art *art, Rect area, Vec corner, Colour tint);
