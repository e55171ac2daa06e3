// A block of snapshots as a replay stores them: column by column, in a code that knows nothing of the rules,
// so that any later release can read it.
#pragma once

#include "net/snapshot_schema.h"

#include <stddef.h>

enum { TRACK_BLOCK_FRAMES = 150, TRACK_COLUMN_LIMIT = 1 << 16 };
// A value takes at most 5 bytes, and the run of zeros before it 2.
enum { TRACK_BLOCK_BYTES = 8 + TABLEAU_WORDS * (8 + 7 * TRACK_BLOCK_FRAMES) };

typedef struct {
    int32_t count;
    Tableau frames[TRACK_BLOCK_FRAMES];
} TrackBlock;

// `bytes` holds TRACK_BLOCK_BYTES. Returns the size.
size_t track_pack(const TrackBlock *block, uint8_t *bytes);
// `words` gives each stored column's word in today's Tableau, or -1. The frames have still to be validated.
bool track_unpack(const uint8_t *bytes, size_t size, const int32_t *words, int32_t column_count,
                  TrackBlock *block);
