#include "editor/brush_sprites.h"

#include "base/paths.h"
#include "draw/shapes.h"
#include "draw/sprite.h"
#include "draw/zoom_view.h"

#include <stdlib.h>
#include <string.h>

// Rigs are never rasterised smaller than life, so small ones are drawn through a ZoomView.
#define ICON_ZOOM 0.25F

typedef struct {
    bool loaded, is_placeholder;
    Rig *rig;
    Sprite *images[ICON_LAYER_CAP];
    IconLayer layers[ICON_LAYER_CAP];
    Rect bounds; // from its anchor
} BrushSprite;

struct BrushSprites {
    Canvas *canvas;
    ZoomView *zoom_view;
    const Palette *palette;
    float fit, zoom;
    BrushSprite items[BRUSH_CAP];
};

BrushSprites *brush_sprites_create(Canvas *canvas, const Palette *palette, float fit, float scale)
{
    BrushSprites *sprites = calloc(1, sizeof *sprites);
    if (!sprites)
        return NULL;
    sprites->canvas = canvas;
    sprites->palette = palette;
    sprites->fit = fit;
    sprites->zoom = fit > 0 ? ICON_ZOOM : scale;
    sprites->zoom_view = zoom_view_create(canvas, sprites->zoom);
    if (sprites->zoom_view)
        return sprites;
    free(sprites);
    return NULL;
}

void brush_sprites_destroy(BrushSprites *sprites)
{
    if (!sprites)
        return;
    for (BrushSprite *sprite = sprites->items; sprite < sprites->items + BRUSH_CAP; sprite++)
        if (sprite->rig)
            rig_destroy(sprite->rig);
    zoom_view_destroy(sprites->zoom_view);
    free(sprites);
}

// The result is relative to the ZoomView.
static float scale_to_fit(const BrushSprites *sprites, Rect bounds, float side)
{
    return side == 0 ? 1 : fminf(side / fmaxf(fmaxf(bounds.width, bounds.height), 1), 1) / sprites->zoom;
}

static void load_rig(BrushSprites *sprites, BrushSprite *sprite, const char *name)
{
    sprite->rig = rig_load(sprites->canvas, name, 1, &(Error){0});
    if (sprite->rig)
        sprite->bounds = rig_bounds(sprite->rig);
    float scale = scale_to_fit(sprites, sprite->bounds, sprites->fit);
    if (sprite->rig && scale > 2) {
        rig_destroy(sprite->rig);
        sprite->rig = rig_load(sprites->canvas, name, scale, &(Error){0});
    }
}

static Vec offset_of(const IconLayer *layer)
{
    return (Vec){(float)layer->x, (float)layer->y};
}

