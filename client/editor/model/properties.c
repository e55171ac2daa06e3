#include "editor/model/properties.h"

#include <string.h>

static bool member_is(const json_t *object, const char *key, const char *text)
{
    const char *member = json_string_value(json_object_get(object, key));
    return member && strcmp(member, text) == 0;
}

// The list's size if it has no such entry.
static size_t index_in(const json_t *list, const char *name)
{
    size_t index = 0;
    while (index < json_array_size(list) && !member_is(json_array_get(list, index), "name", name))
        index++;
    return index;
}

static json_t *entry_of(const json_t *owner, const char *name)
{
    const json_t *list = json_object_get(owner, "properties");
    return json_array_get(list, index_in(list, name));
}

json_t *property_value(const json_t *owner, PropertyId id)
{
    return json_object_get(entry_of(owner, property_info(id)->name), "value");
}

int32_t property_number(const json_t *owner, PropertyId id)
{
    const json_t *value = property_value(owner, id);
    if (!value)
        return property_info(id)->default_number;
    return json_is_boolean(value) ? json_is_true(value)
                                  : whole_member(entry_of(owner, property_info(id)->name), "value");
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

static void set(Draft *draft, json_t *owner, const char *name, const char *type, json_t *value)
{
    History *history = &draft->history;
    json_t *entry = entry_of(owner, name);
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

static void set_known(Draft *draft, json_t *owner, PropertyId id, json_t *value)
{
    json_t *document = draft_document(draft);
    // The first version of the format has neither speeds nor tunings.
    bool is_new = id == PROPERTY_SPEED || id >= PROPERTY_TUNING;
    if (is_new && whole_member(entry_of(document, "version"), "value") < STAGE_VERSION)
        set(draft, document, "version", "int", json_integer(STAGE_VERSION));
    set(draft, owner, property_info(id)->name, property_tiled_type(property_info(id)), value);
}

void property_set_number(Draft *draft, json_t *owner, PropertyId id, int32_t number)
{
    const Property *property = property_info(id);
    if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER)
        number = clamp_i32(number, property->low, property->high);
    set_known(draft, owner, id, property->kind == VALUE_FLAG ? json_boolean(number) : json_integer(number));
}

void property_set_text(Draft *draft, json_t *owner, PropertyId id, const char *text)
{
    set_known(draft, owner, id, json_string(text));
}

void property_clear(Draft *draft, json_t *owner, PropertyId id)
{
    json_t *list = json_object_get(owner, "properties");
    history_remove(&draft->history, list, index_in(list, property_info(id)->name));
}

bool property_entry_links(const json_t *entry)
{
    for (PropertyId id = 0; id < PROPERTY_FIRST_OF_MAP; id++)
        if (property_info(id)->kind == VALUE_LINK && member_is(entry, "name", property_info(id)->name))
            return true;
    return member_is(entry, "type", "object");
}
