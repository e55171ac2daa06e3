#include "data/tuning.h"

#include "data/units.h"

#include <assert.h>
#include <string.h>

enum { TUNING_VERSION = 1 };

// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member designator takes none
#define MEASURE(group, key, unit, low, high) {#key, offsetof(Tuning, group.key), unit, low, high}
// clang-format on
#define PIXELS(group, key, low, high) MEASURE(group, key, UNIT_PIXELS, low, high)
#define SPEED(group, key) MEASURE(group, key, UNIT_SPEED, 1, SPEED_LIMIT)
#define ACCELERATION(group, key) MEASURE(group, key, UNIT_ACCELERATION, 60, 100000)
#define TICKS(group, key) MEASURE(group, key, UNIT_COUNT, 1, TICKS_LIMIT)
#define COUNT(group, key, low, high) MEASURE(group, key, UNIT_COUNT, low, high)

static const NumberField STAGE[] = {
    ACCELERATION(stage, gravity),
    SPEED(stage, fall_speed),
    PIXELS(stage, wake_margin, 120, 600),
    COUNT(stage, rewind_ticks, 1, HISTORY_TICKS - 1),
    TICKS(stage, new_take_ticks),
    TICKS(stage, door_ticks),
    COUNT(stage, second_house_percent, 50, 200),
};

static const NumberField TANSY[] = {
    PIXELS(tansy, width, 8, 120),
    PIXELS(tansy, height, 16, 160),
    PIXELS(tansy, duck_height, 8, 160),
    SPEED(tansy, run_speed),
    SPEED(tansy, crawl_speed),
    ACCELERATION(tansy, ground_acceleration),
    ACCELERATION(tansy, air_acceleration),
    SPEED(tansy, jump_speed),
    SPEED(tansy, jump_cut_speed),
    PIXELS(tansy, corner_nudge, 0, 20),
    COUNT(tansy, early_jump_ticks, 0, 30),
    COUNT(tansy, late_jump_ticks, 0, 30),
    SPEED(tansy, glide_fall_speed),
    ACCELERATION(tansy, wind_acceleration),
    COUNT(tansy, card, 1, CARD_LIMIT),
    COUNT(tansy, takes, 1, 9),
    TICKS(tansy, grace_ticks),
    TICKS(tansy, entrance_grace_ticks),
    TICKS(tansy, stagger_ticks),
    SPEED(tansy, knockback_speed),
    SPEED(tansy, knockback_lift),
    TICKS(tansy, mend_ticks),
    COUNT(tansy, paste_card, 0, 50),
};

static const NumberField PARASOL[] = {
    PIXELS(parasol, reach, 8, 150),  PIXELS(parasol, plunge_reach, 8, 150),
    SPEED(parasol, bounce_speed),    COUNT(parasol, damage, 1, 100),
    TICKS(parasol, blow_ticks),      TICKS(parasol, swing_ticks),
    SPEED(parasol, knockback_speed), SPEED(parasol, knockback_lift),
    TICKS(parasol, stagger_ticks),
};

static const NumberField SLING[] = {
    SPEED(sling, speed),
    PIXELS(sling, size, 2, 80),
    COUNT(sling, damage, 1, 100),
    COUNT(sling, flight_ticks, 1, 600),
    COUNT(sling, buttons, 0, 99),
    COUNT(sling, pocket, 1, 99),
    COUNT(sling, new_take_buttons, 0, 99),
    COUNT(sling, card_buttons, 1, 99),
};

static const NumberField HOUSE[] = {
    TICKS(house, chain_ticks),
    COUNT(house, top_multiplier, 2, 9),
    COUNT(house, flourish_applause, 1, 10000),
    COUNT(house, bouquet_applause, 0, 10000),
    COUNT(house, secret_applause, 0, 10000),
    COUNT(house, paying_corks, 0, 100),
    COUNT(house, dart_jeers, 1, 100),
    COUNT(house, curtain_jeers, 1, 100),
    COUNT(house, forgiven_jeers, 0, 100),
    TICKS(house, dart_ticks),
    COUNT(house, applause_per_bouquet, 1, 1000000),
};

