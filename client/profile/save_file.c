#include "profile/save_file.h"

#include "base/stored_file.h"
#include "profile/save_json.h"

#include <assert.h>

typedef struct {
    const Content *content;
    SavedRun *saved;
} Reading;

static void read_save(const Fields *file, void *into)
{
    const Reading *reading = into;
    saved_run_from_json(file, reading->content, reading->saved);
}

static Path slot_path(ProfileOwner owner, int32_t slot)
{
    assert(slot >= 1 && slot <= SLOT_COUNT);
    return profile_path(owner, slot == 1 ? "save.json" : path_format("save-%d.json", slot).text);
}

static void open_slot(StoredFile *file, ProfileOwner owner, int32_t slot, StoredPurpose purpose,
                      Reading reading)
{
    if (!stored_open_json(file, slot_path(owner, slot).text, purpose, SAVE_VERSION, read_save, &reading))
        *reading.saved = (SavedRun){.newer_version = file->state == STORED_NEWER};
    reading.saved->slot = slot;
}

bool save_file_load(const Content *content, ProfileOwner owner, int32_t slot, SavedRun *saved, Error *notice)
{
    StoredFile file;
    open_slot(&file, owner, slot, STORED_TO_READ, (Reading){content, saved});
    saved->saved_at = disk_entry(slot_path(owner, slot).text).modified_seconds;
    *notice = file.notice;
    stored_close(&file);
    return notice->text[0] == '\0';
}

static Error joined(const Error *first, const Error *second)
{
    Error both;
    error_set(&both, "%s %s", first->text, second->text);
    return both;
}

bool save_file_load_latest(const Content *content, ProfileOwner owner, SavedRun *saved, Error *notice)
{
    *saved = (SavedRun){0};
    *notice = (Error){0};
    int64_t newest = INT64_MIN;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        SavedRun found;
        Error told;
        if (!save_file_load(content, owner, slot, &found, &told))
            *notice = notice->text[0] ? joined(notice, &told) : told;
        int64_t modified_ns = disk_entry(slot_path(owner, slot).text).modified_ns;
        if (found.stage && modified_ns > newest) {
            newest = modified_ns;
            *saved = found;
        }
    }
    return notice->text[0] == '\0';
}

bool save_file_write(const Content *content, ProfileOwner owner, const SavedRun *saved, Error *notice,
                     Error *error)
{
    StoredFile file;
    SavedRun present;
    open_slot(&file, owner, saved->slot, STORED_TO_CHANGE, (Reading){content, &present});
    // Another copy of the game may have put a run of the player's own in what was a spare slot.
    bool written = (saved->guest && present.stage && !present.guest) ||
                   (saved->stage ? stored_write_json(&file, saved_run_to_json(saved), error)
                                 : stored_remove(&file, error));
    *notice = file.notice;
    stored_close(&file);
    return written;
}
