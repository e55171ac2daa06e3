#include "bot/navigation/edge_finder.h"

#include "base/random.h"
#include "bot/navigation/steering.h"
#include "sim/body_collision.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

#include <string.h>

enum { JUMP_COST = 10, DOOR_COST = 60, TRAPDOOR_COST = 4 };
// The lever may be far away or out of reach, so almost any route without one is better.
enum { CONTROL_COST = 20 * TICKS_PER_SECOND };

enum {
    MAX_MOVE_TICKS = 7 * TICKS_PER_SECOND,
    MAX_RUN_UP = 3 * TILE, // no jump is tried from further than this from the best take-off point
    MAX_JUMP_DISTANCE = 30 * TILE,
    TIMINGS_PER_PERIOD = 6, // of a machine that runs on a clock
    SMALL_JITTER = 8 * TILE,
    LARGE_JITTER = 1000 * TILE,
};

// How many targets of each class a node tries. A deck on a clock costs several times as much as the others,
// since it is tried at several timings. No node of a shipped stage has more in range.
typedef enum { TARGET_FLOOR, TARGET_CLOCK_DECK, TARGET_OTHER_MACHINE, TARGET_CLASS_COUNT } TargetClass;
enum { FLOOR_LIMIT = 32, CLOCK_DECK_LIMIT = 4, OTHER_MACHINE_LIMIT = 12 };

_Static_assert(FLOOR_LIMIT + CLOCK_DECK_LIMIT + OTHER_MACHINE_LIMIT <= SHORTLIST_CAP, "the targets must fit");

// The state of the machinery as a move begins, apart from the deck that Tansy is on.
typedef struct {
    int32_t tick;
    const NavPlatform *driven; // a ferry or a controlled deck that is part of the way out, or NULL
    int32_t driven_half_phases;
    int32_t control; // that has been worked, or NO_THING
} Timing;

// Thing indices, in the form of a ThingGrid with one cell.
typedef struct {
    int32_t starts[2];
    int32_t things[SHORTLIST_CAP + 3];
} SingleCell;

// What is needed to simulate moves from the finder's node.
typedef struct {
    EdgeFinder *finder;
    WorkMeter *meter;
    const NavGraph *graph;
    const NavNode *node;
    const NavPlatform *platform; // the node's
    Timing timing;
    bool boosted; // a machine may carry Tansy beyond her usual range
    Rules rules;
    Level reduced_level; // for a crowded node, what `rules` points to
    SingleCell floors, boosters;
} Simulation;

static void shortlist_offer(Shortlist *list, int32_t index, Fixed distance)
{
    if (list->count == list->limit) {
        list->overflowed = true;
        int32_t furthest = 0;
        for (int32_t i = 1; i < list->count; i++)
            furthest = list->entries[i].distance > list->entries[furthest].distance ? i : furthest;
        if (distance >= list->entries[furthest].distance)
            return;
        list->count--;
        memmove(&list->entries[furthest], &list->entries[furthest + 1],
                (size_t)(list->count - furthest) * sizeof list->entries[0]);
    }
    list->entries[list->count].index = index;
    list->entries[list->count++].distance = distance;
}

static Fixed distance_to_box(Point point, Box box)
{
    return point_distance(
        point, (Point){clamp_i32(point.x, box.left, box.right), clamp_i32(point.y, box.top, box.bottom)});
}

static int32_t drive_of(const Level *level, const NavPlatform *platform)
{
    return platform->mover == NO_THING ? DRIVE_STILL : level->things[platform->mover].drive;
}

static int32_t clock_period_ticks(const Level *level, const NavPlatform *platform)
{
    return drive_of(level, platform) == DRIVE_CLOCK ? level->things[platform->mover].period_ticks : 0;
}

bool nav_is_usable_wind(const NavGraph *graph, const Level *level, int32_t thing)
{
    const Thing *wind = &level->things[thing];
    return machine_of(wind->kind)->is_wind &&
           (wind->always || wind->period_ticks || graph->thing_controls[thing] != NO_THING);
}

