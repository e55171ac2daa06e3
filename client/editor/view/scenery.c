#include "editor/view/scenery.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/translation.h"
#include "draw/scenery/objects.h"
#include "draw/scenery/parallax.h"
#include "draw/scenery/scenery_cache.h"
#include "draw/scenery/tiles.h"
#include "draw/zoom_view.h"

#include <stdlib.h>

struct SceneryView {
    Canvas *canvas;
    ZoomView *lens;
    PropSprites kit;
    SceneryCache stock;
    uint64_t edition;
    Nudge nudges[NUDGE_CAP];
    VisualOptions aids;
};

SceneryView *scenery_view_create(Canvas *canvas, float scale, Error *error)
{
    SceneryView *scenery = calloc(1, sizeof *scenery);
    ZoomView *zoom_view = scenery ? zoom_view_create(canvas, scale) : NULL;
    if (!zoom_view) {
        free(scenery);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    scenery->canvas = canvas;
    scenery->lens = zoom_view;
    scenery->aids.no_flashes = true;
    zoom_view_begin(zoom_view, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool loaded = prop_sprites_load(canvas, &scenery->kit, error);
    zoom_view_end(zoom_view);
    if (loaded)
        return scenery;
    scenery_view_destroy(scenery);
    return NULL;
}

void scenery_view_destroy(SceneryView *scenery)
{
    if (!scenery)
        return;
    prop_sprites_free(&scenery->kit);
    zoom_view_destroy(scenery->lens);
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

static void paint(const SceneryView *scenery, const StageView *sight)
{
    parallax_draw(sight);
    // A wash sets the flats back from what can be edited.
    shape_rect(sight->canvas, sight->camera, colour_faded(COLOUR_CREAM, 0.3F));
    tiles_draw_depths(sight);
    scenery_cache_draw_dressing(&scenery->stock, sight);
    tiles_draw_ropes(sight);
    objects_draw(sight, DRAW_LAYER_BEHIND);
    tiles_draw_solid(sight, 0);
    tiles_draw_boards_and_crates(sight);
    objects_draw(sight, DRAW_LAYER_FLOOR);
    objects_draw(sight, DRAW_LAYER_STANDING);
    objects_draw(sight, DRAW_LAYER_LOOSE);
    tiles_draw_veils(sight, 0);
    tiles_draw_drops(sight);
    tiles_draw_dangers(sight);
    objects_draw(sight, DRAW_LAYER_FRONT);
}

// The painters cover one view of the stage at a time.
static void draw_room(SceneryView *scenery, StageView sight, Rect room, Camera camera)
{
    Rect seen = overlap_of(room, camera_view(camera));
    Vec origin = camera_to_canvas(camera, (Coord){0, 0});
    float scale = camera_scale(camera);
    sight.home = (Vec){room.x, room.y + room.height - CANVAS_HEIGHT};
    sight.floor_y = tile_edge(tile_at(room.y + room.height - FLOOR_DEPTH));
    for (int row = (int)floorf((seen.y - sight.home.y) / CANVAS_HEIGHT);
         sight.home.y + (float)row * CANVAS_HEIGHT < seen.y + seen.height; row++)
        for (int column = (int)floorf((seen.x - room.x) / CANVAS_WIDTH);
             room.x + (float)column * CANVAS_WIDTH < seen.x + seen.width; column++) {
            Vec corner = vec_add(sight.home, (Vec){(float)column * CANVAS_WIDTH, (float)row * CANVAS_HEIGHT});
            sight.camera = (Rect){corner.x, corner.y, CANVAS_WIDTH, CANVAS_HEIGHT};
            Rect part = overlap_of(sight.camera, seen);
            Rect window = {origin.x + part.x * scale, origin.y + part.y * scale, part.width * scale,
                           part.height * scale};
            zoom_view_begin(scenery->lens, window, origin, corner);
            paint(scenery, &sight);
            zoom_view_end(scenery->lens);
        }
}

bool scenery_view_draw(SceneryView *scenery, Frame *frame, uint64_t edition, Camera camera, double seconds,
                       Error *error)
{
    const Level *level = frame->rules.level;
    zoom_view_begin(scenery->lens, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool stocked = scenery->edition == edition ||
                   scenery_cache_load_level(&scenery->stock, scenery->canvas, level, error);
    zoom_view_end(scenery->lens);
    scenery->edition = stocked ? edition : 0;
    // Where rooms overlap the first one counts, so it is drawn last.
    for (int32_t room = level->room_count - 1; stocked && room >= 0; room--) {
        frame->tableau.room = room;
        StageView sight = {
            .canvas = scenery->canvas,
            .props = &scenery->kit,
            .set = scenery_cache_find_set(&scenery->stock, scenery->canvas, level->rooms[room].set, error),
            .frame = frame,
            .level = level,
            .seconds = seconds,
            .is_overview = true,
            .options = &scenery->aids,
            .nudges = scenery->nudges};
        Rect box = rect_of_box(level->rooms[room].box);
        Rect seen = overlap_of(box, camera_view(camera));
        if (seen.width > 0 && seen.height > 0)
            draw_room(scenery, sight, box, camera);
    }
    return stocked;
}
