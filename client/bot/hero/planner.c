#include "bot/hero/planner.h"

#include "bot/hero/combat.h"
#include "sim/body_collision.h"
#include "sim/hit_detection.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

// Lookahead: simulating one move, with the sim's mover for Tansy and the forecast for everyone else

enum {
    MAX_LOOKAHEAD_TICKS = 480,
    LINGER_TICKS = 20,
    MIN_LOOKAHEAD_TICKS = 36,
    HARM_OF_FALLING = 20000, // harm is measured in ticks of progress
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
    int32_t node; // where the move ends, or NO_NODE
    int32_t ticks;
    int32_t harm; // during the move, and for a moment of standing still after it
} Lookahead;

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

static bool can_stay(const Tansy *tansy)
{
    return tansy->body.footing != FOOTING_AIR || tansy_is_hooked(tansy);
}

// False if Tansy falls.
static bool simulate_standing(Simulation *sim, MoveKind kind, int32_t harm_limit)
{
    const PlannerInput *input = sim->input;
    const Tableau *tableau = &sim->tableau;
    Steering steering = {.move = nav_move_wait(input->graph, sim->lookahead.node)};
    steering.move.kind = kind == MOVE_DUCK ? MOVE_DUCK : MOVE_WAIT;
    int32_t until = max_i32(tableau->tick + LINGER_TICKS, input->now->tick + MIN_LOOKAHEAD_TICKS);
    while (is_running(sim, harm_limit) && (tableau->tick < until || !can_stay(&tableau->tansy)))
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

// Stops early once the harm exceeds `harm_limit`.
static Lookahead lookahead_run(const PlannerInput *input, Steering steering, int32_t harm_limit)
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

// Choosing among moves

// Scores are in the units of edge costs, and the lowest wins.
enum {
    STRIDE = 3, // slots walked for one decision
    PATIENCE_TICKS = 150,
    NO_ROUTE_DISTANCE = 3000, // assumed for a node with no route to the goal
    JUMP_PENALTY = 12,
    FLUKE_PENALTY = 40,
    CHANGE_PENALTY = 15,
    MAX_GAIN = 200, // of distance, by one move
    SEARCH_RANGE = 12 * TILE,
    RESCUE_RANGE = 24 * TILE, // for a glide, once she is falling
    GAP_TILES = 16,
};

typedef struct {
    const PlannerInput *input;
    int32_t stalled_ticks;
    int32_t here; // Tansy's current distance from the goal
    Steering best;
    Lookahead lookahead;
    int32_t score;
} Choice;

static int32_t distance_of(const PlannerInput *input, int32_t node)
{
    if (node == NO_NODE)
        return UNREACHABLE;
    return min_i32(input->field->distances[node] + input->field->penalties[node], UNREACHABLE);
}

static int32_t weigh_harm(const Choice *choice, int32_t harm)
{
    if (harm >= HARM_OF_FALLING / 2)
        return harm;
    return scale_i32(harm, PATIENCE_TICKS, max_i32(PATIENCE_TICKS, choice->stalled_ticks));
}

static void consider(Choice *choice, Steering steering)
{
    int32_t harm_limit = choice->stalled_ticks > PATIENCE_TICKS ? HARM_OF_FALLING : choice->score + MAX_GAIN;
    Lookahead lookahead = lookahead_run(choice->input, steering, max_i32(harm_limit, 0));
    int32_t score = min_i32(distance_of(choice->input, lookahead.node) - choice->here, NO_ROUTE_DISTANCE) +
                    weigh_harm(choice, lookahead.harm);
    // If every move ends in a fall, she stays up for as long as she can: a floor may yet come by.
    score += (lookahead.node == NO_NODE ? -lookahead.ticks : lookahead.ticks) / 2;
    if (steering.move.kind > MOVE_WALK)
        score += JUMP_PENALTY;
    // Landing on a platform that was not the target may depend on a single pixel.
    const NavGraph *graph = choice->input->graph;
    if (lookahead.node != NO_NODE && graph->nodes[lookahead.node].platform != steering.move.platform &&
        !graph->platforms[steering.move.platform].is_updraught)
        score += FLUKE_PENALTY;

    if (score < choice->score) {
        choice->best = steering;
        choice->lookahead = lookahead;
        choice->score = score;
    }
}

static void consider_move(Choice *choice, NavMove move)
{
    consider(choice, (Steering){.move = move});
}

static bool gains_unharmed(const Choice *choice)
{
    return choice->lookahead.harm == 0 && distance_of(choice->input, choice->lookahead.node) < choice->here;
}

static Choice begin_choice(const PlannerInput *input, int32_t node, int32_t stalled_ticks)
{
    if (node == NO_NODE)
        node = nav_node_below(input->graph, input->rules, input->now, input->now->tansy.body.at);
    int32_t here = distance_of(input, node);
    // Over a gap, the distance is measured from any node nearby.
    for (int32_t side = -GAP_TILES; here == UNREACHABLE && side <= GAP_TILES; side += 2) {
        Point at = input->now->tansy.body.at;
        at.x += side * TILE;
        input->meter->spent += work_of_node_below(input->rules->level, at);
        here = distance_of(input, nav_node_below(input->graph, input->rules, input->now, at));
    }
    return (Choice){input, stalled_ticks, here, .lookahead = {NO_NODE, 0, HARM_OF_FALLING},
                    .score = UNREACHABLE};
}

NavMove planner_field_move(const NavGraph *graph, const FlowField *field, int32_t node, int32_t stride)
{
    const NavEdge *edge = &graph->edges[field->edges[node]];
    for (int32_t steps = 1; steps < stride && edge->move.kind == MOVE_WALK; steps++) {
        int32_t next = field->edges[edge->to];
        if (next == NO_EDGE || graph->nodes[edge->to].low_ceiling ||
            graph->edges[next].move.kind != MOVE_WALK || edge->move.platform != graph->nodes[node].platform ||
            graph->edges[next].move.platform != edge->move.platform)
            break;
        edge = &graph->edges[next];
    }
    return edge->move;
}

static bool same_move(NavMove a, NavMove b)
{
    return a.kind == b.kind && a.platform == b.platform && a.slot == b.slot;
}

static void consider_edges(Choice *choice, int32_t node)
{
    const NavGraph *graph = choice->input->graph;
    const NavEdge *edges = &graph->edges[graph->nodes[node].first_edge];
    for (int32_t i = 0; i < graph->nodes[node].edge_count && work_remains(choice->input->meter); i++) {
        bool worth = edges[i].door == NO_THING && distance_of(choice->input, edges[i].to) < choice->here;
        for (int32_t earlier = 0; earlier < i && worth; earlier++)
            worth = !same_move(edges[earlier].move, edges[i].move) ||
                    distance_of(choice->input, edges[earlier].to) >= choice->here;
        if (worth)
            consider_move(choice, edges[i].move);
    }
}

static void consider_slot(Choice *choice, NavMove move)
{
    const PlannerInput *input = choice->input;
    const Body *body = &input->now->tansy.body;
    Point goal = nav_slot_position(input->graph, input->rules, input->now, move.platform, move.slot);
    Fixed across = abs_i32(goal.x - body->at.x);
    bool airborne = body->footing == FOOTING_AIR;
    bool higher = goal.y < body->at.y - TILE / 2;
    bool lower = goal.y > body->at.y + TILE / 2;
    const bool plausible[MOVE_KIND_COUNT] = {
        [MOVE_WALK] = airborne || (!higher && across > TILE / 2 && across < 5 * TILE),
        [MOVE_DROP] = lower && body_can_drop(input->rules, body),
        [MOVE_HOP] = !airborne && !lower && across < 4 * TILE,
        [MOVE_JUMP] = !airborne && across < 6 * TILE,
        [MOVE_GLIDE] = airborne || across > 4 * TILE || input->graph->platforms[move.platform].is_updraught,
    };
    for (move.kind = MOVE_WALK; move.kind < MOVE_KIND_COUNT; move.kind++)
        if (plausible[move.kind] && work_remains(input->meter))
            consider_move(choice, move);
}

static void consider_nearby_platforms(Choice *choice)
{
    static const int32_t tile_offsets[] = {0, -1, 1, -3, 3, -7, 7};
    const PlannerInput *input = choice->input;
    const NavGraph *graph = input->graph;
    Point at = input->now->tansy.body.at;
    bool falling = choice->lookahead.node == NO_NODE && !can_stay(&input->now->tansy);
    NavScan scan = nav_scan_begin(graph, input->rules->level, at, falling ? RESCUE_RANGE : SEARCH_RANGE);
    for (int32_t platform = nav_scan_next(&scan); platform != NO_PLATFORM && work_remains(input->meter);
         platform = nav_scan_next(&scan)) {
        const NavPlatform *candidate = &graph->platforms[platform];
        if (!candidate->is_updraught && !nav_in_jump_range(input->rules, at, candidate->sweep))
            continue;
        int32_t tried[COUNT_OF(tile_offsets)];
        for (int i = 0; i < COUNT_OF(tile_offsets); i++) {
            Fixed x = at.x + tile_offsets[i] * TILE;
            NavMove move = nav_move_toward(graph, input->rules, input->now, MOVE_WALK, platform, x);
            bool fresh = true;
            for (int earlier = 0; earlier < i; earlier++)
                fresh &= tried[earlier] != move.slot;
            tried[i] = move.slot;
            if (fresh)
                consider_slot(choice, move);
        }
    }
}

static void consider_staying(Choice *choice, int32_t node)
{
    NavMove move = nav_move_wait(choice->input->graph, node);
    consider_move(choice, move);
    move.kind = MOVE_DUCK;
    if (choice->lookahead.harm > 0)
        consider_move(choice, move);
}

Steering planner_choose_move(const PlannerInput *input, int32_t node, int32_t stalled_ticks)
{
    const NavGraph *graph = input->graph;
    Choice choice = begin_choice(input, node, stalled_ticks);
    bool standing = can_stay(&input->now->tansy) && node != NO_NODE;
    if (node != NO_NODE && input->field->edges[node] != NO_EDGE) {
        const NavEdge *edge = &graph->edges[input->field->edges[node]];
        if (edge->door != NO_THING)
            return (Steering){.move = edge->move};
        consider_move(&choice, planner_field_move(graph, input->field, node, STRIDE));
        bool rides =
            edge->move.kind == MOVE_WAIT && choice.lookahead.harm == 0 && stalled_ticks < PATIENCE_TICKS;
        if (gains_unharmed(&choice) || rides)
            return choice.best;
        consider_edges(&choice, node);
        if (gains_unharmed(&choice))
            return choice.best;
    }
    if (standing)
        consider_staying(&choice, node);
    bool restless = stalled_ticks > PATIENCE_TICKS / 3 && distance_of(input, node) > 0;
    if (choice.lookahead.harm > 0 || distance_of(input, node) == UNREACHABLE || restless)
        consider_nearby_platforms(&choice);
    return choice.best;
}

Steering planner_reconsider(const PlannerInput *input, Steering current, int32_t stalled_ticks)
{
    const Body *body = &input->now->tansy.body;
    int32_t node = nav_node_of_body(input->graph, input->rules, input->now, body);
    if (current.move.kind == MOVE_USE || lookahead_run(input, current, 0).harm == 0)
        return current;
    if (node != NO_NODE)
        return planner_choose_move(input, node, stalled_ticks);
    Choice choice = begin_choice(input, node, stalled_ticks);
    consider(&choice, current);
    choice.score -= CHANGE_PENALTY;
    consider_nearby_platforms(&choice);
    return choice.best;
}

NavMove planner_wrong_move(const NavGraph *graph, int32_t node, NavMove intended, Random *random)
{
    static const MoveKind kinds[] = {MOVE_DUCK, MOVE_WALK, MOVE_HOP, MOVE_JUMP};
    NavMove move = intended;
    while (move.kind == intended.kind)
        move.kind = kinds[random_below(random, COUNT_OF(kinds))];
    // Instead of staying, it steps to either side, perhaps off the end of the platform.
    if (intended.kind <= MOVE_DUCK && move.kind == MOVE_WALK)
        move.slot = graph->nodes[node].slot + (random_below(random, 2) ? STRIDE : -STRIDE);
    return move;
}
