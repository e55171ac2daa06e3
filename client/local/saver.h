// When a run is saved, and in which slot. Private to this folder.
#pragma once

#include "local/keeper.h"
#include "local/scribe.h"
#include "local/wear.h"

typedef struct {
    const Content *content;
    Scribe *scribe;
    Opening opening;
    int32_t slot, spare_slots[SEAT_COUNT]; // by Role
    bool spare_only, run_taken_up;
    bool holds_slot; // what it has is this run
    int32_t bookmarks_noted, epoch_ended;
    Wear wear;
} Saver;

void saver_open(Saver *saver, const Content *content, const KeeperOptions *options, Scribe *scribe);
// The same run goes on in a room that was opened afresh.
void saver_change_room(Saver *saver, const Tableau *first);
// Every confirmed tableau.
void saver_watch(Saver *saver, const Rules *rules, const Tableau *confirmed);
// After that, if it is of a run that may be saved. It enters a save in the ledger when one is due.
void saver_keep(Saver *saver, const Rules *rules, const Tableau *confirmed, Role role, Ledger *ledger);
