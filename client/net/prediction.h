// Client-side prediction: the newest snapshot, run forward through the inputs that the server had yet to
// apply, with the same sim code that the server uses.
#pragma once

#include "client/net/snapshot_buffer.h"
#include "sim/intent.h"

// A client predicts at most PREDICTION_TICKS past the newest snapshot.
enum { PREDICTION_TICKS = 60, INTENT_HISTORY = 128, NO_SEAT = -1 };

// A foe on the last tick of its knock-back so far. The hero sees it there until interpolated time catches up.
typedef struct {
    int32_t tick;
    Actor actor; // its position is relative to its deck
} Recoil;

// Its owner sets the first three members.
typedef struct {
    const Playlist *playlist;
    const SnapshotBuffer *snapshots;
    int32_t seat;        // whose body is predicted, or NO_SEAT
    Tableau now, before; // after the last tick played, and after the one before
    Intent intents[SEAT_COUNT][INTENT_HISTORY];
    Recoil recoils[ACTOR_CAP],
        confirmed_recoils[ACTOR_CAP]; // by slot: up to `now`, and up to the newest snapshot
} Prediction;

// Starts from a snapshot, with no inputs remembered.
void prediction_start(Prediction *prediction, const Tableau *snapshot);
// The last tick played, on the room's clock.
int32_t prediction_clock(const Prediction *prediction);
Role prediction_role(const Prediction *prediction);
// For one of the last INTENT_HISTORY ticks.
Intent prediction_intent(const Prediction *prediction, int32_t seat, int32_t tick);
// The foe in this slot of `past` as the hero is to see it instead, or NULL if it has not recoiled since then.
const Actor *prediction_recoil(const Prediction *prediction, const Tableau *past, int32_t slot);

// Completes an intent for the next tick with what its player was seeing, with others `lag` ticks behind: the
// hero's `lag_ticks`, for lag compensation, or the Understudy's `control`.
Intent prediction_stamp(const Prediction *prediction, int32_t seat, Intent intent, int32_t lag);
// Plays a new tick, and remembers its intents. Returns how many events it added to `now.events`.
int32_t prediction_step(Prediction *prediction, const Intent intents[SEAT_COUNT]);
// Passes over ticks that the player never played, as the server will have: with the keys still held.
void prediction_skip_to(Prediction *prediction, int32_t clock);

// For reconciliation: goes back to the newest snapshot, and then plays a remembered tick again.
void prediction_rewind(Prediction *prediction);
void prediction_replay_tick(Prediction *prediction);
