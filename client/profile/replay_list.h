// The replays that the game records automatically: a folder, and a list of what is in each.
#pragma once

#include "net/room_setup.h"
#include "profile/best_results.h"

// The last so many stay, beside any that shows a best result.
enum { REPLAY_LIST_KEPT = 30 };

typedef struct {
    char stage[DISPLAY_NAME_SIZE]; // the title of the last one played, in English; "" if nothing is known
    char names[SEAT_COUNT][DISPLAY_NAME_SIZE]; // by Role
    int32_t role, outcome, applause, ticks;
    // In a duel, `names` and `rounds` have the player who recorded it first.
    bool is_duel;
    int32_t rounds[SEAT_COUNT];
} ReplaySummary;

typedef struct {
    Path path;
    ReplayName name;          // "" for a file that somebody else put there, which is never pruned
    int64_t modified_seconds; // in seconds since 1970
    ReplaySummary summary;
    int32_t sequence; // higher in one that was recorded later; 0 if unknown
    bool empty, shows_best;
} ReplayListEntry;

typedef struct {
    ReplayListEntry *entries; // newest first
    int32_t count;
    Error notice; // of a file that was set aside or left alone
} ReplayList;

// A missing folder is an empty list.
void replay_list_load(ProfileOwner owner, ReplayList *list);
void replay_list_free(ReplayList *list);

Path replay_list_path(ProfileOwner owner, const ReplayName *replay);
// Makes an empty file, named for this moment, that no other copy of the game has.
bool replay_list_reserve(ProfileOwner owner, ReplayName *replay, Error *error);
// The file that a recording went on in after its room was reopened: NAME-2 and so on, or else itself.
ReplayName replay_list_last_continuation(ProfileOwner owner, const ReplayName *first);
// Writes its summary, and removes the oldest replays.
bool replay_list_add(ProfileOwner owner, const ReplayName *replay, const ReplaySummary *summary,
                     Error *notice, Error *error);
// For one that would not open, so that it is never pruned. If it is moved, `cause` says so.
void replay_list_set_aside(const ReplayListEntry *replay, Error *cause);