// Whether it may carry Tansy beyond her usual range, without the Understudy's help.
static bool is_booster(const NavGraph *graph, const Level *level, int32_t thing)
{
    const MachineCode *machine = machine_at(level, thing);
    return machine->is_wind ? nav_is_usable_wind(graph, level, thing) : machine->move_tansy != NULL;
}

// Choosing targets

static void list_machines(EdgeFinder *finder, const Level *level, Point at)
{
    finder->machines = (Shortlist){.limit = SHORTLIST_CAP};
    ThingList around = level_things_around(level, at);
    for (const int32_t *index = around.things; index < around.things + around.count; index++) {
        const Thing *thing = &level->things[*index];
        const MachineCode *machine = machine_of(thing->kind);
        if (is_booster(finder->graph, level, *index) || machine->floor == FLOOR_HATCH || machine->bears)
            shortlist_offer(&finder->machines, *index, distance_to_box(at, thing->sweep));
    }
}

// The boosters and trapdoors that may affect a jump.
typedef struct {
    int32_t things[SHORTLIST_CAP], count;
    int32_t period_ticks; // the longest of theirs, or 0
    bool boosted;
} MachinesBetween;

static void find_machines_between(const EdgeFinder *finder, const Level *level, Box target,
                                  MachinesBetween *machines)
{
    Point at = finder->graph->nodes[finder->node].at;
    Fixed nearest = clamp_i32(at.x, target.left, target.right);
    Box between = {min_i32(at.x, nearest), min_i32(at.y, target.top), max_i32(at.x, nearest),
                   max_i32(at.y, target.bottom)};
    machines->count = machines->period_ticks = 0;
    machines->boosted = false;
    for (int32_t i = 0; i < finder->machines.count; i++) {
        int32_t index = finder->machines.entries[i].index;
        const Thing *thing = &level->things[index];
        bool boosts = is_booster(finder->graph, level, index);
        if (!box_overlaps(box_grown(thing->sweep, TILE, boosts ? 4 * TILE : TILE), between))
            continue;
        machines->things[machines->count++] = index;
        machines->boosted |= boosts;
        machines->period_ticks = max_i32(machines->period_ticks, thing->always ? 0 : thing->period_ticks);
    }
}

// A fling from a ring goes about as far as a jump from above its pivot.
static bool in_usual_range(const Rules *rules, const NavPlatform *own, Point at, Box target)
{
    if (own->is_ring)
        at.y -= ring_cord(&rules->level->things[own->thing]) + HOOK_HANG;
    return nav_in_jump_range(rules, at, target);
}

static bool is_in_range(const EdgeFinder *finder, const Rules *rules, const NavPlatform *target)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    const NavPlatform *own = &finder->graph->platforms[node->platform];
    Fixed own_left = node->at.x - node->slot * TILE;
    Fixed take_off = clamp_i32(clamp_i32(node->at.x, target->sweep.left, target->sweep.right), own_left,
                               own_left + (own->slot_count - 1) * TILE);
    if (target == own || target->room != own->room || abs_i32(take_off - node->at.x) > MAX_RUN_UP)
        return false;
    if (in_usual_range(rules, own, node->at, target->sweep))
        return true;
    MachinesBetween machines;
    find_machines_between(finder, rules->level, target->sweep, &machines);
    return machines.boosted;
}

static TargetClass class_of(const Level *level, const NavPlatform *target)
{
    if (target->thing == NO_THING)
        return TARGET_FLOOR;
    return drive_of(level, target) == DRIVE_CLOCK ? TARGET_CLOCK_DECK : TARGET_OTHER_MACHINE;
}

static void insert_target_in_order(EdgeFinder *finder, int32_t platform)
{
    int32_t at = finder->target_count++;
    for (; at > 0 && finder->targets[at - 1] > platform; at--)
        finder->targets[at] = finder->targets[at - 1];
    finder->targets[at] = platform;
}

