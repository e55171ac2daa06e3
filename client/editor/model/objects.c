#include "editor/model/objects.h"

#include "content/tiled/tiled.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool member_is(const json_t *json, const char *key, const char *text)
{
    const char *member = json_string_value(json_object_get(json, key));
    return member && strcmp(member, text) == 0;
}

// Of two entries with one name the loader reads the later. SIZE_MAX if there is none.
static size_t entry_index(const json_t *list, const char *name)
{
    for (size_t index = json_array_size(list); index-- > 0;)
        if (member_is(json_array_get(list, index), "name", name))
            return index;
    return SIZE_MAX;
}

static json_t *find_entry(const json_t *owner, const char *name)
{
    const json_t *list = json_object_get(owner, "properties");
    return json_array_get(list, entry_index(list, name));
}

json_t *property_value(const json_t *owner, PropertyId id)
{
    return json_object_get(find_entry(owner, property_info(id)->name), "value");
}

int32_t property_number(const json_t *owner, PropertyId id)
{
    const json_t *entry = find_entry(owner, property_info(id)->name);
    const json_t *value = json_object_get(entry, "value");
    if (!value)
        return property_info(id)->default_number;
    return json_is_boolean(value) ? json_is_true(value) : member_int(entry, "value");
}

int32_t property_in_range(const json_t *owner, PropertyId id)
{
    return clamp_i32(property_number(owner, id), property_info(id)->low, property_info(id)->high);
}

const char *property_string(const json_t *owner, PropertyId id)
{
    const char *text = json_string_value(property_value(owner, id));
    if (text && *text)
        return text;
    return property_info(id)->default_text ? property_info(id)->default_text : "";
}

bool property_is(const json_t *owner, PropertyId id, const char *text)
{
    return strcmp(property_string(owner, id), text) == 0;
}

static void set_entry(Draft *draft, json_t *owner, const char *name, const char *type, json_t *value)
{
    History *history = &draft->history;
    json_t *entry = find_entry(owner, name);
    if (entry) {
        history_set(history, entry, "type", json_string(type));
        history_set(history, entry, "value", value);
        return;
    }
    if (!json_is_array(json_object_get(owner, "properties")))
        history_set(history, owner, "properties", json_array());
    json_t *list = json_object_get(owner, "properties");
    history_insert(history, list, json_array_size(list),
                   json_pack("{ssssso}", "name", name, "type", type, "value", value));
}

static bool version_1_ignores(PropertyId id)
{
    return id == PROPERTY_SPEED || (id >= PROPERTY_WAVE && id <= PROPERTY_NEXT_MARK) ||
           id == PROPERTY_CONTINUES_ACT || id >= PROPERTY_PAR_SECONDS;
}

static void set_property(Draft *draft, json_t *owner, PropertyId id, json_t *value)
{
    json_t *document = draft_document(draft);
    if (version_1_ignores(id) && tiled_is_version_1(document))
        set_entry(draft, document, "version", "int", json_integer(STAGE_VERSION));
    set_entry(draft, owner, property_info(id)->name, property_tiled_type(property_info(id)), value);
}

void property_set_number(Draft *draft, json_t *owner, PropertyId id, int32_t number)
{
    const Property *property = property_info(id);
    if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER)
        number = clamp_i32(number, property->low, property->high);
    set_property(draft, owner, id,
                 property->kind == VALUE_FLAG ? json_boolean(number) : json_integer(number));
}

void property_set_text(Draft *draft, json_t *owner, PropertyId id, const char *text)
{
    set_property(draft, owner, id, json_string(text));
}

void property_clear(Draft *draft, json_t *owner, PropertyId id)
{
    json_t *list = json_object_get(owner, "properties");
    for (size_t index = json_array_size(list); index-- > 0;)
        if (member_is(json_array_get(list, index), "name", property_info(id)->name))
            history_remove(&draft->history, list, index);
}

MapObject object_from_json(Draft *draft, const json_t *json)
{
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; json && at < objects.count; at++)
        if (objects.items[at].json == json)
            return objects.items[at];
    return (MapObject){0};
}

MapObject object_by_id(Draft *draft, int32_t id)
{
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; id != 0 && at < objects.count; at++)
        if (objects.items[at].id == id)
            return objects.items[at];
    return (MapObject){0};
}

