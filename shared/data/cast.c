#include "data/cast.h"

#include "base/hash.h"
#include "base/translation.h"
#include "data/units.h"

#include <stdio.h>
#include <string.h>

enum { CAST_VERSION = 1 };

#define AS_NAME(UPPER, lower) #lower,
static const char *const BEHAVIOUR_NAMES[] = {BEHAVIOURS(AS_NAME)};

// The default is 0, unless it is given after `high`. A new field must have one within its range, for older
// casts and replays; only the size has none.
// clang-format off
#define FIELD(key, unit, least, ...) {#key, offsetof(ActorType, key), unit, least, .high = __VA_ARGS__}
// clang-format on

// A second house may double a pace, so those have half the limit.
static const NumberField NUMBER_FIELDS[] = {
    FIELD(width, UNIT_PIXELS, 4, 240),
    FIELD(height, UNIT_PIXELS, 4, 400),
    FIELD(taper, UNIT_PIXELS, 0, 240),
    FIELD(card, UNIT_COUNT, 0, 100),
    FIELD(touch_damage, UNIT_COUNT, 0, 100),
    FIELD(touch_buttons, UNIT_COUNT, 0, 99),
    FIELD(applause, UNIT_COUNT, 0, 10000),
    FIELD(jeers, UNIT_COUNT, 0, 100),
    FIELD(stroll_speed, UNIT_SPEED, 0, SPEED_LIMIT / 2),
    FIELD(speed, UNIT_SPEED, 0, SPEED_LIMIT / 2),
    FIELD(jump_speed, UNIT_SPEED, 0, SPEED_LIMIT),
    FIELD(attack_speed, UNIT_SPEED, 0, SPEED_LIMIT / 2),
    FIELD(range, UNIT_PIXELS, 0, 2000),
    FIELD(warn_ticks, UNIT_COUNT, 0, 3600),
    FIELD(attack_ticks, UNIT_COUNT, 0, 3600),
    FIELD(reload_ticks, UNIT_COUNT, 0, 3600),
    FIELD(needs_floor, UNIT_PIXELS, 0, 4000),
    FIELD(cost, UNIT_COUNT, 0, 99),
    FIELD(push_speed, UNIT_SPEED, 0, SPEED_LIMIT / 2),
    FIELD(tangle_ticks, UNIT_COUNT, 0, 600),
    FIELD(bounce_percent, UNIT_COUNT, 50, 200, 100),
};

int32_t cast_find(const Cast *cast, const char *name)
{
    for (int32_t index = 0; index < cast->count; index++)
        if (strcmp(cast->names[index], name) == 0)
            return index;
    return NO_ACTOR_TYPE;
}

static int32_t read_type_name(const Fields *fields, const char *key, const Cast *cast)
{
    const char *name = fields_text(fields, key);
    int32_t index = cast_find(cast, name);
    if (index == NO_ACTOR_TYPE)
        fields_refuse(fields, key, TR("\"%.40s\" is not in the cast"), name);
    return index;
}

static void read_names(const Fields *parts, Cast *cast)
{
    const char *name;
    json_t *entry;
    json_object_foreach (parts->object, name, entry) {
        if (cast->count == ACTOR_TYPE_CAP)
            fields_refuse(parts, name, TR("is past the limit of %d parts"), ACTOR_TYPE_CAP);
        else if (!name_is_plain(name) || strlen(name) >= NAME_SIZE)
            fields_refuse(parts, name, TR("must be 1 to %zu letters, digits, '-' or '_'"),
                          (size_t)NAME_SIZE - 1);
        else
            snprintf(cast->names[cast->count++], NAME_SIZE, "%s", name);
    }
}

static ActorType read_type(const Fields *fields, const Cast *cast)
{
    ActorType type = {.behaviour = fields_choice(fields, "behaviour", BEHAVIOUR_NAMES, BEHAVIOUR_COUNT)};
    number_fields_read(fields, NUMBER_FIELDS, COUNT_OF(NUMBER_FIELDS), &type);
    type.boss = fields_flag_or(fields, "boss", false);
    type.playable = fields_flag_or(fields, "playable", false);
    type.sends = fields_has(fields, "sends") ? read_type_name(fields, "sends", cast) : NO_ACTOR_TYPE;
    type.second_sends =
        fields_has(fields, "second_sends") ? read_type_name(fields, "second_sends", cast) : NO_ACTOR_TYPE;
    if (type.cost > 0 && (!type.playable || !actor_type_is_spawnable(&type)))
        fields_refuse(fields, "cost", TR("needs a playable puppet that is not a boss"));
    return type;
}

static void read_cast(const Fields *file, Cast *cast)
{
    fields_version(file, CAST_VERSION);
    Fields parts = fields_child(file, "parts");
    read_names(&parts, cast);
    for (int32_t index = 0; index < cast->count; index++) {
        Fields fields = fields_child(&parts, cast->names[index]);
        cast->types[index] = read_type(&fields, cast);
    }
    Fields sends = fields_child(file, "stage_sends");
    cast->dart = read_type_name(&sends, "dart", cast);
    cast->bouquet = read_type_name(&sends, "bouquet", cast);
    cast->sandbag = read_type_name(&sends, "sandbag", cast);
    cast->key = read_type_name(&sends, "key", cast);
    cast->called = read_type_name(&sends, "called", cast);
}

bool cast_parse(const char *name, const char *bytes, size_t size, Cast *cast, Error *error)
{
    *error = (Error){0};
    *cast = (Cast){0};
    json_t *root = document_parse(name, bytes, size, error);
    if (!root)
        return false;
    Fields file = fields_of(root, error, "%s", name);
    read_cast(&file, cast);
    json_decref(root);
    return fields_ok(&file);
}

uint64_t cast_hash(const Cast *cast)
{
    int32_t sends[] = {cast->dart, cast->bouquet, cast->sandbag, cast->key, cast->called};
    uint64_t hash = hash_words(HASH_START, sends, sizeof sends);
    for (int32_t index = 0; index < cast->count; index++)
        hash = hash_words(hash_text(hash, cast->names[index]), &cast->types[index], sizeof(ActorType));
    return hash;
}
