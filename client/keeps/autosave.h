// When a run is saved, and in which slot. Private to this folder.
#pragma once

#include "keeps/keeper.h"
#include "keeps/ledger_writer.h"
#include "keeps/wear.h"

typedef struct {
    const Content *content;
    LedgerWriter *writer;
    Opening opening;
    int32_t slot, spare_slots[SEAT_COUNT]; // by Role
    bool spare_only, run_taken_up;
    bool holds_slot; // what it has is this run
    int32_t bookmarks_noted, epoch_ended;
    Wear wear;
} Autosave;

void autosave_open(Autosave *autosave, const Content *content, const KeeperOptions *options,
                   LedgerWriter *writer);
// The same run goes on in a room that was opened afresh.
void autosave_change_room(Autosave *autosave, const Tableau *first);
// Every confirmed tableau.
void autosave_watch(Autosave *autosave, const Rules *rules, const Tableau *confirmed);
// After that, if it is of a run that may be saved. It enters a save in the ledger when one is due.
void autosave_keep(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                   Ledger *ledger);