MapObject object_first(Draft *draft, int32_t kind)
{
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (object_is(objects.items[at], kind))
            return objects.items[at];
    return (MapObject){0};
}

MapObject object_linked(Draft *draft, const json_t *json, PropertyId link)
{
    return object_by_id(draft, property_info(link)->kind == VALUE_LINK ? property_number(json, link) : 0);
}

MapObject object_first_link_target(Draft *draft, MapObject from, PropertyId link)
{
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (object_may_link(from, link, objects.items[at]))
            return objects.items[at];
    return (MapObject){0};
}

bool object_may_link(MapObject from, PropertyId link, MapObject to)
{
    return to.type && to.json != from.json && property_info(link)->links_to(to.type->kind);
}

bool object_faces_left(MapObject object)
{
    if (property_value(object.json, PROPERTY_FACING))
        return property_is(object.json, PROPERTY_FACING, "left");
    if (object_has(object, PROPERTY_SPEED_X))
        return property_number(object.json, PROPERTY_SPEED_X) <= 0;
    return object.type && object.type->faces_left;
}

const char *object_name(MapObject object)
{
    const char *name = json_string_value(json_object_get(object.json, "name"));
    return name ? name : "";
}

// Adds to the stored value, which keeps any fraction that Tiled gave it.
static void add_to_member(Draft *draft, json_t *json, const char *key, int32_t amount)
{
    double sum = json_number_value(json_object_get(json, key)) + amount;
    bool whole = sum == floor(sum) && fabs(sum) < INT32_MAX;
    if (amount != 0)
        history_set(&draft->history, json, key, whole ? json_integer((json_int_t)sum) : json_real(sum));
}

void object_set_box(Draft *draft, MapObject object, Area box)
{
    if (!object.json)
        return;
    if (box.width != object.box.width || box.height != object.box.height) {
        add_to_member(draft, object.json, "width", box.width - object.box.width);
        add_to_member(draft, object.json, "height", box.height - object.box.height);
        object = draft_read_object(draft, object.layer, object.json); // resizing moves a tile object's corner
    }
    add_to_member(draft, object.json, "x", box.x - object.box.x);
    add_to_member(draft, object.json, "y", box.y - object.box.y);
    draft->objects_stale = true;
}

// What adding objects needs to know about the existing ones, found once for a whole batch.
typedef struct {
    int32_t last_id;
    int32_t unknown_layer;           // for objects of no known type
    int32_t layers[OBJECT_TYPE_CAP]; // by the type's index in the catalogue
} Insertion;

static Insertion begin_insertion(Draft *draft)
{
    if (draft->object_layers.count == 0)
        draft_add_layer(draft, json_pack("{ssssssso}", "name", "objects", "type", "objectgroup", "draworder",
                                         "topdown", "objects", json_array()));
    Insertion insertion = {.last_id = max_i32(member_int(draft_document(draft), "nextobjectid"), 1) - 1,
                           .unknown_layer = draft->object_layers.count - 1};
    const ObjectType *types = draft->catalogue.types;
    int32_t group_layers[GROUP_COUNT];
    for (int group = 0; group < GROUP_COUNT; group++)
        group_layers[group] = insertion.unknown_layer;
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        insertion.last_id = max_i32(insertion.last_id, object->id);
        if (object->type)
            group_layers[object->type->group] = object->layer;
    }
    // A type goes on the layer of its first object, or else on that of its group's last.
    for (int32_t type = 0; type < draft->catalogue.count; type++)
        insertion.layers[type] = group_layers[types[type].group];
    for (int32_t at = objects.count; at-- > 0;)
        if (objects.items[at].type)
            insertion.layers[objects.items[at].type - types] = objects.items[at].layer;
    return insertion;
}

// Takes ownership of `json`, and returns it, or NULL if memory ran out.
static json_t *insert(Draft *draft, Insertion *insertion, json_t *json, Area box)
{
    const ObjectType *type = draft_type_of(draft, json);
    int32_t layer = type ? insertion->layers[type - draft->catalogue.types] : insertion->unknown_layer;
    int32_t id = insertion->last_id = min_i32(insertion->last_id, INT32_MAX - 2) + 1;
    if (layer < 0 || json_object_set_new(json, "id", json_integer(id)) != 0) {
        json_decref(json);
        return NULL;
    }
    history_set(&draft->history, draft_document(draft), "nextobjectid", json_integer(id + 1));
    // Where rooms overlap the first one wins, and the user means the newest.
    json_t *list = draft->object_layers.items[layer].list;
    history_insert(&draft->history, list, type && type->kind == OBJECT_ROOM ? 0 : json_array_size(list),
                   json);
    if (draft->history.out_of_memory)
        return NULL;
    object_set_box(draft, draft_read_object(draft, layer, json), box);
    return json;
}

