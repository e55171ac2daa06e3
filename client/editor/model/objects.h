// Finding, adding, moving and removing a draft's objects, and reading and writing their Tiled properties.
#pragma once

#include "editor/model/draft.h"

// In these, `owner` is the JSON of an object or of the map itself.

// NULL if the property is not set.
json_t *property_value(const json_t *owner, PropertyId id);
// These give the default if it is not set. A flag is 0 or 1, a link is an id, and missing text is "".
int32_t property_number(const json_t *owner, PropertyId id);
const char *property_string(const json_t *owner, PropertyId id);
bool property_is(const json_t *owner, PropertyId id, const char *text);
// The number clamped to the property's range, since a file may hold any value.
int32_t property_in_range(const json_t *owner, PropertyId id);

// Clamps a number to its range. It also sets flags and links.
void property_set_number(Draft *draft, json_t *owner, PropertyId id, int32_t number);
void property_set_text(Draft *draft, json_t *owner, PropertyId id, const char *text);
void property_clear(Draft *draft, json_t *owner, PropertyId id);

// Each of these gives "no object" if there is no match.
MapObject object_from_json(Draft *draft, const json_t *json);
MapObject object_by_id(Draft *draft, int32_t id);
MapObject object_first(Draft *draft, int32_t kind);
// Any property may be asked; one that is not a link leads to no object.
MapObject object_linked(Draft *draft, const json_t *json, PropertyId link);
MapObject object_first_link_target(Draft *draft, MapObject from, PropertyId link);

static inline bool object_is(MapObject object, int32_t kind)
{
    return object.type && object.type->kind == kind;
}

// A room or a set piece: it is there to hold other objects.
static inline bool object_is_frame(MapObject object)
{
    return object_is(object, OBJECT_ROOM) || object_is(object, THING_SET_PIECE);
}

static inline bool object_has(MapObject object, PropertyId id)
{
    return object.type && object_type_has(object.type, id);
}

bool object_may_link(MapObject from, PropertyId link, MapObject to);
bool object_faces_left(MapObject object);
// Its "name", or "".
const char *object_name(MapObject object);

// Adds an object with a new id, on the layer that holds others of its type. NULL if memory ran out.
json_t *object_add(Draft *draft, const ObjectType *type, const char *name, Area box);
// Adds a copy of each of `originals`, moved `by` pixels. Links among the originals become links among the
// copies. Returns an array of the copies, which the caller releases.
json_t *object_add_copies(Draft *draft, MapObjects originals, Coord by);
void object_set_box(Draft *draft, MapObject object, Area box);

typedef bool ObjectFilter(MapObject object, const void *context);
// Removes every object that `matches`, and every link to one. `matches` must not look objects up.
void object_remove_all(Draft *draft, ObjectFilter *matches, const void *context);
void object_remove(Draft *draft, MapObject object);
