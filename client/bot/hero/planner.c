#include "bot/hero/planner.h"

#include "bot/hero/lookahead.h"
#include "sim/body_collision.h"
#include "sim/hook.h"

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
    bool falling = choice->lookahead.node == NO_NODE && !tansy_can_stay(&input->now->tansy);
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
    bool standing = tansy_can_stay(&input->now->tansy) && node != NO_NODE;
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
