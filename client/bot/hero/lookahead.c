#include "bot/hero/lookahead.h"

#include "bot/hero/combat.h"
#include "sim/body_collision.h"
#include "sim/hit_detection.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

enum {
    MAX_LOOKAHEAD_TICKS = 480,
    LINGER_TICKS = 20,
    MIN_LOOKAHEAD_TICKS = 36,
    HARM_PER_CARD = 200,
    HARM_PER_BUTTON = 6,
    HARM_OF_MARKING_TIME = 60, // on a spring, until the way on is clear
    HARM_OF_KNOCK_INTO_PIT = 1500,
    SPRING_LEGS = 2, // of a chain, that are simulated after the first
    MAX_LEGS = 8,

    GRAZE_MARGIN_X = PX(8),
    GRAZE_MARGIN_Y = PX(4),
    COMBAT_RANGE = PX(160),
    KNOCK_DISTANCE = PX(90),
    BRINK_TICKS = 8,
};

typedef struct {
    const PlannerInput *input;
    Tableau tableau;
    uint32_t ignored;   // a bit for each forecast actor that Tansy has defeated, or been hurt by
    uint32_t grazed;    // and for each that she has passed too close to
    uint32_t unguarded; // and for each whose guard she has used up
    int32_t hit_ticks[FORECAST_ACTOR_CAP]; // when she hit each, or 0
    Fixed knockback[FORECAST_ACTOR_CAP];
    int32_t deadline; // the tick at which it gives up on the current move
    Lookahead lookahead;
} Simulation;

static void land_attack(Simulation *sim, Attack attack)
{
    const ParasolTuning *parasol = &sim->input->rules->tuning->parasol;
    const ForecastActor *other = &sim->input->forecast->actors[attack.target];
    Tansy *tansy = &sim->tableau.tansy;
    tansy->swing = attack.swing == SWING_PLUNGE ? SWING_NONE : SWING_AHEAD;
    tansy->swing_since = sim->tableau.tick;
    if (attack.swing == SWING_PLUNGE) {
        tansy->body.speed.y = -hit_detection_bounce_speed(sim->input->rules, other->type);
        tansy->rising = false;
    }
    if (other->guarded && !(sim->unguarded & 1U << attack.target)) {
        sim->unguarded |= 1U << attack.target;
        return;
    }
    if (attack.swing != SWING_PLUNGE && !other->type->boss) {
        sim->knockback[attack.target] = attack.facing * parasol->reach;
    }
    if (other->actor.card <= parasol->damage || sim->hit_ticks[attack.target])
        sim->ignored |= 1U << attack.target;
    sim->hit_ticks[attack.target] = sim->tableau.tick;
}

static int32_t harm_of(const ActorType *type, const Tansy *tansy)
{
    if (type->touch_damage >= tansy->card)
        return HARM_OF_FALLING / 4;
    if (type->touch_damage == 0 && (type->tangle_ticks > 0 || type->push_speed > 0))
        return HARM_PER_CARD / 2;
    return type->touch_damage * HARM_PER_CARD + type->touch_buttons * HARM_PER_BUTTON;
}

// A hit throws her about this far, and she cannot steer until she has noticed it.
static bool would_be_knocked_into_pit(const Simulation *sim, int32_t way)
{
    const PlannerInput *input = sim->input;
    Point at = sim->tableau.tansy.body.at;
    at.x += way * KNOCK_DISTANCE;
    at.y -= TILE / 2;
    return !level_blocks(input->rules->level, box_around(at, 1, 1)) &&
           nav_node_below(input->graph, input->rules, &sim->tableau, at) == NO_NODE;
}

// Beside a pit she gives a missile longer to pass, in case it is later than she thinks.
static bool cuts_it_fine(const Simulation *sim, const ForecastActor *other, Box box, Box body)
{
    Box late = box_moved(box, (Point){-other->actor.body.speed.x * BRINK_TICKS, 0});
    return other->type->card == 0 && other->type->touch_damage > 0 &&
           box_overlaps(body, (Box){min_i32(box.left, late.left), box.top, max_i32(box.right, late.right),
                                    box.bottom}) &&
           would_be_knocked_into_pit(sim, sign_i32(other->actor.body.speed.x));
}

static int32_t harm_from_actors(Simulation *sim, Box body)
{
    const Forecast *forecast = sim->input->forecast;
    const Tableau *tableau = &sim->tableau;
    int32_t stagger_ticks = sim->input->rules->tuning->parasol.stagger_ticks;
    int32_t harm = 0;
    for (int32_t index = 0; index < forecast->count && tableau->tick >= tableau->tansy.grace_until; index++) {
        const ForecastActor *other = &forecast->actors[index];
        const ForecastStep *step = forecast_step_at(forecast, other, tableau->tick);
        bool staggered = sim->hit_ticks[index] && tableau->tick - sim->hit_ticks[index] < stagger_ticks;
        uint32_t bit = 1U << index;
        Box box = box_moved(step->box, (Point){sim->knockback[index], 0});
        if (!step->touches || staggered || (sim->ignored & bit))
            continue;
        bool fine = cuts_it_fine(sim, other, box, body);
        if (!fine && !box_overlaps(box_grown(body, GRAZE_MARGIN_X, GRAZE_MARGIN_Y), box))
            continue;
        // A near miss counts as half of a hit.
        bool hit = box_overlaps(body, box);
        int32_t halves = hit + !(sim->grazed & bit);
        int32_t whole = harm_of(other->type, &tableau->tansy);
        bool knocks = halves > 0 && (other->type->touch_damage > 0 || other->type->push_speed > 0);
        if (fine ||
            (knocks && would_be_knocked_into_pit(sim, box_centre(body).x < box_centre(box).x ? -1 : 1)))
            whole += HARM_OF_KNOCK_INTO_PIT;
        harm += halves * whole / 2;
        sim->grazed |= bit;
        sim->ignored |= hit ? bit : 0;
    }
    return harm;
}