// Half of the nodes prefer near targets, which are the likeliest to be reached. The others choose at random,
// or all the nodes in a cluster of decks would choose one another, and no edge would leave it.
static void choose_targets(EdgeFinder *finder, const Rules *rules, WorkMeter *meter)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    list_machines(finder, rules->level, node->at);
    Shortlist lists[TARGET_CLASS_COUNT] = {[TARGET_FLOOR].limit = FLOOR_LIMIT,
                                           [TARGET_CLOCK_DECK].limit = CLOCK_DECK_LIMIT,
                                           [TARGET_OTHER_MACHINE].limit = OTHER_MACHINE_LIMIT};
    Random random = {(uint32_t)finder->node};
    Fixed jitter = random_below(&random, 2) ? SMALL_JITTER : LARGE_JITTER;
    NavScan scan = nav_scan_begin(finder->graph, rules->level, node->at, MAX_JUMP_DISTANCE);
    meter->spent += scan.things.count / 2;
    for (int32_t index = nav_scan_next(&scan); index != NO_PLATFORM; index = nav_scan_next(&scan)) {
        const NavPlatform *target = &finder->graph->platforms[index];
        meter->spent += 2 + finder->machines.count / 8;
        if (is_in_range(finder, rules, target))
            shortlist_offer(&lists[class_of(rules->level, target)], index,
                            distance_to_box(node->at, target->sweep) + random_below(&random, jitter));
    }
    for (const Shortlist *list = lists; list < lists + TARGET_CLASS_COUNT; list++)
        for (int32_t i = 0; i < list->count; i++)
            insert_target_in_order(finder, list->entries[i].index);
    finder->crowded = lists[TARGET_CLOCK_DECK].overflowed || lists[TARGET_OTHER_MACHINE].overflowed ||
                      finder->machines.overflowed;
}

// Simulating moves

static void cell_add(SingleCell *cell, int32_t thing)
{
    for (int32_t i = 0; i < cell->starts[1]; i++)
        if (cell->things[i] == thing)
            return;
    cell->things[cell->starts[1]++] = thing;
}

// Makes the mover see `thing` even if the node is crowded.
static void simulation_include(Simulation *sim, int32_t thing)
{
    const MachineCode *machine = machine_at(sim->rules.level, thing);
    if (machine->floor != FLOOR_NONE)
        cell_add(&sim->floors, thing);
    if (machine->move_tansy || sim->rules.level->things[thing].kind == THING_RING)
        cell_add(&sim->boosters, thing);
}

static ThingGrid grid_of(SingleCell *cell)
{
    return (ThingGrid){
        .cell_size = TILE, .columns = 1, .rows = 1, .starts = cell->starts, .things = cell->things};
}

static void simulation_init(Simulation *sim, EdgeFinder *finder, const Rules *rules, WorkMeter *meter)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    *sim = (Simulation){.finder = finder,
                        .meter = meter,
                        .graph = finder->graph,
                        .node = node,
                        .platform = &finder->graph->platforms[node->platform],
                        .rules = *rules};
    if (finder->crowded) {
        sim->reduced_level = *rules->level;
        sim->reduced_level.floors = grid_of(&sim->floors);
        sim->reduced_level.close = grid_of(&sim->boosters);
        sim->rules.level = &sim->reduced_level;
    }
    simulation_include(sim, sim->platform->thing);
    simulation_include(sim, node->trapdoor);

    // On a clock deck, the node's phase decides the tick.
    finder->tableau.tick = 1;
    nav_pose_platform(rules, &finder->tableau, sim->platform, node->phase);
    sim->timing.tick = finder->tableau.tick;
}

// As if it had been pulled one warning ago.
static void pose_lever(const Rules *rules, Tableau *tableau, int32_t lever)
{
    memset(tableau->triggers, 0, sizeof tableau->triggers);
    if (rules->level->things[lever].kind != THING_LEVER)
        return;
    LeverMachines machines = lever_machines(&rules->level->things[lever]);
    for (int32_t at = 0; at < min_i32(machines.count, TRIGGER_CAP); at++)
        tableau->triggers[at] = (Trigger){.thing = machines.things[at],
                                          .since = tableau->tick - rules->tuning->machinery.warn_ticks};
}

