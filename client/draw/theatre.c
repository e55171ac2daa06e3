#include "draw/theatre.h"

#include "draw/proof.h"
#include "draw/set/contrast.h"
#include "draw/set/flats.h"
#include "draw/set/furniture.h"
#include "draw/set/ground.h"
#include "draw/set/house.h"
#include "draw/set/limelight.h"
#include "draw/set/proscenium.h"
#include "draw/set/stock.h"
#include "draw/set/things.h"
#include "draw/troupe.h"

#include <stdlib.h>

#define LONGEST_STEP_SECONDS 0.1F
#define VEIL_SECONDS 0.3F
#define DEEPEST_HOUSE 44.0F
#define DEFAULT_SET "orchard"

// How far the frame has made room for a climb.
typedef struct {
    float drawn_back, house_sunk;
} Opening;

struct Theatre {
    Canvas *canvas;
    SetKit kit;
    Stock stock;
    Troupe *troupe;
    Aids aids;
    const Level *stocked_for; // only compared: it may be gone
    uint64_t stocked_hash;
    const Level *prepared_for; // whose pixels have been made
    bool has_shown_a_stage;
    Set last_set; // a copy, since the stock's may be replaced

    double seconds;
    House house;
    Opening opening, wanted_opening;
    float veils_open;
    bool in_veil;
    Nudge nudges[NUDGE_CAP];
    int nudge_count;
};

Theatre *theatre_create(Canvas *canvas, Error *error)
{
    Theatre *theatre = calloc(1, sizeof *theatre);
    if (!theatre) {
        error_set(error, "no memory for the theatre");
        return NULL;
    }
    theatre->canvas = canvas;
    bool loaded = set_kit_load(canvas, &theatre->kit, error) && house_load(&theatre->house, canvas, error);
    const Set *set = loaded ? stock_set(&theatre->stock, canvas, DEFAULT_SET, error) : NULL;
    theatre->troupe = set ? troupe_create(canvas, error) : NULL;
    if (!theatre->troupe) {
        free(theatre);
        return NULL;
    }
    theatre->last_set = *set;
    return theatre;
}

void theatre_destroy(Theatre *theatre)
{
    if (theatre)
        troupe_destroy(theatre->troupe);
    free(theatre);
}

Aids *theatre_aids(Theatre *theatre)
{
    return &theatre->aids;
}

void theatre_set_ghost(Theatre *theatre, const Frame *ghost)
{
    troupe_set_ghost(theatre->troupe, ghost);
}

bool theatre_prepare(Theatre *theatre, const Level *level, Error *error)
{
    theatre->stocked_for = theatre->prepared_for = NULL;
    if (!stock_fill(&theatre->stock, theatre->canvas, level, error))
        return false;
    theatre->stocked_for = level;
    theatre->stocked_hash = level->hash;
    return true;
}

static void advance_clock(Theatre *theatre, double seconds)
{
    float step = clamp_float((float)(seconds - theatre->seconds), 0, LONGEST_STEP_SECONDS);
    float lag = expf(-7 * step);
    Opening *opening = &theatre->opening;
    theatre->seconds = seconds;
    house_advance(&theatre->house, step);
    opening->drawn_back = mix_float(theatre->wanted_opening.drawn_back, opening->drawn_back, lag);
    opening->house_sunk = mix_float(theatre->wanted_opening.house_sunk, opening->house_sunk, lag);
    theatre->veils_open =
        clamp_float(theatre->veils_open + (theatre->in_veil ? step : -step) / VEIL_SECONDS, 0, 1);
}

static Sight bare_sight(const Theatre *theatre)
{
    return (Sight){.canvas = theatre->canvas,
                   .kit = &theatre->kit,
                   .aids = &theatre->aids,
                   .set = &theatre->last_set,
                   .view = CANVAS_WHOLE,
                   .floor_y = CANVAS_HEIGHT - FLOOR_DEPTH,
                   .seconds = theatre->seconds,
                   .nudges = theatre->nudges};
}

static Sight stage_sight(const Theatre *theatre, const Frame *frame, Vec corner)
{
    Rect room = rect_of_box(frame->rules.level->rooms[frame->tableau.room].box);
    Sight sight = bare_sight(theatre);
    sight.frame = frame;
    sight.level = frame->rules.level;
    sight.view.x = corner.x;
    sight.view.y = corner.y;
    sight.home = (Vec){room.x, room.y + room.height - CANVAS_HEIGHT};
    sight.floor_y = tile_edge(tile_at(room.y + room.height - FLOOR_DEPTH));
    return sight;
}

static bool take_set(Theatre *theatre, const char *name, Error *error)
{
    const Set *set = stock_set(&theatre->stock, theatre->canvas, name, error);
    if (set)
        theatre->last_set = *set;
    return set != NULL;
}