static void load_images(BrushSprites *sprites, BrushSprite *sprite, float detail)
{
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (int layer = 0; layer < ICON_LAYER_CAP && sprite->layers[layer].file; layer++) {
        Path file = path_format("%s.svg", sprite->layers[layer].file);
        Sprite *image = sprite->images[layer] =
            sprite_load_group(sprites->canvas, file.text, NULL, detail, &(Error){0});
        if (!image)
            continue;
        Vec corner = vec_sub(offset_of(&sprite->layers[layer]), sprite_anchor(image));
        low = (Vec){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (Vec){fmaxf(high.x, corner.x + sprite_size(image).x),
                     fmaxf(high.y, corner.y + sprite_size(image).y)};
        sprite->bounds = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
}

static void load_icon(BrushSprites *sprites, BrushSprite *sprite)
{
    load_images(sprites, sprite, 1);
    if (sprites->fit > 0)
        load_images(sprites, sprite, scale_to_fit(sprites, sprite->bounds, sprites->fit));
}

static void load(BrushSprites *sprites, BrushSprite *sprite, const Brush *brush)
{
    const ObjectType *type = brush->type;
    Path by_name = path_format(brush->tab == TAB_SCENERY ? "props/dressing/%s" : "props/%s", brush->name);
    sprite->loaded = true;
    if (!type)
        sprite->layers[0].file = TILE_TYPES[brush->tile].icon;
    else if (type->kind == THING_PUPPET || type->kind == THING_START)
        load_rig(sprites, sprite, type->kind == THING_START ? "tansy" : brush->name);
    else if (type->icon[0].file)
        memcpy(sprite->layers, type->icon, sizeof sprite->layers);
    else
        sprite->layers[0].file = by_name.text;
    load_icon(sprites, sprite);
    if (type && type->group == GROUP_MACHINE && !sprite->images[0])
        load_rig(sprites, sprite, brush->name);
    sprite->is_placeholder = type && !sprite->rig && !sprite->images[0];
    if (sprite->is_placeholder)
        sprite->bounds = (Rect){0, 0, (float)type->width, (float)type->height};
    sprite->layers[0].file = NULL; // it may point into `by_name`
}

// The caller ends the ZoomView.
static const BrushSprite *begin_drawing(BrushSprites *sprites, const Brush *brush, Rect clip, Vec origin)
{
    BrushSprite *sprite = &sprites->items[brush - sprites->palette->brushes];
    zoom_view_begin(sprites->zoom_view, clip, origin, (Vec){0, 0});
    if (!sprite->loaded)
        load(sprites, sprite, brush);
    return sprite;
}

// Otherwise its picture is placed by its feet.
static bool is_centred(const Brush *brush, const BrushSprite *sprite)
{
    return brush->type->anchor != ANCHOR_STANDS || sprite->is_placeholder;
}

void brush_sprites_measure(BrushSprites *sprites, Palette *palette)
{
    for (Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++) {
        if (!brush->type || brush->type->anchor != ANCHOR_STANDS)
            continue;
        const BrushSprite *sprite = begin_drawing(sprites, brush, CANVAS_WHOLE, (Vec){0, 0});
        zoom_view_end(sprites->zoom_view);
        if (sprite->rig || sprite->is_placeholder)
            continue;
        Rect bounds = sprite->bounds;
        brush->hangs = brush->type->kind == OBJECT_DRESSING && rect_centre(bounds).y > 0;
        brush->sprite_bounds =
            (Area){(int32_t)bounds.x, (int32_t)bounds.y, (int32_t)bounds.width, (int32_t)bounds.height};
    }
}

static void draw(const BrushSprites *sprites, const BrushSprite *sprite, RigPlacement placement)
{
    if (sprite->is_placeholder)
        shape_rect(sprites->canvas,
                   (Rect){placement.at.x, placement.at.y, sprite->bounds.width * placement.scale,
                          sprite->bounds.height * placement.scale},
                   colour_faded(COLOUR_MARIGOLD, 1 - placement.fade));
    if (sprite->rig)
        rig_draw(sprites->canvas, sprite->rig, "idle", 0, placement);
    for (int layer = 0; layer < ICON_LAYER_CAP; layer++)
        if (sprite->images[layer])
            sprite_draw(sprites->canvas, sprite->images[layer],
                        (Placement){.at = vec_add(placement.at, vec_scaled(offset_of(&sprite->layers[layer]),
                                                                           placement.scale)),
                                    .turn = (float)sprite->layers[layer].degrees,
                                    .scale = placement.scale,
                                    .flip = placement.flip,
                                    .fade = placement.fade});
    zoom_view_end(sprites->zoom_view);
}

void brush_sprites_draw_icon(BrushSprites *sprites, const Brush *brush, Rect square)
{
    const BrushSprite *sprite = begin_drawing(sprites, brush, CANVAS_WHOLE, rect_centre(square));
    float scale = scale_to_fit(sprites, sprite->bounds, square.width);
    draw(sprites, sprite,
         (RigPlacement){.at = vec_scaled(rect_centre(sprite->bounds), -scale), .scale = scale});
}

void brush_sprites_draw_at(BrushSprites *sprites, const Brush *brush, Rect box, Rect clip, bool flip,
                           float fade)
{
    bool centred = is_centred(brush, begin_drawing(sprites, brush, clip, (Vec){0, 0}));
    zoom_view_end(sprites->zoom_view);
    Vec origin = {box.x + box.width / 2, box.y + box.height / (centred ? 2 : 1)};
    const BrushSprite *sprite = begin_drawing(sprites, brush, clip, origin);
    Vec at = centred ? vec_scaled(rect_centre(sprite->bounds), -1) : (Vec){0, 0};
    draw(sprites, sprite, (RigPlacement){.at = at, .scale = 1, .flip = flip, .fade = fade});
}
