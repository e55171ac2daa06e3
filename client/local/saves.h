// The saved run and the best results, as files of the player's own. docs/saves.md gives their format.
#pragma once

#include "sim/bookmark.h"

// Whose files: a bot at the controls keeps its own.
typedef enum { SAVES_OF_PLAYER, SAVES_OF_AUTOPLAY } SavesOwner;

typedef struct {
    const Level *stage; // NULL if there is no saved run
    Bookmark bookmark;  // fits the stage
} SavedRun;

typedef struct {
    int32_t applause, ticks; // the most and the fewest; both 0 until there is a result
} Best;

typedef struct {
    Best show, second_house; // won from the first act
    Best acts[ACT_CAP];      // by Content.show
    bool won;                // the closing line has been spoken, so a second house is open
} Bests;

// A missing file is no fault. One that cannot be read is named in the error and left as it is.
bool saved_run_load(const Content *content, SavesOwner owner, SavedRun *saved, Error *error);
bool bests_load(const Content *content, SavesOwner owner, Bests *bests, Error *error);

// Zero it, and set `owner`, for each room joined.
typedef struct {
    SavesOwner owner;
    int32_t bookmarks_noted, epoch_scored;
} SaveKeeper;

// Give it each confirmed tableau of a room in which this player is the hero. It saves the run at each chalk
// mark, keeps best results, and drops the save once the show is won. Only the shipped show is saved, and
// nothing of a double bill or of --dev. A file that cannot be read is set aside, never written over.
bool saves_follow(SaveKeeper *keeper, const Content *content, const Rules *rules, const Tableau *confirmed,
                  Error *error);
