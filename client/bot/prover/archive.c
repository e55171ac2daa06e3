#include "bot/prover/archive.h"

#include <stdlib.h>

enum { SLOT_COUNT = 2 * CELL_CAP, STAGE_BYTES_LIMIT = 56 << 20, TRIES_BEFORE_VARIETY = 3, FRESHNESS = 16 };

bool archive_create(Archive *archive)
{
    *archive =
        (Archive){.cells = calloc(CELL_CAP, sizeof(Cell)), .slots = calloc(SLOT_COUNT, sizeof(int32_t))};
    return archive->cells && archive->slots;
}

static void replace(Archive *archive, Checkpoint *checkpoint, Checkpoint with)
{
    archive->stage_bytes += packed_stage_size(with.packed) - packed_stage_size(checkpoint->packed);
    free(checkpoint->packed);
    *checkpoint = with;
}

static void free_checkpoints(Archive *archive, Cell *cell, int32_t first)
{
    for (int32_t index = first; index < CHECKPOINTS_PER_CELL; index++)
        replace(archive, &cell->checkpoints[index], (Checkpoint){0});
}

void archive_destroy(Archive *archive)
{
    for (int32_t cell = 0; cell < archive->count; cell++)
        free_checkpoints(archive, &archive->cells[cell], 0);
    free(archive->cells);
    free(archive->slots);
    *archive = (Archive){0};
}

int32_t archive_cell(Archive *archive, const StateSummary *summary)
{
    uint64_t slot = (summary->hash >> 32) % SLOT_COUNT;
    for (; archive->slots[slot] != 0; slot = (slot + 1) % SLOT_COUNT)
        if (archive->cells[archive->slots[slot] - 1].hash == summary->hash)
            return archive->slots[slot] - 1;
    if (archive->count == CELL_CAP)
        return NO_CELL;
    archive->cells[archive->count] = (Cell){.hash = summary->hash, .falling = summary->falling};
    archive->slots[slot] = ++archive->count;
    return archive->count - 1;
}

// Each round of the cells takes what is least missed: the spare checkpoints, then those in the air, and only
// then the rest. The first cell is the start, and stays.
static void make_room(Archive *archive)
{
    for (int32_t looked = 0; archive->stage_bytes > STAGE_BYTES_LIMIT; looked++) {
        archive->swept = archive->swept % (archive->count - 1) + 1;
        Cell *cell = &archive->cells[archive->swept];
        int32_t round = looked / archive->count;
        free_checkpoints(archive, cell, cell->falling || round > 0 ? 0 : 1);
    }
}

bool archive_offer(Archive *archive, int32_t cell_index, int32_t cost, const StageState *stage,
                   int32_t last_run, Random *random)
{
    Cell *cell = &archive->cells[cell_index];
    int32_t index = 0;
    cell->visits++;
    if (!cell->checkpoints[0].packed || cost < cell->least_cost)
        cell->least_cost = cost;
    else if (cell->tries > 0 && random_below(random, min_i32(cell->visits, FRESHNESS)) == 0)
        index = random_between(random, 1, CHECKPOINTS_PER_CELL - 1);
    else
        return false;
    make_room(archive);
    replace(archive, &cell->checkpoints[index], (Checkpoint){packed_stage_create(stage), last_run});
    return true;
}

Checkpoint archive_pick(Archive *archive, int32_t cell_index, Random *random)
{
    Cell *cell = &archive->cells[cell_index];
    bool varies = ++cell->tries > TRIES_BEFORE_VARIETY && random_below(random, 2) == 0;
    Checkpoint other = cell->checkpoints[varies ? random_between(random, 1, CHECKPOINTS_PER_CELL - 1) : 0];
    return other.packed ? other : cell->checkpoints[0];
}
