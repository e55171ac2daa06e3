#include "bot/trial.h"

#include "bot/stroke.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

enum {
    LONGEST_TICKS = 480,
    AFTER_TICKS = 20,
    WATCHED_TICKS = 36, // however short the move
    HARM_PER_CARD = 200,
    HARM_PER_BUTTON = 6,
    ELBOW_ROOM = PX(8),
    HEAD_ROOM = PX(4),
    NOTICE_WITHIN = PX(160),
};

typedef struct {
    const Outlook *outlook;
    Tableau tableau;
    uint32_t settled; // figures that she has folded, or already been hurt by
    uint32_t shaved;
    int32_t struck_at[FIGURE_CAP]; // or 0
    Fixed knocked[FIGURE_CAP];
    Trial trial;
} Daydream;

static void land_stroke(Daydream *dream, Stroke stroke)
{
    const ParasolTuning *parasol = &dream->outlook->rules->tuning->parasol;
    const Figure *figure = &dream->outlook->forecast->figures[stroke.figure];
    Tansy *tansy = &dream->tableau.tansy;
    tansy->swing = stroke.swing == SWING_PLUNGE ? SWING_NONE : SWING_AHEAD;
    tansy->swing_since = dream->tableau.tick;
    if (stroke.swing == SWING_PLUNGE) {
        tansy->body.speed.y = -parasol->bounce_speed;
        tansy->rising = false;
    } else if (!figure->part->boss) {
        dream->knocked[stroke.figure] = stroke.facing * parasol->reach;
    }
    if (figure->actor.card <= parasol->damage || dream->struck_at[stroke.figure])
        dream->settled |= 1U << stroke.figure;
    dream->struck_at[stroke.figure] = dream->tableau.tick;
}

static int32_t harm_of(const Part *part, const Tansy *tansy)
{
    if (part->touch_damage >= tansy->card)
        return HARM_OF_FALLING / 4;
    return part->touch_damage * HARM_PER_CARD + part->touch_buttons * HARM_PER_BUTTON;
}

static int32_t meet_figures(Daydream *dream, Box body)
{
    const Forecast *forecast = dream->outlook->forecast;
    const Tableau *tableau = &dream->tableau;
    int32_t stagger_ticks = dream->outlook->rules->tuning->parasol.stagger_ticks;
    int32_t harm = 0;
    for (int32_t index = 0; index < forecast->count && tableau->tick >= tableau->tansy.grace_until; index++) {
        const Figure *figure = &forecast->figures[index];
        const Stance *stance = figure_stance(forecast, figure, tableau->tick);
        bool reeling = dream->struck_at[index] && tableau->tick - dream->struck_at[index] < stagger_ticks;
        uint32_t bit = 1U << index;
        Box box = box_moved(stance->box, (Point){dream->knocked[index], 0});
        if (!stance->touches || reeling || (dream->settled & bit) ||
            !box_overlaps(box_grown(body, ELBOW_ROOM, HEAD_ROOM), box))
            continue;
        // A close shave is half as bad as a hit.
        bool hit = box_overlaps(body, box);
        harm += (hit + !(dream->shaved & bit)) * harm_of(figure->part, &tableau->tansy) / 2;
        dream->shaved |= bit;
        dream->settled |= hit ? bit : 0;
    }
    return harm;
}

static bool anyone_near(const Forecast *forecast, Point at)
{
    for (int32_t index = 0; index < forecast->count; index++)
        if (box_contains(box_grown(forecast->figures[index].sweep, NOTICE_WITHIN, NOTICE_WITHIN), at))
            return true;
    return false;
}

// Harm that is only to come after the move counts for less: she may yet think of something.
static void step(Daydream *dream, Pilot *pilot, int32_t discount)
{
    const Outlook *outlook = dream->outlook;
    Tableau *tableau = &dream->tableau;
    Intent intent = pilot_steer(pilot, outlook->chart, outlook->rules, tableau);
    bool crowded = anyone_near(outlook->forecast, tableau->tansy.body.at);
    Stroke stroke = crowded ? stroke_find(outlook->forecast, outlook->rules, tableau, intent, dream->settled)
                            : (Stroke){0};
    intent = stroke_keys(stroke, outlook->rules, tableau, intent);
    machinery_step(outlook->rules, tableau);
    tansy_move(outlook->rules, tableau, intent);
    if (stroke.swing != SWING_NONE)
        land_stroke(dream, stroke);
    if (crowded)
        dream->trial.harm += meet_figures(dream, tansy_box(outlook->rules, &tableau->tansy)) / discount;
}

static bool going_on(const Daydream *dream, int32_t harm_limit)
{
    return dream->tableau.tansy.state == TANSY_ON_STAGE && dream->trial.harm <= harm_limit &&
           dream->tableau.tick - dream->outlook->now->tick < LONGEST_TICKS;
}

static int32_t fly(Daydream *dream, Pilot pilot, int32_t harm_limit, int32_t discount)
{
    const Outlook *outlook = dream->outlook;
    int32_t spot = NO_SPOT;
    while (spot == NO_SPOT && going_on(dream, harm_limit)) {
        step(dream, &pilot, discount);
        spot = pilot_arrival(&pilot, outlook->chart, outlook->rules, &dream->tableau);
    }
    return spot;
}

// Whether she is still on her feet a moment later.
static bool linger(Daydream *dream, Gait gait, int32_t harm_limit)
{
    const Outlook *outlook = dream->outlook;
    const Tableau *tableau = &dream->tableau;
    Pilot pilot = {.move = move_wait(outlook->chart, dream->trial.spot)};
    pilot.move.gait = gait == GAIT_DUCK ? GAIT_DUCK : GAIT_WAIT;
    // There is no running from Presto, so putting it off must not look like escaping it.
    int32_t movement = outlook->forecast->beat.movement;
    int32_t watched =
        movement == MOVEMENT_COUNT_IN || movement == MOVEMENT_PRESTO ? FORECAST_TICKS : WATCHED_TICKS;
    int32_t until = max_i32(tableau->tick + AFTER_TICKS, outlook->now->tick + watched);
    while (going_on(dream, harm_limit) &&
           (tableau->tick < until || tableau->tansy.body.footing == FOOTING_AIR))
        step(dream, &pilot, 2);
    return going_on(dream, INT32_MAX);
}

Trial trial_run(const Outlook *outlook, Pilot pilot, int32_t harm_limit)
{
    const Chart *chart = outlook->chart;
    Daydream dream = {.outlook = outlook};
    forecast_believe(outlook->forecast, outlook->now, &dream.tableau);
    int32_t spot = fly(&dream, pilot, harm_limit, 1);
    // She cannot stay on the crest of a wind.
    while (spot != NO_SPOT && chart->perches[chart->spots[spot].perch].crest) {
        int32_t way = outlook->course->ways[spot];
        spot = way == NO_WAY ? NO_SPOT : fly(&dream, (Pilot){.move = chart->ways[way].move}, harm_limit, 2);
    }
    dream.trial.spot = spot;
    dream.trial.ticks = dream.tableau.tick - outlook->now->tick;
    if (spot == NO_SPOT)
        dream.trial.harm += HARM_OF_FALLING;
    else if (!linger(&dream, pilot.move.gait, harm_limit))
        dream.trial.harm += HARM_OF_FALLING / 2;
    return dream.trial;
}
