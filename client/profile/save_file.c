#include "profile/save_file.h"

#include "base/hash.h"
#include "base/stored_file.h"
#include "base/translation.h"
#include "profile/save_json.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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
    *notice = file.notice;
    stored_close(&file);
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
            resumed && at + 1 == slot && memcmp(resumed, &all[at].saved.bookmark, sizeof *resumed) != 0;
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

    json_t *root = saved_run_to_json(saved);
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
