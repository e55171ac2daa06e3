// Hides corrections: a body that would jump slides to its new place instead.
#pragma once

#include "play/frame.h"
#include "play/prediction.h"

// What a body was placed by in the last frame. When that changes its place jumps, and the jump is eased.
typedef struct {
    int32_t id, deck;
    bool predicted;
    Point drawn, offset;
} Glide;

typedef struct {
    int32_t epoch, cut;
    double time;
    Glide tansy, actors[ACTOR_CAP];
    Point view_offset, glove_offset;
} Easing;

// Keeps the own body where it was drawn, to slide to its corrected place over the next few frames.
void easing_absorb(Easing *easing, const Prediction *prediction, Correction correction);
void easing_apply(Easing *easing, double own_time, Frame *frame);
