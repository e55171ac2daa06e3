// One object of a map, as a thing, a room or a piece of dressing.
#include "content/stage_build.h"

#include "sim/machinery.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PLACE_LIMIT = 700000 };

static int32_t read_facing(StageBuilder *builder, const json_t *object, int32_t otherwise)
{
    return property_whole_or(builder, object, PROPERTY_FACING, otherwise > 0) ? 1 : -1;
}

static Fixed to_fixed(double pixels)
{
    return (Fixed)round(pixels * FIXED_ONE);
}

static Fixed to_whole_pixel(double pixels)
{
    return (Fixed)floor(pixels + 0.5) * FIXED_ONE;
}

// In the document's own coordinates.
static bool read_box(StageBuilder *builder, const TiledLayer *layer, const Fields *object, Box *box)
{
    double x = fields_number(object, "x", -PLACE_LIMIT, PLACE_LIMIT);
    double y = fields_number(object, "y", -PLACE_LIMIT, PLACE_LIMIT);
    Fixed width = to_fixed(fields_number_or(object, "width", 0, PLACE_LIMIT, 0));
    Fixed height = to_fixed(fields_number_or(object, "height", 0, PLACE_LIMIT, 0));
    if (fabs(layer->x) > PLACE_LIMIT || fabs(layer->y) > PLACE_LIMIT)
        fields_refuse(object, "x", TR("its layer's offset is past the limit of %d pixels"), PLACE_LIMIT);
    if (!build_collect_error(builder))
        return false;
    if (builder->first_version) {
        Point corner = {to_fixed(x) + to_fixed(layer->x),
                        to_fixed(y) + to_fixed(layer->y) - (fields_has(object, "gid") ? height : 0)};
        *box = (Box){corner.x, corner.y, corner.x + width, corner.y + height};
        return true;
    }
    // TMX keeps only six digits, so fractions of a pixel would not outlast a change of syntax.
    Extent exact =
        extent_moved(tiled_object_extent(&builder->index, object->object, false), layer->x, layer->y);
    *box = (Box){to_whole_pixel(exact.left), to_whole_pixel(exact.top), to_whole_pixel(exact.right),
                 to_whole_pixel(exact.bottom)};
    return true;
}

static void check_upright(StageBuilder *builder, const json_t *object)
{
    if (fmod(tiled_number(object, "rotation"), 360) != 0)
        build_refuse(builder, TR("rotation: a turned object cannot be played"));
    if (json_object_get(object, "polygon") || json_object_get(object, "polyline"))
        build_refuse(builder, TR("a polygon or a polyline cannot be played; use a rectangle"));
}

static void read_timer(StageBuilder *builder, const json_t *object, Thing *thing)
{
    thing->always = property_whole(builder, object, PROPERTY_ALWAYS);
    thing->period_ticks = property_whole(builder, object, PROPERTY_PERIOD);
    thing->phase_ticks = property_whole(builder, object, PROPERTY_PHASE);
    thing->on_ticks = property_whole_or(builder, object, PROPERTY_ON, thing->period_ticks / 3);
    if (thing->on_ticks > thing->period_ticks)
        build_refuse(builder, TR("on: must be no longer than the period, which is %d"), thing->period_ticks);
}

static void read_drive(StageBuilder *builder, const json_t *object, Thing *thing)
{
    thing->drive = property_whole(builder, object, PROPERTY_DRIVE);
    if (thing->drive == DRIVE_STILL)
        return;
    thing->travel.x = property_measure(builder, object, PROPERTY_TRAVEL_X, UNIT_PIXELS);
    thing->travel.y = property_measure(builder, object, PROPERTY_TRAVEL_Y, UNIT_PIXELS);
}

