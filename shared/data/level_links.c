// What the things of a stage have to do with one another and with its tiles.
#include "data/level_build.h"

#include "base/words.h"

enum { CARRIER_DEPTH_LIMIT = 3, DECK_SPEED_LIMIT = PX(10) };
#define KIND(kind) (1U << (kind))

static bool refuse(const Thing *thing, const char *cause, Error *error)
{
    Point feet = box_feet(thing->box);
    return error_set(error, TR("object %d, at x %d, y %d: %s"), thing->id, fixed_to_pixels(feet.x),
                     fixed_to_pixels(feet.y), cause);
}

// Turns a map id into an index. False if it names nothing of those kinds.
static bool resolve(const Level *level, int32_t *link, unsigned kinds)
{
    if (*link == 0)
        return true;
    for (int32_t index = 1; index < level->thing_count; index++)
        if (level->things[index].id == *link) {
            *link = index;
            return (KIND(level->things[index].kind) & kinds) != 0;
        }
    return false;
}

static bool resolve_links(Level *level, int32_t index, Error *error)
{
    static const struct {
        unsigned kinds;
        const char *fault;
    } links[THING_KIND_COUNT] = {
        [THING_PUPPET] = {KIND(THING_CRANK), TR_LATER("crank: must link to a crank")},
        [THING_WING_DOOR] = {KIND(THING_CRANK), TR_LATER("crank: must link to a crank")},
        [THING_PICKUP] = {KIND(THING_PUPPET), TR_LATER("bearer: must link to a puppet")},
        [THING_DECK] = {KIND(THING_DECK), TR_LATER("partner: must link to a deck")},
        [THING_DOOR] = {KIND(THING_DOOR), TR_LATER("to: must link to a door")},
        [THING_LEVER] = {KIND(THING_TRAPDOOR) | KIND(THING_WIND) | KIND(THING_SANDBAG),
                         TR_LATER("pulls: must link to a trapdoor, a wind or a sandbag")},
    };
    Thing *thing = &level->things[index];
    for (int32_t other = 0; other < index; other++)
        if (level->things[other].id == thing->id)
            return refuse(thing, TR("another object has the same id"), error);
    if (!resolve(level, &thing->carrier, KIND(THING_DECK)))
        return refuse(thing, TR("rides: must link to a deck"), error);
    if (!resolve(level, &thing->link, links[thing->kind].kinds))
        return refuse(thing, TR(links[thing->kind].fault), error);
    if (thing->kind == THING_PICKUP && thing->link != NO_THING) {
        if (level->things[thing->link].bears != NO_THING)
            return refuse(thing, TR("bearer: that puppet already carries something"), error);
        level->things[thing->link].bears = index;
    }
    return true;
}

static bool give_gear(Level *level, int32_t index, int32_t *wing_doors, Error *error)
{
    Thing *thing = &level->things[index];
    if (thing->kind == THING_WING_DOOR) {
        thing->gear = (*wing_doors)++;
        return *wing_doors <= WING_CAP || refuse(thing, TR("the stage has too many wing doors"), error);
    }
    if (thing->kind != THING_DECK || thing->drive < DRIVE_WEIGHT || thing->link != NO_THING)
        return true;
    if (level->gear_count == GEAR_CAP)
        return refuse(thing, TR("the stage has too many weighted decks and ferries"), error);
    thing->gear = level->gear_count++;
    level->gear_decks[thing->gear] = index;
    return true;
}

static bool check_deck(const Level *level, Thing *deck, Error *error)
{
    if (deck->link != NO_THING) {
        const Thing *partner = &level->things[deck->link];
        if (deck->drive != DRIVE_WEIGHT || partner->drive != DRIVE_WEIGHT || partner->link != NO_THING)
            return refuse(deck, TR("partner: both must be weight decks, and only one may link"), error);
        deck->gear = partner->gear;
        deck->period_ticks = partner->period_ticks;
    }
    if (deck->drive == DRIVE_STILL)
        return true;
    // An eased deck that also comes back peaks at three times its mean outward speed.
    int32_t peak = deck->drive == DRIVE_CLOCK ? 3 : 1;
    Fixed way = max_i32(abs_i32(deck->travel.x), abs_i32(deck->travel.y));
    return way / deck->period_ticks * peak <= DECK_SPEED_LIMIT ||
           refuse(deck, TR("period: too short for so long a travel"), error);
}

