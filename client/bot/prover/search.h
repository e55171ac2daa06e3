// The search, in the manner of Go-Explore. Each attempt resumes from a checkpoint that looks promising or has
// seldom been tried, plays a few random macro actions in the sim, and archives any new state that it reaches.
#pragma once

#include "bot/prover/archive.h"
#include "bot/prover/macro_sampler.h"

// Indices of the strategies. From STRATEGY_FIRST_KEY on, there is one for each key.
enum {
    STRATEGY_EARLIEST,
    STRATEGY_MOST_ACHIEVED,
    STRATEGY_NEAREST,
    STRATEGY_LEAST_TRIED,
    STRATEGY_FIRST_KEY
};

// One order in which to try the cells.
typedef struct {
    Heap heap;
    int32_t goal;          // NO_GOAL orders them only by how often they have been tried
    bool prefers_achieved; // milestones count for more than distance
    bool prefers_early;    // at equal distance, the cell that was reached sooner comes first
    bool key_fetched;      // some attempt has collected its key
} Strategy;

// The best state reached so far.
typedef struct {
    int32_t last_run;
    int32_t achieved, distance;
    Point feet;
} Furthest;

typedef struct {
    int32_t actions_left; // including the current one; 0 between attempts
    MacroAction action;
    int32_t goal, cell, last_run;
    StageState stage;
} Attempt;

typedef struct {
    Milestones milestones;
    Heuristic heuristic;
    Archive archive;
    InputTree inputs;
    Random random;
    Strategy strategies[STRATEGY_FIRST_KEY + GOAL_CAP - 1];
    int32_t strategy_count;
    Attempt attempt;

    bool ends_at_fight; // callers may set this: a route that begins a set piece is enough

    // Callers may read these.
    int64_t ticks;          // simulated so far, plus an allowance for the heuristic
    int32_t start_distance; // from the start to the end
    Furthest furthest;
    bool found;
    bool out_of_memory; // or its archive is full
} Search;

// False if memory ran out; destroy it even then.
bool search_create(Search *search, const Rules *rules, const StageState *start, uint32_t seed);
void search_destroy(Search *search);
// Makes attempts until `found`, `out_of_memory`, or `ticks` reaches `until_ticks`. False if the meter ran out
// first; another call then continues, and the results do not depend on where it stopped.
bool search_run(Search *search, int64_t until_ticks, WorkMeter *meter);
// The inputs that lead to `furthest`, one for each tick. The caller frees them. NULL if memory ran out.
Intent *search_furthest_intents(const Search *search, int32_t *tick_count);
