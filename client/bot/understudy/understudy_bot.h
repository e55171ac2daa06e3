// The bot that plays the Understudy. It takes the most promising body or machine ahead of Tansy, and times
// its attack for where she will be.
#pragma once

#include "bot/reflexes.h"
#include "sim/intent.h"

typedef enum { TACTIC_FOLLOW, TACTIC_COLLECT_CUE, TACTIC_BODY, TACTIC_MACHINE } Tactic;

// Starts as all zeros.
typedef struct {
    Tactic tactic;
    int32_t target; // an actor's slot, or a thing
    int32_t decision_tick;
    int32_t mistiming_ticks; // after a mistake, added to how far ahead it aims
    int32_t heading;         // the direction in which Tansy last moved
    int32_t notices;
    int32_t useless_since; // the controlled body has had no chance to attack since this tick
    bool aims_low;
} UnderstudyBot;

Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau);
