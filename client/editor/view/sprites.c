#include "editor/view/sprites.h"

#include "base/paths.h"
#include "draw/sprite.h"
#include "draw/zoom_view.h"

#include <stdlib.h>
#include <string.h>

// Rigs are never rasterised smaller than life, so small ones are made through a lens.
#define ICON_ZOOM 0.25F

enum { LAYER_COUNT = 2 };

typedef struct {
    const char *file;
    Vec at;
    float turn;
} Drawing;

// What is not simply props/NAME.svg, a rig or a piece of dressing.
static const struct {
    const char *name;
    Drawing layers[LAYER_COUNT];
} DRAWINGS[] = {
    {"solid", {{.file = "editor/solid"}}},
    {"board", {{.file = "sets/common/board"}}},
    {"crate", {{.file = "sets/common/hamper"}}},
    {"drop", {{.file = "editor/drop"}}},
    {"veil", {{.file = "editor/veil"}}},
    {"room", {{.file = "editor/room"}}},
    {"secret", {{.file = "print/star"}}},
    {"chalk-mark", {{.file = "props/chalk-slate"}, {.file = "props/chalk-mark"}}},
    {"door", {{.file = "props/door-open"}}},
    {"sign", {{.file = "props/easel"}, {"props/sign", {-60, -150}, 0}}},
    {"lever", {{"props/lever-arm", {0, -14}, -25}, {.file = "props/lever-base"}}},
    {"crank", {{.file = "props/crank-stand"}, {"props/crank-wheel", {0, -64}, 0}}},
    {"wind", {{.file = "props/wind-stand"}, {"props/wind-drum", {0, -72}, 0}}},
    {"trapdoor", {{.file = "props/trap-leaf"}, {"props/trap-post", {0, 10}, 0}}},
};

typedef struct {
    bool loaded;
    Rig *rig;
    Sprite *arts[LAYER_COUNT];
    Drawing layers[LAYER_COUNT];
    Rect bounds; // from its anchor
} BrushSprite;

struct Sprites {
    Canvas *canvas;
    ZoomView *lens;
    const Palette *palette;
    float fit, zoom;
    BrushSprite each[BRUSH_CAP];
};

Sprites *sprites_create(Canvas *canvas, const Palette *palette, float fit, float scale)
{
    Sprites *sprites = calloc(1, sizeof *sprites);
    if (!sprites)
        return NULL;
    sprites->canvas = canvas;
    sprites->palette = palette;
    sprites->fit = fit;
    sprites->zoom = fit > 0 ? ICON_ZOOM : scale;
    sprites->lens = zoom_view_create(canvas, sprites->zoom);
    if (sprites->lens)
        return sprites;
    free(sprites);
    return NULL;
}

void sprites_destroy(Sprites *sprites)
{
    if (!sprites)
        return;
    for (BrushSprite *sprite = sprites->each; sprite < sprites->each + BRUSH_CAP; sprite++)
        if (sprite->rig)
            rig_destroy(sprite->rig);
    zoom_view_destroy(sprites->lens);
    free(sprites);
}

// Through the lens.
static float scale_to_fit(const Sprites *sprites, Rect bounds, float side)
{
    return side == 0 ? 1 : fminf(side / fmaxf(fmaxf(bounds.width, bounds.height), 1), 1) / sprites->zoom;
}

static void load_rig(Sprites *sprites, BrushSprite *sprite, const char *name)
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