static void read_temperament(StageBuilder *builder, const json_t *object, const ObjectType *type,
                             Thing *thing)
{
    thing->link = property_whole(builder, object, PROPERTY_CRANK);
    // In version 1, a blank temperament kept it on patrol.
    const char *given = json_string_value(tiled_property(object, property_info(PROPERTY_TEMPERAMENT)->name));
    bool boards = thing->link != 0 && !(builder->first_version && given && !*given);
    thing->temperament = property_whole_or(builder, object, PROPERTY_TEMPERAMENT,
                                           boards ? TEMPERAMENT_BOARDER : TEMPERAMENT_PATROL);
    if (thing->temperament == TEMPERAMENT_BOARDER && thing->link == 0)
        build_refuse(builder, TR("crank: a boarder needs a link to one"));
    if (object_type_has(type, PROPERTY_SPEED))
        thing->haste_percent = property_of_version_2(builder, object, PROPERTY_SPEED, 100) - 100;
}

static ActorTypeSet read_spawn_types(StageBuilder *builder, const json_t *object)
{
    const Cast *cast = builder->cast;
    ActorTypeSet types = 0;
    const char *rest = property_text(builder, object, PROPERTY_SENDS, cast->names[cast->called]);
    for (rest += strspn(rest, ", "); *rest && build_should_continue(builder); rest += strspn(rest, ", ")) {
        char name[NAME_SIZE + 1] = "";
        size_t length = strcspn(rest, ", ");
        memcpy(name, rest, length < NAME_SIZE ? length : NAME_SIZE);
        rest += length;
        int32_t type = cast_find(cast, name);
        if (type != NO_ACTOR_TYPE && actor_type_is_spawnable(&cast->types[type]))
            types |= actor_type_bit(type);
        else
            build_refuse(builder, TR("sends: \"%s\" is no puppet that a wing door can send"), name);
    }
    return types;
}

// The member that a property is simply copied to, or NULL.
static int32_t *member_for(Thing *thing, PropertyId id)
{
    if (id >= PROPERTY_FIRST_SETTING)
        return &thing->settings[id - property_of_setting(thing->kind, 0)];
    switch (id) {
    case PROPERTY_BEARER:
    case PROPERTY_PARTNER:
    case PROPERTY_PULLS:
    case PROPERTY_TO:
        return &thing->link;
    case PROPERTY_NEEDS:
        return &thing->item;
    case PROPERTY_CAP:
        return &thing->cap;
    case PROPERTY_PAYING:
        return &thing->paying;
    case PROPERTY_FLOWN:
        return &thing->flown;
    default:
        return NULL;
    }
}

// Released stages' hashes cover some properties that their types do not offer: the whole timer of a type that
// has part of one, and any puppet's temperament. So those are still read.
static void read_properties(StageBuilder *builder, const json_t *object, const ObjectType *type, Thing *thing)
{
    int32_t facing = type->faces_left ? -1 : 1;
    if (object_type_has(type, PROPERTY_PERIOD) || object_type_has(type, PROPERTY_ALWAYS))
        read_timer(builder, object, thing);
    if (thing->kind == THING_PUPPET || object_type_has(type, PROPERTY_TEMPERAMENT))
        read_temperament(builder, object, type, thing);
    if (object_type_has(type, PROPERTY_DRIVE))
        read_drive(builder, object, thing);
    if (object_type_has(type, PROPERTY_SPEED_X)) {
        thing->travel.x = property_measure(builder, object, PROPERTY_SPEED_X, UNIT_SPEED);
        facing = thing->travel.x > 0 ? 1 : -1;
    }
    if (object_type_has(type, PROPERTY_SPEED_Y))
        thing->travel.y = property_measure(builder, object, PROPERTY_SPEED_Y, UNIT_SPEED);
    if (object_type_has(type, PROPERTY_SENDS))
        thing_set_spawn_types(thing, read_spawn_types(builder, object));
    for (int32_t at = 0; at < type->property_count; at++) {
        int32_t *member = member_for(thing, type->properties[at]);
        if (member)
            *member = property_whole(builder, object, type->properties[at]);
    }
    const MachineCode *machine = machine_of(thing->kind);
    const char *fault = machine->check ? machine->check(thing) : NULL;
    if (fault)
        build_refuse(builder, "%s", TR(fault));
    thing->facing = read_facing(builder, object, facing);
    thing->carrier = property_whole(builder, object, PROPERTY_RIDES);
    thing->second_house_only = property_whole(builder, object, PROPERTY_SECOND_HOUSE);
}

