// The drawn pause of a blow: striker and struck stay where they met for a moment, and then catch up. The sim
// does not pause, so it costs neither player any time.
#pragma once

#include "draw/actors/animator.h"

typedef struct {
    int32_t id;
    float since; // in ticks
    Vec at;
} HitStop;

// Holds the puppet where it was last drawn.
void hit_stop_begin(HitStop *stop, const Animator *animator, float now);
// After animator_update.
void hit_stop_apply(const HitStop *stop, Animator *animator);
