#include "bot/hero/goals.h"

#include "bot/navigation/spring_climb.h"
#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/interactables.h"
#include "sim/lingering.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum {
    LONG_DETOUR = 700,  // in edge costs
    SHORT_DETOUR = 110, // for what is optional
    MAX_DETOUR_TICKS = 15 * TICKS_PER_SECOND,
    CRANK_GUARD_RANGE = PX(200),
    JUMP_REACH = PX(240),
    BOSS_CLEARANCE = PX(30),     // when jumping over it
    BOSS_SAFE_DISTANCE = PX(95), // from its side
    SET_PIECE_DEPTH = SET_PIECE_ENTRY_DEPTH + TILE,
};

typedef struct {
    Goals *goals;
    const NavGraph *graph;
    const Rules *rules;
    const Tableau *tableau;
    const Forecast *forecast;
    int32_t here; // Tansy's node
    WorkMeter *meter;
} GoalContext;

bool goals_create(Goals *goals, const NavGraph *graph)
{
    *goals = (Goals){.items = -1, .detour_node = NO_NODE};
    return flow_field_create(&goals->route_field, graph) && flow_field_create(&goals->detour_field, graph);
}

void goals_destroy(Goals *goals)
{
    flow_field_destroy(&goals->route_field);
    flow_field_destroy(&goals->detour_field);
    goals->search = ROUTE_SEARCH_NONE;
}

FlowField *goals_flow_field(Goals *goals)
{
    return goals->detour_node == NO_NODE ? &goals->route_field : &goals->detour_field;
}

static int32_t node_below(const GoalContext *context, Point point)
{
    context->meter->spent += work_of_node_below(context->rules->level, point);
    return nav_node_below(context->graph, context->rules, context->tableau, point);
}

static int32_t node_of_thing(const GoalContext *context, int32_t thing)
{
    return node_below(context, box_feet(thing_box(context->rules, context->tableau, thing)));
}

// The route

static bool is_missing_item(const GoalContext *context, int32_t thing)
{
    const Thing *pickup = &context->rules->level->things[thing];
    return pickup->kind == THING_PICKUP && pickup->pickup == PICKUP_ITEM &&
           !run_has_item(&context->tableau->run, pickup->item) && !thing_spent(context->tableau, thing) &&
           thing_enabled(context->rules, context->tableau, thing);
}

static void begin_route_search(Goals *goals, RouteSearch search)
{
    flow_field_clear(&goals->route_field);
    goals->route_field.uses_controls = true;
    goals->search = search;
    goals->next_thing = 0;
}

// Its middle may be over a pit, so any floor far enough in to begin the fight will do.
static void add_set_piece(const GoalContext *context, Box box)
{
    Fixed spread = max_i32((box.right - box.left) / 2 - SET_PIECE_DEPTH, 0);
    for (Fixed x = box_centre(box).x - spread; x <= box_centre(box).x + spread; x += TILE)
        for (Fixed y = box.bottom; y > box.top; y -= 3 * TILE)
            flow_field_add_goal(&context->goals->route_field, node_below(context, (Point){x, y}));
}

static void add_if_route_goal(const GoalContext *context, int32_t index)
{
    Goals *goals = context->goals;
    const Thing *thing = &context->rules->level->things[index];
    if (goals->search == ROUTE_SEARCH_EXIT && thing->kind == THING_EXIT) {
        flow_field_add_goal(&goals->route_field, node_of_thing(context, index));
    } else if (goals->search == ROUTE_SEARCH_EXIT && thing->ends_stage) {
        add_set_piece(context, thing->box);
    } else if (goals->search == ROUTE_SEARCH_ITEMS && is_missing_item(context, index)) {
        bool carried = thing->link != NO_THING && !thing_spent(context->tableau, thing->link);
        flow_field_add_goal(&goals->route_field, node_of_thing(context, carried ? thing->link : index));
    }
}

