// When a run is saved, and what the save holds. Private to this folder.
#pragma once

#include "net/room_setup.h"
#include "profile/save_file.h"

// For each thing, the health that its puppet has lost or the rewarding foes that it has spawned. Only the
// server holds these, so a save works them out from the snapshots.
typedef struct {
    int32_t epoch, takes_lost, last_actor_id;
    bool take_lost;
    uint8_t counts[THING_CAP];
} ThingCounters;

// Set the first four members, and leave the rest zero.
typedef struct {
    const Playlist *show;
    RoomSetup setup; // as asked of the room
    int32_t slot;
    bool spare_only; // see ProgressOptions

    bool started;
    bool has_save;       // this run has been saved or resumed
    SaveState last_save; // if it has; without the hits and Jeers charged since, as she may yet be healed
    int32_t hits_charged, jeers_charged;
    int32_t saves_seen, epoch_ended;
    ThingCounters counters;
} Autosave;

// The same run goes on in a room that was reopened.
void autosave_change_room(Autosave *autosave, const Tableau *first);
// For every confirmed snapshot.
void autosave_observe(Autosave *autosave, const Rules *rules, const Tableau *confirmed);
// After that, if the run may be saved. True if `saved` should now be given to save_slots_write.
bool autosave_take_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                       SavedRun *saved);
// The same on leaving, with the last snapshot that was given to autosave_take_due.
bool autosave_take_last(Autosave *autosave, const Tableau *last, SavedRun *saved);
