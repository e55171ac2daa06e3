#include "data/tuning.h"

#include "base/translation.h"
#include "data/units.h"

#include <assert.h>
#include <string.h>

// Raise it when a field is added or removed.
enum { TUNING_VERSION = 2 };

// A field's default is for files and replays from before the field existed, so it must give the behaviour of
// that time, if there was any, and never change. To tune the game, edit assets/data/tuning.json.
// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member designator takes none
#define FIELD(group, key, unit, fallback, low, high) {#key, offsetof(Tuning, group.key), unit, low, high, fallback}
// clang-format on
#define PIXELS(group, key, fallback, low, high) FIELD(group, key, UNIT_PIXELS, fallback, low, high)
#define SPEED(group, key, fallback) FIELD(group, key, UNIT_SPEED, fallback, 1, SPEED_LIMIT)
#define ACCELERATION(group, key, fallback) FIELD(group, key, UNIT_ACCELERATION, fallback, 60, 100000)
#define TICKS(group, key, fallback) FIELD(group, key, UNIT_COUNT, fallback, 1, TICKS_LIMIT)
#define COUNT(group, key, fallback, low, high) FIELD(group, key, UNIT_COUNT, fallback, low, high)

static const NumberField STAGE[] = {
    ACCELERATION(stage, gravity, 2700),
    SPEED(stage, fall_speed, 900),
    PIXELS(stage, wake_margin, 240, 120, 600),
    COUNT(stage, rewind_ticks, 26, 1, HISTORY_TICKS - 1),
    TICKS(stage, new_take_ticks, 90),
    TICKS(stage, door_ticks, 20),
    COUNT(stage, second_house_percent, 125, 50, 200),
    COUNT(stage, unlimited_takes, 0, 0, 1),
};

static const NumberField TANSY[] = {
    PIXELS(tansy, width, 34, 8, 120),
    PIXELS(tansy, height, 88, 16, 160),
    PIXELS(tansy, duck_height, 44, 8, 160),
    SPEED(tansy, run_speed, 300),
    SPEED(tansy, crawl_speed, 90),
    ACCELERATION(tansy, ground_acceleration, 2700),
    ACCELERATION(tansy, air_acceleration, 1980),
    SPEED(tansy, jump_speed, 1005),
    SPEED(tansy, jump_cut_speed, 360),
    PIXELS(tansy, corner_nudge, 12, 0, 20),
    COUNT(tansy, early_jump_ticks, 6, 0, 30),
    COUNT(tansy, late_jump_ticks, 6, 0, 30),
    SPEED(tansy, glide_fall_speed, 120),
    ACCELERATION(tansy, wind_acceleration, 1800),
    COUNT(tansy, card, 12, 1, CARD_LIMIT),
    COUNT(tansy, takes, 3, 1, 9),
    TICKS(tansy, grace_ticks, 60),
    TICKS(tansy, entrance_grace_ticks, 120),
    TICKS(tansy, stagger_ticks, 14),
    SPEED(tansy, knockback_speed, 270),
    SPEED(tansy, knockback_lift, 420),
    TICKS(tansy, mend_ticks, 45),
    COUNT(tansy, paste_card, 3, 0, 50),
};

static const NumberField PARASOL[] = {
    PIXELS(parasol, reach, 84, 8, 150),   PIXELS(parasol, plunge_reach, 44, 8, 150),
    SPEED(parasol, bounce_speed, 930),    COUNT(parasol, damage, 3, 1, 100),
    TICKS(parasol, blow_ticks, 8),        TICKS(parasol, swing_ticks, 22),
    SPEED(parasol, knockback_speed, 390), SPEED(parasol, knockback_lift, 390),
    TICKS(parasol, stagger_ticks, 24),
};

static const NumberField SLING[] = {
    SPEED(sling, speed, 840),
    PIXELS(sling, size, 20, 2, 80),
    COUNT(sling, damage, 1, 1, 100),
    COUNT(sling, flight_ticks, 42, 1, 600),
    COUNT(sling, buttons, 12, 0, 99),
    COUNT(sling, pocket, 30, 1, 99),
    COUNT(sling, new_take_buttons, 6, 0, 99),
    COUNT(sling, card_buttons, 6, 1, 99),
};

