// Watches confirmed tableaux, and says when an act was cleared and which medals were deserved. It goes by the
// state of the show and never by its events, so it needs no particular snapshot to arrive.
#pragma once

#include "keeps/medals.h"
#include "sim/tableau.h"

// How long the act had been going at a tick of that tableau's stage, counting what came before a resume.
static inline int32_t ticks_into_act(const Tableau *tableau, int32_t tick)
{
    return tableau->run.earlier_ticks - tableau->opening.earlier_ticks + tick;
}

// What has been seen of one act, from one seat.
typedef struct {
    bool plays[SEAT_COUNT]; // by Role
    bool took_part;         // the stage was seen to run
    bool stood_in;          // the part was somebody else's until after the curtain rose
    bool unbroken;          // it was seen from its start
    bool cleared, jeered;
    int32_t notices, cues_called, steps_in;
    uint32_t behaviours_played;
} ActNotes;

// All zeros is ready for a new room.
typedef struct {
    bool begun;
    Tableau last;
    ActNotes notes;
} Judge;

typedef struct {
    const Level *stage; // NULL if the player has not just cleared one as Tansy
    int32_t act, epoch;
    Run opening, run;
    int32_t ticks; // of the act
    bool unbroken, double_bill;
} Clearance;

typedef struct {
    MedalSet medals; // they may come again, and it is for the caller to refuse them on other stages
    Clearance clearance;
} Verdict;

// `seats` says which of them the player has.
Verdict judge_follow(Judge *judge, const Programme *programme, const Tableau *confirmed,
                     const bool seats[SEAT_COUNT]);
