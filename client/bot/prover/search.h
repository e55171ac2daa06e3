// The search itself: go back to a moment that looks promising or has been little tried, play a few manoeuvres
// from it, and remember wherever that leads that is new.
#pragma once

#include "bot/prover/archive.h"
#include "bot/prover/input_tree.h"
#include "bot/prover/macro_action.h"

// The strategies, of which the last is one for each key.
enum { EARLIEST, MOST_ACHIEVED, NEAREST, LEAST_TRIED, FIRST_KEY };

// One order in which to go back to the cells.
typedef struct {
    Heap heap;
    int32_t goal;          // or NO_GOAL, for whichever has been tried least
    bool prefers_achieved; // it puts what she has achieved before how near she is
    bool prefers_early;    // of two cells as near, it takes the one reached sooner
    bool key_fetched;      // some attempt has fetched its key
} Strategy;

typedef struct {
    int32_t last_run;
    int32_t achieved, distance;
    Point feet;
} Furthest;

typedef struct {
    Milestones milestones;
    Heuristic heuristic;
    Archive archive;
    InputTree inputs;
    Random random;
    Strategy strategies[FIRST_KEY + GOAL_CAP - 1];
    int32_t strategy_count;
    StageState stage; // of the attempt under way
    int32_t last_run;
    int64_t ticks;          // of effort spent
    int32_t first_distance; // from the start to the end
    Furthest furthest;
    bool found;
    bool out_of_memory; // or past its own limits
} Search;

// False if memory ran out; destroy it even so.
bool search_create(Search *search, const Rules *rules, const StageState *opening, uint32_t seed);
void search_destroy(Search *search);
// A little more of it, which adds to `ticks`. Not once it is `found` or `out_of_memory`.
void search_step(Search *search);