static const NumberField HOUSE[] = {
    TICKS(house, chain_ticks, 240),
    COUNT(house, top_multiplier, 4, 2, 9),
    COUNT(house, flourish_applause, 25, 1, 10000),
    COUNT(house, bouquet_applause, 200, 0, 10000),
    COUNT(house, secret_applause, 500, 0, 10000),
    COUNT(house, paying_corks, 3, 0, 100),
    COUNT(house, dart_jeers, 50, 1, 100),
    COUNT(house, curtain_jeers, 100, 1, 100),
    COUNT(house, forgiven_jeers, 10, 0, 100),
    TICKS(house, dart_ticks, 300),
    COUNT(house, applause_per_bouquet, 1200, 1, 1000000),
};

static const NumberField MACHINERY[] = {
    TICKS(machinery, warn_ticks, 60),
    TICKS(machinery, trapdoor_ticks, 90),
    TICKS(machinery, gust_ticks, 70),
    TICKS(machinery, rest_ticks, 150),
    SPEED(machinery, gust_speed, 210),
    TICKS(machinery, stall_delay_ticks, 30),
    COUNT(machinery, sandbag_damage, 6, 1, 100),
};

static const NumberField METRONOME[] = {
    COUNT(metronome, beat_ticks, 36, 12, 120), COUNT(metronome, quicker_per_blow_ticks, 3, 0, 20),
    COUNT(metronome, andante_bars, 4, 1, 64),  COUNT(metronome, latest_presto_bar, 8, 2, 64),
    COUNT(metronome, fermata_bars, 2, 1, 64),  COUNT(metronome, blows_before_ripples, 3, 0, 100),
};

static const NumberField GLOVE[] = {
    SPEED(glove, speed, 720),
    ACCELERATION(glove, acceleration, 5400),
    PIXELS(glove, reach, 130, 20, 200),
    PIXELS(glove, chalk_clearance, 200, 0, 300),
    COUNT(glove, cues, 4, 1, 9),
    COUNT(glove, first_cues, 2, 0, 9),
    COUNT(glove, refill_ticks, 300, 10, TICKS_LIMIT),
    COUNT(glove, step_in_cues, 1, 0, 9),
    COUNT(glove, machine_cues, 1, 0, 9),
    COUNT(glove, call_cues, 2, 0, 9),
    TICKS(glove, heckle_ticks, 150),
    COUNT(glove, hit_notices, 1, 0, 100),
    COUNT(glove, take_notices, 5, 0, 100),
};

static const NumberField TRICKS[] = {
    COUNT(tricks, glide_percent, 65, 10, 100),   COUNT(tricks, swing_percent, 68, 10, 100),
    COUNT(tricks, reach_percent, 130, 100, 200), COUNT(tricks, extra_card, 4, 0, 50),
    COUNT(tricks, extra_pocket, 20, 0, 99),      COUNT(tricks, refill_percent, 75, 10, 100),
    COUNT(tricks, extra_cues, 2, 0, 6),          COUNT(tricks, glove_percent, 135, 100, 150),
};

static const NumberField SHOW[] = {
    TICKS(show, pause_ticks, 1800),
    COUNT(show, pauses, 3, 0, 99),
    TICKS(show, count_in_ticks, 180),
    TICKS(show, patience_ticks, 1800),
};

static const NumberField PLAYED[] = {
    COUNT(played, speed_percent, 165, 100, 200),
    COUNT(played, damage_percent, 33, 10, 100),
    TICKS(played, guard_ticks, 180),
    COUNT(played, hold_ticks, 60, 0, 600),
    COUNT(played, change_of_move_damage, 1, 0, 10),
    SPEED(played, sprint_speed, 420),
    COUNT(played, sprint_ticks, 270, 0, TICKS_LIMIT),
};

static const NumberField SET_PIECE[] = {
    COUNT(set_piece, boo_ticks, 480, 60, TICKS_LIMIT),
    TICKS(set_piece, button_ticks, 150),
    COUNT(set_piece, buttons, 3, 0, 99),
    COUNT(set_piece, collision_damage, 1, 1, 100),
    COUNT(set_piece, applause, 300, 0, 10000),
};

static const NumberField PURSE[] = {
    COUNT(purse, limit, 20, 0, 99),         COUNT(purse, per_notice, 1, 0, 99),
    COUNT(purse, per_chalk_mark, 1, 0, 99), COUNT(purse, per_set_piece, 2, 0, 99),
    COUNT(purse, machine_cost, 1, 0, 99),   COUNT(purse, repeat_cost, 1, 0, 99),
};

static const NumberField DUEL[] = {
    TICKS(duel, casting_ticks, 1500),      TICKS(duel, fight_ticks, 2700),
    COUNT(duel, rounds_to_win, 3, 1, 9),   COUNT(duel, purse, 5, 0, 99),
    TICKS(duel, button_ticks, 90),         COUNT(duel, buttons, 6, 0, 99),
    COUNT(duel, fall_damage, 3, 1, 100),   COUNT(duel, handicap_card, 4, 0, 12),
    COUNT(duel, handicap_purse, 4, 0, 20),
};

