// The thread that writes a Keeper's files, so that no frame waits for the disk. Private to this folder.
#pragma once

#include "keeps/medals.h"
#include "keeps/saves.h"
#include "keeps/shelf.h"

// In the order of writing: what matters most comes first, and the shelf is pruned once the bests are known.
typedef enum { ENTRY_SAVE, ENTRY_RESULTS, ENTRY_MEDALS, ENTRY_LABEL, ENTRY_COUNT } Entry;

// All that a visit has to keep. Writing an entry twice does no harm, so one that fails is simply tried again.
typedef struct {
    SavedRun save;
    Results results;
    MedalSet medals;
    ReelName reel;
    ReelLabel label;
    bool due[ENTRY_COUNT];
} Ledger;

typedef struct LedgerWriter LedgerWriter;

LedgerWriter *ledger_writer_start(const Content *content, SavesOwner owner, Error *error);
// Tries once more what is still due, and frees it. False names the first that was not written.
bool ledger_writer_finish(LedgerWriter *writer, Error *error);

// Copies the ledger, and clears its `due`.
void ledger_writer_hand(LedgerWriter *writer, Ledger *ledger);
// Sentences for the player, from any thread. The same one is not told twice running.
void ledger_writer_note(LedgerWriter *writer, const Error *trouble);
bool ledger_writer_trouble(LedgerWriter *writer, Error *trouble);
