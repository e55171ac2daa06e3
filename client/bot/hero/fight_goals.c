#include "bot/hero/fight_goals.h"

#include "sim/casting.h"
#include "sim/decks.h"
#include "sim/set_piece.h"

#include <string.h>

enum {
    STRIKING_GAP = PX(44), // from a foe's side to her middle
    WAITING_GAP = PX(130), // the same, for one that she cannot strike yet
    SEARCH_AFTER_TICKS = 2 * TICKS_PER_SECOND,
    SEARCH_TICKS = 4 * TICKS_PER_SECOND, // at each place
    FURTHEST_GOAL = 1500,                // in edge costs
    LONG_WAVE_TICKS = 45 * TICKS_PER_SECOND,
    CORNER_WIDTH = 3 * TILE,
};

typedef struct {
    const NavGraph *graph;
    const Rules *rules;
    const Tableau *tableau;
    Box bounds;
    int32_t nodes[FIGHT_GOAL_CAP];
    int32_t count;
} GoalList;

// On a deck, it is the slot's node in the first phase.
static void add_node(GoalList *list, int32_t node)
{
    if (node == NO_NODE || list->count == FIGHT_GOAL_CAP)
        return;
    const NavNode *found = &list->graph->nodes[node];
    list->nodes[list->count++] = list->graph->platforms[found->platform].first_node + found->slot;
}

static int32_t node_below(const GoalList *list, Point point)
{
    point.x = clamp_i32(point.x, list->bounds.left + TILE / 2, list->bounds.right - TILE / 2);
    return nav_node_below(list->graph, list->rules, list->tableau, point);
}

static bool is_aloft(const GoalList *list, const Actor *foe)
{
    return actor_behaviour(list->rules, foe)->flies && foe->pose != POSE_HURT;
}

// Once a wave drags on she looks under its sides too: it may be hopping on the very end of a board.
static int32_t floor_under(const GoalList *list, const Actor *foe)
{
    const Tableau *tableau = list->tableau;
    int32_t best = node_below(list, foe->body.at);
    if (!fight_is_on(tableau) || tableau->tick - tableau->fight.wave_since < LONG_WAVE_TICKS)
        return best;
    for (int32_t side = -1; side <= 1; side += 2) {
        Point edge = {foe->body.at.x + side * actor_type(list->rules, foe)->width / 2, foe->body.at.y};
        int32_t node = node_below(list, edge);
        if (node != NO_NODE &&
            (best == NO_NODE || list->graph->nodes[node].at.y < list->graph->nodes[best].at.y))
            best = node;
    }
    return best;
}

// On its own floor, if it stands on one.
static void add_beside(GoalList *list, const Actor *foe, int32_t side)
{
    bool waits =
        is_aloft(list, foe) || foe->pose == POSE_ENTER || actor_pricks(list->rules, list->tableau, foe);
    Point at = foe->body.at;
    at.x += side * (actor_type(list->rules, foe)->width / 2 + (waits ? WAITING_GAP : STRIKING_GAP));
    if (at.x < list->bounds.left || at.x > list->bounds.right)
        return;
    int32_t own = is_aloft(list, foe) ? NO_NODE : floor_under(list, foe);
    if (own == NO_NODE)
        own = nav_node_of_body(list->graph, list->rules, list->tableau, &foe->body);
    if (own == NO_NODE) {
        add_node(list, node_below(list, at));
        return;
    }
    int32_t platform = list->graph->nodes[own].platform;
    add_node(list, list->graph->platforms[platform].first_node +
                       nav_nearest_slot(list->graph, list->rules, list->tableau, platform, at.x));
}

static void add_foes(GoalList *list, bool aloft)
{
    const Actor *actors = list->tableau->actors;
    for (const Actor *foe = actors; foe < actors + ACTOR_CAP; foe++) {
        if (!actor_is_foe(list->rules, foe) || is_aloft(list, foe) != aloft)
            continue;
        int32_t before = list->count;
        add_beside(list, foe, -foe->facing);
        if (actor_behaviour(list->rules, foe)->weak_side == WEAK_ALL_ROUND || list->count == before)
            add_beside(list, foe, foe->facing);
    }
}

