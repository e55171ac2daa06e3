// Sprites: SVG drawings, rasterised at the device's resolution. The canvas owns them.
// One that is drawn unrotated at its own size (mirrored or not) lands on whole pixels, and costs about a
// fifth as much without a GPU, so draw large scenery that way. Sprites out of view are culled.
#pragma once

#include "draw/canvas.h"

typedef struct Sprite Sprite;

// `name` is an SVG file under the shipped art/, such as "sets/sun.svg". Loading twice gives the same Sprite.
// Errors are sticky: `error->text` must start empty, and once it is not, these return NULL. So load a list,
// and check once.
Sprite *sprite_load(Canvas *canvas, const char *name, Error *error);
// `group` is the id of one top-level <g> (drawn even if display="none"), or NULL for everything.
// `detail` is the largest scale at which it stays sharp: 1 for what is drawn unturned at its own size,
// 2 for what turns or moves slowly.
Sprite *sprite_load_group(Canvas *canvas, const char *name, const char *group, float detail, Error *error);

// Changes a sprite's pixels each time it is rasterised, as to add grain. They cover the file's whole box in
// ARGB8888, not premultiplied, with `scale` of them to a stage pixel.
typedef void SpriteFilter(SDL_Surface *pixels, float scale);
// Call it before the Sprite is first drawn.
void sprite_set_filter(Sprite *sprite, SpriteFilter *filter);

// The file's width and height.
Vec sprite_size(const Sprite *sprite);
// From the top left: the group's data-anchor, or else the file's, or else (0, 0).
Vec sprite_anchor(const Sprite *sprite);

typedef enum {
    FORM_PLAIN,
    FORM_SILHOUETTE, // flat white, to be tinted
    FORM_SHADOW,     // the same, blurred
    FORM_COUNT
} SpriteForm;

// A sprite is rasterised when first visible. This does it now, so that no frame of play has to.
void sprite_preload(Canvas *canvas, Sprite *sprite, SpriteForm form);

// Members left at zero change nothing.
typedef struct {
    Vec at;      // where the anchor goes
    float turn;  // about the anchor
    float scale; // both ways
    Vec stretch; // each way, on top of `scale`
    bool flip;   // left for right
    Colour tint; // multiplies
    float fade;  // 1 is invisible
    SpriteForm form;
} Placement;

Affine placement_to_affine(Placement placement, Vec anchor);
void sprite_draw(Canvas *canvas, Sprite *sprite, Placement placement);
// A soft shadow, `offset` from where sprite_draw would put the drawing.
void sprite_draw_shadow(Canvas *canvas, Sprite *sprite, Placement placement, Vec offset, uint8_t alpha);
// `to_stage` takes points measured from the file's top left.
void sprite_draw_affine(Canvas *canvas, Sprite *sprite, Affine to_stage, Colour tint, SpriteForm form);
// Stretches the piece `from` (measured from the file's top left) over `to`, with hard edges.
void sprite_draw_region(Canvas *canvas, Sprite *sprite, Rect from, Rect to, Colour tint);
// Fills `area` with seamless copies, one of which has its top left at `corner`. It needs a detail of 1.
void sprite_draw_tiled(Canvas *canvas, Sprite *sprite, Rect area, Vec corner, Colour tint);
