#include "bot/prover/compass.h"

#include "sim/machinery.h"

#include <stdlib.h>

enum { TILE_BUDGET = 6 << 20, JUMP_TILES = 4, CLIMB = 15 * STRIDE, DOORWAY = 4 * STRIDE };
enum { MOST_BARRIERS = 1000, UNMEASURED = INT32_MAX };

// What a tile is like for her feet. The low bits hold its room.
enum { ROOM_BITS = ROOM_CAP - 1, CLOSED = 1 << 4, BUOYED = 1 << 5, LOFTY = 1 << 6, DOORSTEP = 1 << 7 };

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

static void paint(Compass *compass, Box box, int32_t kept_bits, int32_t bits)
{
    const Level *level = compass->rules.level;
    Box tiles = tiles_under(level, box);
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        for (int32_t column = tiles.left; column < tiles.right; column++) {
            uint8_t *tile = &compass->terrain[row * level->width + column];
            *tile = (uint8_t)((*tile & kept_bits) | bits);
        }
}

static void survey_column(Compass *compass, int32_t column)
{
    const Level *level = compass->rules.level;
    int32_t height = JUMP_TILES + 1;
    for (int32_t row = level->height - 1; row >= 0; row--) {
        uint8_t *terrain = &compass->terrain[row * level->width + column];
        Tile tile = level_tile(level, column, row);
        height = tile_bears(level_tile(level, column, row + 1)) || (*terrain & BUOYED) ? 0 : height + 1;
        if (tile_blocks(tile) || tile == TILE_DROP || tile_blocks(level_tile(level, column, row - 1)))
            *terrain |= CLOSED;
        if (height > JUMP_TILES)
            *terrain |= LOFTY;
    }
}

static void survey_terrain(Compass *compass)
{
    const Level *level = compass->rules.level;
    for (int32_t room = 0; room < level->room_count; room++) {
        Box box = level->rooms[room].box;
        box.right--;
        paint(compass, box, 0, room);
    }
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Box sweep = thing->sweep;
        if (thing->kind == THING_DECK || thing->kind == THING_TRAPDOOR)
            paint(compass, box_moved(sweep, (Point){0, -TILE}), ~0, BUOYED);
        else if (thing->kind == THING_PUPPET || (thing->kind == THING_WIND && thing->travel.y < 0))
            paint(compass, sweep, ~0, BUOYED);
        else if (thing->kind == THING_DOOR)
            compass->terrain[tile_at(level, box_feet(thing->box))] |= DOORSTEP;
    }
    for (int32_t column = 0; column < level->width; column++)
        survey_column(compass, column);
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
           (thing->kind == THING_EXIT || (thing->kind == THING_PUPPET &&
                                          rules->cast->parts[thing->part].behaviour == BEHAVIOUR_METRONOME));
}

bool compass_create(Compass *compass, const Rules *rules, const Tableau *opening)
{
    const Level *level = rules->level;
    int32_t tiles = level->width * level->height;
    *compass = (Compass){.rules = *rules, .terrain = calloc((size_t)tiles, 1), .needle_count = 1};
    if (!compass->terrain)
        return false;
    survey_terrain(compass);
    int32_t most = clamp_i32(TILE_BUDGET / tiles, 1, NEEDLE_CAP);
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (ends_the_act(rules, thing))
            compass->needles[TO_THE_END].thing = thing;
        else if (compass->needle_count < most && thing_billed(rules, opening, thing) &&
                 thing_is_key(level, thing))
            compass->needles[compass->needle_count++].thing = thing;
    return true;
}

void compass_destroy(Compass *compass)
{
    for (int32_t needle = 0; needle < compass->needle_count; needle++)
        free(compass->needles[needle].distances);
    agenda_free(&compass->frontier);
    free(compass->terrain);
    *compass = (Compass){0};
}

