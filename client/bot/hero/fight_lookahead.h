// Plays one move of the hero bot's forward in a fight, with the sim's own movers and hit detection, and
// says what came of it. Foes recoil, aim at her, parry and prick as they really do.
#pragma once

#include "bot/hero/belief.h"
#include "bot/hero/style.h"
#include "bot/navigation/steering.h"

// Harm and gain are in the units of edge costs. What is further off counts for less.
enum { FIGHT_HARM_OF_LOSING = 3000, FIGHT_MOST_GAIN = 250 };

typedef struct {
    int32_t node; // where the move ends, or NO_NODE
    bool won;     // it clears the stage
    int32_t ticks;
    int32_t harm, gain; // during the move, and for a moment of standing still after it
} FightOutcome;

// Stops early once the harm exceeds `harm_limit`.
FightOutcome fight_lookahead_run(const Belief *belief, const Rules *rules, const NavGraph *graph, Style style,
                                 Steering steering, int32_t harm_limit, WorkMeter *meter);
