#include "bot/hero/trial.h"

#include "bot/hero/attack.h"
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
    uint32_t settled;              // figures that she has folded, or already been hurt by
    uint32_t grazed;               // and those that she has passed too close to
    int32_t struck_at[FIGURE_CAP]; // or 0
    Fixed knocked[FIGURE_CAP];
    Trial trial;
} Simulation;

static void land_attack(Simulation *sim, Attack attack)
{
    const ParasolTuning *parasol = &sim->outlook->rules->tuning->parasol;
    const ForecastBody *figure = &sim->outlook->forecast->figures[attack.figure];
    Tansy *tansy = &sim->tableau.tansy;
    tansy->swing = attack.swing == SWING_PLUNGE ? SWING_NONE : SWING_AHEAD;
    tansy->swing_since = sim->tableau.tick;
    if (attack.swing == SWING_PLUNGE) {
        tansy->body.speed.y = -parasol->bounce_speed;
        tansy->rising = false;
    } else if (!figure->part->boss) {
        sim->knocked[attack.figure] = attack.facing * parasol->reach;
    }
    if (figure->actor.card <= parasol->damage || sim->struck_at[attack.figure])
        sim->settled |= 1U << attack.figure;
    sim->struck_at[attack.figure] = sim->tableau.tick;
}

static int32_t harm_of(const Part *part, const Tansy *tansy)
{
    if (part->touch_damage >= tansy->card)
        return HARM_OF_FALLING / 4;
    return part->touch_damage * HARM_PER_CARD + part->touch_buttons * HARM_PER_BUTTON;
}

static int32_t meet_figures(Simulation *sim, Box body)
{
    const Forecast *forecast = sim->outlook->forecast;
    const Tableau *tableau = &sim->tableau;
    int32_t stagger_ticks = sim->outlook->rules->tuning->parasol.stagger_ticks;
    int32_t harm = 0;
    for (int32_t index = 0; index < forecast->count && tableau->tick >= tableau->tansy.grace_until; index++) {
        const ForecastBody *figure = &forecast->figures[index];
        const ForecastStep *stance = figure_stance(forecast, figure, tableau->tick);
        bool reeling = sim->struck_at[index] && tableau->tick - sim->struck_at[index] < stagger_ticks;
        uint32_t bit = 1U << index;
        Box box = box_moved(stance->box, (Point){sim->knocked[index], 0});
        if (!stance->touches || reeling || (sim->settled & bit) ||
            !box_overlaps(box_grown(body, ELBOW_ROOM, HEAD_ROOM), box))
            continue;
        // A close shave is half as bad as a hit.
        bool hit = box_overlaps(body, box);
        harm += (hit + !(sim->grazed & bit)) * harm_of(figure->part, &tableau->tansy) / 2;
        sim->grazed |= bit;
        sim->settled |= hit ? bit : 0;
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
static void step(Simulation *sim, Pilot *pilot, int32_t discount)
{
    const Outlook *outlook = sim->outlook;
    Tableau *tableau = &sim->tableau;
    Intent intent = pilot_steer(pilot, outlook->chart, outlook->rules, tableau);
    bool crowded = anyone_near(outlook->forecast, tableau->tansy.body.at);
    Attack attack =
        crowded ? attack_find(outlook->forecast, outlook->rules, tableau, intent, sim->settled) : (Attack){0};
    intent = attack_keys(attack, outlook->rules, tableau, intent);
    machinery_step(outlook->rules, tableau);
    tansy_move(outlook->rules, tableau, intent);
    if (attack.swing != SWING_NONE)
        land_attack(sim, attack);
    if (crowded)
        sim->trial.harm += meet_figures(sim, tansy_box(outlook->rules, &tableau->tansy)) / discount;
}

static bool going_on(const Simulation *sim, int32_t harm_limit)
{
    return sim->tableau.tansy.state == TANSY_ON_STAGE && sim->trial.harm <= harm_limit &&
           sim->tableau.tick - sim->outlook->now->tick < LONGEST_TICKS;
}

static int32_t fly(Simulation *sim, Pilot pilot, int32_t harm_limit, int32_t discount)
{
    const Outlook *outlook = sim->outlook;
    int32_t spot = NO_SPOT;
    while (spot == NO_SPOT && going_on(sim, harm_limit)) {
        step(sim, &pilot, discount);
        spot = pilot_arrival(&pilot, outlook->chart, outlook->rules, &sim->tableau);
    }
    return spot;
}

// Whether she is still on her feet a moment later.
static bool linger(Simulation *sim, Gait gait, int32_t harm_limit)
{
    const Outlook *outlook = sim->outlook;
    const Tableau *tableau = &sim->tableau;
    Pilot pilot = {.move = move_wait(outlook->chart, sim->trial.spot)};
    pilot.move.gait = gait == GAIT_DUCK ? GAIT_DUCK : GAIT_WAIT;
    // There is no running from Presto, so putting it off must not look like escaping it.
    int32_t movement = outlook->forecast->beat.movement;
    int32_t watched =
        movement == MOVEMENT_COUNT_IN || movement == MOVEMENT_PRESTO ? FORECAST_TICKS : WATCHED_TICKS;
    int32_t until = max_i32(tableau->tick + AFTER_TICKS, outlook->now->tick + watched);
    while (going_on(sim, harm_limit) && (tableau->tick < until || tableau->tansy.body.footing == FOOTING_AIR))
        step(sim, &pilot, 2);
    return going_on(sim, INT32_MAX);
}

Trial trial_run(const Outlook *outlook, Pilot pilot, int32_t harm_limit)
{
    const Chart *chart = outlook->chart;
    Simulation sim = {.outlook = outlook};
    forecast_believe(outlook->forecast, outlook->now, &sim.tableau);
    int32_t spot = fly(&sim, pilot, harm_limit, 1);
    // She cannot stay on the crest of a wind.
    while (spot != NO_SPOT && chart->platforms[chart->spots[spot].platform].crest) {
        int32_t way = outlook->course->ways[spot];
        spot = way == NO_WAY ? NO_SPOT : fly(&sim, (Pilot){.move = chart->ways[way].move}, harm_limit, 2);
    }
    sim.trial.spot = spot;
    sim.trial.ticks = sim.tableau.tick - outlook->now->tick;
    if (spot == NO_SPOT)
        sim.trial.harm += HARM_OF_FALLING;
    else if (!linger(&sim, pilot.move.gait, harm_limit))
        sim.trial.harm += HARM_OF_FALLING / 2;
    return sim.trial;
}
