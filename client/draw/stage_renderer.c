#include "draw/stage_renderer.h"

#include "draw/actors/actor_renderer.h"
#include "draw/layout_check.h"
#include "draw/scenery/audience.h"
#include "draw/scenery/collapse.h"
#include "draw/scenery/curtains.h"
#include "draw/scenery/high_contrast.h"
#include "draw/scenery/lighting.h"
#include "draw/scenery/machines.h"
#include "draw/scenery/objects.h"
#include "draw/scenery/parallax.h"
#include "draw/scenery/scenery_cache.h"
#include "draw/scenery/set_pieces.h"
#include "draw/scenery/tiles.h"
#include "draw/scenery/transformation.h"
#include "sim/actor.h"
#include "sim/tansy.h"

#include <stdlib.h>

#define LONGEST_STEP_SECONDS 0.1F
#define VEIL_SECONDS 0.3F
#define AUDIENCE_SINK_MAX 44.0F
#define DEFAULT_SET "orchard"

// How far the curtains and the audience have moved aside, to show more of a climb.
typedef struct {
    float opened, audience_sunk;
} Proscenium;

struct StageRenderer {
    Canvas *canvas;
    PropSprites props;
    SceneryCache scenery;
    ActorRenderer *actors;
    VisualOptions options;
    const Level *loaded_level; // only compared: it may be gone
    uint64_t loaded_hash;
    const Level *rasterised_level; // whose sprites have been preloaded
    bool has_shown_a_stage;
    Set current_set; // a copy, since the cache's may be replaced

    double seconds;
    Audience audience;
    Proscenium proscenium, wanted_proscenium;
    float veils_open;
    bool in_veil;
    Nudge nudges[NUDGE_CAP];
    int nudge_count;
};

StageRenderer *stage_renderer_create(Canvas *canvas, Error *error)
{
    StageRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "no memory for the stage renderer");
        return NULL;
    }
    renderer->canvas = canvas;
    bool loaded = prop_sprites_load(canvas, &renderer->props, error) &&
                  audience_load(&renderer->audience, canvas, error);
    const Set *set = loaded ? scenery_cache_find_set(&renderer->scenery, canvas, DEFAULT_SET, error) : NULL;
    renderer->actors = set ? actor_renderer_create(canvas, error) : NULL;
    if (!renderer->actors) {
        stage_renderer_destroy(renderer);
        return NULL;
    }
    renderer->current_set = *set;
    return renderer;
}

