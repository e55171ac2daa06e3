// An estimate of each tile's distance from the end of the stage, and from each key. It assumes that every
// door opens and that Tansy can almost fly, so it only tells the search where to try first.
#pragma once

#include "bot/prover/heap.h"
#include "bot/work_meter.h"

enum { GOAL_CAP = 9, GOAL_END = 0 };
// The cost of walking one tile, and of passing through one tile of wall.
enum { TILE_COST = 2, WALL_COST = 1 << 20 };

typedef struct {
    int32_t thing;      // a key; or for GOAL_END, an exit or a boss, or NO_THING if the stage has neither
    int32_t *distances; // by tile
} Goal;

typedef struct {
    Rules rules;
    uint8_t *terrain;
    Goal goals[GOAL_CAP];
    int32_t goal_count;

    // The progress of the computation.
    int32_t things_marked, columns_marked, goals_done;
    int32_t next_source; // the next thing to test for being the current goal
    Heap frontier;
    int32_t batch_count; // of tiles taken from the frontier, for all goals
} Heuristic;

// False if memory ran out; destroy it even then. `start` is the state that the search begins from.
bool heuristic_create(Heuristic *heuristic, const Rules *rules, const Tableau *start);
void heuristic_destroy(Heuristic *heuristic);
// Does a small part of the computation; call it until the heuristic is ready. False if memory ran out.
bool heuristic_step(Heuristic *heuristic, WorkMeter *meter);

static inline bool heuristic_ready(const Heuristic *heuristic)
{
    return heuristic->goals_done == heuristic->goal_count;
}

int32_t heuristic_distance(const Heuristic *heuristic, int32_t goal, Point feet);

// A bit for each Item that some door of the stage needs.
uint32_t level_key_items(const Level *level);

static inline bool thing_is_key(const Thing *thing, uint32_t key_items)
{
    return thing->kind == THING_PICKUP && thing->pickup == PICKUP_ITEM && (key_items >> thing->item & 1U);
}