static void load_arts(Sprites *sprites, BrushSprite *sprite, float detail)
{
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (int layer = 0; layer < LAYER_COUNT && sprite->layers[layer].file; layer++) {
        Path file = path_format("%s.svg", sprite->layers[layer].file);
        Sprite *art = sprite->arts[layer] =
            sprite_load_group(sprites->canvas, file.text, NULL, detail, &(Error){0});
        if (!art)
            continue;
        Vec corner = vec_sub(sprite->layers[layer].at, sprite_anchor(art));
        low = (Vec){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high =
            (Vec){fmaxf(high.x, corner.x + sprite_size(art).x), fmaxf(high.y, corner.y + sprite_size(art).y)};
        sprite->bounds = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
}

static void load(Sprites *sprites, BrushSprite *sprite, const Brush *brush)
{
    int32_t kind = brush->type ? brush->type->kind : -1;
    sprite->loaded = true;
    if (kind == THING_PUPPET || kind == THING_START) {
        load_rig(sprites, sprite, kind == THING_START ? "tansy" : brush->name);
        return;
    }
    Path usual = path_format(kind == OBJECT_DRESSING ? "props/dressing/%s" : "props/%s", brush->name);
    sprite->layers[0].file = usual.text;
    for (int at = 0; kind != OBJECT_DRESSING && at < COUNT_OF(DRAWINGS); at++)
        if (strcmp(DRAWINGS[at].name, brush->name) == 0)
            memcpy(sprite->layers, DRAWINGS[at].layers, sizeof sprite->layers);
    load_arts(sprites, sprite, 1);
    if (sprites->fit > 0)
        load_arts(sprites, sprite, scale_to_fit(sprites, sprite->bounds, sprites->fit));
    sprite->layers[0].file = NULL;
}

// It leaves the lens on.
static const BrushSprite *look_at(Sprites *sprites, const Brush *brush, Rect window, Vec origin)
{
    BrushSprite *sprite = &sprites->each[brush - sprites->palette->brushes];
    zoom_view_begin(sprites->lens, window, origin, (Vec){0, 0});
    if (!sprite->loaded)
        load(sprites, sprite, brush);
    return sprite;
}

static bool is_seen_about_its_middle(const Brush *brush)
{
    int32_t kind = brush->type->kind;
    return kind == THING_PICKUP || kind == THING_SANDBAG || kind == THING_DECK || kind == THING_TRAPDOOR ||
           kind == THING_WIND || kind == THING_SECRET || kind == OBJECT_ROOM || brush->flies;
}

void sprites_measure(Sprites *sprites, Palette *palette)
{
    for (Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++) {
        if (!brush->type || is_seen_about_its_middle(brush))
            continue;
        Rect bounds = look_at(sprites, brush, CANVAS_WHOLE, (Vec){0, 0})->bounds;
        zoom_view_end(sprites->lens);
        brush->hangs = brush->type->kind == OBJECT_DRESSING && rect_centre(bounds).y > 0;
        if (brush->type->kind != THING_PUPPET && brush->type->kind != THING_START)
            brush->look =
                (Area){(int32_t)bounds.x, (int32_t)bounds.y, (int32_t)bounds.width, (int32_t)bounds.height};
    }
}

static void draw(const Sprites *sprites, const BrushSprite *sprite, RigPlacement placement)
{
    if (sprite->rig)
        rig_draw(sprites->canvas, sprite->rig, "idle", 0, placement);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (sprite->arts[layer])
            sprite_draw(sprites->canvas, sprite->arts[layer],
                        (Placement){.at = vec_add(placement.at,
                                                  vec_scaled(sprite->layers[layer].at, placement.scale)),
                                    .turn = sprite->layers[layer].turn,
                                    .scale = placement.scale,
                                    .flip = placement.flip,
                                    .fade = placement.fade});
    zoom_view_end(sprites->lens);
}

void sprites_draw_in(Sprites *sprites, const Brush *brush, Rect square)
{
    const BrushSprite *sprite = look_at(sprites, brush, CANVAS_WHOLE, rect_centre(square));
    float scale = scale_to_fit(sprites, sprite->bounds, square.width);
    draw(sprites, sprite,
         (RigPlacement){.at = vec_scaled(rect_centre(sprite->bounds), -scale), .scale = scale});
}

void sprites_draw_at(Sprites *sprites, const Brush *brush, Rect box, Rect window, bool flip, float fade)
{
    bool centred = is_seen_about_its_middle(brush);
    Vec origin = {box.x + box.width / 2, box.y + box.height / (centred ? 2 : 1)};
    const BrushSprite *sprite = look_at(sprites, brush, window, origin);
    Vec at = centred ? vec_scaled(rect_centre(sprite->bounds), -1) : (Vec){0, 0};
    draw(sprites, sprite, (RigPlacement){.at = at, .scale = 1, .flip = flip, .fade = fade});
}
