// The saved runs, as files of the player's own. docs/saves.md gives their format.
#pragma once

#include "keeps/bests.h"
#include "sim/bookmark.h"

// Slots count from 1.
enum { SLOT_UNCHOSEN = 0, SLOT_COUNT = 3 };

typedef struct {
    const Level *stage; // NULL if there is no saved run
    Bookmark bookmark;  // fits the stage
    int32_t slot;
    int64_t written; // in seconds since 1970
    bool guest;      // kept unasked in a spare slot, which another such run may take
    bool newer;      // a newer version's, so the slot cannot be used
} SavedRun;

// These always fill in what they can, and a missing file is no fault. False comes with a notice for the
// player, of a file that was set aside or left alone; there may be a run all the same, from the file before.
bool saved_slot_load(const Content *content, SavesOwner owner, int32_t slot, SavedRun *saved, Error *notice);
// The slot that was written last.
bool saved_run_load(const Content *content, SavesOwner owner, SavedRun *saved, Error *notice);

// With no stage, the slot is emptied. `notice` is set as above.
bool saved_run_write(const Content *content, SavesOwner owner, const SavedRun *saved, Error *notice,
                     Error *error);
