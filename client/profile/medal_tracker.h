// Watches confirmed snapshots, and says when an act was cleared and which medals were earned. It goes by the
// state, so it needs no particular snapshot to arrive. Only an ovation is also judged by its event.
#pragma once

#include "profile/medals.h"
#include "sim/run.h"

// What has been seen of one act, from one seat.
typedef struct {
    bool plays[SEAT_COUNT]; // by Role
    bool took_part;         // the stage was seen to run
    bool joined_late;       // somebody else had the role when the act began
    bool uninterrupted;     // it was seen from its start
    bool cleared, jeered;
    int32_t notices, cues_called, possessions;
    uint64_t behaviours_played;
} ActProgress;

// All zeros is ready for a new room.
typedef struct {
    bool begun;
    Tableau last;
    ActProgress progress;
} MedalTracker;

typedef struct {
    const Level *stage; // NULL if the player has not just cleared one as Tansy
    int32_t act, epoch;
    Run run_at_start, run;
    int32_t ticks; // of the act
    bool uninterrupted, double_bill;
} ClearedAct;

typedef struct {
    MedalSet medals; // they may come again, and it is for the caller to refuse them on other stages
    ClearedAct cleared_act;
} Achievements;

// `seats` says which of them the player has.
Achievements medal_tracker_update(MedalTracker *tracker, const Playlist *playlist, const Tableau *confirmed,
                                  const bool seats[SEAT_COUNT]);
