// A move played through in the hero's head, with her real mover and her forecast of everyone else.
#pragma once

#include "bot/hero/forecast.h"
#include "bot/navigation/pathfinding.h"
#include "bot/navigation/steering.h"

// All that she knows as she decides.
typedef struct {
    const Rules *rules;
    const NavGraph *graph;
    const FlowField *field;
    const Forecast *forecast;
    const Tableau *now;
} PlannerInput;

// Harm is weighed in ticks of progress.
enum { HARM_OF_FALLING = 20000 };

typedef struct {
    int32_t node; // where it ends, or NO_NODE
    int32_t ticks;
    int32_t harm; // during it, and for a moment after if she then stood still
} Lookahead;

// Gives up once the harm passes `harm_limit`.
Lookahead lookahead_run(const PlannerInput *input, Steering steering, int32_t harm_limit);
