#include "profile/save_json.h"

#include "base/translation.h"
#include "sim/decks.h"
#include "sim/tansy.h"

#include <string.h>

enum { COUNT_LIMIT = 99999999 };

static const char *const WEAPON_NAMES[WEAPON_COUNT] = {"parasol", "sling"};

static const struct {
    const char *key;
    size_t offset;
} COUNTS[] = {
    {"applause", offsetof(Run, applause)},
    {"jeers", offsetof(Run, jeers)},
    {"takes", offsetof(Run, takes)},
    {"buttons", offsetof(Run, buttons)},
    {"secrets", offsetof(Run, secrets)},
    {"hits_taken", offsetof(Run, hits_taken)},
    {"stages_cleared", offsetof(Run, stages_cleared)},
    {"ticks", offsetof(Run, earlier_ticks)},
    {"notices", offsetof(Run, notices)},
    {"possessions", offsetof(Run, possessions)},
};

typedef const char *NameOfBit(int bit); // NULL for a bit that is not used

static const char *trick_name(int trick)
{
    return TRICK_TYPES[trick].name;
}

static const char *item_name(int item)
{
    return ITEM_NAMES[item];
}

static json_t *names_to_json(int32_t bits, NameOfBit *name_of, int count)
{
    json_t *list = json_array();
    for (int bit = 0; bit < count; bit++)
        if (bits >> bit & 1)
            json_array_append_new(list, json_string(name_of(bit)));
    return list;
}

static int32_t names_from_json(const Fields *fields, const char *key, NameOfBit *name_of, int count)
{
    int32_t bits = 0;
    json_t *list = fields_array(fields, key);
    for (size_t at = 0; at < json_array_size(list); at++) {
        const char *name = json_string_value(json_array_get(list, at));
        int bit = 0;
        while (bit < count && !(name && name_of(bit) && strcmp(name, name_of(bit)) == 0))
            bit++;
        if (bit == count)
            fields_refuse(fields, key, TR("entry %zu is unknown to this game"), at + 1);
        else
            bits |= 1 << bit;
    }
    return bits;
}

static json_t *run_to_json(const Run *run)
{
    json_t *object =
        json_pack("{s:o,s:o,s:b}", "tricks", names_to_json(run->tricks, trick_name, TRICK_SLOTS), "items",
                  names_to_json(run->items, item_name, ITEM_COUNT), "second_house", run->second_house);
    for (int at = 0; at < COUNT_OF(COUNTS); at++) {
        int32_t count;
        memcpy(&count, (const char *)run + COUNTS[at].offset, sizeof count);
        json_object_set_new(object, COUNTS[at].key, json_integer(count));
    }
    return object;
}

static Run run_from_json(const Fields *file, const char *key, const Rules *rules)
{
    Fields fields = fields_child(file, key);
    Run run = {.second_house = fields_flag_or(&fields, "second_house", false)};
    run.tricks = names_from_json(&fields, "tricks", trick_name, TRICK_SLOTS);
    run.items = names_from_json(&fields, "items", item_name, ITEM_COUNT);
    for (int at = 0; at < COUNT_OF(COUNTS); at++) {
        int32_t count = fields_int(&fields, COUNTS[at].key, 0, COUNT_LIMIT);
        memcpy((char *)&run + COUNTS[at].offset, &count, sizeof count);
    }
    // The tuning may have changed since.
    run.takes = clamp_i32(run.takes, 1, rules->tuning->tansy.takes);
    run.buttons = min_i32(run.buttons, tansy_button_cap(rules, &run));
    run.jeers = min_i32(run.jeers, rules->tuning->house.curtain_jeers - 1);
    return run;
}

static json_t *condition_to_json(const Level *stage, const SavedCondition *condition)
{
    json_t *wear = json_array();
    for (int32_t at = 0; at < SAVED_COUNTER_CAP && condition->counters[at] != 0; at++)
        json_array_append_new(wear, json_pack("{s:i,s:i}", "id",
                                              stage->things[saved_counter_thing(condition->counters[at])].id,
                                              "count", saved_counter_value(condition->counters[at])));
    return json_pack("{s:i,s:s,s:i,s:i,s:i,s:o}", "card", condition->card, "weapon",
                     WEAPON_NAMES[condition->weapon], "cues_gained", condition->cues_gained, "hero_picks",
                     condition->picks[ROLE_HERO], "understudy_picks", condition->picks[ROLE_UNDERSTUDY],
                     "wear", wear);
}

