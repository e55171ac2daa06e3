#include "editor/view/figures.h"

#include "base/paths.h"
#include "draw/art.h"
#include "draw/lens.h"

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
} LIKENESSES[] = {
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
    Art *arts[LAYER_COUNT];
    Drawing layers[LAYER_COUNT];
    Rect bounds; // from its anchor
} Figure;

struct Figures {
    Canvas *canvas;
    Lens *lens;
    const Store *store;
    float fit, zoom;
    Figure each[STUFF_CAP];
};

Figures *figures_create(Canvas *canvas, const Store *store, float fit, float scale)
{
    Figures *figures = calloc(1, sizeof *figures);
    if (!figures)
        return NULL;
    figures->canvas = canvas;
    figures->store = store;
    figures->fit = fit;
    figures->zoom = fit > 0 ? ICON_ZOOM : scale;
    figures->lens = lens_create(canvas, figures->zoom);
    if (figures->lens)
        return figures;
    free(figures);
    return NULL;
}

void figures_destroy(Figures *figures)
{
    if (!figures)
        return;
    for (Figure *figure = figures->each; figure < figures->each + STUFF_CAP; figure++)
        if (figure->rig)
            rig_destroy(figure->rig);
    lens_destroy(figures->lens);
    free(figures);
}

// Through the lens.
static float scale_to_fit(const Figures *figures, Rect bounds, float side)
{
    return side == 0 ? 1 : fminf(side / fmaxf(fmaxf(bounds.width, bounds.height), 1), 1) / figures->zoom;
}

static void load_rig(Figures *figures, Figure *figure, const char *name)
{
    figure->rig = rig_load(figures->canvas, name, 1, &(Error){0});
    if (figure->rig)
        figure->bounds = rig_bounds(figure->rig);
    float scale = scale_to_fit(figures, figure->bounds, figures->fit);
    if (figure->rig && scale > 2) {
        rig_destroy(figure->rig);
        figure->rig = rig_load(figures->canvas, name, scale, &(Error){0});
    }
}

static void load_arts(Figures *figures, Figure *figure, float detail)
{
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (int layer = 0; layer < LAYER_COUNT && figure->layers[layer].file; layer++) {
        Path file = path_format("%s.svg", figure->layers[layer].file);
        Art *art = figure->arts[layer] = art_load_part(figures->canvas, file.text, NULL, detail, &(Error){0});
        if (!art)
            continue;
        Vec corner = vec_sub(figure->layers[layer].at, art_anchor(art));
        low = (Vec){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (Vec){fmaxf(high.x, corner.x + art_size(art).x), fmaxf(high.y, corner.y + art_size(art).y)};
        figure->bounds = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
}

static void load(Figures *figures, Figure *figure, const Stuff *stuff)
{
    int32_t kind = stuff->type ? stuff->type->kind : -1;
    figure->loaded = true;
    if (kind == THING_PUPPET || kind == THING_START) {
        load_rig(figures, figure, kind == THING_START ? "tansy" : stuff->name);
        return;
    }
    Path usual = path_format(kind == OBJECT_DRESSING ? "props/dressing/%s" : "props/%s", stuff->name);
    figure->layers[0].file = usual.text;
    for (int at = 0; kind != OBJECT_DRESSING && at < COUNT_OF(LIKENESSES); at++)
        if (strcmp(LIKENESSES[at].name, stuff->name) == 0)
            memcpy(figure->layers, LIKENESSES[at].layers, sizeof figure->layers);
    load_arts(figures, figure, 1);
    if (figures->fit > 0)
        load_arts(figures, figure, scale_to_fit(figures, figure->bounds, figures->fit));
    figure->layers[0].file = NULL;
}

// It leaves the lens on.
static const Figure *look_at(Figures *figures, const Stuff *stuff, Rect window, Vec origin)
{
    Figure *figure = &figures->each[stuff - figures->store->stuffs];
    lens_look(figures->lens, window, origin, (Vec){0, 0});
    if (!figure->loaded)
        load(figures, figure, stuff);
    return figure;
}

static bool is_seen_about_its_middle(const Stuff *stuff)
{
    int32_t kind = stuff->type->kind;
    return kind == THING_PICKUP || kind == THING_SANDBAG || kind == THING_DECK || kind == THING_TRAPDOOR ||
           kind == THING_WIND || kind == THING_SECRET || kind == OBJECT_ROOM || stuff->flies;
}

void figures_measure(Figures *figures, Store *store)
{
    for (Stuff *stuff = store->stuffs; stuff < store->stuffs + store->count; stuff++) {
        if (!stuff->type || is_seen_about_its_middle(stuff))
            continue;
        Rect bounds = look_at(figures, stuff, CANVAS_WHOLE, (Vec){0, 0})->bounds;
        lens_lift(figures->lens);
        stuff->hangs = stuff->type->kind == OBJECT_DRESSING && rect_centre(bounds).y > 0;
        if (stuff->type->kind != THING_PUPPET && stuff->type->kind != THING_START)
            stuff->look =
                (Area){(int32_t)bounds.x, (int32_t)bounds.y, (int32_t)bounds.width, (int32_t)bounds.height};
    }
}

static void draw(const Figures *figures, const Figure *figure, Staging staging)
{
    if (figure->rig)
        rig_draw(figures->canvas, figure->rig, "idle", 0, staging);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (figure->arts[layer])
            art_draw(figures->canvas, figure->arts[layer],
                     (Placing){.at = vec_add(staging.at, vec_scaled(figure->layers[layer].at, staging.scale)),
                               .turn = figure->layers[layer].turn,
                               .scale = staging.scale,
                               .flip = staging.flip,
                               .fade = staging.fade});
    lens_lift(figures->lens);
}

void figures_draw_in(Figures *figures, const Stuff *stuff, Rect square)
{
    const Figure *figure = look_at(figures, stuff, CANVAS_WHOLE, rect_centre(square));
    float scale = scale_to_fit(figures, figure->bounds, square.width);
    draw(figures, figure, (Staging){.at = vec_scaled(rect_centre(figure->bounds), -scale), .scale = scale});
}

void figures_draw_at(Figures *figures, const Stuff *stuff, Rect box, Rect window, bool flip, float fade)
{
    bool centred = is_seen_about_its_middle(stuff);
    Vec origin = {box.x + box.width / 2, box.y + box.height / (centred ? 2 : 1)};
    const Figure *figure = look_at(figures, stuff, window, origin);
    Vec at = centred ? vec_scaled(rect_centre(figure->bounds), -1) : (Vec){0, 0};
    draw(figures, figure, (Staging){.at = at, .scale = 1, .flip = flip, .fade = fade});
}
