// The save slots: reading them, and choosing the one that a run is written to. docs/saves.md gives the
// format.
#pragma once

#include "content/content.h"
#include "profile/best_results.h"
#include "sim/save_state.h"

// Slots count from 1.
enum { SLOT_UNCHOSEN = 0, SLOT_COUNT = 3 };

typedef struct {
    const Level *stage;   // NULL if there is no saved run
    SaveState save_state; // valid for that stage
    int32_t slot;
    bool guest;         // saved in a spare slot that the player did not choose, so another run may take it
    bool newer_version; // written by a newer game, so the slot cannot be used
    int64_t saved_at;   // in seconds since 1970; only to show, since clocks can be wrong
    int64_t order;      // higher in a save that was written later
} SavedRun;

// These always fill in what they can, and a missing file is no fault. False comes with a notice for the
// player, of a file that was set aside or left alone; there may still be a run, from the backup.
bool save_file_load(const Content *content, ProfileOwner owner, int32_t slot, SavedRun *saved, Error *notice);
// The slot that was written last.
bool save_file_load_latest(const Content *content, ProfileOwner owner, SavedRun *saved, Error *notice);

// One run's use of the slots. It replaces only a save that was there when it began, or that it wrote itself,
// so two copies of the game never overwrite each other.
typedef struct {
    const Content *content;
    ProfileOwner owner;
    uint64_t known[SLOT_COUNT]; // a hash of each save that may be replaced
    int32_t slot;               // where the run was last written, or SLOT_UNCHOSEN
} SaveSlots;

// `resumed` is what the run resumes from in `slot`, or NULL. `notice` is set as above.
void save_slots_open(SaveSlots *slots, const Content *content, ProfileOwner owner, int32_t slot,
                     const SaveState *resumed, Error *notice);
// Writes to the run's last slot, or else to `saved->slot`. If that is SLOT_UNCHOSEN, or another copy of the
// game has written there, it takes an empty slot or the oldest guest's; with none, `notice` says so.
// With no stage, the run's slot is emptied.
bool save_slots_write(SaveSlots *slots, const SavedRun *saved, Role role, Error *notice, Error *error);