void stage_renderer_destroy(StageRenderer *renderer)
{
    if (!renderer)
        return;
    actor_renderer_destroy(renderer->actors);
    prop_sprites_free(&renderer->props);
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

const Rig *stage_renderer_type_rig(const StageRenderer *renderer, int32_t type, bool small)
{
    return actor_renderer_type_rig(renderer->actors, type, small);
}

bool stage_renderer_load_level(StageRenderer *renderer, const Level *level, Error *error)
{
    renderer->loaded_level = renderer->rasterised_level = NULL;
    if (!scenery_cache_load_level(&renderer->scenery, renderer->canvas, level, error))
        return false;
    renderer->loaded_level = level;
    renderer->loaded_hash = level->hash ^ level->edition;
    return true;
}

static void advance_clock(StageRenderer *renderer, double seconds)
{
    float step = clamp_float((float)(seconds - renderer->seconds), 0, LONGEST_STEP_SECONDS);
    float lag = expf(-7 * step);
    Proscenium *proscenium = &renderer->proscenium;
    renderer->seconds = seconds;
    audience_advance(&renderer->audience, step);
    proscenium->opened = mix_float(renderer->wanted_proscenium.opened, proscenium->opened, lag);
    proscenium->audience_sunk =
        mix_float(renderer->wanted_proscenium.audience_sunk, proscenium->audience_sunk, lag);
    renderer->veils_open =
        clamp_float(renderer->veils_open + (renderer->in_veil ? step : -step) / VEIL_SECONDS, 0, 1);
}

static StageView empty_view(const StageRenderer *renderer)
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

static StageView view_of_frame(const StageRenderer *renderer, const Frame *frame, Vec corner)
{
    StageView view = empty_view(renderer);
    view.frame = frame;
    view.level = frame->rules.level;
    view.camera.x = corner.x;
    view.camera.y = corner.y;
    stage_view_set_room(&view, rect_of_box(frame->rules.level->rooms[frame->tableau.room].box));
    return view;
}

static bool select_set(StageRenderer *renderer, const char *name, Error *error)
{
    const Set *set = scenery_cache_find_set(&renderer->scenery, renderer->canvas, name, error);
    if (set)
        renderer->current_set = *set;
    return set != NULL;
}

static bool prepare_frame(StageRenderer *renderer, const Frame *frame, Error *error)
{
    const Level *level = frame->rules.level;
    bool loaded = level == renderer->loaded_level && (level->hash ^ level->edition) == renderer->loaded_hash;
    if (!loaded && !stage_renderer_load_level(renderer, level, error))
        return false;
    if (renderer->rasterised_level != level) {
        // Otherwise the atlas would keep the sprites of every earlier stage.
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
    return select_set(renderer, level->rooms[frame->tableau.room].set, error);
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

static void react_to_frame(StageRenderer *renderer, const Frame *frame)
{
    audience_react(&renderer->audience, frame);
    renderer->in_veil = is_in_veil(frame);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        if (event->kind == EVENT_NUDGE || event->kind == EVENT_SPRUNG)
            renderer->nudges[renderer->nudge_count++ % NUDGE_CAP] =
                (Nudge){{(float)event->x, (float)event->y},
                        renderer->seconds,
                        event->kind == EVENT_SPRUNG ? event->subject : NO_THING};
}

// What the view's set transforms into, or NULL. High contrast keeps the scenery still.
static const Set *other_set(StageRenderer *renderer, const StageView *view)
{
    const char *name = view->set->transforms_into;
    Error unused = {0}; // it was loaded with the stage
    return name[0] && !renderer->options.high_contrast
               ? scenery_cache_find_set(&renderer->scenery, renderer->canvas, name, &unused)
               : NULL;
}

static void paint_layers(const StageView *view, const void *unused)
{
    (void)unused;
    parallax_draw(view);
}

static void paint_dressing(const StageView *view, const void *scenery)
{
    scenery_cache_draw_dressing(scenery, view);
}

static void paint_ground(const StageView *view, const void *veils_open)
{
    tiles_draw_solid(view, *(const float *)veils_open);
}

static void paint_veils(const StageView *view, const void *veils_open)
{
    tiles_draw_veils(view, *(const float *)veils_open);
}

static void draw_backdrop(StageRenderer *renderer, const StageView *view)
{
    if (renderer->options.high_contrast)
        high_contrast_draw_backdrop(view);
    else
        transformation_paint(view, other_set(renderer, view), paint_layers, NULL);
}

// Everything in front of the parallax layers and behind the darkness.
static void draw_stage(StageRenderer *renderer, const StageView *view)
{
    bool plain = renderer->options.high_contrast && !view->is_overview;
    const Set *other = other_set(renderer, view);
    objects_draw(view, DRAW_LAYER_BACKDROP);
    tiles_draw_depths(view);
    if (!plain)
        transformation_paint(view, other, paint_dressing, &renderer->scenery);
    set_pieces_draw_behind(view);
    tiles_draw_ropes(view);
    objects_draw(view, DRAW_LAYER_BEHIND);
    transformation_paint(view, other, paint_ground, &renderer->veils_open);
    transformation_draw_seams(view, other);
    tiles_draw_boards_and_crates(view);
    objects_draw(view, DRAW_LAYER_FLOOR);
    machines_draw_lever_cords(view);
    objects_draw(view, DRAW_LAYER_STANDING);
    objects_draw(view, DRAW_LAYER_LOOSE);
    transformation_paint(view, other, paint_veils, &renderer->veils_open);
    if (plain)
        high_contrast_draw_floors(view, renderer->in_veil);
    actor_renderer_draw_bodies(renderer->actors, view->frame);
    tiles_draw_drops(view);
}

// In play, the audience goes with the rest of the theatre. It is back for a scene.
static float audience_sunk(const StageRenderer *renderer, const StageView *view)
{
    float gone = view->set->no_frame && view->frame ? 1 - collapse_front_left(collapse_ticks(view)) : 0;
    return renderer->proscenium.audience_sunk + gone * FLOOR_DEPTH;
}

static void draw_proscenium(StageRenderer *renderer, const StageView *view)
{
    bool framed = !view->set->no_frame;
    if (framed)
        curtains_draw_sides(view, renderer->proscenium.opened);
    else if (collapse_ticks(view) < COLLAPSE_TICKS)
        collapse_draw_curtains(view, collapse_ticks(view));
    audience_draw(&renderer->audience, view, audience_sunk(renderer, view));
    if (view->frame)
        actor_renderer_draw_foreground(renderer->actors, view->frame);
    if (framed)
        curtains_draw_valance(view, renderer->proscenium.opened);
}

static void draw_footlights(const StageView *view)
{
    float left = view->set->no_frame ? collapse_front_left(collapse_ticks(view)) : 1;
    float before = canvas_opacity(view->canvas, left);
    if (left > 0)
        lighting_draw_footlights(view);
    canvas_opacity(view->canvas, before);
}

static bool draw_collapse(StageRenderer *renderer, StageView view, Error *error)
{
    float ticks = collapse_ticks(&view);
    if (ticks >= COLLAPSE_TICKS || renderer->options.high_contrast)
        return true;
    view.set = scenery_cache_find_set(&renderer->scenery, renderer->canvas, view.set->behind, error);
    if (view.set)
        collapse_draw_scenery(&view, ticks);
    return view.set != NULL;
}

// Nothing need be drawn behind the audience or the top of the valance.
static Rect uncovered_area(const Set *set, Proscenium proscenium)
{
    if (set->no_frame)
        return CANVAS_WHOLE;
    float top = VALANCE_DEPTH - VALANCE_LIFT * proscenium.opened - 2;
    return (Rect){0, top, CANVAS_WIDTH, AUDIENCE_Y + proscenium.audience_sunk + 2 - top};
}

bool stage_renderer_draw(StageRenderer *renderer, const Frame *frame, double seconds, Error *error)
{
    if (!prepare_frame(renderer, frame, error))
        return false;
    advance_clock(renderer, seconds);
    react_to_frame(renderer, frame);
    Canvas *canvas = renderer->canvas;
    StageView view = view_of_frame(
        renderer, frame, vec_add(vec_of_point(frame->tableau.view), actor_renderer_shake(renderer->actors)));

    bool dark = view.level->rooms[frame->tableau.room].dark;
    float risen = view.home.y - fixed_to_float(frame->tableau.view.y);
    renderer->wanted_proscenium =
        (Proscenium){view.set->thin_frame, clamp_float(risen, 0, AUDIENCE_SINK_MAX)};

    Vec before = canvas_shift(canvas, (Vec){-view.camera.x, -view.camera.y});
    Rect clip = canvas_clip(canvas, uncovered_area(view.set, renderer->proscenium));
    draw_backdrop(renderer, &view);
    bool drawn = draw_collapse(renderer, view, error);
    if (dark)
        lighting_draw_spotlight(&view);
    else if (!renderer->options.high_contrast && !view.set->no_frame)
        lighting_draw_on_backdrop(&view);
    draw_stage(renderer, &view);
    if (dark) {
        lighting_draw_darkness(&view);
        actor_renderer_draw_marks(renderer->actors, frame);
    }
    tiles_draw_dangers(&view);
    objects_draw(&view, DRAW_LAYER_FRONT);
    set_pieces_draw_closed(&view);
    draw_footlights(&view);
    canvas_clip(canvas, clip);
    draw_proscenium(renderer, &view);
    canvas_shift(canvas, before);
    return drawn;
}

bool stage_renderer_draw_overview(StageRenderer *renderer, const Frame *frame, Error *error)
{
    if (!prepare_frame(renderer, frame, error))
        return false;
    StageView view = view_of_frame(renderer, frame, vec_of_point(frame->tableau.view));
    view.is_overview = true;
    Vec before = canvas_shift(renderer->canvas, (Vec){-view.camera.x, -view.camera.y});
    parallax_draw(&view);
    draw_stage(renderer, &view);
    tiles_draw_dangers(&view);
    objects_draw(&view, DRAW_LAYER_FRONT);
    canvas_shift(renderer->canvas, before);
    return true;
}

bool stage_renderer_draw_set(StageRenderer *renderer, const char *set, double seconds, Error *error)
{
    if (!select_set(renderer, set, error))
        return false;
    advance_clock(renderer, seconds);
    renderer->wanted_proscenium = (Proscenium){0};
    StageView view = empty_view(renderer);
    parallax_draw(&view);
    if (!view.set->no_frame)
        lighting_draw_on_backdrop(&view);
    tiles_draw_solid(&view, 0);
    return true;
}

void stage_renderer_draw_foreground(StageRenderer *renderer, double seconds)
{
    advance_clock(renderer, seconds);
    StageView view = empty_view(renderer);
    draw_footlights(&view);
    draw_proscenium(renderer, &view);
}

void stage_renderer_draw_curtain(StageRenderer *renderer, float lowered, double seconds)
{
    if (lowered <= 0)
        return;
    advance_clock(renderer, seconds);
    if (lowered >= 1)
        renderer->wanted_proscenium = (Proscenium){0};
    StageView view = empty_view(renderer);
    layout_check_forget_drawn(renderer->canvas);
    curtains_draw_drop(&view, fminf(lowered, 1), AUDIENCE_Y + 8 + renderer->proscenium.audience_sunk);
    // A curtain that is right down has its frame, whatever is behind it.
    Set framed = *view.set;
    framed.no_frame &= lowered < 1;
    view.set = &framed;
    draw_proscenium(renderer, &view);
}

void stage_renderer_excite_audience(StageRenderer *renderer, AudienceMood mood, float strength)
{
    audience_excite(&renderer->audience, mood, strength);
}

// ---- Hit boxes, for development ----

#define HURTS_COLOUR RGB(0xE01030)
#define HARMLESS_COLOUR RGB(0x707070)
#define TANSY_COLOUR RGB(0x1050F0)
#define ATTACK_COLOUR RGB(0x00A060)

static void draw_hit_box(Canvas *canvas, Box box, Colour colour)
{
    Rect rect = rect_of_box(box);
    shape_rect(canvas, rect, colour_faded(colour, 0.2F));
    shape_frame(canvas, rect, 1.5F, colour);
}

static void draw_hit_boxes(Canvas *canvas, const Frame *frame)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor))
            draw_hit_box(canvas, actor_box(rules, actor),
                         actor_touches(actor_type(rules, actor), actor->pose, actor->flags & ACTOR_CUED)
                             ? HURTS_COLOUR
                             : HARMLESS_COLOUR);
    draw_hit_box(canvas, tansy_box(rules, &tableau->tansy), TANSY_COLOUR);
    Box attack;
    if (tansy_blow_box(rules, tableau, &attack))
        draw_hit_box(canvas, attack, ATTACK_COLOUR);
    const Shot *shot = &tableau->tansy.shot;
    Fixed half = rules->tuning->sling.size / 2;
    if (tableau->tick < shot->until)
        draw_hit_box(canvas, box_grown((Box){shot->at.x, shot->at.y, shot->at.x, shot->at.y}, half, half),
                     ATTACK_COLOUR);
}

void stage_renderer_draw_hit_boxes(StageRenderer *renderer, const Frame *frame)
{
    Vec before = canvas_shift(renderer->canvas, vec_scaled(vec_of_point(frame->tableau.view), -1));
    draw_hit_boxes(renderer->canvas, frame);
    canvas_shift(renderer->canvas, before);
}
