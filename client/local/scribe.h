// The thread that writes a Keeper's files, so that no frame waits for the disk. Private to this folder.
#pragma once

#include "local/medals.h"
#include "local/saves.h"
#include "local/shelf.h"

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

typedef struct Scribe Scribe;

Scribe *scribe_hire(const Content *content, SavesOwner owner, Error *error);
// Tries once more what is still due, and frees it. False names the first that was not written.
bool scribe_dismiss(Scribe *scribe, Error *error);

// Copies the ledger, and clears its `due`.
void scribe_hand(Scribe *scribe, Ledger *ledger);
// Sentences for the player, from any thread. The same one is not told twice running.
void scribe_note(Scribe *scribe, const Error *trouble);
bool scribe_trouble(Scribe *scribe, Error *trouble);
