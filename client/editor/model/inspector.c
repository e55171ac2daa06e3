#include "editor/model/inspector.h"

#include "editor/model/placement.h"
#include "editor/model/set_pieces.h"

#include <string.h>

enum { FIRST_PERIOD_TICKS = 240, FIRST_TRAVEL_PIXELS = 4 * TILE_PIXELS };

static json_t *owner_of(Draft *draft, MapObject object)
{
    return object.json ? object.json : draft_document(draft);
}

bool inspector_is_relevant(Draft *draft, MapObject object, PropertyId id)
{
    const json_t *owner = owner_of(draft, object);
    if (property_value(owner, id))
        return true;
    switch (id) {
    case PROPERTY_CRANK:
        return object_first_link_target(draft, object, id).json;
    case PROPERTY_RIDES:
        return object.type->rides_ferry ||
               (!object_is_frame(object) && object_first_link_target(draft, object, id).json);
    case PROPERTY_WAVE:
    case PROPERTY_SPARE:
        return set_piece_round(draft, object).json;
    case PROPERTY_PARTNER:
        return property_is(owner, PROPERTY_DRIVE, "weight");
    case PROPERTY_ON:
    case PROPERTY_PHASE:
        return property_number(owner, PROPERTY_PERIOD) > 0;
    case PROPERTY_FACING:
        return !object.type->symmetric;
    default:
        return true;
    }
}

int32_t inspector_number(Draft *draft, MapObject object, PropertyId id)
{
    const json_t *owner = owner_of(draft, object);
    if (property_value(owner, id))
        return property_number(owner, id);
    if (id == PROPERTY_ON)
        return property_number(owner, PROPERTY_PERIOD) / 3;
    if (id == PROPERTY_ROOM_DARK)
        return property_number(draft_document(draft), PROPERTY_DARK);
    if (id >= PROPERTY_FIRST_OF_TUNING)
        return catalogue_tuned(property_string(owner, PROPERTY_TUNING), id);
    return property_info(id)->default_number;
}

const char *inspector_text(Draft *draft, MapObject object, PropertyId id)
{
    const json_t *owner = owner_of(draft, object);
    if (id == PROPERTY_FACING)
        return object_faces_left(object) ? "left" : "right";
    if (id == PROPERTY_TEMPERAMENT && !property_value(owner, id) && property_number(owner, PROPERTY_WAVE) > 0)
        return property_info(id)->choices[TEMPERAMENT_HUNTER];
    if (id == PROPERTY_ROOM_SET && !*property_string(owner, id))
        return property_string(draft_document(draft), PROPERTY_SET);
    const Property *property = property_info(id);
    // A machine's own choice may give its default by number.
    if (!*property_string(owner, id) && property->default_number >= 0 &&
        property->default_number < property->choice_count)
        return property->choices[property->default_number];
    return property_string(owner, id);
}

void inspector_set_text(Draft *draft, MapObject object, PropertyId id, const char *text)
{
    property_set_text(draft, owner_of(draft, object), id, text);
}

void inspector_set_number(Draft *draft, MapObject object, PropertyId id, int32_t number)
{
    // A machine that is always on ignores its period.
    if (id == PROPERTY_PERIOD && number > 0)
        property_clear(draft, object.json, PROPERTY_ALWAYS);
    // A spare puppet needs a wave.
    if (id == PROPERTY_WAVE && number <= 0)
        property_clear(draft, object.json, PROPERTY_SPARE);
    if (id == PROPERTY_SPARE && number && object_has(object, PROPERTY_WAVE) &&
        property_number(object.json, PROPERTY_WAVE) == 0)
        property_set_number(draft, object.json, PROPERTY_WAVE, 1);
    property_set_number(draft, owner_of(draft, object), id, number);
}

void inspector_reset(Draft *draft, MapObject object, PropertyId id)
{
    // The boarder temperament and the crank link are cleared together.
    if (object.json && (id == PROPERTY_CRANK || id == PROPERTY_TEMPERAMENT))
        placement_link(draft, object, PROPERTY_CRANK, (MapObject){0});
    if (id == PROPERTY_WAVE)
        property_clear(draft, object.json, PROPERTY_SPARE);
    property_clear(draft, owner_of(draft, object), id);
}

