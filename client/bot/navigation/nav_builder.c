// The build is a list of passes, each over tiles, things, nodes or edges. It can stop after any step.
#include "bot/navigation/nav_builder.h"

#include "bot/navigation/edge_finder.h"
#include "sim/hook.h"
#include "sim/machinery.h"

#include <stdlib.h>
#include <string.h>

enum {
    PHASE_LENGTH = PX(60), // of a deck's travel
    MIN_PHASES = 4,
    MAX_PHASES = 200,
    UPDRAUGHT_HOVER_DEPTH = PX(30), // how far below the top of the wind Tansy's middle hovers
    FIRST_CAPACITY = 1024,
};

typedef struct {
    NavGraph *graph;
    const Rules *rules; // these two are set only during run_passes
    WorkMeter *meter;
    Tableau tableau; // scratch, for posing decks

    int32_t passes_begun;
    int32_t item, item_count; // in the current pass
    bool failed;

    int32_t platform_capacity, edge_capacity;
    int32_t *door_nodes; // for each thing that is a door, the node in front of it
    EdgeFinder finder;
    bool finding; // the finder is part of the way through a node
} NavBuilder;

typedef struct CacheEntry {
    uint64_t stage_hash;
    int32_t second_house;
    NavGraph graph;
    NavBuilder *builder; // NULL once the graph is complete
    struct CacheEntry *next;
} CacheEntry;

struct NavCache {
    CacheEntry *entries;
};

// Returns zeroed memory, or fails the build.
static void *allocate(NavBuilder *builder, int32_t count, size_t size)
{
    void *array = calloc((size_t)count + 1, size);
    builder->failed |= !array;
    return array;
}

// Returns `array`, enlarged if necessary to hold `count`. If that fails the build, it is returned unchanged.
static void *reserve(NavBuilder *builder, void *array, int32_t *capacity, int32_t count, size_t size)
{
    if (array && count <= *capacity)
        return array;
    *capacity = max_i32(2 * count, FIRST_CAPACITY);
    void *larger = realloc(array, (size_t)*capacity * size);
    builder->failed |= !larger;
    return larger ? larger : array;
}

static void reset_decks(Tableau *tableau, int32_t tick)
{
    tableau->tick = tick;
    memset(tableau->decks, 0, sizeof tableau->decks);
}

// Controls

static int32_t begin_levers(NavBuilder *builder)
{
    int32_t count = builder->rules->level->thing_count;
    builder->graph->thing_controls = allocate(builder, count, sizeof(int32_t));
    return count;
}

static bool link_lever(NavBuilder *builder, int32_t index)
{
    const Thing *lever = &builder->rules->level->things[index];
    if (lever->kind != THING_LEVER || !thing_enabled(builder->rules, &builder->tableau, index))
        return true;
    LeverMachines machines = lever_machines(lever);
    for (int32_t at = 0; at < machines.count; at++)
        if (machines.things[at] != NO_THING)
            builder->graph->thing_controls[machines.things[at]] = index;
    return true;
}

// A deck that travels with another machine has that one's lever, or else has its partner to stand on.
static void link_driven_deck(NavBuilder *builder, int32_t index)
{
    const Level *level = builder->rules->level;
    const Thing *deck = &level->things[index];
    int32_t *controls = builder->graph->thing_controls;
    if (deck->drive != DRIVE_WEIGHT)
        return;
    int32_t lever = controls[level->driven_decks[deck->slot]];
    controls[index] = lever != NO_THING ? lever : deck->link;
}

// Platforms

static int32_t outermost_mover(const Level *level, int32_t thing)
{
    int32_t mover = NO_THING;
    for (; thing != NO_THING; thing = level->things[thing].carrier)
        if (level->things[thing].drive != DRIVE_STILL)
            mover = thing;
    return mover;
}

static int32_t count_phases(const Level *level, int32_t mover)
{
    if (mover == NO_THING)
        return 1;
    const Thing *deck = &level->things[mover];
    int32_t one_way =
        clamp_i32(point_distance(deck->travel, (Point){0}) / PHASE_LENGTH, MIN_PHASES, MAX_PHASES);
    return deck->drive == DRIVE_CLOCK ? 2 * one_way : one_way + 1;
}

static void count_nodes(NavBuilder *builder, int32_t added)
{
    builder->graph->node_count += added;
    builder->failed |= builder->graph->node_count > NAV_NODE_CAP;
}