// False if the meter ran out first.
static bool continue_route_search(const GoalContext *context)
{
    Goals *goals = context->goals;
    for (; goals->next_thing < context->rules->level->thing_count; goals->next_thing++) {
        if (!work_remains(context->meter))
            return false;
        add_if_route_goal(context, goals->next_thing);
    }
    return flow_field_compute(&goals->route_field, context->graph, context->rules, context->tableau,
                              UNREACHABLE, context->meter);
}

// False if the meter ran out first.
static bool update_route(const GoalContext *context)
{
    Goals *goals = context->goals;
    const Tableau *tableau = context->tableau;
    const int32_t *distance = &goals->route_field.distances[context->here];
    bool at_item = goals->search == ROUTE_SEARCH_NONE && goals->needs_items && *distance == 0;
    if (goals->items != tableau->run.items || goals->cut != tableau->cut || at_item) {
        goals->items = tableau->run.items;
        goals->cut = tableau->cut;
        begin_route_search(goals, ROUTE_SEARCH_EXIT);
    }
    while (goals->search != ROUTE_SEARCH_NONE && continue_route_search(context)) {
        if (goals->search == ROUTE_SEARCH_EXIT && *distance == UNREACHABLE) {
            begin_route_search(goals, ROUTE_SEARCH_ITEMS);
        } else {
            goals->needs_items = goals->search == ROUTE_SEARCH_ITEMS && *distance < UNREACHABLE;
            goals->search = ROUTE_SEARCH_NONE;
        }
    }
    return goals->search == ROUTE_SEARCH_NONE;
}

// Detours

// Makes `node` the detour, if it is near enough. On a deck, the same slot in any phase will do.
static bool try_detour(const GoalContext *context, int32_t node, int32_t thing, int32_t max_distance)
{
    Goals *goals = context->goals;
    if (node == NO_NODE)
        return false;
    const NavPlatform *platform = &context->graph->platforms[context->graph->nodes[node].platform];
    node = platform->first_node + context->graph->nodes[node].slot;
    if (node != goals->detour_node || goals->detour_field.ferry_stalled != ferry_stalled(context->tableau)) {
        goals->detour_field.ferry_stalled = ferry_stalled(context->tableau);
        flow_field_clear(&goals->detour_field);
        for (int32_t phase = 0; phase < platform->phase_count; phase++)
            flow_field_add_goal(&goals->detour_field, node + phase * platform->slot_count);
        flow_field_compute(&goals->detour_field, context->graph, context->rules, context->tableau,
                           LONG_DETOUR, context->meter);
    } else {
        max_distance = LONG_DETOUR;
    }
    bool within = goals->detour_field.distances[context->here] <= max_distance;
    goals->detour_node = within ? node : NO_NODE;
    if (thing != goals->detour_thing)
        goals->detour_tick = context->tableau->tick;
    goals->detour_thing = thing;
    goals->overhead = false;
    return within;
}

static bool is_foe(const ForecastActor *other)
{
    return other->type->playable && actor_active(&other->actor);
}

// Stands by the crank until its ferry docks, and goes for any foe that comes near.
static bool guard_crank(const GoalContext *context, int32_t crank)
{
    const Thing *ferry = &context->rules->level->things[context->rules->level->things[crank].carrier];
    if (context->tableau->decks[ferry->slot].progress >= deck_full_progress(ferry))
        return false;
    Point crank_feet = box_feet(thing_box(context->rules, context->tableau, crank));
    Point goal = crank_feet;
    Fixed nearest = CRANK_GUARD_RANGE;
    for (int32_t index = 0; index < context->forecast->count; index++) {
        const ForecastActor *other = &context->forecast->actors[index];
        Point at = other->actor.body.at;
        if (is_foe(other) && abs_i32(at.y - crank_feet.y) < TILE && abs_i32(at.x - crank_feet.x) < nearest) {
            nearest = abs_i32(at.x - crank_feet.x);
            goal.x = at.x;
        }
    }
    return try_detour(context, node_below(context, goal), NO_THING, LONG_DETOUR);
}

