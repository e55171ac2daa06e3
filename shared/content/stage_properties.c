// Reading the properties of a map or an object, as the catalogue describes them.
#include "content/stage_build.h"

#include "base/text.h"
#include "base/translation.h"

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
    json_t *value = tiled_property(owner, property_info(id)->name);
    return value && !stands_for_default(property_info(id), value) ? value : NULL;
}

// The property alone, to be read as a field; the caller releases its object. A new property is a string in
// Tiled unless one says otherwise, so "120" and "true" count as what they spell.
static Fields alone(StageBuilder *builder, const Property *property, json_t *value)
{
    bool textual = strcmp(property_tiled_type(property), "string") == 0;
    json_t *spelt = json_is_string(value) && !textual && json_string_length(value) < NAME_SIZE
                        ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL)
                        : NULL;
    Fields fields = build_fields(builder, json_pack("{sO}", property->name, spelt ? spelt : value));
    json_decref(spelt);
    return fields;
}

static bool finish(StageBuilder *builder, const Fields *fields)
{
    json_decref(fields->object);
    return build_collect_error(builder);
}

int32_t property_whole_or(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise)
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value) {
        if (property->required)
            build_refuse(builder, "%s: %s", property->name, TR("is missing"));
        return otherwise;
    }
    Fields fields = alone(builder, property, value);
    int32_t number;
    if (property->kind == VALUE_FLAG)
        number = fields_flag_or(&fields, property->name, false);
    else if (property->kind == VALUE_CHOICE)
        number = fields_choice(&fields, property->name, property->choices, property->choice_count);
    else
        number = fields_int(&fields, property->name, property->low, property->high);
    if (property->required && number == 0)
        fields_refuse(&fields, property->name, TR("is missing"));
    return finish(builder, &fields) ? number : otherwise;
}

int32_t property_whole(StageBuilder *builder, const json_t *owner, PropertyId id)
{
    return property_whole_or(builder, owner, id, property_info(id)->default_number);
}

int32_t property_of_version_2(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise)
{
    if (!builder->first_version)
        return property_whole_or(builder, owner, id, otherwise);
    if (builder->purpose == BUILD_TO_CHECK && property_whole_or(builder, owner, id, otherwise) != otherwise)
        build_refuse(builder, TR("%s: does nothing until the map's property \"version\" is 2"),
                     property_info(id)->name);
    return otherwise;
}

Fixed property_measure(StageBuilder *builder, const json_t *owner, PropertyId id, Unit unit)
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value)
        return 0;
    Fields fields = alone(builder, property, value);
    Fixed measure = number_field_read(&fields, property->name, unit, property->low, property->high);
    return finish(builder, &fields) ? measure : 0;
}

const char *property_text(StageBuilder *builder, const json_t *owner, PropertyId id, const char *otherwise)
{
    const json_t *value = value_of(owner, id);
    if (value && !json_is_string(value))
        build_refuse(builder, "%s: %s", property_info(id)->name, TR("must be text"));
    return json_is_string(value) ? json_string_value(value) : otherwise;
}

void build_check_asset(StageBuilder *builder, AssetKind kind, const char *key, const char *name)
{
    Error cause;
    if (builder->purpose != BUILD_TO_CHECK)
        return;
    if (!builder->assets[kind])
        builder->assets[kind] = catalogue_assets(kind);
    if (!catalogue_has_asset(builder->assets[kind], name, &cause))
        build_refuse(builder, "%s: %s", key, cause.text);
}

void property_asset(StageBuilder *builder, const json_t *owner, PropertyId id, char name[NAME_SIZE])
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value)
        return;
    char given[NAME_SIZE];
    Fields fields = alone(builder, property, value);
    fields_name(&fields, property->name, given, sizeof given);
    if (!finish(builder, &fields))
        return;
    snprintf(name, NAME_SIZE, "%s", given);
    build_check_asset(builder, property->asset, property->name, name);
}

ThingText property_words(StageBuilder *builder, const json_t *owner, PropertyId title, PropertyId text)
{
    ThingText words = {0};
    words.title = text_copy(property_text(builder, owner, title, ""));
    words.text = text_copy(property_text(builder, owner, text, ""));
    if (!words.title || !words.text)
        build_refuse(builder, TR("out of memory"));
    return words;
}

void properties_check_list(StageBuilder *builder, json_t *owner)
{
    const json_t *list = json_object_get(owner, "properties");
    if (list && !json_is_array(list))
        build_refuse(builder, "properties: %s", TR("must be a list"));
    for (size_t at = 0; at < json_array_size(list); at++)
        if (!json_is_string(json_object_get(json_array_get(list, at), "name"))) {
            build_refuse(builder, "properties[%zu]: name: %s", at, TR("is missing"));
            return;
        }
}