// Puts Tansy on the node, at rest, with the machinery at the simulation's timing.
static void simulation_restart(Simulation *sim)
{
    Tableau *tableau = &sim->finder->tableau;
    const NavPlatform *platform = sim->platform;
    memset(tableau->decks, 0, sizeof tableau->decks);
    memset(tableau->spent, 0, sizeof tableau->spent);
    if (sim->timing.driven) {
        const Thing *deck = &sim->rules.level->things[sim->timing.driven->mover];
        tableau->decks[deck->slot].progress =
            scale_i32(deck_full_progress(deck), sim->timing.driven_half_phases,
                      2 * (sim->timing.driven->phase_count - 1));
    }
    nav_pose_platform(&sim->rules, tableau, platform, sim->node->phase);
    tableau->tick = sim->timing.tick;
    tableau->room = platform->room;
    pose_lever(&sim->rules, tableau, sim->timing.control);

    Point at = nav_slot_position(sim->graph, &sim->rules, tableau, sim->node->platform, sim->node->slot);
    Body body = {.at = at, .footing = FOOTING_SOLID};
    if (platform->is_updraught || platform->is_ring)
        body.footing = FOOTING_AIR;
    else if (platform->thing != NO_THING)
        body = (Body){.at = at, .footing = FOOTING_DECK, .deck = platform->thing};
    else if (level_tile(sim->rules.level, tile_of(at.x), tile_of(at.y)) == TILE_BOARD)
        body.footing = FOOTING_BOARD;
    tableau->tansy = (Tansy){.body = body,
                             .facing = 1,
                             .gliding = platform->is_updraught,
                             .hook.ring = platform->is_ring ? platform->thing : NO_THING};
}

static void simulation_step(Simulation *sim, Steering *steering)
{
    Tableau *tableau = &sim->finder->tableau;
    Intent intent = steering_step(steering, sim->graph, &sim->rules, tableau);
    steering_pretend_attacks(&sim->rules, tableau, intent);
    machinery_step(&sim->rules, tableau);
    tansy_move(&sim->rules, tableau, intent);
    sim->meter->spent += work_of_body_tick(sim->rules.level, tableau->tansy.body.at);
}

// Of two edges to the same node, the cheaper is kept.
static void add_edge(EdgeFinder *finder, NavEdge edge)
{
    int32_t to = edge.to;
    if (to == NO_NODE || to == finder->node || finder->graph->nodes[to].blocked)
        return;
    edge.from = finder->node;
    edge.cost += finder->graph->nodes[to].trapdoor != NO_THING ? TRAPDOOR_COST : 0;
    edge.cost += edge.control != NO_THING ? CONTROL_COST : 0;
    for (NavEdge *known = finder->edges; known < finder->edges + finder->edge_count; known++)
        if (known->to == to) {
            *known = edge.cost < known->cost ? edge : *known;
            return;
        }
    if (finder->edge_count < NODE_EDGE_CAP)
        finder->edges[finder->edge_count++] = edge;
}

// Walks, rides and doors

static void add_walks(EdgeFinder *finder, const TansyTuning *tansy)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t slot = node->slot + side;
        if (slot < 0 || slot >= finder->graph->platforms[node->platform].slot_count)
            continue;
        Fixed speed = node->low_ceiling || node[side].low_ceiling ? tansy->crawl_speed : tansy->run_speed;
        add_edge(finder, (NavEdge){.to = finder->node + side,
                                   .cost = TILE / speed,
                                   .move = {MOVE_WALK, node->platform, slot}});
    }
}