// The names that the property can step through. The caller releases the array.
static json_t *list_choices(Draft *draft, MapObject object, PropertyId id)
{
    const Property *property = property_info(id);
    if (property->kind == VALUE_ASSET)
        return catalogue_assets(property->asset);
    json_t *names = json_array();
    for (int32_t at = 0; at < property->choice_count; at++) {
        bool needs_crank = id == PROPERTY_TEMPERAMENT && at == TEMPERAMENT_BOARDER;
        if (!needs_crank || object_first_link_target(draft, object, PROPERTY_CRANK).json)
            json_array_append_new(names, json_string(property->choices[at]));
    }
    const Cast *cast = draft->cast;
    for (int32_t type = 0; property->kind == VALUE_PUPPETS && type < cast->count; type++)
        if (actor_type_is_spawnable(&cast->types[type]))
            json_array_append_new(names, json_string(cast->names[type]));
    return names;
}

// Rooms that repeat the stage's set, as those of the shipped acts do, change with it.
static void change_room_sets(Draft *draft, const char *old_set, const char *new_set)
{
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (object_is(*object, OBJECT_ROOM) && property_is(object->json, PROPERTY_ROOM_SET, old_set))
            property_set_text(draft, object->json, PROPERTY_ROOM_SET, new_set);
}

static void set_choice(Draft *draft, MapObject object, PropertyId id, const char *name)
{
    json_t *owner = owner_of(draft, object);
    if (id == PROPERTY_SET)
        change_room_sets(draft, property_string(owner, id), name);
    if (id == PROPERTY_DRIVE && property_number(owner, PROPERTY_PERIOD) < 2)
        placement_set_travel(draft, object, (Coord){FIRST_TRAVEL_PIXELS, 0});
    if (id == PROPERTY_DRIVE && strcmp(name, "weight") != 0)
        property_clear(draft, owner, PROPERTY_PARTNER);
    if (id == PROPERTY_TEMPERAMENT)
        placement_link(draft, object, PROPERTY_CRANK,
                       strcmp(name, "boarder") == 0 ? object_first_link_target(draft, object, PROPERTY_CRANK)
                                                    : (MapObject){0});
    property_set_text(draft, owner, id, name);
}

static void step_choice(Draft *draft, MapObject object, PropertyId id, int32_t direction)
{
    json_t *names = list_choices(draft, object, id);
    const char *current = inspector_text(draft, object, id);
    int32_t count = (int32_t)json_array_size(names);
    int32_t next = 0;
    for (int32_t at = 0; at < count; at++)
        if (strcmp(json_string_value(json_array_get(names, (size_t)at)), current) == 0)
            next = (at + direction + count) % count;
    if (count > 0)
        set_choice(draft, object, id, json_string_value(json_array_get(names, (size_t)next)));
    json_decref(names);
}

// Steps through the possible targets, and then to none.
static void step_link(Draft *draft, MapObject object, PropertyId id, int32_t direction)
{
    MapObjects objects = draft_objects(draft);
    int32_t linked_id = property_number(object.json, id);
    int32_t at = direction > 0 ? -1 : objects.count;
    for (int32_t index = 0; linked_id != 0 && index < objects.count; index++)
        if (objects.items[index].id == linked_id)
            at = index;
    do
        at += direction;
    while (at >= 0 && at < objects.count && !object_may_link(object, id, objects.items[at]));
    placement_link(draft, object, id, at >= 0 && at < objects.count ? objects.items[at] : (MapObject){0});
}

static void step_number(Draft *draft, MapObject object, PropertyId id, int32_t direction)
{
    const Property *property = property_info(id);
    int32_t number = clamp_i32(inspector_number(draft, object, id), property->low, property->high);
    bool first_period = id == PROPERTY_PERIOD && number == 0 && direction > 0;
    inspector_set_number(draft, object, id,
                         first_period ? FIRST_PERIOD_TICKS : number + direction * max_i32(property->step, 1));
}

void inspector_step(Draft *draft, MapObject object, PropertyId id, int32_t direction)
{
    switch (property_info(id)->kind) {
    case VALUE_FLAG:
        inspector_set_number(draft, object, id, !inspector_number(draft, object, id));
        break;
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        step_number(draft, object, id, direction);
        break;
    case VALUE_LINK:
        step_link(draft, object, id, direction);
        break;
    case VALUE_CHOICE:
    case VALUE_ASSET:
    case VALUE_PUPPETS:
        step_choice(draft, object, id, direction);
        break;
    case VALUE_TEXT:
        break;
    }
}
