// A cell for every situation that the search has been in, with a few moments of each to go back to.
#pragma once

#include "bot/prover/packed_stage.h"
#include "bot/prover/state_summary.h"

enum { CELL_CAP = 1 << 17, CHECKPOINTS_PER_CELL = 3, NO_CELL = -1 };

typedef struct {
    PackedStage *packed; // NULL if there is none
    int32_t last_run;
} Checkpoint;

typedef struct {
    uint64_t hash;
    int32_t least_cost, visits, tries;
    bool falling;
    Checkpoint checkpoints[CHECKPOINTS_PER_CELL]; // the cheapest, and then some chosen at random
} Cell;

typedef struct {
    Cell *cells;
    int32_t count;
    int32_t *slots; // a hash table of cells, each plus one
    size_t stage_bytes;
    int32_t swept; // the cell whose checkpoints are the next to go when memory is short
} Archive;

// False if memory ran out; destroy it even so.
bool archive_create(Archive *archive);
void archive_destroy(Archive *archive);

// Adds one at the end if it is new. NO_CELL if the archive is full.
int32_t archive_cell(Archive *archive, const StateSummary *summary);
// Whether it kept this moment of the cell.
bool archive_offer(Archive *archive, int32_t cell, int32_t cost, const StageState *stage, int32_t last_run,
                   Random *random);
// Its `packed` is NULL if the cell's were let go to save memory, and it has not been visited since.
Checkpoint archive_pick(Archive *archive, int32_t cell, Random *random);
