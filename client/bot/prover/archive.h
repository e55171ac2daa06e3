// What the search remembers. Similar states share a cell, and each cell keeps a few checkpoints to resume
// from. The inputs that led to the checkpoints form a tree, since attempts share their beginnings.
#pragma once

#include "bot/prover/state_summary.h"

enum { CELL_CAP = 1 << 17, CHECKPOINTS_PER_CELL = 3, NO_CELL = -1 };

// A compressed StageState. It has no history for lag compensation, so it serves only a hero with no lag.
typedef struct PackedStage PackedStage;

typedef struct {
    PackedStage *packed; // NULL if there is no checkpoint
    int32_t last_run;    // in the InputTree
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
    int32_t *slots; // a hash table of cell indices, each plus one
    size_t stage_bytes;
    int32_t last_evicted; // the last cell whose checkpoints were freed to save memory
} Archive;

// False if memory ran out; destroy it even then.
bool archive_create(Archive *archive);
void archive_destroy(Archive *archive);

// Finds the state's cell, or appends a new one. NO_CELL if the archive is full.
int32_t archive_cell(Archive *archive, const StateSummary *summary);
// Returns whether it kept the state as a checkpoint of the cell.
bool archive_offer(Archive *archive, int32_t cell, int32_t cost, const StageState *stage, int32_t last_run,
                   Random *random);
// Its `packed` is NULL if the cell's checkpoints were evicted, and it has not been visited since.
Checkpoint archive_pick(Archive *archive, int32_t cell, Random *random);
void packed_stage_restore(const PackedStage *packed, const Rules *rules, StageState *stage);

// Every attempt begins at ROOT_RUN, which lasts no ticks.
enum { INPUT_TREE_CAP = 3 << 20, ROOT_RUN = 0 };

// Keys that were held for some ticks, after the parent's.
typedef struct {
    int32_t parent;
    uint16_t keys, ticks;
} InputRun;

typedef struct {
    InputRun *runs;
    int32_t count;
    int32_t committed; // the runs before this never change
} InputTree;

// False if memory ran out; destroy it even then.
bool input_tree_create(InputTree *tree);
void input_tree_destroy(InputTree *tree);

// Adds one tick after the run `last`, which is either committed or the newest. Returns the new last run.
// `count` must be below INPUT_TREE_CAP.
int32_t input_tree_add(InputTree *tree, int32_t last, uint16_t keys);
// Keeps all that has been added, or forgets all that has not been kept.
void input_tree_commit(InputTree *tree);
void input_tree_roll_back(InputTree *tree);
// One intent for each tick from the root to the end of `last`. The caller frees them. NULL if memory ran out.
Intent *input_tree_intents(const InputTree *tree, int32_t last, int32_t *count);

// As on a keyboard, a key is pressed on the tick when it goes down.
static inline Intent intent_of_keys(uint16_t keys, uint16_t keys_before)
{
    return (Intent){.held = keys, .pressed = (uint16_t)(keys & ~keys_before)};
}
