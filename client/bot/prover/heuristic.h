// Roughly how far each tile is from the end of the stage, and from each key. It supposes that every door
// opens and that she can all but fly, so it only says where to try first.
#pragma once

#include "bot/prover/heap.h"
#include "sim/tableau.h"

enum { GOAL_CAP = 9, GOAL_END = 0 };
// A tile's walk counts for TILE_COST, and a tile of wall in the way for WALL_COST.
enum { TILE_COST = 2, WALL_COST = 1 << 20 };

typedef struct {
    int32_t thing;      // the exit or the Metronome (NO_THING if neither), or a key
    int32_t *distances; // for each tile
} Goal;

typedef struct {
    Rules rules;
    uint8_t *terrain;
    Goal goals[GOAL_CAP];
    int32_t goal_count, goals_measured;
    Heap frontier; // of the goal being measured
} Heuristic;

// False if memory ran out; destroy it even so. `opening` is the stage as it begins.
bool heuristic_create(Heuristic *heuristic, const Rules *rules, const Tableau *opening);
void heuristic_destroy(Heuristic *heuristic);
// Measures about that many tiles more. False if memory ran out.
bool heuristic_advance(Heuristic *heuristic, int32_t tiles);

static inline bool heuristic_ready(const Heuristic *heuristic)
{
    return heuristic->goals_measured == heuristic->goal_count;
}

int32_t heuristic_distance(const Heuristic *heuristic, int32_t goal, Point feet);
// Whether it is a pickup that some door needs.
bool thing_is_key(const Level *level, int32_t thing);