static void add_platform(NavBuilder *builder, NavPlatform platform)
{
    NavGraph *graph = builder->graph;
    const Level *level = builder->rules->level;
    graph->platforms = reserve(builder, graph->platforms, &builder->platform_capacity,
                               graph->platform_count + 1, sizeof platform);
    if (builder->failed)
        return;
    platform.mover = outermost_mover(level, platform.thing);
    platform.phase_count = count_phases(level, platform.mover);
    platform.first_node = graph->node_count;
    platform.room = max_i32(level_room_at(level, (Point){platform.origin.x, platform.origin.y - 1}), 0);
    if (platform.thing == NO_THING)
        graph->floor_count++;
    else
        graph->thing_platforms[platform.thing] = graph->platform_count;
    graph->platforms[graph->platform_count++] = platform;
    count_nodes(builder, platform.slot_count * platform.phase_count);
}

// A trapdoor that stays in one place, and is sometimes shut, counts as part of the tile floor.
static int32_t trapdoor_at(NavBuilder *builder, Point feet)
{
    ThingList near = level_floors_near(builder->rules->level, feet);
    builder->meter->spent += near.count / 4;
    for (const int32_t *index = near.things; index < near.things + near.count; index++) {
        const Thing *thing = &builder->rules->level->things[*index];
        MachineFloor floor = machine_of(thing->kind)->floor;
        if ((floor == FLOOR_HATCH || floor == FLOOR_PAPER) && !thing->always && thing->carrier == NO_THING &&
            thing_enabled(builder->rules, &builder->tableau, *index) && feet.x >= thing->box.left &&
            feet.x <= thing->box.right && tile_of(thing->box.top + TILE / 2) == tile_of(feet.y))
            return *index;
    }
    return NO_THING;
}

static bool tansy_fits(const Rules *rules, Point feet, Fixed height)
{
    return !level_blocks(rules->level, box_standing(feet, rules->tuning->tansy.width, height));
}

static int32_t begin_floors(NavBuilder *builder)
{
    NavGraph *graph = builder->graph;
    graph->width = builder->rules->level->width;
    graph->height = builder->rules->level->height;
    graph->tile_nodes = allocate(builder, graph->width * graph->height, sizeof *graph->tile_nodes);
    return graph->width * graph->height;
}

// If Tansy can stand on the tile, it extends the floor to its left or begins a new one.
static bool add_floor_tile(NavBuilder *builder, int32_t tile)
{
    NavGraph *graph = builder->graph;
    const Rules *rules = builder->rules;
    int32_t column = tile % graph->width;
    int32_t row = tile / graph->width;
    Point feet = {column * TILE + TILE / 2, row * TILE};
    bool can_stand =
        row > 0 &&
        (tile_supports(level_tile(rules->level, column, row)) || trapdoor_at(builder, feet) != NO_THING) &&
        tansy_fits(rules, feet, rules->tuning->tansy.duck_height);
    graph->tile_nodes[tile] = can_stand ? graph->node_count : NO_NODE;
    if (can_stand && column > 0 && graph->tile_nodes[tile - 1] != NO_NODE) {
        NavPlatform *floor = &graph->platforms[graph->platform_count - 1];
        floor->slot_count++;
        floor->sweep.right += TILE;
        count_nodes(builder, 1);
    } else if (can_stand) {
        Box sweep = {feet.x, feet.y, (column + 1) * TILE, feet.y};
        add_platform(builder, (NavPlatform){.origin = feet, .sweep = sweep, .slot_count = 1});
    }
    return true;
}

static int32_t begin_machines(NavBuilder *builder)
{
    int32_t count = builder->rules->level->thing_count;
    builder->graph->thing_platforms = allocate(builder, count, sizeof(int32_t));
    return count;
}

