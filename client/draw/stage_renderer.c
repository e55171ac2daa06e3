#include "draw/stage_renderer.h"

#include "draw/actors/actor_renderer.h"
#include "draw/layout_check.h"
#include "draw/scenery/audience.h"
#include "draw/scenery/contrast.h"
#include "draw/scenery/curtains.h"
#include "draw/scenery/furniture.h"
#include "draw/scenery/lighting.h"
#include "draw/scenery/objects.h"
#include "draw/scenery/parallax.h"
#include "draw/scenery/scenery_cache.h"
#include "draw/scenery/tiles.h"

#include <stdlib.h>

#define LONGEST_STEP_SECONDS 0.1F
#define VEIL_SECONDS 0.3F
#define DEEPEST_HOUSE 44.0F
#define DEFAULT_SET "orchard"

// How far the frame has made room for a climb.
typedef struct {
    float drawn_back, house_sunk;
} RoomSetup;

struct StageRenderer {
    Canvas *canvas;
    PropSprites props;
    SceneryCache scenery;
    ActorRenderer *actors;
    VisualOptions options;
    const Level *loaded_level; // only compared: it may be gone
    uint64_t loaded_hash;
    const Level *rasterised_level; // whose pixels have been made
    bool has_shown_a_stage;
    Set current_set; // a copy, since the stock's may be replaced

    double seconds;
    Audience audience;
    RoomSetup opening, wanted_opening;
    float veils_open;
    bool in_veil;
    Nudge nudges[NUDGE_CAP];
    int nudge_count;
};

StageRenderer *stage_renderer_create(Canvas *canvas, Error *error)
{
    StageRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "no memory for the theatre");
        return NULL;
    }
    renderer->canvas = canvas;
    bool loaded = prop_sprites_load(canvas, &renderer->props, error) &&
                  audience_load(&renderer->audience, canvas, error);
    const Set *set = loaded ? scenery_cache_find_set(&renderer->scenery, canvas, DEFAULT_SET, error) : NULL;
    renderer->actors = set ? actor_renderer_create(canvas, error) : NULL;
    if (!renderer->actors) {
        free(renderer);
        return NULL;
    }
    renderer->current_set = *set;
    return renderer;
}

void stage_renderer_destroy(StageRenderer *renderer)
{
    if (renderer)
        actor_renderer_destroy(renderer->actors);
    free(renderer);
}

VisualOptions *stage_renderer_options(StageRenderer *renderer)
{
    return &renderer->options;
}

void stage_renderer_set_ghost(StageRenderer *renderer, const Frame *ghost)
{
    actor_renderer_set_ghost(renderer->actors, ghost);
}

bool stage_renderer_load_level(StageRenderer *renderer, const Level *level, Error *error)
{
    renderer->loaded_level = renderer->rasterised_level = NULL;
    if (!scenery_cache_load_level(&renderer->scenery, renderer->canvas, level, error))
        return false;
    renderer->loaded_level = level;
    renderer->loaded_hash = level->hash;
    return true;
}

static void advance_clock(StageRenderer *renderer, double seconds)
{
    float step = clamp_float((float)(seconds - renderer->seconds), 0, LONGEST_STEP_SECONDS);
    float lag = expf(-7 * step);
    RoomSetup *setup = &renderer->opening;
    renderer->seconds = seconds;
    audience_advance(&renderer->audience, step);
    setup->drawn_back = mix_float(renderer->wanted_opening.drawn_back, setup->drawn_back, lag);
    setup->house_sunk = mix_float(renderer->wanted_opening.house_sunk, setup->house_sunk, lag);
    renderer->veils_open =
        clamp_float(renderer->veils_open + (renderer->in_veil ? step : -step) / VEIL_SECONDS, 0, 1);
}

static StageView bare_sight(const StageRenderer *renderer)
{
    return (StageView){.canvas = renderer->canvas,
                       .props = &renderer->props,
                       .options = &renderer->options,
                       .set = &renderer->current_set,
                       .camera = CANVAS_WHOLE,
                       .floor_y = CANVAS_HEIGHT - FLOOR_DEPTH,
                       .seconds = renderer->seconds,
                       .nudges = renderer->nudges};
}

