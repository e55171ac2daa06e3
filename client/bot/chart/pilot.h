// Turns a move into keys, tick by tick, steering by where Tansy really is.
#pragma once

#include "bot/chart/chart.h"
#include "sim/intent.h"

typedef struct {
    Move move;
    int32_t ticks;
    bool flown; // she has been in the air
} Pilot;

Intent pilot_steer(Pilot *pilot, const Chart *chart, const Rules *rules, const Tableau *tableau);
// The spot where the move has ended, well or badly, or NO_SPOT while it goes on.
int32_t pilot_arrival(const Pilot *pilot, const Chart *chart, const Rules *rules, const Tableau *tableau);

// Staying on a spot.
Move move_wait(const Chart *chart, int32_t spot);
// The move to a place of `platform` near `x`, kept a step in from its ends.
Move move_toward(const Chart *chart, const Rules *rules, const Tableau *tableau, Gait gait, int32_t platform,
                 Fixed x);
// Whether a platform might be reached from `at` through the air, leaving wind aside.
bool move_in_range(const Rules *rules, Point at, Box platform);
