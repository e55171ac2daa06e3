#include "profile/save_file.h"

#include "base/hash.h"
#include "base/stored_file.h"
#include "base/translation.h"
#include "sim/decks.h"
#include "sim/tansy.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SAVE_VERSION = 2, COUNT_LIMIT = 99999999 };

static const char *const WEAPON_NAMES[WEAPON_COUNT] = {"parasol", "sling"};

static const struct {
    const char *key;
    size_t offset;
    bool optional; // the first release did not write it
} COUNTS[] = {
    {"applause", offsetof(Run, applause), false},
    {"jeers", offsetof(Run, jeers), false},
    {"takes", offsetof(Run, takes), false},
    {"buttons", offsetof(Run, buttons), false},
    {"secrets", offsetof(Run, secrets), false},
    {"hits_taken", offsetof(Run, hits_taken), false},
    {"stages_cleared", offsetof(Run, stages_cleared), false},
    {"ticks", offsetof(Run, earlier_ticks), false},
    {"notices", offsetof(Run, notices), false},
    {"possessions", offsetof(Run, possessions), false},
    {"takes_lost_to_falls", offsetof(Run, takes_lost_to_falls), true},
    {"takes_lost_to_hits", offsetof(Run, takes_lost_to_hits), true},
    {"jeers_earned", offsetof(Run, jeers_earned), true},
    {"applause_before_act", offsetof(Run, applause_before_act), true},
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

static json_t *met_to_json(const Cast *cast, const Run *run)
{
    json_t *list = json_array();
    for (int32_t type = 0; type < cast->count; type++)
        if (run_has_met(run, type))
            json_array_append_new(list, json_string(cast->names[type]));
    return list;
}

// What the cast no longer has is skipped.
static void met_from_json(const Fields *fields, const Cast *cast, Run *run)
{
    json_t *list = fields_has(fields, "met") ? fields_array(fields, "met") : NULL;
    for (size_t at = 0; at < json_array_size(list); at++) {
        const char *name = json_string_value(json_array_get(list, at));
        if (!name)
            fields_refuse(fields, "met", TR("entry %zu is unknown to this game"), at + 1);
        else if (cast_find(cast, name) != NO_ACTOR_TYPE)
            run_meet(run, cast_find(cast, name));
    }
}

static json_t *run_to_json(const Cast *cast, const Run *run)
{
    json_t *object = json_pack("{s:o,s:o,s:b,s:b,s:b,s:i,s:o}", "tricks",
                               names_to_json(run->tricks, trick_name, TRICK_SLOTS), "items",
                               names_to_json(run->items, item_name, ITEM_COUNT), "second_house",
                               run->second_house, "opening_night", run->opening_night, "abridged",
                               run->abridged, "purse", run->purse, "met", met_to_json(cast, run));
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
    Run run = {.second_house = fields_flag_or(&fields, "second_house", false),
               .opening_night = fields_flag_or(&fields, "opening_night", false),
               .abridged = fields_flag_or(&fields, "abridged", false)};
    run.tricks = names_from_json(&fields, "tricks", trick_name, TRICK_SLOTS);
    run.items = names_from_json(&fields, "items", item_name, ITEM_COUNT);
    for (int at = 0; at < COUNT_OF(COUNTS); at++) {
        if (COUNTS[at].optional && !fields_has(&fields, COUNTS[at].key))
            continue;
        int32_t count = fields_int(&fields, COUNTS[at].key, 0, COUNT_LIMIT);
        memcpy((char *)&run + COUNTS[at].offset, &count, sizeof count);
    }
    run.purse = fields_int_or(&fields, "purse", 0, COUNT_LIMIT, 0);
    met_from_json(&fields, rules->cast, &run);
    // The tuning may have changed since.
    run.purse = min_i32(run.purse, rules->tuning->purse.limit);
    run.takes = clamp_i32(run.takes, 1, rules->tuning->tansy.takes);
    run.buttons = min_i32(run.buttons, tansy_button_cap(rules, &run));
    run.jeers = min_i32(run.jeers, rules->tuning->house.curtain_jeers - 1);
    return run;
}

static json_t *condition_to_json(const Level *stage, const SavedCondition *condition)
{
    json_t *counters = json_array();
    for (int32_t at = 0; at < SAVED_COUNTER_CAP && condition->counters[at] != 0; at++)
        json_array_append_new(counters,
                              json_pack("{s:i,s:i}", "id",
                                        stage->things[saved_counter_thing(condition->counters[at])].id,
                                        "count", saved_counter_value(condition->counters[at])));
    return json_pack("{s:i,s:s,s:i,s:i,s:i,s:o}", "card", condition->card, "weapon",
                     WEAPON_NAMES[condition->weapon], "cues_gained", condition->cues_gained, "hero_picks",
                     condition->picks[ROLE_HERO], "understudy_picks", condition->picks[ROLE_UNDERSTUDY],
                     "wear", counters);
}

// Things are named by their ids in the map and tricks by name, so that a save outlives edits to its stage.
static json_t *saved_run_to_json(const Cast *cast, const SavedRun *saved)
{
    const Level *stage = saved->stage;
    const SaveState *save_state = &saved->save_state;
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
                     run_to_json(cast, &save_state->run), "opening",
                     run_to_json(cast, &save_state->run_at_start), "spent", spent, "decks", decks,
                     "condition", condition_to_json(stage, &save_state->condition), "guest", saved->guest);
}

