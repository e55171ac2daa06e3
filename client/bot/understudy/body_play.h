// How the Understudy bot plays the body that it is in: closing in, choosing a move, and timing it.
#pragma once

#include "bot/reflexes.h"
#include "bot/understudy/technique.h"
#include "sim/intent.h"

// Starts as all zeros.
typedef struct {
    int32_t body_id;
    int32_t next_decision_tick;
    int32_t slip_tick;     // when it last had a chance of a mistake
    int32_t useless_since; // the body has had no chance to attack since this tick

    uint16_t held;
} BodyPlay;

typedef struct {
    const Rules *rules;
    const Tableau *now, *perceived;
    Reflexes *reflexes;
    Technique technique;
    const Habit *habit;
} BodyPlayInput;

// The glove must be in a body.
Intent body_play_step(BodyPlay *play, const BodyPlayInput *input);
// The keys that jump to a body that could attack now. None are pressed if the key would take no such body.
Intent body_play_next_body(const BodyPlayInput *input);
