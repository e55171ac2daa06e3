#include "bot/prover/heuristic.h"

#include "sim/behaviour.h"
#include "sim/hook.h"
#include "sim/machinery.h"

#include <stdlib.h>

enum { TILE_BUDGET = 6 << 20, JUMP_TILES = 4, CLIMB_COST = 15 * TILE_COST, DOOR_COST = 4 * TILE_COST };
enum { MAX_WALLS = 1000, UNMEASURED = INT32_MAX, BATCH_TILES = 4096, WORK_PER_EXPANSION = 15 };

// The bits of Heuristic.terrain. The low ones hold the tile's room.
enum {
    ROOM_BITS = ROOM_CAP - 1,
    CLOSED = 1 << 4,
    SUPPORTED = 1 << 5,
    ABOVE_JUMP = 1 << 6,
    HAS_DOOR = 1 << 7
};

static int32_t tile_at(const Level *level, Point feet)
{
    return clamp_i32(tile_of(feet.y - 1), 0, level->height - 1) * level->width +
           clamp_i32(tile_of(feet.x), 0, level->width - 1);
}

// In tiles. The right and bottom edges are exclusive.
static Box tiles_under(const Level *level, Box box)
{
    return (Box){max_i32(tile_of(box.left), 0), max_i32(tile_of(box.top), 0),
                 min_i32(tile_of(box.right) + 1, level->width),
                 min_i32(tile_of(box.bottom - 1) + 1, level->height)};
}

static Work area_of(Box tiles)
{
    return (Work)max_i32(tiles.right - tiles.left, 0) * max_i32(tiles.bottom - tiles.top, 0);
}

static void paint(Heuristic *heuristic, Box box, int32_t kept_bits, int32_t bits)
{
    const Level *level = heuristic->rules.level;
    Box tiles = tiles_under(level, box);
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        for (int32_t column = tiles.left; column < tiles.right; column++) {
            uint8_t *tile = &heuristic->terrain[row * level->width + column];
            *tile = (uint8_t)((*tile & kept_bits) | bits);
        }
}

static void mark_column(Heuristic *heuristic, int32_t column)
{
    const Level *level = heuristic->rules.level;
    int32_t height = JUMP_TILES + 1;
    for (int32_t row = level->height - 1; row >= 0; row--) {
        uint8_t *terrain = &heuristic->terrain[row * level->width + column];
        Tile tile = level_tile(level, column, row);
        height = tile_supports(level_tile(level, column, row + 1)) || (*terrain & SUPPORTED) ? 0 : height + 1;
        if (tile_blocks(tile) || tile == TILE_DROP || tile_blocks(level_tile(level, column, row - 1)))
            *terrain |= CLOSED;
        if (height > JUMP_TILES)
            *terrain |= ABOVE_JUMP;
    }
}

static void mark_rooms(Heuristic *heuristic)
{
    const Level *level = heuristic->rules.level;
    for (int32_t room = 0; room < level->room_count; room++) {
        Box box = level->rooms[room].box;
        box.right--;
        paint(heuristic, box, 0, room);
    }
}

static void mark_thing(Heuristic *heuristic, const Thing *thing, WorkMeter *meter)
{
    const Level *level = heuristic->rules.level;
    const MachineCode *machine = machine_of(thing->kind);
    bool may_lift = machine->is_wind ? thing->travel.y < 0 : machine->move_tansy != NULL;
    if (machine->floor != FLOOR_NONE)
        paint(heuristic, box_moved(thing->sweep, (Point){0, -TILE}), ~0, SUPPORTED);
    else if (thing->kind == THING_PUPPET || may_lift)
        paint(heuristic, thing->sweep, ~0, SUPPORTED);
    else if (thing->kind == THING_RING)
        paint(heuristic, box_grown(thing->sweep, ring_cord(thing) + HOOK_HANG, HOOK_HANG), ~0, SUPPORTED);
    else if (thing->kind == THING_DOOR)
        heuristic->terrain[tile_at(level, box_feet(thing->box))] |= HAS_DOOR;
    meter->spent += area_of(tiles_under(level, thing->sweep)) / 8;
}

uint32_t level_key_items(const Level *level)
{
    uint32_t items = 0;
    for (const Thing *door = level->things; door < level->things + level->thing_count; door++)
        items |= door->kind == THING_DOOR ? 1U << door->item : 0;
    return items;
}

static bool is_end_goal(const Rules *rules, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    return !thing->second_house_only && thing_ends_stage(rules->cast, thing);
}

bool heuristic_create(Heuristic *heuristic, const Rules *rules, const Tableau *start)
{
    const Level *level = rules->level;
    int32_t tiles = level->width * level->height;
    *heuristic = (Heuristic){.rules = *rules, .terrain = calloc((size_t)tiles, 1), .goal_count = 1};
    if (!heuristic->terrain)
        return false;
    mark_rooms(heuristic);
    uint32_t key_items = level_key_items(level);
    int32_t max_goals = clamp_i32(TILE_BUDGET / tiles, 1, GOAL_CAP);
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (is_end_goal(rules, thing))
            heuristic->goals[GOAL_END].thing = thing;
        else if (heuristic->goal_count < max_goals && thing_enabled(rules, start, thing) &&
                 thing_is_key(&level->things[thing], key_items))
            heuristic->goals[heuristic->goal_count++].thing = thing;
    return true;
}

void heuristic_destroy(Heuristic *heuristic)
{
    for (int32_t goal = 0; goal < heuristic->goal_count; goal++)
        free(heuristic->goals[goal].distances);
    heap_free(&heuristic->frontier);
    free(heuristic->terrain);
    *heuristic = (Heuristic){0};
}

