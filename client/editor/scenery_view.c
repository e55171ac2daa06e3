#include "editor/scenery_view.h"

#include "base/translation.h"
#include "draw/scenery/objects.h"
#include "draw/scenery/parallax.h"
#include "draw/scenery/scenery_cache.h"
#include "draw/scenery/tiles.h"
#include "draw/zoom_view.h"

#include <stdlib.h>

struct SceneryView {
    Canvas *canvas;
    ZoomView *zoom_view;
    PropSprites props;
    SceneryCache cache;
    uint64_t serial;
    Nudge nudges[NUDGE_CAP];
    VisualOptions options;
};

void scenery_view_destroy(SceneryView *scenery)
{
    if (!scenery)
        return;
    prop_sprites_free(&scenery->props);
    zoom_view_destroy(scenery->zoom_view);
    free(scenery);
}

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
    scenery->zoom_view = zoom_view;
    scenery->options.no_flashes = true;
    zoom_view_begin(zoom_view, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool loaded = prop_sprites_load(canvas, &scenery->props, error);
    zoom_view_end(zoom_view);
    if (loaded)
        return scenery;
    scenery_view_destroy(scenery);
    return NULL;
}

static void draw_layers(const SceneryView *scenery, const StageView *view)
{
    parallax_draw(view);
    // A tint sets the background apart from what can be edited.
    shape_rect(view->canvas, view->camera, colour_faded(COLOUR_CREAM, 0.3F));
    tiles_draw_depths(view);
    scenery_cache_draw_dressing(&scenery->cache, view);
    tiles_draw_ropes(view);
    objects_draw(view, DRAW_LAYER_BEHIND);
    tiles_draw_solid(view, 0);
    tiles_draw_boards_and_crates(view);
    objects_draw(view, DRAW_LAYER_FLOOR);
    objects_draw(view, DRAW_LAYER_STANDING);
    objects_draw(view, DRAW_LAYER_LOOSE);
    tiles_draw_veils(view, 0);
    tiles_draw_drops(view);
    tiles_draw_dangers(view);
    objects_draw(view, DRAW_LAYER_FRONT);
}

// The game's drawing covers one screenful of the stage at a time.
static void draw_room(SceneryView *scenery, StageView view, Rect room, Camera camera)
{
    Rect visible = rect_overlap(room, camera_view(camera));
    Vec origin = camera_to_canvas(camera, (Coord){0, 0});
    float scale = camera_scale(camera);
    stage_view_set_room(&view, room);
    for (int row = (int)floorf((visible.y - view.home.y) / CANVAS_HEIGHT);
         view.home.y + (float)row * CANVAS_HEIGHT < visible.y + visible.height; row++)
        for (int column = (int)floorf((visible.x - room.x) / CANVAS_WIDTH);
             room.x + (float)column * CANVAS_WIDTH < visible.x + visible.width; column++) {
            Vec corner = vec_add(view.home, (Vec){(float)column * CANVAS_WIDTH, (float)row * CANVAS_HEIGHT});
            view.camera = (Rect){corner.x, corner.y, CANVAS_WIDTH, CANVAS_HEIGHT};
            Rect part = rect_overlap(view.camera, visible);
            Rect window = {origin.x + part.x * scale, origin.y + part.y * scale, part.width * scale,
                           part.height * scale};
            zoom_view_begin(scenery->zoom_view, window, origin, corner);
            draw_layers(scenery, &view);
            zoom_view_end(scenery->zoom_view);
        }
}

bool scenery_view_draw(SceneryView *scenery, Frame *frame, uint64_t serial, Camera camera, double seconds,
                       Error *error)
{
    const Level *level = frame->rules.level;
    zoom_view_begin(scenery->zoom_view, CANVAS_WHOLE, (Vec){0, 0}, (Vec){0, 0});
    bool loaded =
        scenery->serial == serial || scenery_cache_load_level(&scenery->cache, scenery->canvas, level, error);
    zoom_view_end(scenery->zoom_view);
    scenery->serial = loaded ? serial : 0;
    // Where rooms overlap the first one counts, so it is drawn last.
    for (int32_t room = level->room_count - 1; loaded && room >= 0; room--) {
        frame->tableau.room = room;
        StageView view = {
            .canvas = scenery->canvas,
            .props = &scenery->props,
            .set = scenery_cache_find_set(&scenery->cache, scenery->canvas, level->rooms[room].set, error),
            .frame = frame,
            .level = level,
            .seconds = seconds,
            .is_overview = true,
            .options = &scenery->options,
            .nudges = scenery->nudges};
        Rect box = rect_of_box(level->rooms[room].box);
        Rect visible = rect_overlap(box, camera_view(camera));
        if (visible.width > 0 && visible.height > 0)
            draw_room(scenery, view, box, camera);
    }
    return loaded;
}
