// When a run is saved, and in which slot. Private to this folder.
#pragma once

#include "content/content.h"
#include "profile/profile_writer.h"
#include "profile/progress_recorder.h"
#include "profile/wear.h"

typedef struct {
    const Content *content;
    ProfileWriter *writer;
    RoomSetup opening;
    int32_t slot, spare_slots[SEAT_COUNT]; // by Role
    bool spare_only, run_taken_up;
    bool holds_slot; // what it has is this run
    int32_t bookmarks_noted, epoch_ended;
    Wear wear;
} Autosave;

void autosave_open(Autosave *autosave, const Content *content, const ProgressOptions *options,
                   ProfileWriter *writer);
// The same run goes on in a room that was opened afresh.
void autosave_change_room(Autosave *autosave, const Tableau *first);
// Every confirmed tableau.
void autosave_observe(Autosave *autosave, const Rules *rules, const Tableau *confirmed);
// After that, if it is of a run that may be saved. It enters a save in the ledger when one is due.
void autosave_save_if_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                          ProfileChanges *changes);