// The id is a double, since a tool that rewrites JSON may turn 12 into 12.0.
static int32_t thing_with_id(const Level *stage, double id)
{
    for (int32_t index = 1; index < stage->thing_count; index++)
        if (stage->things[index].id == id)
            return index;
    return NO_THING;
}

// The mark with that id, or the one that replaced it, or else the start.
static int32_t chalk_mark_with_id(const Level *stage, int32_t id)
{
    int32_t mark = thing_with_id(stage, id);
    if (stage->things[mark].kind == THING_CHALK_MARK)
        return mark;
    for (int32_t at = 0; at < stage->former_mark_count; at++)
        if (stage->former_marks[at].id == id)
            return stage->former_marks[at].successor;
    return NO_THING;
}

// What the stage no longer has is skipped.
static void progress_from_json(const Fields *file, const Level *stage, SaveState *save_state)
{
    save_state->chalk_mark = chalk_mark_with_id(stage, fields_int(file, "chalk_mark", 0, INT32_MAX));
    json_t *spent = fields_array(file, "spent");
    for (size_t at = 0; at < json_array_size(spent); at++) {
        int32_t index = thing_with_id(stage, json_number_value(json_array_get(spent, at)));
        if (index != NO_THING && stage->things[index].kind != THING_EXIT)
            spent_set(save_state->spent, index, true);
    }
    json_t *decks = fields_array(file, "decks");
    for (size_t at = 0; at < json_array_size(decks); at++) {
        Fields fields = fields_of(json_array_get(decks, at), file->error, "%s: decks[%zu]", file->place, at);
        const Thing *deck = &stage->things[thing_with_id(stage, fields_int(&fields, "id", 0, INT32_MAX))];
        int32_t progress = fields_int(&fields, "progress", 0, INT32_MAX);
        if (deck_is_driven(deck))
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
    json_t *counters = fields_array(&fields, "wear");
    for (size_t at = 0, kept = 0; at < json_array_size(counters) && kept < SAVED_COUNTER_CAP; at++) {
        Fields entry =
            fields_of(json_array_get(counters, at), file->error, "%s: wear[%zu]", fields.place, at);
        int32_t thing = thing_with_id(stage, fields_int(&entry, "id", 0, INT32_MAX));
        int32_t count = fields_int(&entry, "count", 1, SAVED_COUNTER_LIMIT);
        if (thing != NO_THING)
            condition.counters[kept++] = saved_counter(thing, count);
    }
    return condition;
}

// How many stages there are in that many acts before `stage`.
static int32_t stages_in_acts_before(const Playlist *show, int32_t stage, int32_t acts)
{
    int32_t first = stage;
    for (; acts > 0 && first > 0; acts--)
        first = playlist_act_start(show, first - 1);
    return stage - first;
}

// In version 1 an act was one stage, and takes never came back, so those that she lacked were those she had
// lost. It resumes as an ordinary run, since nobody chose to play the longer show on three takes.
static void upgrade_from_version_1(const Playlist *show, int32_t stage, SaveState *save_state)
{
    int32_t acts = save_state->run.stages_cleared;
    int32_t stages = stages_in_acts_before(show, stage, acts);
    int32_t uncounted = show->tuning->tansy.takes - save_state->run.takes - run_takes_lost(&save_state->run);
    Run *runs[] = {&save_state->run, &save_state->run_at_start};
    for (int at = 0; at < COUNT_OF(runs); at++) {
        runs[at]->stages_cleared = stages;
        runs[at]->abridged = stages > acts;
        runs[at]->applause_before_act = save_state->run_at_start.applause;
        runs[at]->takes_lost_to_falls += max_i32(uncounted, 0);
    }
    save_state->run.jeers_earned = max_i32(save_state->run.jeers - save_state->run_at_start.jeers, 0);
}

static void saved_run_from_json(const Fields *file, const Content *content, SavedRun *saved)
{
    *saved = (SavedRun){.guest = fields_flag_or(file, "guest", false)};
    const char *name = fields_text(file, "stage");
    const Playlist *show = &content->playlist;
    int32_t stage = 0;
    while (stage < show->act_count && strcmp(show->acts[stage]->name, name) != 0)
        stage++;
    if (stage == show->act_count) {
        fields_refuse(file, "stage", TR("\"%.40s\" is not a stage of the show"), name);
        return;
    }
    Rules rules = playlist_rules(show, stage);
    saved->save_state.run = run_from_json(file, "run", &rules);
    saved->save_state.run_at_start = run_from_json(file, "opening", &rules);
    progress_from_json(file, rules.level, &saved->save_state);
    saved->save_state.condition = condition_from_json(file, rules.level);
    if (fields_int(file, "version", 1, SAVE_VERSION) == 1)
        upgrade_from_version_1(show, stage, &saved->save_state);
    if (!save_state_is_valid(&rules, &saved->save_state))
        fields_refuse(file, "spent", TR("does not fit the stage"));
    saved->stage = fields_ok(file) ? rules.level : NULL;
}

// A save's order is this plus its sequence number. Below it are the file dates, in nanoseconds, of saves from
// before there were sequence numbers.
#define FIRST_SEQUENCED (INT64_C(1) << 62)
#define LATEST_DATE 1e15

typedef struct {
    const Content *content;
    SavedRun saved;
    int32_t sequence;
    uint64_t hash; // of the file's JSON; 0 for an empty slot
} Slot;

static uint64_t json_hash(const json_t *root)
{
    char *text = json_dumps(root, JSON_COMPACT | JSON_SORT_KEYS);
    uint64_t hash = hash_text(HASH_START, text ? text : "");
    free(text);
    return hash;
}

static void read_slot(const Fields *file, void *into)
{
    Slot *slot = into;
    saved_run_from_json(file, slot->content, &slot->saved);
    slot->sequence = fields_int_or(file, "sequence", 1, INT32_MAX, 0);
    slot->saved.saved_at = (int64_t)fields_number_or(file, "saved_at", -LATEST_DATE, LATEST_DATE, 0);
    slot->hash = json_hash(file->object);
}

static Slot open_slot(StoredFile *file, const Content *content, ProfileOwner owner, int32_t number,
                      StoredPurpose purpose)
{
    assert(number >= 1 && number <= SLOT_COUNT);
    Path path = profile_path(owner, number == 1 ? "save.json" : path_format("save-%d.json", number).text);
    Slot slot = {.content = content};
    if (!stored_open_json(file, path.text, purpose, SAVE_VERSION, read_slot, &slot))
        slot = (Slot){.saved.newer_version = file->state == STORED_NEWER};
    slot.saved.slot = number;
    slot.saved.order = FIRST_SEQUENCED + slot.sequence;
    if (slot.sequence == 0) {
        DiskEntry entry = disk_entry(path.text);
        slot.saved.saved_at = entry.modified_seconds;
        // A date in the future says nothing of when it was played.
        slot.saved.order = entry.modified_seconds > time(NULL) + 1 ? 0 : entry.modified_ns;
    }
    return slot;
}

static void add_notice(Error *notice, const Error *more)
{
    Error before = *notice;
    if (more->text[0])
        error_set(notice, "%s%s%s", before.text, before.text[0] ? " " : "", more->text);
}

static Slot load_slot(const Content *content, ProfileOwner owner, int32_t number, Error *notice)
{
    StoredFile file;
    Slot slot = open_slot(&file, content, owner, number, STORED_TO_READ);
    profile_file_close(&file, notice);
    return slot;
}

bool save_file_load(const Content *content, ProfileOwner owner, int32_t slot, SavedRun *saved, Error *notice)
{
    *saved = load_slot(content, owner, slot, notice).saved;
    return notice->text[0] == '\0';
}

bool save_file_load_latest(const Content *content, ProfileOwner owner, SavedRun *saved, Error *notice)
{
    *saved = (SavedRun){0};
    *notice = (Error){0};
    for (int32_t number = 1; number <= SLOT_COUNT; number++) {
        Error more;
        SavedRun found = load_slot(content, owner, number, &more).saved;
        add_notice(notice, &more);
        if (found.stage && (!saved->stage || found.order > saved->order))
            *saved = found;
    }
    return notice->text[0] == '\0';
}

// A newer version's slot gets no notice, since it matters only to a run that wants that slot.
static void load_all(const SaveSlots *slots, Slot all[SLOT_COUNT], Error *notice)
{
    *notice = (Error){0};
    for (int32_t at = 0; at < SLOT_COUNT; at++) {
        Error more;
        all[at] = load_slot(slots->content, slots->owner, at + 1, &more);
        if (!all[at].saved.newer_version)
            add_notice(notice, &more);
    }
}

void save_slots_open(SaveSlots *slots, const Content *content, ProfileOwner owner, int32_t slot,
                     const SaveState *resumed, Error *notice)
{
    *slots = (SaveSlots){.content = content, .owner = owner};
    Slot all[SLOT_COUNT];
    load_all(slots, all, notice);
    for (int32_t at = 0; at < SLOT_COUNT; at++) {
        // Another copy may have saved there since a menu read it.
        bool stale =
            resumed && at + 1 == slot && memcmp(resumed, &all[at].saved.save_state, sizeof *resumed) != 0;
        slots->known[at] = stale ? 0 : all[at].hash;
    }
}

static bool may_replace(const SaveSlots *slots, const Slot *present)
{
    return !present->saved.stage || present->hash == slots->known[present->saved.slot - 1];
}

// Tansy looks for an empty slot from the first and the Understudy from the last, so that two players on one
// account seldom want the same one.
static int32_t find_spare(const SaveSlots *slots, const Slot all[SLOT_COUNT], Role role)
{
    const SavedRun *oldest = NULL;
    for (int32_t tried = 0; tried < SLOT_COUNT; tried++) {
        const Slot *slot = &all[role == ROLE_HERO ? tried : SLOT_COUNT - 1 - tried];
        if (!slot->saved.stage && !slot->saved.newer_version)
            return slot->saved.slot;
        if (slot->saved.guest && may_replace(slots, slot) && (!oldest || slot->saved.order < oldest->order))
            oldest = &slot->saved;
    }
    return oldest ? oldest->slot : SLOT_UNCHOSEN;
}

static int32_t next_sequence(const Slot all[SLOT_COUNT])
{
    int32_t last = 0;
    for (int32_t at = 0; at < SLOT_COUNT; at++)
        last = max_i32(last, all[at].sequence);
    return last + (last < INT32_MAX);
}

typedef enum { WRITE_DONE, WRITE_FAILED, WRITE_SLOT_TAKEN } WriteResult;

// The slot is checked and written under one lock. With no `root`, it is emptied.
static WriteResult write_slot(SaveSlots *slots, int32_t number, json_t *root, Error *notice, Error *error)
{
    StoredFile file;
    Slot present = open_slot(&file, slots->content, slots->owner, number, STORED_TO_CHANGE);
    add_notice(notice, &file.notice);
    WriteResult result = WRITE_SLOT_TAKEN;
    if (may_replace(slots, &present)) {
        bool written =
            root ? stored_write_json(&file, json_incref(root), error) : stored_remove(&file, error);
        result = written ? WRITE_DONE : WRITE_FAILED;
    }
    stored_close(&file);
    if (result == WRITE_DONE) {
        slots->slot = number;
        slots->known[number - 1] = root ? json_hash(root) : 0;
    }
    return result;
}

bool save_slots_write(SaveSlots *slots, const SavedRun *saved, Role role, Error *notice, Error *error)
{
    Slot all[SLOT_COUNT];
    load_all(slots, all, notice);
    int32_t wanted = slots->slot != SLOT_UNCHOSEN ? slots->slot : saved->slot;
    if (!saved->stage)
        return wanted == SLOT_UNCHOSEN || write_slot(slots, wanted, NULL, notice, error) != WRITE_FAILED;

    json_t *root = saved_run_to_json(&slots->content->cast, saved);
    if (!root)
        return error_set(error, TR("out of memory"));
    json_object_set_new(root, "sequence", json_integer(next_sequence(all)));
    json_object_set_new(root, "saved_at", json_integer(time(NULL)));
    WriteResult result =
        wanted == SLOT_UNCHOSEN ? WRITE_SLOT_TAKEN : write_slot(slots, wanted, root, notice, error);
    for (int32_t spare;
         result == WRITE_SLOT_TAKEN && (spare = find_spare(slots, all, role)) != SLOT_UNCHOSEN;) {
        result = write_slot(slots, spare, root, notice, error);
        all[spare - 1].saved = (SavedRun){.stage = saved->stage}; // not to be tried again
    }
    json_decref(root);

    Error outcome = {0};
    if (result == WRITE_SLOT_TAKEN)
        error_set(&outcome, "%s", TR("This run is not being saved here, since every slot is in use."));
    else if (result == WRITE_DONE && wanted != SLOT_UNCHOSEN && slots->slot != wanted)
        error_set(&outcome, TR("Another copy of the game saved in slot %d, so this run is in slot %d."),
                  wanted, slots->slot);
    add_notice(notice, &outcome);
    return result != WRITE_FAILED;
}
