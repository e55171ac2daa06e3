// The bot that plays the Understudy. It takes the most promising body or machine ahead of Tansy, times each
// machine for where she will be, and casts the next set piece when it has nothing else to do.
#pragma once

#include "bot/understudy/body_play.h"
#include "bot/understudy/casting_play.h"
#include "sim/glove_plan.h"

// Starts as all zeros, but for the first two.
typedef struct {
    Technique technique;
    Habit habit;
    GlovePlan plan;
    int32_t decision_tick;
    int32_t mistiming_ticks; // after a mistake, added to how far ahead it aims
    int32_t heading;         // the direction in which Tansy last moved
    int32_t notices;
    int32_t bodiless_since;
    BodyPlay body;
    CastingPlay casting;
} UnderstudyBot;

// While the stage runs.
Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau);
// In a duel's PHASE_CASTING, until it is ready.
Intent understudy_bot_cast(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau);
