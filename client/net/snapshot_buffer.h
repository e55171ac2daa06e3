// The jitter buffer: the snapshots that have arrived lately. Others are drawn from these, a little in the
// past, and later snapshots are sent as deltas from them.
#pragma once

#include "sim/tableau.h"

// At the full rate one comes on every tick, and a delta's base may be BASE_AGE_LIMIT (31) ticks old.
enum { SNAPSHOT_BUFFER_LENGTH = 40 };

// All zeros is empty.
typedef struct {
    int32_t count, newest; // `newest` is an index
    int32_t cut_clock;     // the first snapshot since the last cut: a new stage, a new take or a door
    Tableau snapshots[SNAPSHOT_BUFFER_LENGTH];
} SnapshotBuffer;

void snapshot_buffer_clear(SnapshotBuffer *buffer);
// In any order, but not twice. A full buffer drops its oldest. Returns whether this one is the newest.
bool snapshot_buffer_add(SnapshotBuffer *buffer, const Tableau *snapshot);
// These two give NULL if there is none.
const Tableau *snapshot_buffer_newest(const SnapshotBuffer *buffer);
const Tableau *snapshot_buffer_find(const SnapshotBuffer *buffer, int32_t clock);
// The state at any tick of the room's clock: interpolated, or past the newest snapshot extrapolated. The
// buffer must not be empty.
void snapshot_buffer_sample(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                            Tableau *state);
// The same, but never from before the last cut, so that it can be combined with a prediction.
void snapshot_buffer_sample_since_cut(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                                      Tableau *state);