static bool relax(Heuristic *heuristic, int32_t tile, int32_t distance)
{
    int32_t *known = &heuristic->goals[heuristic->goals_done].distances[tile];
    if (distance >= *known)
        return true;
    *known = distance;
    return heap_push(&heuristic->frontier, (HeapEntry){distance, tile});
}

static bool add_sources(Heuristic *heuristic, int32_t index, WorkMeter *meter)
{
    const Level *level = heuristic->rules.level;
    Box box = level->things[index].sweep;
    Box tiles = tiles_under(level, box);
    meter->spent += area_of(tiles);
    bool ok = relax(heuristic, tile_at(level, box_feet(box)), 0);
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        for (int32_t column = tiles.left; column < tiles.right; column++)
            ok &= relax(heuristic, row * level->width + column, 0);
    return ok;
}

static bool begin_goal(Heuristic *heuristic, Goal *goal, WorkMeter *meter)
{
    const Level *level = heuristic->rules.level;
    int32_t tiles = level->width * level->height;
    goal->distances = calloc((size_t)tiles, sizeof *goal->distances);
    if (!goal->distances)
        return false;
    // With no goal, all distances are 0.
    for (int32_t tile = 0; tile < tiles; tile++)
        goal->distances[tile] = goal->thing == NO_THING ? 0 : UNMEASURED;
    meter->spent += tiles / 4;
    if (goal == &heuristic->goals[GOAL_END])
        return true;
    int32_t bearer = level->things[goal->thing].link;
    return add_sources(heuristic, bearer != NO_THING ? bearer : goal->thing, meter);
}

static bool relax_neighbour(Heuristic *heuristic, HeapEntry to, int32_t from, int32_t cost)
{
    uint8_t there = heuristic->terrain[to.value];
    uint8_t here = heuristic->terrain[from];
    bool blocked = (here & CLOSED) || (here & ROOM_BITS) != (there & ROOM_BITS);
    if (blocked && to.priority / WALL_COST < MAX_WALLS)
        cost += WALL_COST;
    return relax(heuristic, from, (int32_t)to.priority + cost);
}

static bool relax_through_doors(Heuristic *heuristic, HeapEntry to)
{
    const Level *level = heuristic->rules.level;
    bool ok = true;
    for (const Thing *door = level->things; door < level->things + level->thing_count; door++)
        if (door->kind == THING_DOOR && tile_at(level, box_feet(level->things[door->link].box)) == to.value)
            ok &= relax(heuristic, tile_at(level, box_feet(door->box)), (int32_t)to.priority + DOOR_COST);
    return ok;
}

static bool expand(Heuristic *heuristic, HeapEntry to)
{
    const Level *level = heuristic->rules.level;
    int32_t column = to.value % level->width;
    int32_t row = to.value / level->width;
    uint8_t terrain = heuristic->terrain[to.value];
    int32_t across = terrain & ABOVE_JUMP ? TILE_COST + 1 : TILE_COST;
    int32_t up = terrain & ABOVE_JUMP ? CLIMB_COST : TILE_COST;
    return (column == 0 || relax_neighbour(heuristic, to, to.value - 1, across)) &&
           (column == level->width - 1 || relax_neighbour(heuristic, to, to.value + 1, across)) &&
           (row == 0 || relax_neighbour(heuristic, to, to.value - level->width, TILE_COST / 2)) &&
           (row == level->height - 1 || relax_neighbour(heuristic, to, to.value + level->width, up)) &&
           (!(terrain & HAS_DOOR) || relax_through_doors(heuristic, to));
}

// Dijkstra's algorithm, backward from the goal.
static bool expand_batch(Heuristic *heuristic, const Goal *goal, WorkMeter *meter)
{
    for (int32_t count = 0; count < BATCH_TILES && heuristic->frontier.count > 0; count++) {
        HeapEntry nearest = heap_pop(&heuristic->frontier);
        bool has_door = heuristic->terrain[nearest.value] & HAS_DOOR;
        meter->spent += WORK_PER_EXPANSION + (has_door ? heuristic->rules.level->thing_count / 2 : 0);
        if (nearest.priority == goal->distances[nearest.value] && !expand(heuristic, nearest))
            return false;
    }
    heuristic->batch_count++;
    heuristic->goals_done += heuristic->frontier.count == 0;
    return true;
}

bool heuristic_step(Heuristic *heuristic, WorkMeter *meter)
{
    const Level *level = heuristic->rules.level;
    Goal *goal = &heuristic->goals[heuristic->goals_done];
    if (heuristic->things_marked < level->thing_count) {
        mark_thing(heuristic, &level->things[heuristic->things_marked++], meter);
        return true;
    }
    if (heuristic->columns_marked < level->width) {
        mark_column(heuristic, heuristic->columns_marked++);
        meter->spent += level->height;
        return true;
    }
    if (!goal->distances)
        return begin_goal(heuristic, goal, meter);
    // GOAL_END comes first, and may have many sources.
    if (heuristic->next_source < level->thing_count) {
        int32_t thing = heuristic->next_source++;
        return !is_end_goal(&heuristic->rules, thing) || add_sources(heuristic, thing, meter);
    }
    return expand_batch(heuristic, goal, meter);
}

int32_t heuristic_distance(const Heuristic *heuristic, int32_t goal, Point feet)
{
    return heuristic->goals[goal].distances[tile_at(heuristic->rules.level, feet)];
}