// Standing still until a deck has moved to its next phase, or a trapdoor has opened.
static void add_ride(EdgeFinder *finder, const Rules *rules, int32_t control, WorkMeter *meter)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    const NavPlatform *platform = &finder->graph->platforms[node->platform];
    if (platform->is_updraught || (platform->mover == NO_THING && control == NO_THING &&
                                   rules->level->things[node->trapdoor].period_ticks == 0))
        return;
    Simulation sim;
    simulation_init(&sim, finder, rules, meter);
    sim.timing.control = control;
    simulation_restart(&sim);
    const Tansy *tansy = &finder->tableau.tansy;
    Steering steering = {.move = nav_move_wait(finder->graph, finder->node)};
    int32_t to = finder->node;
    while ((to == finder->node || to == NO_NODE) && steering.ticks < MAX_MOVE_TICKS &&
           tansy->state == TANSY_ON_STAGE) {
        simulation_step(&sim, &steering);
        to = nav_node_of_body(finder->graph, rules, &finder->tableau, &tansy->body);
    }
    add_edge(finder, (NavEdge){.to = to, .cost = steering.ticks, .move = steering.move, .control = control});
}

static void add_doors(EdgeFinder *finder, const Rules *rules)
{
    const NavNode *node = &finder->graph->nodes[finder->node];
    ThingList close = level_things_close(rules->level, node->at);
    for (const int32_t *index = close.things; index < close.things + close.count; index++) {
        const Thing *door = &rules->level->things[*index];
        if (door->kind == THING_DOOR && door->link != NO_THING &&
            finder->door_nodes[*index] == finder->node && thing_enabled(rules, &finder->tableau, *index))
            add_edge(finder, (NavEdge){.to = finder->door_nodes[door->link],
                                       .cost = DOOR_COST,
                                       .door = *index,
                                       .move = {MOVE_USE, node->platform, node->slot}});
    }
}

// Jumps, glides and drops

// Adds an edge to wherever Tansy lands. True if that is the platform that she steered for.
static bool try_move(Simulation *sim, NavMove move)
{
    const Tableau *tableau = &sim->finder->tableau;
    const Body *body = &tableau->tansy.body;
    Fixed too_low = sim->graph->platforms[move.platform].sweep.bottom + (sim->boosted ? 8 * TILE : TILE);
    simulation_restart(sim);
    // She seldom starts from rest on a ring, and pumping up from that would outlast the move.
    if (sim->platform->is_ring) {
        Point goal = nav_slot_position(sim->graph, &sim->rules, tableau, move.platform, move.slot);
        sim->finder->tableau.tansy.hook.speed =
            sign_i32(goal.x - body->at.x) * sim->rules.tuning->hook.catch_speed;
    }
    Steering steering = {.move = move};
    int32_t to = NO_NODE;
    while (to == NO_NODE) {
        simulation_step(sim, &steering);
        bool may_rise =
            body->speed.y <= 0 || tansy_is_hooked(&tableau->tansy) || steering.plunges_on != NO_THING;
        if (steering.ticks > MAX_MOVE_TICKS || tableau->tansy.state != TANSY_ON_STAGE ||
            (body->at.y > too_low && !may_rise))
            return false;
        to = steering_end_node(&steering, sim->graph, &sim->rules, tableau);
    }
    // Time in the air costs extra, so that the cheapest path walks to the edge and makes the shortest jump.
    int32_t cost = steering.ticks + (steering.was_airborne ? JUMP_COST + steering.ticks / 2 : 1);
    add_edge(sim->finder, (NavEdge){.to = to, .cost = cost, .move = move, .control = sim->timing.control});
    return sim->graph->nodes[to].platform == move.platform;
}

// Looks from where Tansy stands, from the top of a jump, and from just past the edge.
static bool has_line_of_sight(const Level *level, Point from, Point to)
{
    const Point offsets[] = {{0, -TILE}, {0, -6 * TILE}, {(to.x < from.x ? -2 : 2) * TILE, -1}};
    to.y -= 2 * TILE;
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        Point eye = point_plus(from, offsets[i]);
        if (level_sight_clear(level, (Point){from.x, from.y - TILE}, eye) &&
            level_sight_clear(level, eye, to))
            return true;
    }
    return false;
}

