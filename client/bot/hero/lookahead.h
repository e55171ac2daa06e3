// Simulates one move on the hero bot's route, with the sim's mover for Tansy and the forecast for everyone
// else, and says what came of it.
#pragma once

#include "bot/hero/planner.h"
#include "sim/hook.h"

// Harm is measured in ticks of progress.
enum { HARM_OF_FALLING = 20000 };

typedef struct {
    int32_t node; // where the move ends, or NO_NODE
    int32_t ticks;
    int32_t harm; // during the move, and for a moment of standing still after it
} Lookahead;

// On a floor or a ring.
static inline bool tansy_can_stay(const Tansy *tansy)
{
    return tansy->body.footing != FOOTING_AIR || tansy_is_hooked(tansy);
}

// Stops early once the harm exceeds `harm_limit`.
Lookahead lookahead_run(const PlannerInput *input, Steering steering, int32_t harm_limit);