static bool chase_key(const GoalContext *context)
{
    for (int32_t index = 0; index < context->forecast->count; index++) {
        const ForecastActor *other = &context->forecast->actors[index];
        const Thing *spawn_point = &context->rules->level->things[other->actor.thing];
        bool loose = other->actor.type == context->rules->cast->key;
        if ((loose || (is_foe(other) && spawn_point->carried_item != NO_THING)) &&
            try_detour(context, node_below(context, other->actor.body.at), NO_THING, LONG_DETOUR))
            return true;
    }
    return false;
}

static bool is_wanted(const GoalContext *context, int32_t index)
{
    const Thing *thing = &context->rules->level->things[index];
    const Tableau *tableau = context->tableau;
    int32_t damage = tansy_full_card(context->rules, &tableau->run) - tableau->tansy.card;
    if (thing->kind == THING_PROMPTER)
        return damage >=
               (context->goals->detour_thing == index ? 1 : context->rules->tuning->tansy.paste_card);
    if (thing->kind == THING_CHALK_MARK)
        return !thing_spent(tableau, index);
    if (thing->kind != THING_PICKUP || !interactables_pickup_waiting(context->rules, tableau, index))
        return false;
    return (thing->pickup == PICKUP_PASTE && damage >= context->rules->tuning->tansy.paste_card) ||
           (thing->pickup == PICKUP_ITEM && context->goals->needs_items);
}

static bool try_fetch(const GoalContext *context, int32_t thing)
{
    Goals *goals = context->goals;
    Box box = thing_box(context->rules, context->tableau, thing);
    if (goals->abandoned[thing / 32] >> (thing % 32) & 1 || !box_overlaps(box, view_box(context->tableau)) ||
        !view_lit(context->rules, context->tableau, box_centre(box)))
        return false;
    int32_t node = node_of_thing(context, thing);
    if (node == NO_NODE)
        return false;
    const NavNode *under = &context->graph->nodes[node];
    Fixed height =
        nav_slot_position(context->graph, context->rules, context->tableau, under->platform, under->slot).y -
        box.bottom;
    // The way back to the route must be short too.
    int32_t setback = goals->route_field.distances[node] - goals->route_field.distances[context->here];
    if (height > JUMP_REACH || setback > 2 * SHORT_DETOUR || !try_detour(context, node, thing, SHORT_DETOUR))
        return false;
    if (context->tableau->tick - goals->detour_tick > MAX_DETOUR_TICKS)
        goals->abandoned[thing / 32] |= 1U << (thing % 32);
    goals->overhead = height >= context->rules->tuning->tansy.height;
    return true;
}

// Levers and counterweights

// The first that the route needs within a detour's length, or NO_THING.
static int32_t control_ahead(const GoalContext *context)
{
    const int32_t *edges = context->goals->route_field.edges;
    int32_t cost = 0;
    for (int32_t node = context->here; edges[node] != NO_EDGE && cost < LONG_DETOUR;) {
        const NavEdge *edge = &context->graph->edges[edges[node]];
        if (edge->control != NO_THING)
            return edge->control;
        cost += edge->cost;
        node = edge->to;
    }
    return NO_THING;
}

// Whether what it works has been set going, so that she must hurry on.
static bool is_worked(const GoalContext *context, int32_t control)
{
    const Thing *thing = &context->rules->level->things[control];
    if (thing->kind != THING_LEVER) {
        int32_t progress = context->tableau->decks[thing->slot].progress;
        if (progress == 0 || progress == deck_full_progress(thing))
            context->goals->weighed = progress == 0 ? NO_THING : control;
        return context->goals->weighed == control;
    }
    LeverMachines machines = lever_machines(thing);
    for (int32_t at = 0; at < machines.count; at++) {
        MachineState state = machine_state(context->rules, context->tableau, machines.things[at]);
        if (state.triggered && state.phase != MACHINE_RESTING)
            return true;
    }
    return false;
}

// NO_NODE unless the thing is a platform or a ring.
static int32_t node_in_middle_of(const NavGraph *graph, int32_t thing)
{
    int32_t platform = graph->thing_platforms[thing];
    return platform == NO_PLATFORM
               ? NO_NODE
               : graph->platforms[platform].first_node + graph->platforms[platform].slot_count / 2;
}