json_t *saved_run_to_json(const SavedRun *saved)
{
    const Level *stage = saved->stage;
    const SaveState *save_state = &saved->bookmark;
    json_t *spent = json_array();
    for (int32_t index = 0; index < stage->thing_count; index++)
        if (spent_has(save_state->spent, index))
            json_array_append_new(spent, json_integer(stage->things[index].id));
    json_t *decks = json_array();
    for (int32_t number = 0; number < stage->driven_deck_count; number++)
        if (save_state->deck_progress[number] != 0)
            json_array_append_new(decks,
                                  json_pack("{s:i,s:i}", "id", stage->things[stage->driven_decks[number]].id,
                                            "progress", save_state->deck_progress[number]));
    return json_pack("{s:i,s:s,s:i,s:o,s:o,s:o,s:o,s:o,s:b}", "version", SAVE_VERSION, "stage", stage->name,
                     "chalk_mark", stage->things[save_state->chalk_mark].id, "run",
                     run_to_json(&save_state->run), "opening", run_to_json(&save_state->run_at_start),
                     "spent", spent, "decks", decks, "condition",
                     condition_to_json(stage, &save_state->condition), "guest", saved->guest);
}

static int32_t thing_with_id(const Level *stage, json_int_t id)
{
    for (int32_t index = 1; index < stage->thing_count; index++)
        if (stage->things[index].id == id)
            return index;
    return NO_THING;
}

// What the stage no longer has is passed over.
static void places_from_json(const Fields *file, const Level *stage, SaveState *save_state)
{
    int32_t mark = thing_with_id(stage, fields_int(file, "chalk_mark", 0, INT32_MAX));
    save_state->chalk_mark = stage->things[mark].kind == THING_CHALK_MARK ? mark : NO_THING;
    json_t *spent = fields_array(file, "spent");
    for (size_t at = 0; at < json_array_size(spent); at++) {
        int32_t index = thing_with_id(stage, json_integer_value(json_array_get(spent, at)));
        if (index != NO_THING && stage->things[index].kind != THING_EXIT)
            spent_set(save_state->spent, index, true);
    }
    json_t *decks = fields_array(file, "decks");
    for (size_t at = 0; at < json_array_size(decks); at++) {
        Fields fields = fields_of(json_array_get(decks, at), file->error, "%s: decks[%zu]", file->place, at);
        const Thing *deck = &stage->things[thing_with_id(stage, fields_int(&fields, "id", 0, INT32_MAX))];
        int32_t progress = fields_int(&fields, "progress", 0, INT32_MAX);
        if (deck->kind == THING_DECK && deck->drive >= DRIVE_WEIGHT)
            save_state->deck_progress[deck->slot] = min_i32(progress, deck_full_progress(deck));
    }
}

static SavedCondition condition_from_json(const Fields *file, const Level *stage)
{
    SavedCondition condition = {0};
    if (!fields_has(file, "condition"))
        return condition;
    Fields fields = fields_child(file, "condition");
    condition.card = fields_int(&fields, "card", 0, COUNT_LIMIT);
    condition.weapon = fields_choice(&fields, "weapon", WEAPON_NAMES, WEAPON_COUNT);
    condition.cues_gained = fields_int(&fields, "cues_gained", -COUNT_LIMIT, COUNT_LIMIT);
    condition.picks[ROLE_HERO] = fields_int(&fields, "hero_picks", 0, 2);
    condition.picks[ROLE_UNDERSTUDY] = fields_int(&fields, "understudy_picks", 0, 1);
    json_t *wear = fields_array(&fields, "wear");
    for (size_t at = 0, kept = 0; at < json_array_size(wear) && kept < SAVED_COUNTER_CAP; at++) {
        Fields entry = fields_of(json_array_get(wear, at), file->error, "%s: wear[%zu]", fields.place, at);
        int32_t thing = thing_with_id(stage, fields_int(&entry, "id", 0, INT32_MAX));
        int32_t count = fields_int(&entry, "count", 1, SAVED_COUNTER_LIMIT);
        if (thing != NO_THING)
            condition.counters[kept++] = saved_counter(thing, count);
    }
    return condition;
}

void saved_run_from_json(const Fields *file, const Content *content, SavedRun *saved)
{
    *saved = (SavedRun){.guest = fields_flag_or(file, "guest", false)};
    const char *name = fields_text(file, "stage");
    Rules rules = {0};
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        if (strcmp(content->playlist.acts[act]->name, name) == 0)
            rules = playlist_rules(&content->playlist, act);
    if (!rules.level) {
        fields_refuse(file, "stage", TR("\"%.40s\" is no act of the show"), name);
        return;
    }
    saved->bookmark.run = run_from_json(file, "run", &rules);
    saved->bookmark.run_at_start = run_from_json(file, "opening", &rules);
    places_from_json(file, rules.level, &saved->bookmark);
    saved->bookmark.condition = condition_from_json(file, rules.level);
    if (!save_state_is_valid(&rules, &saved->bookmark))
        fields_refuse(file, "spent", TR("does not fit the stage"));
    saved->stage = fields_ok(file) ? rules.level : NULL;
}