static bool anyone_near(const Forecast *forecast, Point at)
{
    for (int32_t index = 0; index < forecast->count; index++)
        if (box_contains(box_grown(forecast->actors[index].sweep, COMBAT_RANGE, COMBAT_RANGE), at))
            return true;
    return false;
}

// Harm is divided by `discount` after the move has ended, since a later decision may still avoid it.
static void simulate_tick(Simulation *sim, Steering *steering, int32_t discount)
{
    const PlannerInput *input = sim->input;
    Tableau *tableau = &sim->tableau;
    Intent intent = steering_step(steering, input->graph, input->rules, tableau);
    steering_pretend_attacks(input->rules, tableau, intent);
    bool in_combat = anyone_near(input->forecast, tableau->tansy.body.at);
    Attack attack = in_combat && input->style != STYLE_PACIFIST
                        ? combat_find_swing(input->forecast, input->rules, tableau, intent, sim->ignored)
                        : (Attack){0};
    intent = combat_apply_attack(attack, input->rules, tableau, intent);

    machinery_step(input->rules, tableau);
    tansy_move(input->rules, tableau, intent);
    int32_t card = tableau->tansy.card;
    machinery_meet_tansy(input->rules, tableau);
    sim->lookahead.harm += (card - tableau->tansy.card) * HARM_PER_CARD / discount;
    input->meter->spent +=
        work_of_body_tick(input->rules->level, tableau->tansy.body.at) + input->forecast->count;
    if (attack.swing != SWING_NONE)
        land_attack(sim, attack);
    if (in_combat)
        sim->lookahead.harm += harm_from_actors(sim, tansy_box(input->rules, &tableau->tansy)) / discount;
}

static bool is_running(const Simulation *sim, int32_t harm_limit)
{
    return sim->tableau.tansy.state == TANSY_ON_STAGE && sim->lookahead.harm <= harm_limit &&
           sim->tableau.tick < sim->deadline;
}

static int32_t simulate_move(Simulation *sim, Steering steering, int32_t harm_limit, int32_t discount)
{
    const PlannerInput *input = sim->input;
    int32_t node = NO_NODE;
    sim->deadline = sim->tableau.tick + MAX_LOOKAHEAD_TICKS;
    while (node == NO_NODE && is_running(sim, harm_limit)) {
        simulate_tick(sim, &steering, discount);
        node = steering_end_node(&steering, input->graph, input->rules, &sim->tableau);
    }
    return node;
}

// False if Tansy falls.
static bool simulate_standing(Simulation *sim, MoveKind kind, int32_t harm_limit)
{
    const PlannerInput *input = sim->input;
    const Tableau *tableau = &sim->tableau;
    Steering steering = {.move = nav_move_wait(input->graph, sim->lookahead.node)};
    steering.move.kind = kind == MOVE_DUCK ? MOVE_DUCK : MOVE_WAIT;
    int32_t until = max_i32(tableau->tick + LINGER_TICKS, input->now->tick + MIN_LOOKAHEAD_TICKS);
    while (is_running(sim, harm_limit) && (tableau->tick < until || !tansy_can_stay(&tableau->tansy)))
        simulate_tick(sim, &steering, 2);
    return is_running(sim, INT32_MAX);
}

static const NavPlatform *platform_of(const NavGraph *graph, int32_t node)
{
    return &graph->platforms[graph->nodes[node].platform];
}

// Tansy cannot rest in the air, so the moves that follow from `node` are included. She can stay over a
// spring, though, so a long chain of them is taken on trust. Returns the node where that ends, or NO_NODE.
static int32_t simulate_onward(Simulation *sim, int32_t node, int32_t harm_limit)
{
    const PlannerInput *input = sim->input;
    for (int32_t legs = 0; node != NO_NODE && platform_of(input->graph, node)->is_updraught; legs++) {
        bool can_wait = machine_at(input->rules->level, platform_of(input->graph, node)->thing)->is_spring;
        int32_t edge = input->field->edges[node];
        if (can_wait && legs >= SPRING_LEGS)
            return node;
        int32_t next =
            edge == NO_EDGE
                ? NO_NODE
                : simulate_move(sim, (Steering){.move = input->graph->edges[edge].move}, harm_limit, 2);
        if (next == NO_NODE && can_wait) {
            sim->lookahead.harm += HARM_OF_MARKING_TIME;
            return node;
        }
        node = legs < MAX_LEGS ? next : NO_NODE;
    }
    return node;
}

Lookahead lookahead_run(const PlannerInput *input, Steering steering, int32_t harm_limit)
{
    Simulation sim = {.input = input};
    forecast_known_state(input->forecast, input->now, &sim.tableau);
    int32_t node = simulate_onward(&sim, simulate_move(&sim, steering, harm_limit, 1), harm_limit);
    sim.lookahead.node = node;
    sim.lookahead.ticks = sim.tableau.tick - input->now->tick;
    // Even the last of her card is worth risking, rather than jump into a pit.
    if (node == NO_NODE)
        sim.lookahead.harm +=
            sim.tableau.tansy.state == TANSY_KNOCKED_OUT ? HARM_OF_FALLING * 3 / 4 : HARM_OF_FALLING;
    else if (!platform_of(input->graph, node)->is_updraught &&
             !simulate_standing(&sim, steering.move.kind, harm_limit))
        sim.lookahead.harm += HARM_OF_FALLING / 2;
    return sim.lookahead;
}
