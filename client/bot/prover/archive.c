#include "bot/prover/archive.h"

#include <stdlib.h>

enum { SLOT_COUNT = 2 * CELL_CAP, STILL_BUDGET = 56 << 20, TRIES_BEFORE_VARIETY = 3, FRESHNESS = 16 };

bool archive_create(Archive *archive)
{
    *archive =
        (Archive){.cells = calloc(CELL_CAP, sizeof(Cell)), .slots = calloc(SLOT_COUNT, sizeof(int32_t))};
    return archive->cells && archive->slots;
}

static void replace(Archive *archive, Foothold *foothold, Foothold with)
{
    archive->still_bytes += still_size(with.still) - still_size(foothold->still);
    free(foothold->still);
    *foothold = with;
}

static void let_go(Archive *archive, Cell *cell, int32_t first)
{
    for (int32_t index = first; index < MOMENTS_PER_CELL; index++)
        replace(archive, &cell->footholds[index], (Foothold){0});
}

void archive_destroy(Archive *archive)
{
    for (int32_t cell = 0; cell < archive->count; cell++)
        let_go(archive, &archive->cells[cell], 0);
    free(archive->cells);
    free(archive->slots);
    *archive = (Archive){0};
}

int32_t archive_cell(Archive *archive, const Situation *situation)
{
    uint64_t slot = (situation->name >> 32) % SLOT_COUNT;
    for (; archive->slots[slot] != 0; slot = (slot + 1) % SLOT_COUNT)
        if (archive->cells[archive->slots[slot] - 1].name == situation->name)
            return archive->slots[slot] - 1;
    if (archive->count == CELL_CAP)
        return NO_CELL;
    archive->cells[archive->count] = (Cell){.name = situation->name, .adrift = situation->adrift};
    archive->slots[slot] = ++archive->count;
    return archive->count - 1;
}

// Each round of the cells takes what is least missed: the spare footholds, then those in the air, and only
// then the rest. The first cell is the start, and stays.
static void make_room(Archive *archive)
{
    for (int32_t looked = 0; archive->still_bytes > STILL_BUDGET; looked++) {
        archive->swept = archive->swept % (archive->count - 1) + 1;
        Cell *cell = &archive->cells[archive->swept];
        int32_t round = looked / archive->count;
        let_go(archive, cell, cell->adrift || round > 0 ? 0 : 1);
    }
}

bool archive_offer(Archive *archive, int32_t cell_index, int32_t wear, const StageState *stage,
                   int32_t last_hold, Random *random)
{
    Cell *cell = &archive->cells[cell_index];
    int32_t index = 0;
    cell->visits++;
    if (!cell->footholds[0].still || wear < cell->least_wear)
        cell->least_wear = wear;
    else if (cell->tries > 0 && random_below(random, min_i32(cell->visits, FRESHNESS)) == 0)
        index = random_between(random, 1, MOMENTS_PER_CELL - 1);
    else
        return false;
    make_room(archive);
    replace(archive, &cell->footholds[index], (Foothold){still_take(stage), last_hold});
    return true;
}

Foothold archive_pick(Archive *archive, int32_t cell_index, Random *random)
{
    Cell *cell = &archive->cells[cell_index];
    bool varies = ++cell->tries > TRIES_BEFORE_VARIETY && random_below(random, 2) == 0;
    Foothold other = cell->footholds[varies ? random_between(random, 1, MOMENTS_PER_CELL - 1) : 0];
    return other.still ? other : cell->footholds[0];
}
