#include "bot/prover/heuristic.h"

#include "sim/machinery.h"

#include <stdlib.h>

enum { TILE_BUDGET = 6 << 20, JUMP_TILES = 4, CLIMB_COST = 15 * TILE_COST, DOOR_COST = 4 * TILE_COST };
enum { MOST_WALLS = 1000, UNMEASURED = INT32_MAX };

// What a tile is like for her feet. The low bits hold its room.
enum {
    ROOM_BITS = ROOM_CAP - 1,
    CLOSED = 1 << 4,
    SUPPORTED = 1 << 5,
    ABOVE_JUMP = 1 << 6,
    DOORSTEP = 1 << 7
};

static int32_t tile_at(const Level *level, Point feet)
{
    return clamp_i32(tile_of(feet.y - 1), 0, level->height - 1) * level->width +
           clamp_i32(tile_of(feet.x), 0, level->width - 1);
}

// In tiles, with the right and bottom edges outside it.
static Box tiles_under(const Level *level, Box box)
{
    return (Box){max_i32(tile_of(box.left), 0), max_i32(tile_of(box.top), 0),
                 min_i32(tile_of(box.right) + 1, level->width),
                 min_i32(tile_of(box.bottom - 1) + 1, level->height)};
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

static void survey_column(Heuristic *heuristic, int32_t column)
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

static void survey_terrain(Heuristic *heuristic)
{
    const Level *level = heuristic->rules.level;
    for (int32_t room = 0; room < level->room_count; room++) {
        Box box = level->rooms[room].box;
        box.right--;
        paint(heuristic, box, 0, room);
    }
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Box sweep = thing->sweep;
        if (thing->kind == THING_DECK || thing->kind == THING_TRAPDOOR)
            paint(heuristic, box_moved(sweep, (Point){0, -TILE}), ~0, SUPPORTED);
        else if (thing->kind == THING_PUPPET || (thing->kind == THING_WIND && thing->travel.y < 0))
            paint(heuristic, sweep, ~0, SUPPORTED);
        else if (thing->kind == THING_DOOR)
            heuristic->terrain[tile_at(level, box_feet(thing->box))] |= DOORSTEP;
    }
    for (int32_t column = 0; column < level->width; column++)
        survey_column(heuristic, column);
}

bool thing_is_key(const Level *level, int32_t thing)
{
    const Thing *pickup = &level->things[thing];
    if (pickup->kind != THING_PICKUP || pickup->pickup != PICKUP_ITEM)
        return false;
    for (const Thing *door = level->things; door < level->things + level->thing_count; door++)
        if (door->kind == THING_DOOR && door->item == pickup->item)
            return true;
    return false;
}

static bool ends_the_act(const Rules *rules, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    return !thing->second_house_only &&
           (thing->kind == THING_EXIT ||
            (thing->kind == THING_PUPPET &&
             rules->cast->types[thing->actor_type].behaviour == BEHAVIOUR_METRONOME));
}