static bool go_to_control(const GoalContext *context, int32_t control)
{
    int32_t node = node_in_middle_of(context->graph, control);
    return try_detour(context, node != NO_NODE ? node : node_of_thing(context, control), control,
                      LONG_DETOUR);
}

bool goals_lever_at_hand(const Goals *goals, const Rules *rules, const Tableau *tableau)
{
    if (goals->detour_node == NO_NODE)
        return false;
    Interaction nearest = interactables_nearest(rules, tableau);
    return nearest.verb == VERB_PULL && nearest.thing == goals->detour_thing;
}

// Boss fights

// Behind it if only its back can be hurt, in the steam if only its top can, and otherwise on Tansy's side.
static int32_t node_beside_boss(const GoalContext *context, const ForecastActor *boss)
{
    Point at = boss->actor.body.at;
    int32_t side = context->tableau->tansy.body.at.x < at.x ? -1 : 1;
    if (behaviour_of(boss->type)->weak_side == WEAK_AT_BACK)
        side = -boss->actor.facing;
    at.x += side * (boss->type->width / 2 + TILE);
    const Actor *steam = lingering_nearest_lift(context->rules, context->tableau, at.x);
    if (steam && behaviour_of(boss->type)->weak_side == WEAK_ON_TOP)
        at = steam->body.at;
    return node_below(context, at);
}

// The nearest node in view that is high enough to jump over the boss from, on Tansy's side of it if possible.
static int32_t node_above_boss(const GoalContext *context, const ForecastActor *boss)
{
    const NavGraph *graph = context->graph;
    const Tuning *tuning = context->rules->tuning;
    Fixed jump_height = tuning->tansy.jump_speed / tuning->stage.gravity * tuning->tansy.jump_speed / 2;
    Point boss_at = boss->actor.body.at;
    Fixed lowest = boss_at.y - boss->type->height - BOSS_CLEARANCE + jump_height;
    // A place that it is walking to must be left while there is still room to jump.
    int32_t ahead = context->forecast->fight_phase == FIGHT_STALKING ? FORECAST_TICKS : 0;
    Fixed soon_x =
        box_centre(forecast_step_at(context->forecast, boss, context->tableau->tick + ahead)->box).x;
    Box danger = box_grown((Box){min_i32(boss_at.x, soon_x), 0, max_i32(boss_at.x, soon_x), 0},
                           boss->type->width / 2 + BOSS_SAFE_DISTANCE, 0);
    Fixed tansy_x = context->tableau->tansy.body.at.x;
    Box view = view_box(context->tableau);
    int32_t best = NO_NODE;
    Fixed least = INT32_MAX;
    NavScan scan = nav_scan_begin(graph, context->rules->level, box_centre(view), VIEW_WIDTH);
    for (int32_t index = nav_scan_next(&scan); index != NO_PLATFORM; index = nav_scan_next(&scan)) {
        const NavPlatform *platform = &graph->platforms[index];
        int32_t count = platform->slot_count * platform->phase_count;
        context->meter->spent += count / 2;
        for (int32_t node = platform->first_node; node < platform->first_node + count; node++) {
            Point at = graph->nodes[node].at;
            bool far_side = (at.x < boss_at.x) != (tansy_x < boss_at.x);
            Fixed cost = abs_i32(at.x - tansy_x) + (far_side ? VIEW_WIDTH : 0);
            if (cost < least && at.y <= lowest && (at.x <= danger.left || at.x >= danger.right) &&
                box_contains(view, at)) {
                least = cost;
                best = node;
            }
        }
    }
    return best;
}

static bool is_time_to_attack(const GoalContext *context, const ForecastActor *boss)
{
    FightPhase phase = context->forecast->fight_phase;
    if (!behaviour_of(boss->type)->fight)
        return forecast_step_at(context->forecast, boss, context->tableau->tick)->vulnerable;
    bool moving_away = (boss->actor.body.at.x - context->tableau->tansy.body.at.x) * boss->actor.facing > 0;
    return phase == FIGHT_EXPOSED || (phase == FIGHT_CHARGING && moving_away);
}