static bool add_machine(NavBuilder *builder, int32_t index)
{
    const Thing *thing = &builder->rules->level->things[index];
    builder->graph->thing_platforms[index] = NO_PLATFORM;
    if (!thing_enabled(builder->rules, &builder->tableau, index))
        return true;
    link_driven_deck(builder, index);
    NavPlatform platform = {.thing = index, .sweep = thing->sweep, .slot_count = 1};
    Point top = {box_centre(thing->box).x, thing->box.top};
    if (machine_of(thing->kind)->floor == FLOOR_PLATFORM) {
        platform.slot_count = max_i32(1, (thing->box.right - thing->box.left) / TILE);
        platform.origin = (Point){top.x - (platform.slot_count - 1) * TILE / 2, top.y};
        add_platform(builder, platform);
    } else if (machine_of(thing->kind)->is_spring) {
        // She can stay over a drum for as long as she likes, as over an updraught.
        platform.is_updraught = true;
        platform.origin = (Point){top.x, top.y + thing->travel.y + TILE / 4};
        add_platform(builder, platform);
    } else if (thing->kind == THING_RING) {
        platform.is_ring = true;
        platform.origin = hook_resting_feet(builder->rules, thing->box);
        platform.sweep = box_moved(thing->sweep, point_minus(platform.origin, box_centre(thing->box)));
        add_platform(builder, platform);
    } else if (nav_is_usable_wind(builder->graph, builder->rules->level, index) && thing->travel.y < 0) {
        platform.is_updraught = true;
        platform.origin =
            (Point){top.x, top.y + UPDRAUGHT_HOVER_DEPTH + builder->rules->tuning->tansy.height / 2};
        add_platform(builder, platform);
    }
    return true;
}

// Nodes

static int32_t begin_nodes(NavBuilder *builder)
{
    NavGraph *graph = builder->graph;
    graph->nodes = allocate(builder, graph->node_count, sizeof *graph->nodes);
    return graph->node_count;
}

static bool place_node(NavBuilder *builder, int32_t index)
{
    NavGraph *graph = builder->graph;
    const Rules *rules = builder->rules;
    NavNode *node = &graph->nodes[index];
    node->platform = index == 0 ? 0 : node[-1].platform;
    if (node->platform + 1 < graph->platform_count &&
        graph->platforms[node->platform + 1].first_node == index)
        node->platform++;

    const NavPlatform *platform = &graph->platforms[node->platform];
    node->slot = (index - platform->first_node) % platform->slot_count;
    node->phase = (index - platform->first_node) / platform->slot_count;
    reset_decks(&builder->tableau, 0);
    nav_pose_platform(rules, &builder->tableau, platform, node->phase);
    node->at = nav_slot_position(graph, rules, &builder->tableau, node->platform, node->slot);
    node->trapdoor = platform->thing == NO_THING ? trapdoor_at(builder, node->at) : NO_THING;
    node->low_ceiling = !tansy_fits(rules, node->at, rules->tuning->tansy.height);
    node->blocked = !tansy_fits(rules, node->at, rules->tuning->tansy.duck_height);
    return true;
}

static int32_t begin_doors(NavBuilder *builder)
{
    int32_t count = builder->rules->level->thing_count;
    builder->door_nodes = allocate(builder, count, sizeof(int32_t));
    reset_decks(&builder->tableau, 1);
    return count;
}

static bool locate_door(NavBuilder *builder, int32_t index)
{
    const Level *level = builder->rules->level;
    if (level->things[index].kind != THING_DOOR)
        return true;
    Point feet = box_feet(level->things[index].box);
    builder->door_nodes[index] = nav_node_below(builder->graph, builder->rules, &builder->tableau, feet);
    builder->meter->spent += work_of_node_below(level, feet);
    return true;
}

// Edges

static int32_t begin_edges(NavBuilder *builder)
{
    edge_finder_init(&builder->finder, builder->graph, builder->door_nodes,
                     builder->tableau.run.second_house);
    return builder->graph->node_count;
}

static void store_edges(NavBuilder *builder, NavNode *node, const NavEdge *edges, int32_t count)
{
    NavGraph *graph = builder->graph;
    builder->failed |= graph->edge_count + count > NAV_EDGE_CAP;
    graph->edges =
        reserve(builder, graph->edges, &builder->edge_capacity, graph->edge_count + count, sizeof *edges);
    if (builder->failed)
        return;
    node->first_edge = graph->edge_count;
    node->edge_count = count;
    for (const NavEdge *edge = edges; edge < edges + count; edge++) {
        graph->edges[graph->edge_count++] = *edge;
        graph->nodes[edge->to].incoming_count++;
    }
}

static bool find_edges(NavBuilder *builder, int32_t node)
{
    EdgeFinder *finder = &builder->finder;
    if (!builder->finding)
        edge_finder_begin_node(finder, builder->rules, node, builder->meter);
    builder->finding = edge_finder_step(finder, builder->rules, builder->meter);
    if (!builder->finding)
        store_edges(builder, &builder->graph->nodes[node], finder->edges, finder->edge_count);
    return !builder->finding;
}