static StageView stage_sight(const StageRenderer *renderer, const Frame *frame, Vec corner)
{
    Rect room = rect_of_box(frame->rules.level->rooms[frame->tableau.room].box);
    StageView sight = bare_sight(renderer);
    sight.frame = frame;
    sight.level = frame->rules.level;
    sight.camera.x = corner.x;
    sight.camera.y = corner.y;
    sight.home = (Vec){room.x, room.y + room.height - CANVAS_HEIGHT};
    sight.floor_y = tile_edge(tile_at(room.y + room.height - FLOOR_DEPTH));
    return sight;
}

static bool take_set(StageRenderer *renderer, const char *name, Error *error)
{
    const Set *set = scenery_cache_find_set(&renderer->scenery, renderer->canvas, name, error);
    if (set)
        renderer->current_set = *set;
    return set != NULL;
}

static bool take_stage(StageRenderer *renderer, const Frame *frame, Error *error)
{
    const Level *level = frame->rules.level;
    bool stocked = level == renderer->loaded_level && level->hash == renderer->loaded_hash;
    if (!stocked && !stage_renderer_load_level(renderer, level, error))
        return false;
    if (renderer->rasterised_level != level) {
        // The last stage's pixels would otherwise pile up through a show.
        if (renderer->has_shown_a_stage)
            canvas_clear_cache(renderer->canvas);
        renderer->has_shown_a_stage = true;
        if (!actor_renderer_preload(renderer->actors, &frame->rules, error))
            return false;
        scenery_cache_preload(&renderer->scenery, renderer->canvas);
        prop_sprites_preload(&renderer->props, renderer->canvas);
        renderer->rasterised_level = level;
    }
    actor_renderer_set_options(renderer->actors, &renderer->options);
    actor_renderer_advance(renderer->actors, frame);
    return take_set(renderer, level->rooms[frame->tableau.room].set, error);
}

static bool is_in_veil(const Frame *frame)
{
    const TansyTuning *tuning = &frame->rules.tuning->tansy;
    Box body = box_standing(frame->tableau.tansy.body.at, tuning->width, tuning->duck_height);
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++)
            if (level_tile(frame->rules.level, column, row) == TILE_VEIL)
                return true;
    return false;
}

static void watch(StageRenderer *renderer, const Frame *frame)
{
    audience_react(&renderer->audience, frame);
    renderer->in_veil = is_in_veil(frame);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        if (event->kind == EVENT_NUDGE)
            renderer->nudges[renderer->nudge_count++ % NUDGE_CAP] =
                (Nudge){{(float)event->x, (float)event->y}, renderer->seconds};
}

// All that is before the flats and behind the dark.
static void draw_stage(StageRenderer *renderer, const StageView *sight)
{
    bool plain = renderer->options.high_contrast && !sight->is_overview;
    tiles_draw_depths(sight);
    if (!plain)
        scenery_cache_draw_dressing(&renderer->scenery, sight);
    tiles_draw_ropes(sight);
    objects_draw(sight, DRAW_LAYER_BEHIND);
    tiles_draw_solid(sight, renderer->veils_open);
    tiles_draw_boards_and_crates(sight);
    objects_draw(sight, DRAW_LAYER_FLOOR);
    objects_draw(sight, DRAW_LAYER_STANDING);
    objects_draw(sight, DRAW_LAYER_LOOSE);
    tiles_draw_veils(sight, renderer->veils_open);
    if (plain)
        contrast_draw_floors(sight, renderer->in_veil);
    actor_renderer_draw_bodies(renderer->actors, sight->frame);
    tiles_draw_drops(sight);
}

static void draw_proscenium(StageRenderer *renderer, const StageView *sight)
{
    curtains_draw_sides(sight, renderer->opening.drawn_back);
    audience_draw(&renderer->audience, sight, renderer->opening.house_sunk);
    if (sight->frame)
        actor_renderer_draw_foreground(renderer->actors, sight->frame);
    curtains_draw_valance(sight, renderer->opening.drawn_back);
}

// Nothing need be drawn behind the stalls or the top of the valance.
static Rect unmasked(RoomSetup setup)
{
    float top = VALANCE_DEPTH - VALANCE_LIFT * setup.drawn_back - 2;
    return (Rect){0, top, CANVAS_WIDTH, AUDIENCE_Y + setup.house_sunk + 2 - top};
}

