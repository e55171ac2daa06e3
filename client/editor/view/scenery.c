#include "editor/view/scenery.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "draw/lens.h"
#include "draw/set/flats.h"
#include "draw/set/furniture.h"
#include "draw/set/ground.h"
#include "draw/set/stock.h"
#include "draw/set/things.h"

#include <stdlib.h>

struct SceneryView {
    Canvas *canvas;
    Lens *lens;
    SetKit kit;
    Stock stock;
    uint64_t edition;
    Nudge nudges[NUDGE_CAP];
    Aids aids;
};

SceneryView *scenery_view_create(Canvas *canvas, float scale, Error *error)
{
    SceneryView *scenery = calloc(1, sizeof *scenery);
    Lens *lens = scenery ? lens_create(canvas, scale) : NULL;
    if (!lens) {
        free(scenery);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    scenery->canvas = canvas;
    scenery->lens = lens;
    scenery->aids.no_flashes = true;
    lens_look(lens, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool loaded = set_kit_load(canvas, &scenery->kit, error);
    lens_lift(lens);
    if (loaded)
        return scenery;
    scenery_view_destroy(scenery);
    return NULL;
}

void scenery_view_destroy(SceneryView *scenery)
{
    if (scenery)
        lens_destroy(scenery->lens);
    free(scenery);
}

void scenery_drop_missing(Level *sketch)
{
    Path art = path_shipped("art");
    for (Room *room = sketch->rooms; room < sketch->rooms + sketch->room_count; room++)
        if (!file_exists(path_format("%s/sets/%s.json", art.text, room->set).text))
            SDL_strlcpy(room->set, "rehearsal", sizeof room->set);
    int32_t kept = 0;
    for (int32_t at = 0; at < sketch->dressing_count; at++)
        if (file_exists(path_format("%s/props/dressing/%s.svg", art.text, sketch->dressing[at].name).text))
            sketch->dressing[kept++] = sketch->dressing[at];
    sketch->dressing_count = kept;
}

static Rect overlap_of(Rect a, Rect b)
{
    Vec low = {fmaxf(a.x, b.x), fmaxf(a.y, b.y)};
    return (Rect){low.x, low.y, fminf(a.x + a.width, b.x + b.width) - low.x,
                  fminf(a.y + a.height, b.y + b.height) - low.y};
}

static void paint(const SceneryView *scenery, const Sight *sight)
{
    flats_draw(sight);
    // A wash sets the flats back from what can be edited.
    shape_rect(sight->canvas, sight->view, colour_faded(COLOUR_CREAM, 0.3F));
    ground_draw_depths(sight);
    stock_draw_dressing(&scenery->stock, sight);
    furniture_draw_ropes(sight);
    things_draw(sight, RANK_BEHIND);
    ground_draw_solid(sight, 0);
    furniture_draw(sight);
    things_draw(sight, RANK_FLOOR);
    things_draw(sight, RANK_STANDING);
    things_draw(sight, RANK_LOOSE);
    ground_draw_veils(sight, 0);
    ground_draw_drops(sight);
    ground_draw_dangers(sight);
    things_draw(sight, RANK_FRONT);
}

// The painters cover one view of the stage at a time.
static void draw_room(SceneryView *scenery, Sight sight, Rect room, Camera camera)
{
    Rect seen = overlap_of(room, camera_view(camera));
    Vec origin = camera_to_canvas(camera, (Place){0, 0});
    float scale = camera_scale(camera);
    sight.home = (Vec){room.x, room.y + room.height - CANVAS_HEIGHT};
    sight.floor_y = tile_edge(tile_at(room.y + room.height - FLOOR_DEPTH));
    for (int row = (int)floorf((seen.y - sight.home.y) / CANVAS_HEIGHT);
         sight.home.y + (float)row * CANVAS_HEIGHT < seen.y + seen.height; row++)
        for (int column = (int)floorf((seen.x - room.x) / CANVAS_WIDTH);
             room.x + (float)column * CANVAS_WIDTH < seen.x + seen.width; column++) {
            Vec corner = vec_add(sight.home, (Vec){(float)column * CANVAS_WIDTH, (float)row * CANVAS_HEIGHT});
            sight.view = (Rect){corner.x, corner.y, CANVAS_WIDTH, CANVAS_HEIGHT};
            Rect part = overlap_of(sight.view, seen);
            Rect window = {origin.x + part.x * scale, origin.y + part.y * scale, part.width * scale,
                           part.height * scale};
            lens_look(scenery->lens, window, origin, corner);
            paint(scenery, &sight);
            lens_lift(scenery->lens);
        }
}

bool scenery_view_draw(SceneryView *scenery, Frame *frame, uint64_t edition, Camera camera, double seconds,
                       Error *error)
{
    const Level *level = frame->rules.level;
    lens_look(scenery->lens, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool stocked = scenery->edition == edition || stock_fill(&scenery->stock, scenery->canvas, level, error);
    lens_lift(scenery->lens);
    scenery->edition = stocked ? edition : 0;
    // Where rooms overlap the first one counts, so it is drawn last.
    for (int32_t room = level->room_count - 1; stocked && room >= 0; room--) {
        frame->tableau.room = room;
        Sight sight = {.canvas = scenery->canvas,
                       .kit = &scenery->kit,
                       .set = stock_set(&scenery->stock, scenery->canvas, level->rooms[room].set, error),
                       .frame = frame,
                       .level = level,
                       .seconds = seconds,
                       .is_plan = true,
                       .aids = &scenery->aids,
                       .nudges = scenery->nudges};
        Rect box = rect_of_box(level->rooms[room].box);
        Rect seen = overlap_of(box, camera_view(camera));
        if (seen.width > 0 && seen.height > 0)
            draw_room(scenery, sight, box, camera);
    }
    return stocked;
}
