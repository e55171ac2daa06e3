#include "keeps/save_json.h"

#include "base/words.h"
#include "sim/decks.h"
#include "sim/tansy.h"

#include <string.h>

enum { COUNT_LIMIT = 99999999 };

static const char *const WEAPON_NAMES[WEAPON_COUNT] = {"parasol", "sling"};

static const char *const TRICK_NAMES[TRICK_COUNT] = {
    "long-glide",   "quick-swing", "wide-reach", "ricochet",  "thick-card",
    "deep-pockets", "quick-study", "deep-cuff",  "long-wire", "old-hand",
};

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

static json_t *names_to_json(int32_t bits, const char *const *names, int count)
{
    json_t *list = json_array();
    for (int bit = 0; bit < count; bit++)
        if (bits >> bit & 1)
            json_array_append_new(list, json_string(names[bit]));
    return list;
}

static int32_t names_from_json(const Fields *fields, const char *key, const char *const *names, int count)
{
    int32_t bits = 0;
    json_t *list = fields_array(fields, key);
    for (size_t at = 0; at < json_array_size(list); at++) {
        const char *name = json_string_value(json_array_get(list, at));
        int bit = 0;
        while (bit < count && !(name && strcmp(name, names[bit]) == 0))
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
        json_pack("{s:o,s:o,s:b}", "tricks", names_to_json(run->tricks, TRICK_NAMES, TRICK_COUNT), "items",
                  names_to_json(run->items, ITEM_NAMES, ITEM_COUNT), "second_house", run->second_house);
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
    run.tricks = names_from_json(&fields, "tricks", TRICK_NAMES, TRICK_COUNT);
    run.items = names_from_json(&fields, "items", ITEM_NAMES, ITEM_COUNT);
    for (int at = 0; at < COUNT_OF(COUNTS); at++) {
        int32_t count = fields_int(&fields, COUNTS[at].key, 0, COUNT_LIMIT);
        memcpy((char *)&run + COUNTS[at].offset, &count, sizeof count);
    }
    // The tuning may have changed since.
    run.takes = clamp_i32(run.takes, 1, rules->tuning->tansy.takes);
    run.buttons = min_i32(run.buttons, tansy_pocket(rules, &run));
    run.jeers = min_i32(run.jeers, rules->tuning->house.curtain_jeers - 1);
    return run;
}

static json_t *condition_to_json(const Level *stage, const Condition *condition)
{
    json_t *wear = json_array();
    for (int32_t at = 0; at < WEAR_CAP && condition->wear[at] != 0; at++)
        json_array_append_new(wear,
                              json_pack("{s:i,s:i}", "id", stage->things[wear_thing(condition->wear[at])].id,
                                        "count", wear_count(condition->wear[at])));
    return json_pack("{s:i,s:s,s:i,s:i,s:i,s:o}", "card", condition->card, "weapon",
                     WEAPON_NAMES[condition->weapon], "cues_gained", condition->cues_gained, "hero_picks",
                     condition->picks[ROLE_HERO], "understudy_picks", condition->picks[ROLE_UNDERSTUDY],
                     "wear", wear);
}

json_t *saved_run_to_json(const SavedRun *saved)
{
    const Level *stage = saved->stage;
    const Bookmark *bookmark = &saved->bookmark;
    json_t *spent = json_array();
    for (int32_t index = 0; index < stage->thing_count; index++)
        if (spent_has(bookmark->spent, index))
            json_array_append_new(spent, json_integer(stage->things[index].id));
    json_t *decks = json_array();
    for (int32_t number = 0; number < stage->gear_count; number++)
        if (bookmark->gears[number] != 0)
            json_array_append_new(decks,
                                  json_pack("{s:i,s:i}", "id", stage->things[stage->gear_decks[number]].id,
                                            "progress", bookmark->gears[number]));
    return json_pack("{s:i,s:s,s:i,s:o,s:o,s:o,s:o,s:o,s:b}", "version", SAVE_VERSION, "stage", stage->name,
                     "chalk_mark", stage->things[bookmark->chalk_mark].id, "run", run_to_json(&bookmark->run),
                     "opening", run_to_json(&bookmark->opening), "spent", spent, "decks", decks, "condition",
                     condition_to_json(stage, &bookmark->condition), "guest", saved->guest);
}

static int32_t thing_with_id(const Level *stage, json_int_t id)
{
    for (int32_t index = 1; index < stage->thing_count; index++)
        if (stage->things[index].id == id)
            return index;
    return NO_THING;
}

// What the stage no longer has is passed over.
static void places_from_json(const Fields *file, const Level *stage, Bookmark *bookmark)
{
    int32_t mark = thing_with_id(stage, fields_int(file, "chalk_mark", 0, INT32_MAX));
    bookmark->chalk_mark = stage->things[mark].kind == THING_CHALK_MARK ? mark : NO_THING;
    json_t *spent = fields_array(file, "spent");
    for (size_t at = 0; at < json_array_size(spent); at++) {
        int32_t index = thing_with_id(stage, json_integer_value(json_array_get(spent, at)));
        if (index != NO_THING && stage->things[index].kind != THING_EXIT)
            spent_set(bookmark->spent, index, true);
    }
    json_t *decks = fields_array(file, "decks");
    for (size_t at = 0; at < json_array_size(decks); at++) {
        Fields fields = fields_of(json_array_get(decks, at), file->error, "%s: decks[%zu]", file->place, at);
        const Thing *deck = &stage->things[thing_with_id(stage, fields_int(&fields, "id", 0, INT32_MAX))];
        int32_t progress = fields_int(&fields, "progress", 0, INT32_MAX);
        if (deck->kind == THING_DECK && deck->drive >= DRIVE_WEIGHT)
            bookmark->gears[deck->gear] = min_i32(progress, deck_full_progress(deck));
    }
}

static Condition condition_from_json(const Fields *file, const Level *stage)
{
    Condition condition = {0};
    if (!fields_has(file, "condition"))
        return condition;
    Fields fields = fields_child(file, "condition");
    condition.card = fields_int(&fields, "card", 0, COUNT_LIMIT);
    condition.weapon = fields_choice(&fields, "weapon", WEAPON_NAMES, WEAPON_COUNT);
    condition.cues_gained = fields_int(&fields, "cues_gained", -COUNT_LIMIT, COUNT_LIMIT);
    condition.picks[ROLE_HERO] = fields_int(&fields, "hero_picks", 0, 2);
    condition.picks[ROLE_UNDERSTUDY] = fields_int(&fields, "understudy_picks", 0, 1);
    json_t *wear = fields_array(&fields, "wear");
    for (size_t at = 0, kept = 0; at < json_array_size(wear) && kept < WEAR_CAP; at++) {
        Fields entry = fields_of(json_array_get(wear, at), file->error, "%s: wear[%zu]", fields.place, at);
        int32_t thing = thing_with_id(stage, fields_int(&entry, "id", 0, INT32_MAX));
        int32_t count = fields_int(&entry, "count", 1, WEAR_LIMIT);
        if (thing != NO_THING)
            condition.wear[kept++] = wear_entry(thing, count);
    }
    return condition;
}

void saved_run_from_json(const Fields *file, const Content *content, SavedRun *saved)
{
    *saved = (SavedRun){.guest = fields_flag_or(file, "guest", false)};
    const char *name = fields_text(file, "stage");
    Rules rules = {0};
    for (int32_t act = 0; act < content->show.act_count; act++)
        if (strcmp(content->show.acts[act]->name, name) == 0)
            rules = programme_rules(&content->show, act);
    if (!rules.level) {
        fields_refuse(file, "stage", TR("\"%.40s\" is no act of the show"), name);
        return;
    }
    saved->bookmark.run = run_from_json(file, "run", &rules);
    saved->bookmark.opening = run_from_json(file, "opening", &rules);
    places_from_json(file, rules.level, &saved->bookmark);
    saved->bookmark.condition = condition_from_json(file, rules.level);
    if (!bookmark_fits(&rules, &saved->bookmark))
        fields_refuse(file, "spent", TR("does not fit the stage"));
    saved->stage = fields_ok(file) ? rules.level : NULL;
}
