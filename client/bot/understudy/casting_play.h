// How the Understudy bot casts a set piece: it plans a cast, and then works the casting's keys.
#pragma once

#include "bot/reflexes.h"
#include "bot/understudy/technique.h"
#include "sim/intent.h"

// Starts as all zeros.
typedef struct {
    int32_t epoch, piece, budget; // what the plan is for
    int32_t slots[CAST_SLOT_CAP];
    int32_t wait_ticks, presses;
} CastingPlay;

// Plans again if need be, and returns whether the cast still differs from the plan.
bool casting_play_has_work(CastingPlay *play, Reflexes *reflexes, const Habit *habit, const Rules *rules,
                           const Tableau *tableau);
// The next key toward the plan, while the casting is open. Once that is reached, the attack key: Ready, or
// close.
Intent casting_play_step(CastingPlay *play, Reflexes *reflexes, const Habit *habit, const Rules *rules,
                         const Tableau *tableau);