static Fixed distance_from_foes(const GoalList *list, Point at)
{
    Fixed least = VIEW_WIDTH;
    const Actor *actors = list->tableau->actors;
    for (const Actor *foe = actors; foe < actors + ACTOR_CAP; foe++)
        if (actor_is_foe(list->rules, foe))
            least = min_i32(least, abs_i32(foe->body.at.x - at.x) + 2 * abs_i32(foe->body.at.y - at.y));
    return least;
}

// The place that is furthest from every foe, with a preference for the near and against the corners.
static void add_refuge(GoalList *list)
{
    Box piece = fight_is_on(list->tableau) ? list->rules->level->things[list->tableau->fight.piece].box
                                           : list->bounds;
    Point her = list->tableau->tansy.body.at;
    int32_t best = NO_NODE;
    Fixed most = INT32_MIN;
    for (Fixed x = piece.left + TILE / 2; x < piece.right; x += 2 * TILE)
        for (Fixed y = piece.bottom; y > piece.top; y -= 3 * TILE) {
            int32_t node = node_below(list, (Point){x, y});
            if (node == NO_NODE || list->graph->nodes[node].at.y > piece.bottom)
                continue;
            Fixed worth = distance_from_foes(list, (Point){x, list->graph->nodes[node].at.y}) -
                          abs_i32(x - her.x) / 4 -
                          max_i32(CORNER_WIDTH - min_i32(x - piece.left, piece.right - x), 0);
            best = worth > most ? node : best;
            most = max_i32(worth, most);
        }
    add_node(list, best);
}

// It looks in each place where one of the cast came on, in turn.
static void add_hiding_place(GoalList *list)
{
    const Tableau *tableau = list->tableau;
    int32_t slot_count = level_set_piece(list->rules->level, tableau->fight.piece)->slot_count;
    if (slot_count == 0)
        return;
    int32_t thing = casting_thing(list->rules, tableau, tableau->tick / SEARCH_TICKS % slot_count);
    add_node(list, node_below(list, box_feet(thing_box(list->rules, tableau, thing))));
}

static void compute_field(FightGoals *goals, const GoalList *list, WorkMeter *meter)
{
    if (goals->count != list->count ||
        memcmp(goals->nodes, list->nodes, (size_t)list->count * sizeof *list->nodes) != 0) {
        goals->count = list->count;
        memcpy(goals->nodes, list->nodes, sizeof goals->nodes);
        flow_field_clear(&goals->field);
        goals->field.between_curtains = true;
        for (int32_t index = 0; index < list->count; index++) {
            int32_t node = list->nodes[index];
            const NavPlatform *platform = &list->graph->platforms[list->graph->nodes[node].platform];
            for (int32_t phase = 0; phase < platform->phase_count; phase++)
                flow_field_add_goal(&goals->field, node + phase * platform->slot_count);
        }
    }
    flow_field_compute(&goals->field, list->graph, list->rules, list->tableau, FURTHEST_GOAL, meter);
}

void fight_goals_update(FightGoals *goals, const NavGraph *graph, const Rules *rules, const Belief *belief,
                        Style style, int32_t here, WorkMeter *meter)
{
    const Tableau *tableau = &belief->tableau;
    GoalList list = {graph, rules, tableau, .bounds = set_piece_bounds(rules, tableau)};
    if (style == STYLE_PACIFIST) {
        add_refuge(&list);
    } else {
        add_foes(&list, false);
        if (list.count == 0)
            add_foes(&list, true);
    }
    if (list.count > 0)
        goals->sighting_tick = tableau->tick;
    else if (fight_is_on(tableau) &&
             tableau->tick - max_i32(goals->sighting_tick, tableau->fight.wave_since) > SEARCH_AFTER_TICKS)
        add_hiding_place(&list);
    if (list.count == 0)
        add_node(&list, here);
    compute_field(goals, &list, meter);
}
