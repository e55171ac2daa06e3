// Prediction: the newest snapshot, run on through the inputs that the server had yet to apply.
#pragma once

#include "client/net/snapshot_buffer.h"
#include "sim/intent.h"

// Prediction stops PREDICTION_TICKS past the newest snapshot.
enum { PREDICTION_TICKS = 60, INTENT_HISTORY = 128 };

typedef struct {
    const Playlist *playlist;
    const SnapshotBuffer *snapshots;
    int32_t seat;        // whose body is predicted, or -1
    Tableau now, before; // at the last tick played, and the one before
    Intent intents[SEAT_COUNT][INTENT_HISTORY];
} Prediction;

// How far a snapshot moved the prediction, from what it was to what it is.
typedef struct {
    Point body, view;
    bool surprising; // the same own body, at the same tick, is over 2 pixels from where it was
} Correction;

int32_t prediction_clock(const Prediction *prediction);
Role prediction_role(const Prediction *prediction);
// What an intent for the next tick should say of what its player has seen, with others `lag` ticks behind.
Intent prediction_stamp(const Prediction *prediction, int32_t seat, Intent intent, int32_t lag);
// One more tick. Its events are the last in `now.events`; returns how many.
int32_t prediction_step(Prediction *prediction, const Intent intents[SEAT_COUNT]);
// After a new newest snapshot.
Correction prediction_reconcile(Prediction *prediction);
// Passes over ticks that were never played, as the server will have: with keys held.
void prediction_skip_to(Prediction *prediction, int32_t clock);