bool stage_renderer_draw(StageRenderer *renderer, const Frame *frame, double seconds, Error *error)
{
    if (!take_stage(renderer, frame, error))
        return false;
    advance_clock(renderer, seconds);
    watch(renderer, frame);
    Canvas *canvas = renderer->canvas;
    StageView sight = stage_sight(
        renderer, frame, vec_add(vec_of_point(frame->tableau.view), actor_renderer_shake(renderer->actors)));
    Vec camera = {-sight.camera.x, -sight.camera.y};
    bool dark = sight.level->rooms[frame->tableau.room].dark;
    float risen = sight.home.y - fixed_to_float(frame->tableau.view.y);
    renderer->wanted_opening = (RoomSetup){sight.set->thin_frame, clamp_float(risen, 0, DEEPEST_HOUSE)};

    Vec before = canvas_shift(canvas, camera);
    Rect clip = canvas_clip(canvas, unmasked(renderer->opening));
    if (renderer->options.high_contrast)
        contrast_draw_cloth(&sight);
    else
        parallax_draw(&sight);
    if (dark)
        lighting_draw_spotlight(&sight);
    else if (!renderer->options.high_contrast)
        lighting_draw_on_backdrop(&sight);
    draw_stage(renderer, &sight);
    if (dark)
        lighting_draw_darkness(&sight);
    tiles_draw_dangers(&sight);
    objects_draw(&sight, DRAW_LAYER_FRONT);
    lighting_draw_footlights(&sight);
    canvas_clip(canvas, clip);
    draw_proscenium(renderer, &sight);
    canvas_shift(canvas, before);
    return true;
}

void stage_renderer_draw_hit_boxes(StageRenderer *renderer, const Frame *frame)
{
    Vec before = canvas_shift(renderer->canvas, vec_scaled(vec_of_point(frame->tableau.view), -1));
    actor_renderer_draw_hit_boxes(renderer->actors, frame);
    canvas_shift(renderer->canvas, before);
}

bool stage_renderer_draw_overview(StageRenderer *renderer, const Frame *frame, Error *error)
{
    if (!take_stage(renderer, frame, error))
        return false;
    StageView sight = stage_sight(renderer, frame, vec_of_point(frame->tableau.view));
    sight.is_overview = true;
    Vec before = canvas_shift(renderer->canvas, (Vec){-sight.camera.x, -sight.camera.y});
    parallax_draw(&sight);
    draw_stage(renderer, &sight);
    tiles_draw_dangers(&sight);
    objects_draw(&sight, DRAW_LAYER_FRONT);
    canvas_shift(renderer->canvas, before);
    return true;
}

bool stage_renderer_draw_set(StageRenderer *renderer, const char *set, double seconds, Error *error)
{
    if (!take_set(renderer, set, error))
        return false;
    advance_clock(renderer, seconds);
    renderer->wanted_opening = (RoomSetup){0};
    StageView sight = bare_sight(renderer);
    parallax_draw(&sight);
    lighting_draw_on_backdrop(&sight);
    tiles_draw_solid(&sight, 0);
    return true;
}

void stage_renderer_draw_foreground(StageRenderer *renderer, double seconds)
{
    advance_clock(renderer, seconds);
    StageView sight = bare_sight(renderer);
    lighting_draw_footlights(&sight);
    draw_proscenium(renderer, &sight);
}

void stage_renderer_draw_curtain(StageRenderer *renderer, float lowered, double seconds)
{
    if (lowered <= 0)
        return;
    advance_clock(renderer, seconds);
    if (lowered >= 1)
        renderer->wanted_opening = (RoomSetup){0};
    StageView sight = bare_sight(renderer);
    layout_check_forget_drawn(renderer->canvas);
    curtains_draw_drop(&sight, fminf(lowered, 1), AUDIENCE_Y + 8 + renderer->opening.house_sunk);
    draw_proscenium(renderer, &sight);
}

void stage_renderer_excite_audience(StageRenderer *renderer, AudienceMood mood, float strength)
{
    audience_excite(&renderer->audience, mood, strength);
}
