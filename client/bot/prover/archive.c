#include "bot/prover/archive.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Packed stages

// The history is left out, and of the rest nearly every word is zero.
enum { WORDS = (offsetof(StageState, history) + sizeof(uint64_t) - 1) / sizeof(uint64_t) };

_Static_assert(WORDS <= UINT16_MAX, "the position of a word must fit in 16 bits");

struct PackedStage {
    size_t count;
    uint64_t words[]; // followed by the position of each, in 16 bits
};

static size_t size_for(size_t count)
{
    return sizeof(PackedStage) + count * (sizeof(uint64_t) + sizeof(uint16_t));
}

// NULL if memory ran out.
static PackedStage *packed_stage_create(const StageState *stage)
{
    uint64_t words[WORDS];
    uint16_t positions[WORDS];
    memcpy(words, stage, sizeof words);
    // Only the empty seat's placards depend on past events.
    memset((char *)words + offsetof(StageState, tableau.events), 0, sizeof(Events));
    size_t count = 0;
    for (size_t position = 0; position < WORDS; position++) {
        uint64_t word = words[position];
        words[count] = word;
        positions[count] = (uint16_t)position;
        count += word != 0;
    }
    PackedStage *packed = malloc(size_for(count));
    if (!packed)
        return NULL;
    packed->count = count;
    memcpy(packed->words, words, count * sizeof *words);
    memcpy(packed->words + count, positions, count * sizeof *positions);
    return packed;
}

static size_t packed_stage_size(const PackedStage *packed)
{
    return packed ? size_for(packed->count) : 0;
}

void packed_stage_restore(const PackedStage *packed, const Rules *rules, StageState *stage)
{
    const uint16_t *positions = (const uint16_t *)(packed->words + packed->count);
    memset(stage, 0, WORDS * sizeof(uint64_t));
    for (size_t index = 0; index < packed->count; index++)
        memcpy((char *)stage + positions[index] * sizeof(uint64_t), &packed->words[index], sizeof(uint64_t));
    // With no lag, only the newest frame of the history is read. Before the first tick there is none.
    RewindFrame *newest = &stage->history[stage->tableau.tick % HISTORY_TICKS];
    if (stage->tableau.tick == 0)
        *newest = (RewindFrame){0};
    else
        rewind_frame_capture(rules, &stage->tableau, newest);
}

// Cells

enum {
    SLOT_COUNT = 2 * CELL_CAP,
    STAGE_BYTES_LIMIT = 56 << 20,
    TRIES_BEFORE_VARIETY = 3,
    MAX_SAMPLING_ODDS = 16
};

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

// The first pass over the cells frees the spare checkpoints and those in mid-fall, and later passes the rest.
// Cell 0 is the start, and is never evicted.
static void evict_if_over_limit(Archive *archive)
{
    for (int32_t visited = 0; archive->stage_bytes > STAGE_BYTES_LIMIT; visited++) {
        archive->last_evicted = archive->last_evicted % (archive->count - 1) + 1;
        Cell *cell = &archive->cells[archive->last_evicted];
        int32_t round = visited / archive->count;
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
    else if (cell->tries > 0 && random_below(random, min_i32(cell->visits, MAX_SAMPLING_ODDS)) == 0)
        index = random_between(random, 1, CHECKPOINTS_PER_CELL - 1);
    else
        return false;
    evict_if_over_limit(archive);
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

// The input tree

bool input_tree_create(InputTree *tree)
{
    *tree = (InputTree){calloc(INPUT_TREE_CAP, sizeof(InputRun)), ROOT_RUN + 1, ROOT_RUN + 1};
    return tree->runs != NULL;
}

void input_tree_destroy(InputTree *tree)
{
    free(tree->runs);
    *tree = (InputTree){0};
}

int32_t input_tree_add(InputTree *tree, int32_t last, uint16_t keys)
{
    InputRun *run = &tree->runs[last];
    if (last >= tree->committed && run->keys == keys && run->ticks < UINT16_MAX) {
        run->ticks++;
        return last;
    }
    assert(tree->count < INPUT_TREE_CAP);
    tree->runs[tree->count] = (InputRun){last, keys, 1};
    return tree->count++;
}

void input_tree_commit(InputTree *tree)
{
    tree->committed = tree->count;
}

void input_tree_roll_back(InputTree *tree)
{
    tree->count = tree->committed;
}

Intent *input_tree_intents(const InputTree *tree, int32_t last, int32_t *count)
{
    int32_t end = 0;
    for (int32_t run = last; run != ROOT_RUN; run = tree->runs[run].parent)
        end += tree->runs[run].ticks;
    Intent *intents = calloc((size_t)end + 1, sizeof *intents);
    if (!intents)
        return NULL;
    *count = end;
    for (; last != ROOT_RUN; last = tree->runs[last].parent) {
        InputRun run = tree->runs[last];
        for (int32_t tick = run.ticks - 1; tick >= 0; tick--)
            intents[--end] = intent_of_keys(run.keys, tick == 0 ? tree->runs[run.parent].keys : run.keys);
    }
    return intents;
}
