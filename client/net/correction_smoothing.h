// Hides corrections: a body that would jump slides to its new place instead.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"

// What a body was placed by in the last frame. When that changes its place jumps, and the jump is eased.
typedef struct {
    int32_t id, deck;
    bool predicted;
    Point drawn, offset;
} SmoothedBody;

typedef struct {
    int32_t epoch, cut;
    double time;
    SmoothedBody tansy, actors[ACTOR_CAP];
    Point view_offset, glove_offset;
} CorrectionSmoothing;

// Keeps the own body where it was drawn, to slide to its corrected place over the next few frames.
void correction_smoothing_add(CorrectionSmoothing *smoothing, const Prediction *prediction,
                              Correction correction);
void correction_smoothing_apply(CorrectionSmoothing *smoothing, double own_time, Frame *frame);
