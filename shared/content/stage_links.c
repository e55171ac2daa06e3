// What the things of a stage have to do with one another and with its tiles.
#include "content/stage_build.h"

#include "base/translation.h"

#include <stdlib.h>

enum { CARRIER_DEPTH_LIMIT = 3, DECK_SPEED_LIMIT = PX(10) };
// The space that Tansy needs wherever she comes on.
enum { ENTRANCE_WIDTH = TILE - PX(2), ENTRANCE_HEIGHT = 2 * TILE + PX(10) };

typedef struct {
    int32_t id, index;
} Label;

static int by_id(const void *first, const void *second)
{
    return sign_i32(((const Label *)first)->id - ((const Label *)second)->id);
}

static int by_id_then_index(const void *first, const void *second)
{
    int order = by_id(first, second);
    return order ? order : sign_i32(((const Label *)first)->index - ((const Label *)second)->index);
}

// Turns a map id into an index, or into NO_THING if it names nothing that the property may link to.
static bool resolve(const Level *level, const Label *labels, int32_t *link, PropertyId property)
{
    if (*link == 0)
        return true;
    const Label *found =
        bsearch(&(Label){.id = *link}, labels, (size_t)level->thing_count, sizeof *labels, by_id);
    bool fits = found && (PROPERTIES[property].links_to >> level->things[found->index].kind & 1U);
    *link = fits ? found->index : NO_THING;
    return fits;
}

static void resolve_links(StageBuilder *builder, const Label *labels, int32_t index)
{
    static const struct {
        PropertyId property;
        const char *fault;
    } links[THING_KIND_COUNT] = {
        [THING_PUPPET] = {PROPERTY_CRANK, TR_LATER("crank: must link to a crank")},
        [THING_WING_DOOR] = {PROPERTY_CRANK, TR_LATER("crank: must link to a crank")},
        [THING_PICKUP] = {PROPERTY_BEARER, TR_LATER("bearer: must link to a puppet")},
        [THING_DECK] = {PROPERTY_PARTNER, TR_LATER("partner: must link to a deck")},
        [THING_DOOR] = {PROPERTY_TO, TR_LATER("to: must link to a door")},
        [THING_LEVER] = {PROPERTY_PULLS, TR_LATER("pulls: must link to a trapdoor, a wind or a sandbag")},
    };
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    if (!resolve(level, labels, &thing->carrier, PROPERTY_RIDES))
        build_refuse_thing(builder, thing, TR("rides: must link to a deck"));
    if (!resolve(level, labels, &thing->link, links[thing->kind].property)) {
        build_refuse_thing(builder, thing, TR(links[thing->kind].fault));
        thing->drive = DRIVE_STILL;
    }
    if (thing->kind == THING_PICKUP && thing->link != NO_THING) {
        if (level->things[thing->link].carried_item != NO_THING)
            build_refuse_thing(builder, thing, TR("bearer: that puppet already carries something"));
        level->things[thing->link].carried_item = index;
    }
}

static void give_gear(StageBuilder *builder, int32_t index, int32_t *wing_doors)
{
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    if (thing->kind == THING_WING_DOOR) {
        if (*wing_doors == SPAWNER_CAP)
            build_refuse_thing(builder, thing, TR("the stage has too many wing doors"));
        else
            thing->slot = (*wing_doors)++;
    }
    if (thing->kind != THING_DECK || thing->drive < DRIVE_WEIGHT || thing->link != NO_THING)
        return;
    if (level->driven_deck_count == DRIVEN_DECK_CAP) {
        build_refuse_thing(builder, thing, TR("the stage has too many weighted decks and ferries"));
        return;
    }
    thing->slot = level->driven_deck_count++;
    level->driven_decks[thing->slot] = index;
}

// From here on, a function that returns text returns what is wrong, or NULL.
static const char *settle_deck(const Level *level, Thing *deck)
{
    if (deck->link != NO_THING) {
        const Thing *partner = &level->things[deck->link];
        if (deck->drive != DRIVE_WEIGHT || partner->drive != DRIVE_WEIGHT || partner->link != NO_THING) {
            deck->period_ticks = TICKS_LIMIT;
            return TR("partner: both must be weight decks, and only one may link");
        }
        deck->slot = partner->slot;
        deck->period_ticks = partner->period_ticks;
    }
    if (deck->drive == DRIVE_STILL)
        return NULL;
    // An eased deck that also comes back peaks at three times its mean outward speed.
    int32_t peak = deck->drive == DRIVE_CLOCK ? 3 : 1;
    Fixed way = max_i32(abs_i32(deck->travel.x), abs_i32(deck->travel.y));
    return way / deck->period_ticks * peak <= DECK_SPEED_LIMIT ? NULL
                                                               : TR("period: too short for so long a travel");
}

