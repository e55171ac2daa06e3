// Reading the properties of a map or an object, as the catalogue describes them.
#include "data/stage_build.h"

#include "base/text.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

// Tiled can write out every default of an object's type, so those that depend on other things need a
// spelling.
static bool stands_for_default(const Property *property, const json_t *value)
{
    const char *text = json_string_value(value);
    if (property->kind == VALUE_TEXT || property->kind == VALUE_PUPPETS)
        return false;
    if (text)
        return !*text || (property->derived && strcmp(text, PROPERTY_AUTO) == 0);
    return property->derived && property->kind == VALUE_WHOLE && json_number_value(value) == -1;
}

static json_t *value_of(const json_t *owner, PropertyId id)
{
    json_t *value = tiled_property(owner, PROPERTIES[id].name);
    return value && !stands_for_default(&PROPERTIES[id], value) ? value : NULL;
}

// The property alone, to be read as a field; the caller releases its object. A new property is a string in
// Tiled unless one says otherwise, so "120" and "true" count as what they spell.
static Fields alone(Build *build, const Property *property, json_t *value)
{
    bool textual = strcmp(property_tiled_type(property), "string") == 0;
    json_t *spelt = json_is_string(value) && !textual && json_string_length(value) < NAME_SIZE
                        ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL)
                        : NULL;
    Fields fields = build_fields(build, json_pack("{sO}", property->name, spelt ? spelt : value));
    json_decref(spelt);
    return fields;
}

static bool finish(Build *build, const Fields *fields)
{
    json_decref(fields->object);
    return build_note(build);
}

int32_t property_whole_or(Build *build, const json_t *owner, PropertyId id, int32_t otherwise)
{
    const Property *property = &PROPERTIES[id];
    json_t *value = value_of(owner, id);
    if (!value) {
        if (property->required)
            build_refuse(build, "%s: %s", property->name, TR("is missing"));
        return otherwise;
    }
    Fields fields = alone(build, property, value);
    int32_t number;
    if (property->kind == VALUE_FLAG)
        number = fields_flag_or(&fields, property->name, false);
    else if (property->kind == VALUE_CHOICE)
        number = fields_choice(&fields, property->name, property->choices, property->choice_count);
    else
        number = fields_int(&fields, property->name, property->low, property->high);
    if (property->required && number == 0)
        fields_refuse(&fields, property->name, TR("is missing"));
    return finish(build, &fields) ? number : otherwise;
}

int32_t property_whole(Build *build, const json_t *owner, PropertyId id)
{
    return property_whole_or(build, owner, id, PROPERTIES[id].usual);
}

int32_t property_of_version_2(Build *build, const json_t *owner, PropertyId id, int32_t otherwise)
{
    if (!build->first_version)
        return property_whole_or(build, owner, id, otherwise);
    if (build->purpose == BUILD_TO_CHECK && property_whole_or(build, owner, id, otherwise) != otherwise)
        build_refuse(build, TR("%s: does nothing until the map's property \"version\" is 2"),
                     PROPERTIES[id].name);
    return otherwise;
}

Fixed property_measure(Build *build, const json_t *owner, PropertyId id, Unit unit)
{
    const Property *property = &PROPERTIES[id];
    json_t *value = value_of(owner, id);
    if (!value)
        return 0;
    Fields fields = alone(build, property, value);
    Fixed measure = measure_read(&fields, property->name, unit, property->low, property->high);
    return finish(build, &fields) ? measure : 0;
}

const char *property_text(Build *build, const json_t *owner, PropertyId id, const char *otherwise)
{
    const json_t *value = value_of(owner, id);
    if (value && !json_is_string(value))
        build_refuse(build, "%s: %s", PROPERTIES[id].name, TR("must be text"));
    return json_is_string(value) ? json_string_value(value) : otherwise;
}

void build_check_asset(Build *build, AssetKind kind, const char *key, const char *name)
{
    Error cause;
    if (build->purpose != BUILD_TO_CHECK)
        return;
    if (!build->assets[kind])
        build->assets[kind] = catalogue_assets(kind);
    if (!asset_is_among(build->assets[kind], name, &cause))
        build_refuse(build, "%s: %s", key, cause.text);
}

void property_asset(Build *build, const json_t *owner, PropertyId id, char name[NAME_SIZE])
{
    const Property *property = &PROPERTIES[id];
    json_t *value = value_of(owner, id);
    if (!value)
        return;
    char given[NAME_SIZE];
    Fields fields = alone(build, property, value);
    fields_name(&fields, property->name, given, sizeof given);
    if (!finish(build, &fields))
        return;
    snprintf(name, NAME_SIZE, "%s", given);
    build_check_asset(build, property->asset, property->name, name);
}

Words property_words(Build *build, const json_t *owner, PropertyId title, PropertyId text)
{
    Words words = {0};
    words.title = text_copy(property_text(build, owner, title, ""));
    words.text = text_copy(property_text(build, owner, text, ""));
    if (!words.title || !words.text)
        build_refuse(build, TR("out of memory"));
    return words;
}

void properties_check_list(Build *build, json_t *owner)
{
    const json_t *list = json_object_get(owner, "properties");
    if (list && !json_is_array(list))
        build_refuse(build, "properties: %s", TR("must be a list"));
    for (size_t at = 0; at < json_array_size(list); at++)
        if (!json_is_string(json_object_get(json_array_get(list, at), "name"))) {
            build_refuse(build, "properties[%zu]: name: %s", at, TR("is missing"));
            return;
        }
}