// A bounce on a drum, for what its plain throw does not reach; or through a paper floor.
static bool plunge_may_help(const Simulation *sim, Point goal)
{
    const MachineCode *own = machine_at(sim->rules.level, sim->platform->thing);
    if (own->is_spring)
        return !own->spring_needs_bounce;
    return machine_at(sim->rules.level, sim->node->trapdoor)->floor == FLOOR_PAPER &&
           goal.y > sim->node->at.y;
}

// Steers for the slot of `target` that is nearest to `offset_x` from Tansy, with each plausible kind of move
// in turn, until one arrives.
static void try_move_kinds(Simulation *sim, int32_t target, Fixed offset_x)
{
    const Rules *rules = &sim->rules;
    const Tableau *tableau = &sim->finder->tableau;
    simulation_restart(sim);
    Body body = tableau->tansy.body;
    NavMove move = nav_move_toward(sim->graph, rules, tableau, MOVE_WALK, target, body.at.x + offset_x);
    Point goal = nav_slot_position(sim->graph, rules, tableau, target, move.slot);
    if (!sim->boosted &&
        !in_usual_range(rules, sim->platform, body.at, (Box){goal.x, goal.y, goal.x, goal.y}))
        return;
    sim->meter->spent += point_distance(body.at, goal) / (TILE / 4);
    if (!has_line_of_sight(rules->level, body.at, goal)) {
        // A plunge takes her up or down to where it may be in sight.
        if (plunge_may_help(sim, goal))
            try_move(sim, (NavMove){MOVE_PLUNGE, target, move.slot});
        return;
    }

    if (sim->platform->is_ring) {
        if (!try_move(sim, (NavMove){MOVE_DRIFT, target, move.slot}))
            try_move(sim, (NavMove){MOVE_GLIDE, target, move.slot});
        return;
    }
    Fixed across = abs_i32(goal.x - body.at.x);
    bool hovering = sim->platform->is_updraught;
    bool at_edge = sim->node->slot == (goal.x < body.at.x ? 0 : sim->platform->slot_count - 1);
    bool below = goal.y > body.at.y - TILE / 4;
    bool adjoining = abs_i32(goal.y - body.at.y) < TILE / 2 && across < 4 * TILE;
    const bool plausible[MOVE_KIND_COUNT] = {
        [MOVE_WALK] = below && (at_edge || adjoining),
        [MOVE_DRIFT] = hovering || (at_edge && goal.y > body.at.y + TILE),
        [MOVE_DROP] = body_can_drop(rules, &body) && goal.y > body.at.y + TILE / 2,
        [MOVE_HOP] = !hovering && across < 4 * TILE,
        [MOVE_JUMP] = !hovering,
        [MOVE_GLIDE] = !hovering,
        [MOVE_VAULT] = !hovering && !below && across < 5 * TILE,
        [MOVE_PLUNGE] = plunge_may_help(sim, goal),
    };
    for (move.kind = MOVE_WALK; move.kind < MOVE_KIND_COUNT; move.kind++)
        if (plausible[move.kind] && try_move(sim, move))
            return;
}

// Directly under or over a platform, an obstacle on one side may leave the other side open.
static void try_both_sides(Simulation *sim, int32_t target)
{
    simulation_restart(sim);
    Fixed left = nav_slot_position(sim->graph, &sim->rules, &sim->finder->tableau, target, 0).x;
    Fixed right = left + (sim->graph->platforms[target].slot_count - 1) * TILE;
    try_move_kinds(sim, target, 2 * TILE);
    if (sim->node->at.x > left && sim->node->at.x < right + 2 * TILE)
        try_move_kinds(sim, target, -2 * TILE);
}

