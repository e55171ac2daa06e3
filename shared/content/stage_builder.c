#include "content/stage_builder.h"

#include "base/text.h"
#include "base/translation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Recording problems.

bool builder_should_continue(const StageBuilder *builder)
{
    return builder->purpose == BUILD_TO_PREVIEW ||
           builder->problem_count <= (builder->problems ? PROBLEM_CAP : 0);
}

// A quotation that was cut short may end in part of a UTF-8 letter.
static void replace_cut_characters(char *text)
{
    for (uint8_t *at = (uint8_t *)text; *at; at++) {
        int more = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
        int found = 0;
        while (found < more && (at[found + 1] & 0xC0) == 0x80)
            found++;
        if (found < more)
            memset(at, '.', (size_t)found + 1);
        at += found;
    }
}

void builder_add_problem(StageBuilder *builder, const char *format, ...)
{
    Problem problem = builder->location;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.cause, sizeof problem.cause, format, arguments);
    va_end(arguments);
    replace_cut_characters(problem.where);
    replace_cut_characters(problem.cause);
    if (builder->forgiving && builder->purpose == BUILD_TO_PLAY) {
        if (!builder->first_forgiven.cause[0])
            builder->first_forgiven = problem;
        return;
    }
    if (builder->problem_count++ == 0)
        builder->first = problem;
    if (builder->problems && builder->problems->count < PROBLEM_CAP)
        builder->problems->list[builder->problems->count++] = problem;
    else if (builder->problems)
        builder->problems->more = true;
}

void builder_add_problem_at(StageBuilder *builder, const Thing *thing, const char *cause)
{
    Point feet = point_plus(box_feet(thing->box), builder->level->origin);
    Problem *here = &builder->location;
    *here = (Problem){
        .object_id = thing->id, .placed = true, .x = fixed_to_pixels(feet.x), .y = fixed_to_pixels(feet.y)};
    snprintf(here->where, sizeof here->where, TR("object %d, at x %d, y %d"), thing->id, here->x, here->y);
    builder_add_problem(builder, "%s", cause);
}

// Its place is left blank, because a Problem keeps that apart from the cause.
Fields builder_fields(StageBuilder *builder, json_t *object)
{
    return fields_of(object, &builder->error, "%s", "");
}

bool builder_collect_error(StageBuilder *builder)
{
    if (!builder->error.text[0])
        return true;
    builder_add_problem(builder, "%s", builder->error.text + strspn(builder->error.text, ": "));
    builder->error.text[0] = '\0';
    return false;
}

// Reading properties, as the catalogue describes them.

// Tiled can write out every default of an object's type, so those that depend on other things need a
// spelling.
static bool means_default(const Property *property, const json_t *value)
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
    return value && !means_default(property_info(id), value) ? value : NULL;
}

// The property by itself, to be read as a field; the caller releases its object. A new property is a string
// in Tiled unless one says otherwise, so "120" and "true" count as what they spell.
static Fields as_field(StageBuilder *builder, const Property *property, json_t *value)
{
    bool textual = strcmp(property_tiled_type(property), "string") == 0;
    json_t *spelt = json_is_string(value) && !textual && json_string_length(value) < NAME_SIZE
                        ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL)
                        : NULL;
    Fields fields = builder_fields(builder, json_pack("{sO}", property->name, spelt ? spelt : value));
    json_decref(spelt);
    return fields;
}

static bool release_field(StageBuilder *builder, const Fields *fields)
{
    json_decref(fields->object);
    return builder_collect_error(builder);
}

int32_t property_int_or(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise)
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value) {
        if (property->required)
            builder_add_problem(builder, "%s: %s", property->name, TR("is missing"));
        return otherwise;
    }
    Fields fields = as_field(builder, property, value);
    int32_t number;
    if (property->kind == VALUE_FLAG)
        number = fields_flag_or(&fields, property->name, false);
    else if (property->kind == VALUE_CHOICE)
        number = fields_choice(&fields, property->name, property->choices, property->choice_count);
    else
        number = fields_int(&fields, property->name, property->low, property->high);
    if (property->required && number == 0)
        fields_refuse(&fields, property->name, TR("is missing"));
    return release_field(builder, &fields) ? number : otherwise;
}

int32_t property_int(StageBuilder *builder, const json_t *owner, PropertyId id)
{
    return property_int_or(builder, owner, id, property_info(id)->default_number);
}

int32_t property_of_version_2(StageBuilder *builder, const json_t *owner, PropertyId id, int32_t otherwise)
{
    if (!builder->is_version_1)
        return property_int_or(builder, owner, id, otherwise);
    if (builder->purpose == BUILD_TO_CHECK && property_int_or(builder, owner, id, otherwise) != otherwise)
        builder_add_problem(builder, TR("%s: does nothing until the map's property \"version\" is 2"),
                            property_info(id)->name);
    return otherwise;
}

Fixed property_measure(StageBuilder *builder, const json_t *owner, PropertyId id, Unit unit)
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value)
        return 0;
    Fields fields = as_field(builder, property, value);
    Fixed measure = number_field_read(&fields, property->name, unit, property->low, property->high);
    return release_field(builder, &fields) ? measure : 0;
}

const char *property_text(StageBuilder *builder, const json_t *owner, PropertyId id, const char *otherwise)
{
    const json_t *value = value_of(owner, id);
    if (value && !json_is_string(value))
        builder_add_problem(builder, "%s: %s", property_info(id)->name, TR("must be text"));
    return json_is_string(value) ? json_string_value(value) : otherwise;
}

void builder_check_asset(StageBuilder *builder, AssetKind kind, const char *key, const char *name)
{
    Error cause;
    if (builder->purpose != BUILD_TO_CHECK)
        return;
    if (!builder->assets[kind])
        builder->assets[kind] = catalogue_assets(kind);
    if (!catalogue_has_asset(builder->assets[kind], name, &cause))
        builder_add_problem(builder, "%s: %s", key, cause.text);
}

void property_asset(StageBuilder *builder, const json_t *owner, PropertyId id, char name[NAME_SIZE])
{
    const Property *property = property_info(id);
    json_t *value = value_of(owner, id);
    if (!value)
        return;
    char given[NAME_SIZE];
    Fields fields = as_field(builder, property, value);
    fields_name(&fields, property->name, given, sizeof given);
    if (!release_field(builder, &fields))
        return;
    snprintf(name, NAME_SIZE, "%s", given);
    builder_check_asset(builder, property->asset, property->name, name);
}

ThingText property_title_and_text(StageBuilder *builder, const json_t *owner, PropertyId title,
                                  PropertyId text)
{
    ThingText texts = {0};
    texts.title = text_copy(property_text(builder, owner, title, ""));
    texts.text = text_copy(property_text(builder, owner, text, ""));
    if (!texts.title || !texts.text)
        builder_add_problem(builder, TR("out of memory"));
    return texts;
}

void properties_check_list(StageBuilder *builder, json_t *owner)
{
    const json_t *list = json_object_get(owner, "properties");
    if (list && !json_is_array(list))
        builder_add_problem(builder, "properties: %s", TR("must be a list"));
    for (size_t at = 0; at < json_array_size(list); at++)
        if (!json_is_string(json_object_get(json_array_get(list, at), "name"))) {
            builder_add_problem(builder, "properties[%zu]: name: %s", at, TR("is missing"));
            return;
        }
}
