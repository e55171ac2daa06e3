// Reconciliation: when a snapshot arrives, the prediction is thrown away and made again from that snapshot.
// If the result differs, the body is drawn sliding to its corrected position rather than jumping there.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"

typedef struct {
    // What placed the body in the last frame. When that changes its position jumps, and is smoothed too.
    int32_t id, deck;
    bool predicted;
    Point drawn_at, on_deck; // on the map, and relative to its deck
    Point offset;            // from its true position to where it is drawn
} SmoothedBody;

// The errors that are still being hidden. All zeros is none.
typedef struct {
    int32_t epoch, act, cut; // nothing slides across a change of these
    double time;
    SmoothedBody actors[ACTOR_CAP];
    Point tansy_offset, view_offset, glove_offset;
} Smoothing;

// How far the player's own body moved. Visible is over 2 pixels.
typedef enum { CORRECTION_NONE, CORRECTION_TINY, CORRECTION_VISIBLE } Correction;

// Call it for each new newest snapshot. Replays the inputs since that snapshot, and adds the error to
// `smoothing`.
Correction reconciliation_replay(Prediction *prediction, Smoothing *smoothing);
// Call it for each frame. Shrinks the errors, and adds what is left of them to the frame's bodies and view.
void reconciliation_smooth(Smoothing *smoothing, double predicted_time, Frame *frame);
// What is left of an error after so many ticks.
Point reconciliation_decay(Point offset, float ticks);