json_t *object_add(Draft *draft, const ObjectType *type, const char *name, Area box)
{
    Insertion insertion = begin_insertion(draft);
    json_t *json = json_pack("{sisssssisisisisisb}", "id", 0, "type", type->name, "name", name, "x", 0, "y",
                             0, "width", box.width, "height", box.height, "rotation", 0, "visible", true);
    return insert(draft, &insertion, json, box);
}

// An object's id as a key, so that a JSON object can serve as a hash table.
typedef struct {
    char text[12];
} IdKey;

static IdKey id_key(int32_t id)
{
    IdKey key;
    snprintf(key.text, sizeof key.text, "%d", id);
    return key;
}

// True for Tiled's own object references too, which the game ignores.
static bool entry_is_link(const json_t *entry)
{
    for (PropertyId id = 0; id < PROPERTY_FIRST_OF_MAP; id++)
        if (property_info(id)->kind == VALUE_LINK && member_is(entry, "name", property_info(id)->name))
            return true;
    return member_is(entry, "type", "object");
}

static void remap_links(Draft *draft, const json_t *json, const json_t *new_ids)
{
    size_t index;
    json_t *entry;
    json_array_foreach (json_object_get(json, "properties"), index, entry) {
        json_t *new_id = json_object_get(new_ids, id_key(member_int(entry, "value")).text);
        if (new_id && entry_is_link(entry))
            history_set(&draft->history, entry, "value", json_incref(new_id));
    }
}

json_t *object_add_copies(Draft *draft, MapObjects originals, Coord by)
{
    json_t *copies = json_array();
    if (originals.count == 0)
        return copies;
    Insertion insertion = begin_insertion(draft);
    bool has_start = object_first(draft, THING_START).json;
    json_t *new_ids = json_object();
    for (const MapObject *original = originals.items; original < originals.items + originals.count;
         original++) {
        if (has_start && object_is(*original, THING_START))
            continue;
        json_t *copy =
            insert(draft, &insertion, json_deep_copy(original->json), area_moved(original->box, by));
        json_array_append(copies, copy);
        if (original->id != 0)
            json_object_set(new_ids, id_key(original->id).text, json_object_get(copy, "id"));
    }
    for (size_t at = 0; at < json_array_size(copies); at++)
        remap_links(draft, json_array_get(copies, at), new_ids);
    json_decref(new_ids);
    return copies;
}

static void clear_links_to(Draft *draft, MapObject object, const json_t *ids)
{
    for (int32_t at = 0; object.type && at < object.type->property_count; at++) {
        PropertyId id = object.type->properties[at];
        if (property_info(id)->kind == VALUE_LINK &&
            json_object_get(ids, id_key(property_number(object.json, id)).text))
            property_clear(draft, object.json, id);
    }
}

void object_remove_all(Draft *draft, ObjectFilter *matches, const void *context)
{
    MapObjects objects = draft_objects(draft);
    json_t *removed_ids = json_object();
    // The decoded objects are in document order, so one backward pass walks both together.
    int32_t at = objects.count - 1;
    for (int32_t layer = draft->object_layers.count; layer-- > 0;) {
        json_t *list = draft->object_layers.items[layer].list;
        for (size_t index = json_array_size(list); index-- > 0 && at >= 0;) {
            if (json_array_get(list, index) != objects.items[at].json)
                continue;
            MapObject object = objects.items[at--];
            if (!matches(object, context))
                continue;
            history_remove(&draft->history, list, index);
            draft->objects_stale = true;
            if (object.id != 0)
                json_object_set_new(removed_ids, id_key(object.id).text, json_true());
        }
    }
    for (at = 0; at < objects.count && json_object_size(removed_ids) > 0; at++)
        clear_links_to(draft, objects.items[at], removed_ids);
    json_decref(removed_ids);
}

static bool has_json(MapObject object, const void *json)
{
    return object.json == json;
}

void object_remove(Draft *draft, MapObject object)
{
    object_remove_all(draft, has_json, object.json);
}