static bool bring_nearer(Compass *compass, int32_t tile, int32_t distance)
{
    int32_t *known = &compass->needles[compass->needles_set].distances[tile];
    if (distance >= *known)
        return true;
    *known = distance;
    return agenda_add(&compass->frontier, (Entry){distance, tile});
}

static bool aim_at(Compass *compass, int32_t index)
{
    const Level *level = compass->rules.level;
    Box box = level->things[index].sweep;
    Box tiles = tiles_under(level, box);
    bool well = bring_nearer(compass, tile_at(level, box_feet(box)), 0);
    for (int32_t row = tiles.top; row < tiles.bottom; row++)
        for (int32_t column = tiles.left; column < tiles.right; column++)
            well &= bring_nearer(compass, row * level->width + column, 0);
    return well;
}

static bool begin_needle(Compass *compass, Needle *needle)
{
    const Level *level = compass->rules.level;
    int32_t tiles = level->width * level->height;
    needle->distances = calloc((size_t)tiles, sizeof *needle->distances);
    if (!needle->distances)
        return false;
    // With nothing to point to, everywhere is as near as anywhere.
    for (int32_t tile = 0; tile < tiles; tile++)
        needle->distances[tile] = needle->thing == NO_THING ? 0 : UNMEASURED;
    if (needle != &compass->needles[TO_THE_END]) {
        int32_t bearer = level->things[needle->thing].link;
        return aim_at(compass, bearer != NO_THING ? bearer : needle->thing);
    }
    bool well = true;
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        well &= !ends_the_act(&compass->rules, thing) || aim_at(compass, thing);
    return well;
}

static bool step_back(Compass *compass, Entry to, int32_t from, int32_t cost)
{
    uint8_t there = compass->terrain[to.subject];
    uint8_t here = compass->terrain[from];
    bool barred = (here & CLOSED) || (here & ROOM_BITS) != (there & ROOM_BITS);
    if (barred && to.due / BARRIER < MOST_BARRIERS)
        cost += BARRIER;
    return bring_nearer(compass, from, (int32_t)to.due + cost);
}

static bool step_back_through_doors(Compass *compass, Entry to)
{
    const Level *level = compass->rules.level;
    bool well = true;
    for (const Thing *door = level->things; door < level->things + level->thing_count; door++)
        if (door->kind == THING_DOOR && tile_at(level, box_feet(level->things[door->link].box)) == to.subject)
            well &= bring_nearer(compass, tile_at(level, box_feet(door->box)), (int32_t)to.due + DOORWAY);
    return well;
}

static bool spread_from(Compass *compass, Entry to)
{
    const Level *level = compass->rules.level;
    int32_t column = to.subject % level->width;
    int32_t row = to.subject / level->width;
    uint8_t terrain = compass->terrain[to.subject];
    int32_t across = terrain & LOFTY ? STRIDE + 1 : STRIDE;
    int32_t up = terrain & LOFTY ? CLIMB : STRIDE;
    return (column == 0 || step_back(compass, to, to.subject - 1, across)) &&
           (column == level->width - 1 || step_back(compass, to, to.subject + 1, across)) &&
           (row == 0 || step_back(compass, to, to.subject - level->width, STRIDE / 2)) &&
           (row == level->height - 1 || step_back(compass, to, to.subject + level->width, up)) &&
           (!(terrain & DOORSTEP) || step_back_through_doors(compass, to));
}

bool compass_set(Compass *compass, int32_t tiles)
{
    Needle *needle = &compass->needles[compass->needles_set];
    if (!needle->distances && !begin_needle(compass, needle))
        return false;
    for (; tiles > 0 && compass->frontier.count > 0; tiles--) {
        Entry nearest = agenda_take(&compass->frontier);
        if (nearest.due == needle->distances[nearest.subject] && !spread_from(compass, nearest))
            return false;
    }
    compass->needles_set += compass->frontier.count == 0;
    return true;
}

int32_t compass_distance(const Compass *compass, int32_t needle, Point feet)
{
    return compass->needles[needle].distances[tile_at(compass->rules.level, feet)];
}
