#include "bot/hero/planner.h"

#include "sim/body.h"

// A move is scored in the cost of ways, and the least score wins.
enum {
    STRIDE = 3, // places walked for one decision
    PATIENCE_TICKS = 150,
    NO_WAY_DISTANCE = 3000, // the distance of a spot from which she knows no way
    LEAP_RELUCTANCE = 12,
    FLUKE_RELUCTANCE = 40,
    CHANGE_RELUCTANCE = 15,
    MOST_GAIN = 200, // of distance, by one move
    SEARCH_RANGE = 12 * TILE,
    GAP_TILES = 16,
};

typedef struct {
    const PlannerInput *input;
    int32_t stalled_ticks;
    int32_t here; // the distance that she is measuring from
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
    int32_t harm_limit = choice->stalled_ticks > PATIENCE_TICKS ? HARM_OF_FALLING : choice->score + MOST_GAIN;
    Lookahead lookahead = lookahead_run(choice->input, steering, max_i32(harm_limit, 0));
    int32_t score = min_i32(distance_of(choice->input, lookahead.node) - choice->here, NO_WAY_DISTANCE) +
                    weigh_harm(choice, lookahead.harm) + lookahead.ticks / 2;
    if (steering.move.kind > MOVE_WALK)
        score += LEAP_RELUCTANCE;
    // A landing that she is not steering for may hang on a pixel.
    const NavGraph *graph = choice->input->graph;
    if (lookahead.node != NO_NODE && graph->nodes[lookahead.node].platform != steering.move.platform &&
        !graph->platforms[steering.move.platform].is_updraught)
        score += FLUKE_RELUCTANCE;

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

static Choice begin(const PlannerInput *input, int32_t node, int32_t stalled_ticks)
{
    if (node == NO_NODE)
        node = nav_node_below(input->graph, input->rules, input->now, input->now->tansy.body.at);
    int32_t here = distance_of(input, node);
    // Over a gap, any spot nearby will do to measure from.
    for (int32_t side = -GAP_TILES; here == UNREACHABLE && side <= GAP_TILES; side += 2) {
        Point at = input->now->tansy.body.at;
        at.x += side * TILE;
        here = distance_of(input, nav_node_below(input->graph, input->rules, input->now, at));
    }
    return (Choice){input, stalled_ticks, here, .lookahead = {NO_NODE, 0, HARM_OF_FALLING},
                    .score = UNREACHABLE};
}

// The course's next move; along a floor, several steps of it at once.
static NavMove planned_move(const PlannerInput *input, int32_t node, int32_t stride)
{
    const NavGraph *graph = input->graph;
    const NavEdge *edge = &graph->edges[input->field->edges[node]];
    for (int32_t steps = 1; steps < stride && edge->move.kind == MOVE_WALK; steps++) {
        int32_t next = input->field->edges[edge->to];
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

static void consider_charted(Choice *choice, int32_t node)
{
    const NavGraph *graph = choice->input->graph;
    const NavEdge *edges = &graph->edges[graph->nodes[node].first_edge];
    for (int32_t i = 0; i < graph->nodes[node].edge_count; i++) {
        bool worth = edges[i].door == NO_THING && distance_of(choice->input, edges[i].to) < choice->here;
        for (int32_t earlier = 0; earlier < i && worth; earlier++)
            worth = !same_move(edges[earlier].move, edges[i].move) ||
                    distance_of(choice->input, edges[earlier].to) >= choice->here;
        if (worth)
            consider_move(choice, edges[i].move);
    }
}

static void consider_place(Choice *choice, NavMove move)
{
    const PlannerInput *input = choice->input;
    const Body *body = &input->now->tansy.body;
    Point goal = nav_slot_position(input->graph, input->rules, input->now, move.platform, move.slot);
    Fixed across = abs_i32(goal.x - body->at.x);
    bool flying = body->footing == FOOTING_AIR;
    bool higher = goal.y < body->at.y - TILE / 2;
    bool lower = goal.y > body->at.y + TILE / 2;
    const bool worth_trying[MOVE_KIND_COUNT] = {
        [MOVE_WALK] = flying || (!higher && across > TILE / 2 && across < 5 * TILE),
        [MOVE_DROP] = lower && body_can_drop(input->rules, body),
        [MOVE_HOP] = !flying && !lower && across < 4 * TILE,
        [MOVE_JUMP] = !flying && across < 6 * TILE,
        [MOVE_GLIDE] = flying || across > 4 * TILE || input->graph->platforms[move.platform].is_updraught,
    };
    for (move.kind = MOVE_WALK; move.kind < MOVE_KIND_COUNT; move.kind++)
        if (worth_trying[move.kind])
            consider_move(choice, move);
}

static void consider_everything(Choice *choice)
{
    static const int32_t tiles_aside[] = {0, -1, 1, -3, 3, -7, 7};
    const PlannerInput *input = choice->input;
    const NavGraph *graph = input->graph;
    Point at = input->now->tansy.body.at;
    for (int32_t platform = 0; platform < graph->platform_count; platform++) {
        const NavPlatform *candidate = &graph->platforms[platform];
        if (!box_contains(box_grown(candidate->sweep, SEARCH_RANGE, SEARCH_RANGE), at) ||
            !(candidate->is_updraught || nav_in_jump_range(input->rules, at, candidate->sweep)))
            continue;
        int32_t tried[COUNT_OF(tiles_aside)];
        for (int i = 0; i < COUNT_OF(tiles_aside); i++) {
            Fixed x = at.x + tiles_aside[i] * TILE;
            NavMove move = nav_move_toward(graph, input->rules, input->now, MOVE_WALK, platform, x);
            bool fresh = true;
            for (int earlier = 0; earlier < i; earlier++)
                fresh &= tried[earlier] != move.slot;
            tried[i] = move.slot;
            if (fresh)
                consider_place(choice, move);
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
    Choice choice = begin(input, node, stalled_ticks);
    bool standing = input->now->tansy.body.footing != FOOTING_AIR && node != NO_NODE;
    if (node != NO_NODE && input->field->edges[node] != NO_EDGE) {
        const NavEdge *edge = &graph->edges[input->field->edges[node]];
        if (edge->door != NO_THING)
            return (Steering){.move = edge->move};
        consider_move(&choice, planned_move(input, node, STRIDE));
        bool rides =
            edge->move.kind == MOVE_WAIT && choice.lookahead.harm == 0 && stalled_ticks < PATIENCE_TICKS;
        if (gains_unharmed(&choice) || rides)
            return choice.best;
        consider_charted(&choice, node);
        if (gains_unharmed(&choice))
            return choice.best;
    }
    if (standing)
        consider_staying(&choice, node);
    bool restless = stalled_ticks > PATIENCE_TICKS / 3 && distance_of(input, node) > 0;
    if (choice.lookahead.harm > 0 || distance_of(input, node) == UNREACHABLE || restless)
        consider_everything(&choice);
    return choice.best;
}

Steering planner_reconsider(const PlannerInput *input, Steering current, int32_t stalled_ticks)
{
    const Body *body = &input->now->tansy.body;
    int32_t node = nav_node_of_body(input->graph, input->rules, input->now, body);
    if (current.move.kind == MOVE_DOOR || lookahead_run(input, current, 0).harm == 0)
        return current;
    if (node != NO_NODE)
        return planner_choose_move(input, node, stalled_ticks);
    Choice choice = begin(input, node, stalled_ticks);
    consider(&choice, current);
    choice.score -= CHANGE_RELUCTANCE;
    consider_everything(&choice);
    return choice.best;
}

NavMove planner_wrong_move(const NavGraph *graph, int32_t node, NavMove meant, Random *random)
{
    static const MoveKind gaits[] = {MOVE_DUCK, MOVE_WALK, MOVE_HOP, MOVE_JUMP};
    NavMove move = meant;
    while (move.kind == meant.kind)
        move.kind = gaits[random_below(random, COUNT_OF(gaits))];
    // Meaning to stay, she steps to either side, perhaps off the end of her platform.
    if (meant.kind <= MOVE_DUCK && move.kind == MOVE_WALK)
        move.slot = graph->nodes[node].slot + (random_below(random, 2) ? STRIDE : -STRIDE);
    return move;
}