static const char *find_sweep(const Level *level, Thing *thing)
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
            return NULL;
        mover = &level->things[mover->carrier];
    }
    thing->carrier = NO_THING;
    return TR("rides: decks ride one another too deep, or in a ring");
}

static const char *find_room(const Level *level, Thing *thing)
{
    int32_t room = level_room_at(level, box_centre(thing->box));
    thing->room = max_i32(room, 0);
    return room == NO_ROOM ? TR("lies outside every room of the map") : NULL;
}

static Fixed fall_from(const Level *level, Point from)
{
    int32_t row = tile_of(from.y);
    while (row < level->height && !tile_supports(level_tile(level, tile_of(from.x), row)))
        row++;
    return max_i32(row * TILE - from.y, 0);
}

static Fixed floor_length_at(const Level *level, const Thing *door)
{
    if (door->carrier != NO_THING)
        return level->things[door->carrier].box.right - level->things[door->carrier].box.left;
    Point feet = box_feet(door->box);
    int32_t row = tile_of(feet.y + fall_from(level, feet));
    int32_t tiles = -1; // the door's own is counted both ways
    for (int32_t way = -1; way <= 1; way += 2)
        for (int32_t column = tile_of(feet.x); tile_supports(level_tile(level, column, row)) &&
                                               !tile_blocks(level_tile(level, column, row - 1));
             column += way)
            tiles++;
    return max_i32(tiles, 0) * TILE;
}

static const char *suit_to_floor(const Level *level, const Cast *cast, Thing *door)
{
    Fixed floor = floor_length_at(level, door);
    for (int32_t part = 0; part < cast->count; part++)
        if (cast->types[part].needs_floor > floor)
            door->sends &= ~(1 << part);
    return door->sends != 0 || door->period_ticks == 0
               ? NULL
               : TR("sends: the floor here is too short for any of these");
}

static const char *settle(const Level *level, const Cast *cast, Thing *thing)
{
    Point feet = box_feet(thing->box);
    switch (thing->kind) {
    case THING_START:
    case THING_CHALK_MARK:
    case THING_DOOR: {
        bool buried = level_blocks(level, box_standing(feet, ENTRANCE_WIDTH, ENTRANCE_HEIGHT));
        return buried ? TR("Tansy would stand inside solid tiles here") : NULL;
    }
    case THING_PUPPET: {
        const ActorType *type = &cast->types[thing->actor_type];
        bool buried = type->behaviour != BEHAVIOUR_MOTH &&
                      level_blocks(level, box_standing(feet, type->width, type->height));
        return buried ? TR("the puppet would stand inside solid tiles") : NULL;
    }
    case THING_CRANK: {
        bool ferried = thing->carrier != NO_THING && level->things[thing->carrier].drive == DRIVE_FERRY;
        return ferried ? NULL : TR("rides: a crank must ride a ferry");
    }
    case THING_DECK:
        return settle_deck(level, thing);
    case THING_SANDBAG:
        thing->travel.y = fall_from(level, feet);
        thing->sweep.bottom += thing->travel.y;
        return NULL;
    case THING_WING_DOOR:
        return suit_to_floor(level, cast, thing);
    default:
        return NULL;
    }
}

static void place_thing(StageBuilder *builder, Thing *thing)
{
    const char *astray = find_room(builder->level, thing);
    const char *tangled = find_sweep(builder->level, thing);
    const char *unsettled = settle(builder->level, builder->cast, thing);
    // Beyond the map all is solid, which is not worth a second complaint.
    if (astray || unsettled)
        build_refuse_thing(builder, thing, astray ? astray : unsettled);
    if (tangled)
        build_refuse_thing(builder, thing, tangled);
}

void build_links(StageBuilder *builder)
{
    Level *level = builder->level;
    bool has_start = level->things[0].id != 0;
    builder->here = (Problem){0};
    if (!has_start)
        build_refuse(builder, TR("has no object of type \"start\""));
    Label labels[THING_CAP];
    for (int32_t index = 0; index < level->thing_count; index++)
        labels[index] = (Label){level->things[index].id, index};
    qsort(labels, (size_t)level->thing_count, sizeof *labels, by_id_then_index);
    for (int32_t at = 1; at < level->thing_count; at++)
        if (labels[at].id == labels[at - 1].id)
            build_refuse_thing(builder, &level->things[labels[at].index],
                               TR("another object has the same id"));
    int32_t wing_doors = 0;
    for (int32_t index = 0; index < level->thing_count; index++) {
        resolve_links(builder, labels, index);
        give_gear(builder, index, &wing_doors);
    }
    for (int32_t index = has_start ? 0 : 1; index < level->thing_count && build_should_continue(builder);
         index++)
        place_thing(builder, &level->things[index]);
}
