// The replays that the game records unasked: a folder, and a list of what is in each.
#pragma once

#include "keeps/bests.h"
#include "net/request.h"

// The newest so many stay, beside any that shows a best result.
enum { SHELF_KEEPS = 30 };

typedef struct {
    char stage[LABEL_SIZE]; // the title of the last one played, in English; "" if nothing is known
    char names[SEAT_COUNT][LABEL_SIZE]; // by Role
    int32_t role, outcome, applause, ticks;
} ReelLabel;

typedef struct {
    Path path;
    ReelName name;   // "" for a file that somebody else put there, which is never pruned
    int64_t written; // in seconds since 1970
    ReelLabel label;
    bool empty, shows_best;
} Shelved;

typedef struct {
    Shelved *reels; // newest first
    int32_t count;
    Error notice; // of a file that was set aside or left alone
} Shelf;

// A missing folder is an empty shelf.
void shelf_load(SavesOwner owner, Shelf *shelf);
void shelf_free(Shelf *shelf);

Path shelf_path(SavesOwner owner, const ReelName *reel);
// Makes an empty file, named for this moment, that no other copy of the game has.
bool shelf_reserve(SavesOwner owner, ReelName *reel, Error *error);
// The file that a recording went on in after its room was reopened: NAME-2 and so on, or else itself.
ReelName shelf_last_sequel(SavesOwner owner, const ReelName *first);
// Writes its label, and prunes the shelf.
bool shelf_label(SavesOwner owner, const ReelName *reel, const ReelLabel *label, Error *notice, Error *error);
// For one that would not open, so that it is never pruned. If it is moved, `cause` says so.
void shelf_set_aside(const Shelved *reel, Error *cause);