bool heuristic_create(Heuristic *heuristic, const Rules *rules, const Tableau *opening)
{
    const Level *level = rules->level;
    int32_t tiles = level->width * level->height;
    *heuristic = (Heuristic){.rules = *rules, .terrain = calloc((size_t)tiles, 1), .goal_count = 1};
    if (!heuristic->terrain)
        return false;
    survey_terrain(heuristic);
    int32_t most = clamp_i32(TILE_BUDGET / tiles, 1, GOAL_CAP);
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (ends_the_act(rules, thing))
            heuristic->goals[GOAL_END].thing = thing;
        else if (heuristic->goal_count < most && thing_enabled(rules, opening, thing) &&
                 thing_is_key(level, thing))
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

static bool bring_nearer(Heuristic *heuristic, int32_t tile, int32_t distance)
{
    int32_t *known = &heuristic->goals[heuristic->goals_measured].distances[tile];
    if (distance >= *known)
        return true;
    *known = distance;
    return heap_add(&heuristic->frontier, (HeapEntry){distance, tile});
}

static bool add_sources(Heuristic *heuristic, int32_t index)
{
    const Level *level = heuristic->rules.level;
    Box box = level->things[index].sweep;
    Box tiles = tiles_under(level, box);
    bool ok = bring_nearer(heuristic, tile_at(level, box_feet(box)), 0);
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        for (int32_t column = tiles.left; column < tiles.right; column++)
            ok &= bring_nearer(heuristic, row * level->width + column, 0);
    return ok;
}

static bool begin_goal(Heuristic *heuristic, Goal *goal)
{
    const Level *level = heuristic->rules.level;
    int32_t tiles = level->width * level->height;
    goal->distances = calloc((size_t)tiles, sizeof *goal->distances);
    if (!goal->distances)
        return false;
    // With no goal, everywhere is as near as anywhere.
    for (int32_t tile = 0; tile < tiles; tile++)
        goal->distances[tile] = goal->thing == NO_THING ? 0 : UNMEASURED;
    if (goal != &heuristic->goals[GOAL_END]) {
        int32_t bearer = level->things[goal->thing].link;
        return add_sources(heuristic, bearer != NO_THING ? bearer : goal->thing);
    }
    bool ok = true;
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        ok &= !ends_the_act(&heuristic->rules, thing) || add_sources(heuristic, thing);
    return ok;
}

static bool step_back(Heuristic *heuristic, HeapEntry to, int32_t from, int32_t cost)
{
    uint8_t there = heuristic->terrain[to.value];
    uint8_t here = heuristic->terrain[from];
    bool barred = (here & CLOSED) || (here & ROOM_BITS) != (there & ROOM_BITS);
    if (barred && to.priority / WALL_COST < MOST_WALLS)
        cost += WALL_COST;
    return bring_nearer(heuristic, from, (int32_t)to.priority + cost);
}

static bool step_back_through_doors(Heuristic *heuristic, HeapEntry to)
{
    const Level *level = heuristic->rules.level;
    bool ok = true;
    for (const Thing *door = level->things; door < level->things + level->thing_count; door++)
        if (door->kind == THING_DOOR && tile_at(level, box_feet(level->things[door->link].box)) == to.value)
            ok &= bring_nearer(heuristic, tile_at(level, box_feet(door->box)),
                               (int32_t)to.priority + DOOR_COST);
    return ok;
}

static bool spread_from(Heuristic *heuristic, HeapEntry to)
{
    const Level *level = heuristic->rules.level;
    int32_t column = to.value % level->width;
    int32_t row = to.value / level->width;
    uint8_t terrain = heuristic->terrain[to.value];
    int32_t across = terrain & ABOVE_JUMP ? TILE_COST + 1 : TILE_COST;
    int32_t up = terrain & ABOVE_JUMP ? CLIMB_COST : TILE_COST;
    return (column == 0 || step_back(heuristic, to, to.value - 1, across)) &&
           (column == level->width - 1 || step_back(heuristic, to, to.value + 1, across)) &&
           (row == 0 || step_back(heuristic, to, to.value - level->width, TILE_COST / 2)) &&
           (row == level->height - 1 || step_back(heuristic, to, to.value + level->width, up)) &&
           (!(terrain & DOORSTEP) || step_back_through_doors(heuristic, to));
}

bool heuristic_advance(Heuristic *heuristic, int32_t tiles)
{
    Goal *goal = &heuristic->goals[heuristic->goals_measured];
    if (!goal->distances && !begin_goal(heuristic, goal))
        return false;
    for (; tiles > 0 && heuristic->frontier.count > 0; tiles--) {
        HeapEntry nearest = heap_take(&heuristic->frontier);
        if (nearest.priority == goal->distances[nearest.value] && !spread_from(heuristic, nearest))
            return false;
    }
    heuristic->goals_measured += heuristic->frontier.count == 0;
    return true;
}

int32_t heuristic_distance(const Heuristic *heuristic, int32_t goal, Point feet)
{
    return heuristic->goals[goal].distances[tile_at(heuristic->rules.level, feet)];
}
