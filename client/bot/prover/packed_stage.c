#include "bot/prover/packed_stage.h"

#include <stdlib.h>
#include <string.h>

// The history is left out, and of the rest nearly every word is zero.
enum { WORDS = (offsetof(StageState, history) + sizeof(uint64_t) - 1) / sizeof(uint64_t) };

_Static_assert(WORDS <= UINT16_MAX, "the place of a word must fit in 16 bits");

struct PackedStage {
    size_t count;
    uint64_t words[]; // followed by the place of each, in 16 bits
};

static size_t size_for(size_t count)
{
    return sizeof(PackedStage) + count * (sizeof(uint64_t) + sizeof(uint16_t));
}

PackedStage *packed_stage_create(const StageState *stage)
{
    uint64_t words[WORDS];
    uint16_t places[WORDS];
    memcpy(words, stage, sizeof words);
    // The sim writes events and never reads them.
    memset((char *)words + offsetof(StageState, tableau.events), 0, sizeof(Events));
    size_t count = 0;
    for (size_t place = 0; place < WORDS; place++) {
        uint64_t word = words[place];
        words[count] = word;
        places[count] = (uint16_t)place;
        count += word != 0;
    }
    PackedStage *packed = malloc(size_for(count));
    if (!packed)
        return NULL;
    packed->count = count;
    memcpy(packed->words, words, count * sizeof *words);
    memcpy(packed->words + count, places, count * sizeof *places);
    return packed;
}

size_t packed_stage_size(const PackedStage *packed)
{
    return packed ? size_for(packed->count) : 0;
}

void packed_stage_restore(const PackedStage *packed, const Rules *rules, StageState *stage)
{
    const uint16_t *places = (const uint16_t *)(packed->words + packed->count);
    memset(stage, 0, WORDS * sizeof(uint64_t));
    for (size_t index = 0; index < packed->count; index++)
        memcpy((char *)stage + places[index] * sizeof(uint64_t), &packed->words[index], sizeof(uint64_t));
    // With no lag, only the newest glimpse is ever looked at. Before the first tick there is none.
    RewindFrame *newest = &stage->history[stage->tableau.tick % HISTORY_TICKS];
    if (stage->tableau.tick == 0)
        *newest = (RewindFrame){0};
    else
        rewind_frame_capture(rules, &stage->tableau, newest);
}
