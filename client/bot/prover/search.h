// The search itself: go back to a moment that looks promising or has been little tried, play a few gambits
// from it, and remember wherever that leads that is new.
#pragma once

#include "bot/prover/archive.h"
#include "bot/prover/gambit.h"
#include "bot/prover/keylog.h"

// One order in which to go back to the cells.
typedef struct {
    Agenda agenda;
    int32_t needle; // or NO_NEEDLE, for whichever has been tried least
    bool ambitious; // it puts what she has achieved before how near she is
    bool brisk;     // it prefers to have got there early
    bool served;    // some attempt has fetched its key
} Hunch;

typedef struct {
    int32_t last_hold;
    int32_t achieved, distance;
    Point feet;
} Furthest;

typedef struct {
    Plot plot;
    Compass compass;
    Archive archive;
    Keylog log;
    Random random;
    Hunch hunches[NEEDLE_CAP + 3];
    int32_t hunch_count;
    StageState stage; // of the attempt under way
    int32_t last_hold;
    int64_t ticks;
    int32_t first_distance;
    Furthest furthest;
    bool found;
    bool out_of_room;
} Search;

// False if memory ran out; destroy it even so.
bool search_create(Search *search, const Rules *rules, const StageState *opening, uint32_t seed);
void search_destroy(Search *search);
// A little more of it, which adds to `ticks`. Not once it is `found` or `out_of_room`.
void search_step(Search *search);