static const NumberField MACHINERY[] = {
    TICKS(machinery, warn_ticks),
    TICKS(machinery, trapdoor_ticks),
    TICKS(machinery, gust_ticks),
    TICKS(machinery, rest_ticks),
    SPEED(machinery, gust_speed),
    TICKS(machinery, stall_delay_ticks),
    COUNT(machinery, sandbag_damage, 1, 100),
};

static const NumberField METRONOME[] = {
    COUNT(metronome, beat_ticks, 12, 120), COUNT(metronome, quicker_per_blow_ticks, 0, 20),
    COUNT(metronome, andante_bars, 1, 64), COUNT(metronome, latest_presto_bar, 2, 64),
    COUNT(metronome, fermata_bars, 1, 64), COUNT(metronome, blows_before_ripples, 0, 100),
};

static const NumberField GLOVE[] = {
    SPEED(glove, speed),
    ACCELERATION(glove, acceleration),
    PIXELS(glove, reach, 20, 200),
    PIXELS(glove, chalk_clearance, 0, 300),
    COUNT(glove, cues, 1, 9),
    COUNT(glove, first_cues, 0, 9),
    COUNT(glove, refill_ticks, 10, TICKS_LIMIT),
    COUNT(glove, step_in_cues, 0, 9),
    COUNT(glove, machine_cues, 0, 9),
    COUNT(glove, call_cues, 0, 9),
    TICKS(glove, heckle_ticks),
    COUNT(glove, hit_notices, 0, 100),
    COUNT(glove, take_notices, 0, 100),
};

static const NumberField TRICKS[] = {
    COUNT(tricks, glide_percent, 10, 100),  COUNT(tricks, swing_percent, 10, 100),
    COUNT(tricks, reach_percent, 100, 200), COUNT(tricks, extra_card, 0, 50),
    COUNT(tricks, extra_pocket, 0, 99),     COUNT(tricks, refill_percent, 10, 100),
    COUNT(tricks, extra_cues, 0, 6),        COUNT(tricks, glove_percent, 100, 150),
};

static const NumberField SHOW[] = {
    TICKS(show, pause_ticks),
    COUNT(show, pauses, 0, 99),
    TICKS(show, count_in_ticks),
    TICKS(show, patience_ticks),
};

static const struct {
    const char *key;
    const NumberField *measures;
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
};

bool tuning_parse(const char *name, const char *bytes, size_t size, Tuning *tuning, Error *error)
{
    *error = (Error){0};
    *tuning = (Tuning){0};
    json_t *root = document_parse(name, bytes, size, error);
    if (!root)
        return false;
    Fields file = fields_of(root, error, "%s", name);
    fields_version(&file, TUNING_VERSION);
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        Fields group = fields_child(&file, GROUPS[i].key);
        number_fields_read(&group, GROUPS[i].measures, GROUPS[i].count, false, tuning);
    }
    tuning->tansy.duck_height = min_i32(tuning->tansy.duck_height, tuning->tansy.height);
    json_decref(root);
    return fields_ok(&file);
}

static const NumberField *find_measure(const char *name)
{
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        size_t length = strlen(GROUPS[group].key);
        if (strncmp(name, GROUPS[group].key, length) != 0 || name[length] != '.')
            continue;
        for (int at = 0; at < GROUPS[group].count; at++)
            if (strcmp(GROUPS[group].measures[at].key, name + length + 1) == 0)
                return &GROUPS[group].measures[at];
    }
    return NULL;
}

void tuning_set(Tuning *tuning, const char *name, int32_t written)
{
    const NumberField *measure = find_measure(name);
    assert(measure && written >= measure->low && written <= measure->high);
    int32_t value = unit_convert(written, measure->unit);
    memcpy((char *)tuning + measure->offset, &value, sizeof value);
}