// Selects one of the timings at which the jump is worth trying. Returns how many there are.
static int32_t select_timing(Simulation *sim, const NavPlatform *target, int32_t machine_period_ticks,
                             int32_t number)
{
    const Level *level = sim->rules.level;
    if (sim->timing.control != NO_THING && drive_of(level, target) == DRIVE_WEIGHT) {
        sim->timing.driven = target;
        sim->timing.driven_half_phases = number;
        return 2 * target->phase_count - 1;
    }
    if (sim->platform->mover != target->mover && drive_of(level, target) == DRIVE_FERRY) {
        // A ferry waits wherever Tansy left it, so every second phase is tried.
        sim->timing.driven = target;
        sim->timing.driven_half_phases = 4 * number;
        return (target->phase_count + 1) / 2;
    }
    // On a clock deck she can only wait for whole periods of it; elsewhere, for any time.
    int32_t own_period = clock_period_ticks(level, sim->platform);
    int32_t period =
        clock_period_ticks(level, target) ? clock_period_ticks(level, target) : machine_period_ticks;
    // A ring is a smaller target than a deck.
    int32_t timings = target->is_ring ? 2 * TIMINGS_PER_PERIOD : TIMINGS_PER_PERIOD;
    sim->timing.tick += number * (own_period ? own_period : period / timings);
    return period == 0 || (own_period && own_period % period == 0) ? 1 : timings;
}

// What she could work to change a jump to `target`, or NO_THING.
static int32_t control_of_jump(const NavGraph *graph, const NavPlatform *target,
                               const MachinesBetween *machines)
{
    int32_t control = graph->thing_controls[target->mover != NO_THING ? target->mover : target->thing];
    for (int32_t i = 0; i < machines->count && control == NO_THING; i++)
        control = graph->thing_controls[machines->things[i]];
    return control;
}

void edge_finder_init(EdgeFinder *finder, const NavGraph *graph, const int32_t *door_nodes, bool second_house)
{
    *finder =
        (EdgeFinder){.graph = graph, .door_nodes = door_nodes, .tableau.run.second_house = second_house};
}

void edge_finder_begin_node(EdgeFinder *finder, const Rules *rules, int32_t node, WorkMeter *meter)
{
    finder->node = node;
    finder->edge_count = finder->target_count = finder->target = finder->timing = 0;
    if (finder->graph->nodes[node].blocked)
        return;
    choose_targets(finder, rules, meter);
    if (finder->graph->nodes[node].low_ceiling)
        finder->target_count = 0;
    add_walks(finder, &rules->tuning->tansy);
    add_ride(finder, rules, NO_THING, meter);
    const NavNode *own = &finder->graph->nodes[node];
    int32_t mover = finder->graph->platforms[own->platform].mover;
    int32_t control = finder->graph->thing_controls[mover != NO_THING ? mover : own->trapdoor];
    if (rules->level->things[control].kind == THING_LEVER)
        add_ride(finder, rules, control, meter);
    add_doors(finder, rules);
}

bool edge_finder_step(EdgeFinder *finder, const Rules *rules, WorkMeter *meter)
{
    if (finder->target == finder->target_count)
        return false;
    int32_t index = finder->targets[finder->target];
    const NavPlatform *target = &finder->graph->platforms[index];
    MachinesBetween machines;
    find_machines_between(finder, rules->level, target->sweep, &machines);

    Simulation sim;
    simulation_init(&sim, finder, rules, meter);
    simulation_include(&sim, target->thing);
    for (int32_t i = 0; i < machines.count; i++)
        simulation_include(&sim, machines.things[i]);
    sim.boosted = machines.boosted;
    int32_t control = control_of_jump(finder->graph, target, &machines);
    sim.timing.control = finder->controlled ? control : NO_THING;
    int32_t timing_count = select_timing(&sim, target, machines.period_ticks, finder->timing);
    try_both_sides(&sim, index);

    finder->timing = (finder->timing + 1) % timing_count;
    if (finder->timing == 0) {
        finder->controlled = !finder->controlled && control != NO_THING;
        finder->target += !finder->controlled;
    }
    return true;
}