static const ForecastActor *find_boss(const Forecast *forecast)
{
    for (const ForecastActor *boss = forecast->actors; boss < forecast->actors + forecast->count; boss++) {
        const BehaviourCode *behaviour = behaviour_of(boss->type);
        if (behaviour->ends_stage && behaviour->weak_side != WEAK_NOWHERE)
            return boss;
    }
    return NULL;
}

bool goals_boss_in_sight(const Forecast *forecast)
{
    return find_boss(forecast) != NULL;
}

bool goals_in_boss_arena(const Rules *rules, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor) &&
            (actor_behaviour(rules, actor)->foothold ||
             actor_behaviour(rules, actor)->weak_side == WEAK_ON_TOP) &&
            box_contains(view_box(tableau), box_centre(thing_box(rules, tableau, actor->thing))))
            return true;
    return false;
}

// The middle of the platform or ring that the boss is reached from, or NO_NODE.
static int32_t node_of_foothold(const GoalContext *context, const ForecastActor *boss)
{
    const BehaviourCode *behaviour = behaviour_of(boss->type);
    int32_t thing =
        behaviour->foothold ? behaviour->foothold(context->rules, context->tableau, &boss->actor) : NO_THING;
    return node_in_middle_of(context->graph, thing);
}

// The graph has no way up a boss's springs, so from the floor she makes for the first. NO_NODE if there is
// none to climb.
static int32_t node_at_foot_of_climb(const GoalContext *context)
{
    const Body *her = &context->tableau->tansy.body;
    const Actor *spring = spring_climb_next(context->rules, context->tableau);
    bool climbs = spring && her->footing != FOOTING_AIR && her->at.y > spring->body.at.y &&
                  context->forecast->fight_phase != FIGHT_STALKING;
    return climbs ? node_below(context, spring->body.at) : NO_NODE;
}

// NO_NODE if there is no boss in sight.
static int32_t node_for_boss_fight(const GoalContext *context)
{
    const ForecastActor *boss = find_boss(context->forecast);
    if (!boss)
        return NO_NODE;
    int32_t foothold = node_of_foothold(context, boss);
    if (foothold == NO_NODE)
        foothold = node_at_foot_of_climb(context);
    if (foothold != NO_NODE)
        return foothold;
    return is_time_to_attack(context, boss) ? node_beside_boss(context, boss)
                                            : node_above_boss(context, boss);
}

static bool choose_detour(const GoalContext *context)
{
    const Level *level = context->rules->level;
    if (try_detour(context, node_for_boss_fight(context), NO_THING, LONG_DETOUR) ||
        (context->goals->needs_items && chase_key(context)))
        return true;
    int32_t control = control_ahead(context);
    if (control != NO_THING)
        return !is_worked(context, control) && go_to_control(context, control);
    int32_t current = context->goals->detour_thing;
    if (context->goals->detour_node != NO_NODE && current != NO_THING && is_wanted(context, current) &&
        try_fetch(context, current))
        return true;
    ThingList near = level_things_close(level, context->tableau->tansy.body.at);
    // However many things are near, half of the remaining work is left for choosing a move.
    Work until = context->meter->spent + (context->meter->limit - context->meter->spent) / 2;
    for (int32_t i = 0; i < near.count && context->meter->spent < until; i++) {
        int32_t thing = near.things[i];
        if (!thing_enabled(context->rules, context->tableau, thing))
            continue;
        if (machine_at(level, thing)->stalls_carrier && guard_crank(context, thing))
            return true;
        if (is_wanted(context, thing) && try_fetch(context, thing))
            return true;
    }
    return false;
}

bool goals_update(Goals *goals, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                  const Forecast *forecast, int32_t node, WorkMeter *meter)
{
    const GoalContext context = {goals, graph, rules, tableau, forecast, node, meter};
    if (!update_route(&context))
        return false;
    if (!choose_detour(&context)) {
        goals->detour_node = NO_NODE;
        // If Tansy is at the exit's node and the stage has not ended, the exit is above her.
        goals->overhead = !goals->needs_items;
    }
    return true;
}
