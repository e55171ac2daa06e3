// Prediction: the newest snapshot, run on through the inputs that the server had yet to apply.
#pragma once

#include "play/timeline.h"
#include "sim/intent.h"

// It stops this far past the newest snapshot.
enum { FORESIGHT_TICKS = 60, INTENT_HISTORY = 128 };

typedef struct {
    const Programme *programme;
    const Timeline *timeline;
    int32_t seat;        // whose body is predicted, or -1
    Tableau now, before; // at the last tick played, and the one before
    Intent intents[SEAT_COUNT][INTENT_HISTORY];
} Foresight;

// How far a snapshot moved the prediction, from what it was to what it is.
typedef struct {
    Point body, view;
    bool surprising; // the same own body, at the same tick, is over 2 pixels from where it was
} Correction;

int32_t foresight_clock(const Foresight *foresight);
Role foresight_role(const Foresight *foresight);
// What an intent for the next tick should say of what its player has seen, with others `lag` ticks behind.
Intent foresight_sign(const Foresight *foresight, int32_t seat, Intent intent, int32_t lag);
// One more tick. Its events are the last in `now.events`; returns how many.
int32_t foresight_step(Foresight *foresight, const Intent intents[SEAT_COUNT]);
// After a new newest snapshot.
Correction foresight_redo(Foresight *foresight);
// Passes over ticks that were never played, as the server will have: with keys held.
void foresight_skip_to(Foresight *foresight, int32_t clock);