static const NumberField HOOK[] = {
    PIXELS(hook, reach, 76, 20, 150),
    SPEED(hook, catch_speed, 660),
    ACCELERATION(hook, pump_acceleration, 780),
    COUNT(hook, fling_percent, 110, 50, 200),
    SPEED(hook, lift_speed, 420),
    ACCELERATION(hook, drag, 360),
    TICKS(hook, fight_ticks, 180),
};

static const struct {
    const char *key;
    const NumberField *fields;
    int count;
} GROUPS[] = {
    {"stage", STAGE, COUNT_OF(STAGE)},
    {"tansy", TANSY, COUNT_OF(TANSY)},
    {"parasol", PARASOL, COUNT_OF(PARASOL)},
    {"sling", SLING, COUNT_OF(SLING)},
    {"house", HOUSE, COUNT_OF(HOUSE)},
    {"machinery", MACHINERY, COUNT_OF(MACHINERY)},
    {"metronome", METRONOME, COUNT_OF(METRONOME)},
    {"glove", GLOVE, COUNT_OF(GLOVE)},
    {"tricks", TRICKS, COUNT_OF(TRICKS)},
    {"show", SHOW, COUNT_OF(SHOW)},
    {"played", PLAYED, COUNT_OF(PLAYED)},
    {"set_piece", SET_PIECE, COUNT_OF(SET_PIECE)},
    {"purse", PURSE, COUNT_OF(PURSE)},
    {"duel", DUEL, COUNT_OF(DUEL)},
    {"hook", HOOK, COUNT_OF(HOOK)},
};

static size_t keys_present(const Fields *group, const NumberField *fields, int count, const char **absent)
{
    size_t present = 0;
    for (int at = 0; at < count; at++) {
        if (fields_has(group, fields[at].key))
            present++;
        else
            *absent = fields[at].key;
    }
    return present;
}

// An absent key beside an unknown one is most likely misspelt, and must not take its default unnoticed.
static void refuse_misspelling(const Fields *object, size_t known_keys, const char *absent)
{
    if (absent && json_object_size(object->object) > known_keys)
        fields_refuse(object, absent, TR("is missing"));
}

static void read_groups(const Fields *file, Tuning *tuning)
{
    // An older version's unknown keys may be fields that have since been removed.
    bool checks_spelling = fields_version(file, TUNING_VERSION) == TUNING_VERSION;
    size_t known_keys = 1; // "version"
    const char *absent_group = NULL;
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        Fields group = {.error = file->error};
        if (fields_has(file, GROUPS[i].key)) {
            group = fields_child(file, GROUPS[i].key);
            known_keys++;
        } else {
            absent_group = GROUPS[i].key;
        }
        number_fields_read(&group, GROUPS[i].fields, GROUPS[i].count, tuning);
        const char *absent = NULL;
        size_t present = keys_present(&group, GROUPS[i].fields, GROUPS[i].count, &absent);
        if (checks_spelling)
            refuse_misspelling(&group, present, absent);
    }
    if (checks_spelling)
        refuse_misspelling(file, known_keys, absent_group);
}

bool tuning_parse(const char *name, const char *bytes, size_t size, Tuning *tuning, Error *error)
{
    *error = (Error){0};
    *tuning = (Tuning){0};
    json_t *root = document_parse(name, bytes, size, error);
    if (!root)
        return false;
    Fields file = fields_of(root, error, "%s", name);
    read_groups(&file, tuning);
    tuning->tansy.duck_height = min_i32(tuning->tansy.duck_height, tuning->tansy.height);
    json_decref(root);
    return fields_ok(&file);
}

static const NumberField *find_field(const char *name)
{
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        size_t length = strlen(GROUPS[group].key);
        if (strncmp(name, GROUPS[group].key, length) != 0 || name[length] != '.')
            continue;
        for (int at = 0; at < GROUPS[group].count; at++)
            if (strcmp(GROUPS[group].fields[at].key, name + length + 1) == 0)
                return &GROUPS[group].fields[at];
    }
    return NULL;
}

void tuning_set(Tuning *tuning, const char *name, int32_t written)
{
    const NumberField *field = find_field(name);
    assert(field && written >= field->low && written <= field->high);
    int32_t value = unit_convert(written, field->unit);
    memcpy((char *)tuning + field->offset, &value, sizeof value);
}