static bool find_sweep(const Level *level, Thing *thing, Error *error)
{
    thing->sweep = thing->box;
    const Thing *mover = thing;
    for (int depth = 0; depth <= CARRIER_DEPTH_LIMIT; depth++) {
        if (mover->kind == THING_DECK) {
            thing->sweep.left += min_i32(mover->travel.x, 0);
            thing->sweep.right += max_i32(mover->travel.x, 0);
            thing->sweep.top += min_i32(mover->travel.y, 0);
            thing->sweep.bottom += max_i32(mover->travel.y, 0);
        }
        if (mover->carrier == NO_THING)
            return true;
        mover = &level->things[mover->carrier];
    }
    return refuse(thing, TR("rides: decks ride one another too deep, or in a ring"), error);
}

static bool find_room(const Level *level, Thing *thing, Error *error)
{
    for (thing->room = 0; thing->room < level->room_count; thing->room++)
        if (box_contains(level->rooms[thing->room].box, box_centre(thing->box)))
            return true;
    return refuse(thing, TR("lies outside every room of the map"), error);
}

static Fixed fall_from(const Level *level, Point from)
{
    int32_t row = tile_of(from.y);
    while (row < level->height && !tile_bears(level_tile(level, tile_of(from.x), row)))
        row++;
    return max_i32(row * TILE - from.y, 0);
}

static Fixed floor_length_at(const Level *level, const Thing *door)
{
    if (door->carrier != NO_THING)
        return level->things[door->carrier].box.right - level->things[door->carrier].box.left;
    Point feet = box_feet(door->box);
    int32_t row = tile_of(feet.y + fall_from(level, feet));
    int32_t tiles = -1;
    for (int32_t way = -1; way <= 1; way += 2)
        for (int32_t column = tile_of(feet.x);
             tile_bears(level_tile(level, column, row)) && !tile_blocks(level_tile(level, column, row - 1));
             column += way)
            tiles++;
    return max_i32(tiles, 0) * TILE;
}

static bool suit_to_floor(const Level *level, const Cast *cast, Thing *door, Error *error)
{
    Fixed floor = floor_length_at(level, door);
    for (int32_t part = 0; part < cast->count; part++)
        if (cast->parts[part].needs_floor > floor)
            door->sends &= ~(1 << part);
    return door->sends != 0 || door->period_ticks == 0 ||
           refuse(door, TR("sends: the floor here is too short for any of these"), error);
}

static bool settle(const Level *level, const Cast *cast, Thing *thing, Error *error)
{
    Point feet = box_feet(thing->box);
    switch (thing->kind) {
    case THING_START:
    case THING_CHALK_MARK:
    case THING_DOOR:
        return !level_blocks(level, box_standing(feet, TILE - PX(2), 2 * TILE + PX(10))) ||
               refuse(thing, TR("Tansy would stand inside solid tiles here"), error);
    case THING_PUPPET: {
        const Part *part = &cast->parts[thing->part];
        return part->behaviour == BEHAVIOUR_MOTH ||
               !level_blocks(level, box_standing(feet, part->width, part->height)) ||
               refuse(thing, TR("the puppet would stand inside solid tiles"), error);
    }
    case THING_CRANK:
        return (thing->carrier != NO_THING && level->things[thing->carrier].drive == DRIVE_FERRY) ||
               refuse(thing, TR("rides: a crank must ride a ferry"), error);
    case THING_DECK:
        return check_deck(level, thing, error);
    case THING_SANDBAG:
        thing->travel.y = fall_from(level, feet);
        thing->sweep.bottom += thing->travel.y;
        return true;
    case THING_WING_DOOR:
        return suit_to_floor(level, cast, thing, error);
    default:
        return true;
    }
}

bool level_link_things(Level *level, const Cast *cast, Error *error)
{
    if (level->things[0].id == 0)
        return error_set(error, TR("has no object of type \"start\""));
    int32_t wing_doors = 0;
    for (int32_t index = 0; index < level->thing_count; index++)
        if (!resolve_links(level, index, error) || !give_gear(level, index, &wing_doors, error))
            return false;
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (!find_room(level, thing, error) || !find_sweep(level, thing, error) ||
            !settle(level, cast, thing, error))
            return false;
    return true;
}
