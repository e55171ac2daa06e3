// The saved runs, as files of the player's own. docs/saves.md gives their format.
#pragma once

#include "content/content.h"
#include "profile/best_results.h"
#include "sim/save_state.h"

// Slots count from 1.
enum { SLOT_UNCHOSEN = 0, SLOT_COUNT = 3 };

typedef struct {
    const Level *stage; // NULL if there is no saved run
    SaveState bookmark; // fits the stage
    int32_t slot;
    int64_t saved_at;   // in seconds since 1970
    bool guest;         // kept unasked in a spare slot, which another such run may take
    bool newer_version; // a newer version's, so the slot cannot be used
} SavedRun;

// These always fill in what they can, and a missing file is no fault. False comes with a notice for the
// player, of a file that was set aside or left alone; there may be a run all the same, from the file before.
bool save_file_load(const Content *content, ProfileOwner owner, int32_t slot, SavedRun *saved, Error *notice);
// The slot that was written last.
bool save_file_load_latest(const Content *content, ProfileOwner owner, SavedRun *saved, Error *notice);

// With no stage, the slot is emptied. `notice` is set as above.
bool save_file_write(const Content *content, ProfileOwner owner, const SavedRun *saved, Error *notice,
                     Error *error);
