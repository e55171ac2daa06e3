// What the things of a stage have to do with one another and with its tiles.
#include "content/stage_build.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"

#include <stdlib.h>

enum { CARRIER_DEPTH_LIMIT = 3 };
// The space that Tansy needs wherever she spawns.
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
    bool fits = found && property_info(property)->links_to(level->things[found->index].kind);
    *link = fits ? found->index : NO_THING;
    return fits;
}

// The property that a thing's `link` was read from. Any puppet may have a crank.
static PropertyId link_property(const Catalogue *catalogue, int32_t kind)
{
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
        for (int32_t at = 0; type->kind == kind && at < type->property_count; at++)
            if (property_info(type->properties[at])->kind == VALUE_LINK &&
                type->properties[at] != PROPERTY_RIDES)
                return type->properties[at];
    return PROPERTY_CRANK;
}

static void resolve_links(StageBuilder *builder, const Label *labels, int32_t index)
{
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    if (!resolve(level, labels, &thing->carrier, PROPERTY_RIDES))
        build_refuse_thing(builder, thing, TR(property_info(PROPERTY_RIDES)->bad_link));
    PropertyId link = link_property(&builder->catalogue, thing->kind);
    if (!resolve(level, labels, &thing->link, link)) {
        build_refuse_thing(builder, thing, TR(property_info(link)->bad_link));
        thing->drive = DRIVE_STILL;
    }
    if (thing->kind == THING_PICKUP && thing->link != NO_THING) {
        if (level->things[thing->link].carried_item != NO_THING)
            build_refuse_thing(builder, thing, TR("bearer: that puppet already carries something"));
        level->things[thing->link].carried_item = index;
    }
}

static void reserve(StageBuilder *builder, int32_t index)
{
    const MachineCode *machine = machine_at(builder->level, index);
    const char *fault = machine->reserve ? machine->reserve(builder->level, index) : NULL;
    if (fault)
        build_refuse_thing(builder, &builder->level->things[index], TR(fault));
}

// From here on, a function that returns text returns what is wrong, or NULL.
static const char *find_sweep(const Level *level, Thing *thing)
{
    thing->sweep = thing->box;
    const Thing *mover = thing;
    for (int depth = 0; depth <= CARRIER_DEPTH_LIMIT; depth++) {
        if (machine_of(mover->kind)->floor == FLOOR_PLATFORM) {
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

static const char *prepare(const Level *level, const Cast *cast, Thing *thing)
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
        bool buried =
            !behaviour_of(type)->flies && level_blocks(level, box_standing(feet, type->width, type->height));
        return buried ? TR("the puppet would stand inside solid tiles") : NULL;
    }
    default: {
        const MachineCode *machine = machine_of(thing->kind);
        const char *fault = machine->prepare ? machine->prepare(level, cast, thing) : NULL;
        return fault ? TR(fault) : NULL;
    }
    }
}

static void place_thing(StageBuilder *builder, Thing *thing)
{
    const char *outside = find_room(builder->level, thing);
    const char *bad_carrier = find_sweep(builder->level, thing);
    const char *unprepared = prepare(builder->level, builder->cast, thing);
    // Beyond the map all is solid, which is not worth a second complaint.
    if (outside || unprepared)
        build_refuse_thing(builder, thing, outside ? outside : unprepared);
    if (bad_carrier)
        build_refuse_thing(builder, thing, bad_carrier);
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

    for (int32_t index = 0; index < level->thing_count; index++) {
        resolve_links(builder, labels, index);
        reserve(builder, index);
    }
    for (int32_t index = has_start ? 0 : 1; index < level->thing_count && build_should_continue(builder);
         index++)
        place_thing(builder, &level->things[index]);
}
