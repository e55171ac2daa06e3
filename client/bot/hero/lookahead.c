#include "bot/hero/lookahead.h"

#include "bot/hero/combat.h"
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
    const PlannerInput *input;
    Tableau tableau;
    uint32_t settled;                      // figures that she has folded, or already been hurt by
    uint32_t grazed;                       // and those that she has passed too close to
    int32_t struck_at[FORECAST_ACTOR_CAP]; // or 0
    Fixed knocked[FORECAST_ACTOR_CAP];
    Lookahead lookahead;
} Simulation;

static void land_attack(Simulation *sim, Attack attack)
{
    const ParasolTuning *parasol = &sim->input->rules->tuning->parasol;
    const ForecastActor *figure = &sim->input->forecast->actors[attack.target];
    Tansy *tansy = &sim->tableau.tansy;
    tansy->swing = attack.swing == SWING_PLUNGE ? SWING_NONE : SWING_AHEAD;
    tansy->swing_since = sim->tableau.tick;
    if (attack.swing == SWING_PLUNGE) {
        tansy->body.speed.y = -parasol->bounce_speed;
        tansy->rising = false;
    } else if (!figure->part->boss) {
        sim->knocked[attack.target] = attack.facing * parasol->reach;
    }
    if (figure->actor.card <= parasol->damage || sim->struck_at[attack.target])
        sim->settled |= 1U << attack.target;
    sim->struck_at[attack.target] = sim->tableau.tick;
}

static int32_t harm_of(const ActorType *type, const Tansy *tansy)
{
    if (type->touch_damage >= tansy->card)
        return HARM_OF_FALLING / 4;
    return type->touch_damage * HARM_PER_CARD + type->touch_buttons * HARM_PER_BUTTON;
}

static int32_t meet_figures(Simulation *sim, Box body)
{
    const Forecast *forecast = sim->input->forecast;
    const Tableau *tableau = &sim->tableau;
    int32_t stagger_ticks = sim->input->rules->tuning->parasol.stagger_ticks;
    int32_t harm = 0;
    for (int32_t index = 0; index < forecast->count && tableau->tick >= tableau->tansy.grace_until; index++) {
        const ForecastActor *figure = &forecast->actors[index];
        const ForecastStep *stance = forecast_step_at(forecast, figure, tableau->tick);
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
        if (box_contains(box_grown(forecast->actors[index].sweep, NOTICE_WITHIN, NOTICE_WITHIN), at))
            return true;
    return false;
}

// Harm that is only to come after the move counts for less: she may yet think of something.
static void step(Simulation *sim, Steering *steering, int32_t discount)
{
    const PlannerInput *input = sim->input;
    Tableau *tableau = &sim->tableau;
    Intent intent = steering_step(steering, input->graph, input->rules, tableau);
    bool crowded = anyone_near(input->forecast, tableau->tansy.body.at);
    Attack attack = crowded ? combat_find_swing(input->forecast, input->rules, tableau, intent, sim->settled)
                            : (Attack){0};
    intent = combat_apply_attack(attack, input->rules, tableau, intent);
    machinery_step(input->rules, tableau);
    tansy_move(input->rules, tableau, intent);
    if (attack.swing != SWING_NONE)
        land_attack(sim, attack);
    if (crowded)
        sim->lookahead.harm += meet_figures(sim, tansy_box(input->rules, &tableau->tansy)) / discount;
}

static bool going_on(const Simulation *sim, int32_t harm_limit)
{
    return sim->tableau.tansy.state == TANSY_ON_STAGE && sim->lookahead.harm <= harm_limit &&
           sim->tableau.tick - sim->input->now->tick < LONGEST_TICKS;
}

static int32_t fly(Simulation *sim, Steering steering, int32_t harm_limit, int32_t discount)
{
    const PlannerInput *input = sim->input;
    int32_t node = NO_NODE;
    while (node == NO_NODE && going_on(sim, harm_limit)) {
        step(sim, &steering, discount);
        node = steering_end_node(&steering, input->graph, input->rules, &sim->tableau);
    }
    return node;
}

// Whether she is still on her feet a moment later.
static bool linger(Simulation *sim, MoveKind gait, int32_t harm_limit)
{
    const PlannerInput *input = sim->input;
    const Tableau *tableau = &sim->tableau;
    Steering steering = {.move = nav_move_wait(input->graph, sim->lookahead.node)};
    steering.move.kind = gait == MOVE_DUCK ? MOVE_DUCK : MOVE_WAIT;
    // There is no running from Presto, so putting it off must not look like escaping it.
    int32_t movement = input->forecast->beat.section;
    int32_t watched =
        movement == SECTION_COUNT_IN || movement == SECTION_PRESTO ? FORECAST_TICKS : WATCHED_TICKS;
    int32_t until = max_i32(tableau->tick + AFTER_TICKS, input->now->tick + watched);
    while (going_on(sim, harm_limit) && (tableau->tick < until || tableau->tansy.body.footing == FOOTING_AIR))
        step(sim, &steering, 2);
    return going_on(sim, INT32_MAX);
}

Lookahead lookahead_run(const PlannerInput *input, Steering steering, int32_t harm_limit)
{
    const NavGraph *graph = input->graph;
    Simulation sim = {.input = input};
    forecast_known_state(input->forecast, input->now, &sim.tableau);
    int32_t node = fly(&sim, steering, harm_limit, 1);
    // She cannot stay on the crest of a wind.
    while (node != NO_NODE && graph->platforms[graph->nodes[node].platform].is_updraught) {
        int32_t edge = input->field->edges[node];
        node =
            edge == NO_EDGE ? NO_NODE : fly(&sim, (Steering){.move = graph->edges[edge].move}, harm_limit, 2);
    }
    sim.lookahead.node = node;
    sim.lookahead.ticks = sim.tableau.tick - input->now->tick;
    if (node == NO_NODE)
        sim.lookahead.harm += HARM_OF_FALLING;
    else if (!linger(&sim, steering.move.kind, harm_limit))
        sim.lookahead.harm += HARM_OF_FALLING / 2;
    return sim.lookahead;
}
