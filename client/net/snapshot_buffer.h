// The snapshots that have arrived lately: bases for those to come, and the past that others are shown in.
#pragma once

#include "sim/tableau.h"

enum { SNAPSHOT_BUFFER_LENGTH = 40 };

typedef struct {
    int32_t count, newest; // `newest` is an index
    int32_t cut_clock;     // the first snapshot that the newest continues from
    Tableau snapshots[SNAPSHOT_BUFFER_LENGTH];
} SnapshotBuffer;

// In any order, but not twice. Returns whether it is the newest.
bool snapshot_buffer_add(SnapshotBuffer *buffer, const Tableau *tableau);
// These two give NULL if there is none.
const Tableau *snapshot_buffer_newest(const SnapshotBuffer *buffer);
const Tableau *snapshot_buffer_find(const SnapshotBuffer *buffer, int32_t clock);
// The stage at any tick of the room's clock, as well as it is known. The timeline is not empty.
void snapshot_buffer_sample(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                            Tableau *moment);
// The same, but never from before the newest stage, take or door, so that it can be mixed with a prediction.
void snapshot_buffer_sample_since_cut(const SnapshotBuffer *buffer, const Playlist *playlist, int32_t clock,
                                      Tableau *moment);