// The last two passes are a counting sort of the edges by the node that they reach. The first points each
// node at the end of its range, and the second fills the range backward.
static int32_t begin_incoming_ranges(NavBuilder *builder)
{
    return builder->graph->node_count;
}

static bool size_incoming_range(NavBuilder *builder, int32_t index)
{
    NavNode *node = &builder->graph->nodes[index];
    node->first_incoming = (index == 0 ? 0 : node[-1].first_incoming) + node->incoming_count;
    return true;
}

static int32_t begin_incoming_edges(NavBuilder *builder)
{
    NavGraph *graph = builder->graph;
    graph->incoming = allocate(builder, graph->edge_count, sizeof *graph->incoming);
    return graph->edge_count;
}

static bool list_incoming_edge(NavBuilder *builder, int32_t edge)
{
    NavGraph *graph = builder->graph;
    graph->incoming[--graph->nodes[graph->edges[edge].to].first_incoming] = edge;
    return true;
}

static const struct {
    int32_t (*begin)(NavBuilder *builder);           // returns the number of items
    bool (*step)(NavBuilder *builder, int32_t item); // true when the item is finished
    Work step_work;                                  // besides what the step counts itself
} PASSES[] = {
    {begin_levers, link_lever, 1},
    {begin_floors, add_floor_tile, 2},
    {begin_machines, add_machine, 5},
    {begin_nodes, place_node, 10},
    {begin_doors, locate_door, 1},
    {begin_edges, find_edges, 20},
    {begin_incoming_ranges, size_incoming_range, 1},
    {begin_incoming_edges, list_incoming_edge, 1},
};

static bool is_finished(const NavBuilder *builder)
{
    return builder->failed ||
           (builder->passes_begun == COUNT_OF(PASSES) && builder->item == builder->item_count);
}

// True once the graph is complete.
static bool run_passes(NavBuilder *builder, const Rules *rules, WorkMeter *meter)
{
    builder->rules = rules;
    builder->meter = meter;
    while (!is_finished(builder) && work_remains(meter)) {
        if (builder->item == builder->item_count) {
            builder->item = 0;
            builder->item_count = PASSES[builder->passes_begun++].begin(builder);
        } else {
            builder->item += PASSES[builder->passes_begun - 1].step(builder, builder->item);
            meter->spent += PASSES[builder->passes_begun - 1].step_work;
        }
    }
    if (builder->failed)
        nav_graph_clear(builder->graph);
    return is_finished(builder);
}

// The cache

static void free_builder(CacheEntry *entry)
{
    if (entry->builder)
        free(entry->builder->door_nodes);
    free(entry->builder);
    entry->builder = NULL;
}

NavCache *nav_cache_create(void)
{
    return calloc(1, sizeof(NavCache));
}

void nav_cache_destroy(NavCache *cache)
{
    while (cache && cache->entries) {
        CacheEntry *entry = cache->entries;
        cache->entries = entry->next;
        free_builder(entry);
        nav_graph_clear(&entry->graph);
        free(entry);
    }
    free(cache);
}

// NULL if memory ran out.
static CacheEntry *find_or_add(NavCache *cache, uint64_t stage_hash, int32_t second_house)
{
    for (CacheEntry *entry = cache->entries; entry; entry = entry->next)
        if (entry->stage_hash == stage_hash && entry->second_house == second_house)
            return entry;
    CacheEntry *entry = malloc(sizeof *entry);
    if (!entry)
        return NULL;
    *entry =
        (CacheEntry){stage_hash, second_house, .builder = malloc(sizeof(NavBuilder)), .next = cache->entries};
    if (entry->builder)
        *entry->builder = (NavBuilder){.graph = &entry->graph, .tableau.run.second_house = second_house};
    cache->entries = entry;
    return entry;
}

const NavGraph *nav_cache_get(NavCache *cache, const Rules *rules, const Tableau *tableau, WorkMeter *meter)
{
    static const NavGraph EMPTY = {0};
    CacheEntry *entry = find_or_add(cache, rules->level->hash, tableau->run.second_house);
    if (!entry)
        return &EMPTY;
    if (entry->builder && run_passes(entry->builder, rules, meter))
        free_builder(entry);
    return entry->builder ? NULL : &entry->graph;
}