static void add_thing(StageBuilder *builder, const Fields *object, const ObjectType *type, Box box)
{
    Level *level = builder->level;
    if (type->kind == THING_START && level->things[0].id != 0) {
        build_refuse(builder, TR("type: the stage already has a start"));
        return;
    }
    if (type->kind != THING_START && level->thing_count == THING_CAP) {
        build_refuse(builder, TR("type: is past the limit of %d objects"), THING_CAP);
        return;
    }
    Thing thing = {.kind = type->kind,
                   .box = box,
                   .actor_type = type->actor_type,
                   .pickup = type->pickup,
                   .item = type->item};
    thing.id = fields_int(object, "id", 1, INT32_MAX);
    if (!build_collect_error(builder))
        return;
    read_properties(builder, object->object, type, &thing);
    int32_t index = thing.kind == THING_START ? 0 : level->thing_count++;
    level->things[index] = thing;
    level->texts[index] = property_words(builder, object->object, PROPERTY_TITLE, PROPERTY_TEXT);
}

static void add_room(StageBuilder *builder, const json_t *object, Box box)
{
    Level *level = builder->level;
    if (level->room_count == ROOM_CAP) {
        build_refuse(builder, TR("type: is past the limit of %d rooms"), ROOM_CAP);
        return;
    }
    if (box.right - box.left < VIEW_WIDTH || box.bottom - box.top < VIEW_HEIGHT)
        build_refuse(builder, TR("width: a room must be at least 1280 by 720 pixels"));
    if (box.left < 0 || box.top < 0 || box.right > level->width * TILE || box.bottom > level->height * TILE)
        build_refuse(builder, TR("x: a room must lie inside the map"));
    Room *room = &level->rooms[level->room_count++];
    *room = builder->whole;
    room->box = box;
    room->dark = property_whole_or(builder, object, PROPERTY_ROOM_DARK, room->dark);
    property_asset(builder, object, PROPERTY_ROOM_SET, room->set);
}

static void add_dressing(StageBuilder *builder, const Fields *object, Box box)
{
    Dressing piece = {.feet = box_feet(box), .facing = read_facing(builder, object->object, 1)};
    fields_name(object, "name", piece.name, sizeof piece.name);
    if (!build_collect_error(builder))
        return;
    build_check_asset(builder, ASSET_DRESSING, "name", piece.name);
    builder->level->dressing[builder->level->dressing_count++] = piece;
}

void build_object(StageBuilder *builder, const TiledLayer *layer, json_t *entry)
{
    // Text with no type is its maker's own note.
    if (json_object_get(entry, "text") && !*tiled_type(entry))
        return;
    double id = tiled_number(entry, "id");
    builder->here = (Problem){.object_id = id >= 1 && id <= INT32_MAX ? (int32_t)id : 0};
    snprintf(builder->here.where, sizeof builder->here.where, "layer \"%.40s\": object %d",
             tiled_text(layer->json, "name"), builder->here.object_id);
    Fields object = build_fields(builder, entry);
    Box box;
    if (!read_box(builder, layer, &object, &box))
        return;
    builder->here.placed = true;
    builder->here.x = fixed_to_pixels(box_feet(box).x);
    builder->here.y = fixed_to_pixels(box_feet(box).y);
    box = box_moved(box, point_minus((Point){0}, builder->level->origin));

    const ObjectType *type = catalogue_find(&builder->catalogue, tiled_type(entry));
    if (!type) {
        build_refuse(builder, TR("type: \"%.40s\" is no puppet or thing of this game"), tiled_type(entry));
        return;
    }
    properties_check_list(builder, entry);
    if (!builder->first_version)
        check_upright(builder, entry);
    if (type->kind == OBJECT_ROOM)
        add_room(builder, entry, box);
    else if (type->kind == OBJECT_DRESSING)
        add_dressing(builder, &object, box);
    else
        add_thing(builder, &object, type, box);
}