static bool take_stage(Theatre *theatre, const Frame *frame, Error *error)
{
    const Level *level = frame->rules.level;
    bool stocked = level == theatre->stocked_for && level->hash == theatre->stocked_hash;
    if (!stocked && !theatre_prepare(theatre, level, error))
        return false;
    if (theatre->prepared_for != level) {
        // The last stage's pixels would otherwise pile up through a show.
        if (theatre->has_shown_a_stage)
            canvas_forget_pixels(theatre->canvas);
        theatre->has_shown_a_stage = true;
        if (!troupe_prepare(theatre->troupe, &frame->rules, error))
            return false;
        stock_prepare(&theatre->stock, theatre->canvas);
        set_kit_prepare(&theatre->kit, theatre->canvas);
        theatre->prepared_for = level;
    }
    troupe_set_aids(theatre->troupe, &theatre->aids);
    troupe_advance(theatre->troupe, frame);
    return take_set(theatre, level->rooms[frame->tableau.room].set, error);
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

static void watch(Theatre *theatre, const Frame *frame)
{
    house_watch(&theatre->house, frame);
    theatre->in_veil = is_in_veil(frame);
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        if (event->kind == EVENT_NUDGE)
            theatre->nudges[theatre->nudge_count++ % NUDGE_CAP] =
                (Nudge){{(float)event->x, (float)event->y}, theatre->seconds};
}

// All that is before the flats and behind the dark.
static void draw_stage(Theatre *theatre, const Sight *sight)
{
    bool plain = theatre->aids.high_contrast && !sight->is_plan;
    ground_draw_depths(sight);
    if (!plain)
        stock_draw_dressing(&theatre->stock, sight);
    furniture_draw_ropes(sight);
    things_draw(sight, RANK_BEHIND);
    ground_draw_solid(sight, theatre->veils_open);
    furniture_draw(sight);
    things_draw(sight, RANK_FLOOR);
    things_draw(sight, RANK_STANDING);
    things_draw(sight, RANK_LOOSE);
    ground_draw_veils(sight, theatre->veils_open);
    if (plain)
        contrast_draw_floors(sight, theatre->in_veil);
    troupe_draw_bodies(theatre->troupe, sight->frame);
    ground_draw_drops(sight);
}

static void draw_proscenium(Theatre *theatre, const Sight *sight)
{
    proscenium_draw_curtains(sight, theatre->opening.drawn_back);
    house_draw(&theatre->house, sight, theatre->opening.house_sunk);
    if (sight->frame)
        troupe_draw_air(theatre->troupe, sight->frame);
    proscenium_draw_valance(sight, theatre->opening.drawn_back);
}

// Nothing need be drawn behind the stalls or the top of the valance.
static Rect unmasked(Opening opening)
{
    float top = VALANCE_DEPTH - VALANCE_LIFT * opening.drawn_back - 2;
    return (Rect){0, top, CANVAS_WIDTH, STALLS_Y + opening.house_sunk + 2 - top};
}

bool theatre_draw(Theatre *theatre, const Frame *frame, double seconds, Error *error)
{
    if (!take_stage(theatre, frame, error))
        return false;
    advance_clock(theatre, seconds);
    watch(theatre, frame);
    Canvas *canvas = theatre->canvas;
    Sight sight = stage_sight(theatre, frame,
                              vec_add(vec_of_point(frame->tableau.view), troupe_shake(theatre->troupe)));
    Vec camera = {-sight.view.x, -sight.view.y};
    bool dark = sight.level->rooms[frame->tableau.room].dark;
    float risen = sight.home.y - fixed_to_float(frame->tableau.view.y);
    theatre->wanted_opening = (Opening){sight.set->thin_frame, clamp_float(risen, 0, DEEPEST_HOUSE)};

    Vec before = canvas_shift(canvas, camera);
    Rect clip = canvas_clip(canvas, unmasked(theatre->opening));
    if (theatre->aids.high_contrast)
        contrast_draw_cloth(&sight);
    else
        flats_draw(&sight);
    if (dark)
        limelight_draw_spot(&sight);
    else if (!theatre->aids.high_contrast)
        proscenium_light_flats(&sight);
    draw_stage(theatre, &sight);
    if (dark)
        limelight_draw(&sight);
    ground_draw_dangers(&sight);
    things_draw(&sight, RANK_FRONT);
    proscenium_draw_footlights(&sight);
    canvas_clip(canvas, clip);
    draw_proscenium(theatre, &sight);
    canvas_shift(canvas, before);
    return true;
}

void theatre_draw_boxes(Theatre *theatre, const Frame *frame)
{
    Vec before = canvas_shift(theatre->canvas, vec_scaled(vec_of_point(frame->tableau.view), -1));
    troupe_draw_boxes(theatre->troupe, frame);
    canvas_shift(theatre->canvas, before);
}

bool theatre_draw_plan(Theatre *theatre, const Frame *frame, Error *error)
{
    if (!take_stage(theatre, frame, error))
        return false;
    Sight sight = stage_sight(theatre, frame, vec_of_point(frame->tableau.view));
    sight.is_plan = true;
    Vec before = canvas_shift(theatre->canvas, (Vec){-sight.view.x, -sight.view.y});
    flats_draw(&sight);
    draw_stage(theatre, &sight);
    ground_draw_dangers(&sight);
    things_draw(&sight, RANK_FRONT);
    canvas_shift(theatre->canvas, before);
    return true;
}

bool theatre_draw_set(Theatre *theatre, const char *set, double seconds, Error *error)
{
    if (!take_set(theatre, set, error))
        return false;
    advance_clock(theatre, seconds);
    theatre->wanted_opening = (Opening){0};
    Sight sight = bare_sight(theatre);
    flats_draw(&sight);
    proscenium_light_flats(&sight);
    ground_draw_solid(&sight, 0);
    return true;
}

void theatre_draw_front(Theatre *theatre, double seconds)
{
    advance_clock(theatre, seconds);
    Sight sight = bare_sight(theatre);
    proscenium_draw_footlights(&sight);
    draw_proscenium(theatre, &sight);
}

void theatre_draw_curtain(Theatre *theatre, float lowered, double seconds)
{
    if (lowered <= 0)
        return;
    advance_clock(theatre, seconds);
    if (lowered >= 1)
        theatre->wanted_opening = (Opening){0};
    Sight sight = bare_sight(theatre);
    proof_turn_page(theatre->canvas);
    proscenium_draw_drop(&sight, fminf(lowered, 1), STALLS_Y + 8 + theatre->opening.house_sunk);
    draw_proscenium(theatre, &sight);
}

void theatre_stir_house(Theatre *theatre, HouseMood mood, float strength)
{
    house_stir(&theatre->house, mood, strength);
}
