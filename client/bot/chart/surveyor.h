// A stand-in Tansy whom the survey puts on a spot and moves, to see where she ends up. For survey.c and
// leaps.c alone.
#pragma once

#include "bot/chart/pilot.h"

enum { LONGEST_MOVE_TICKS = 7 * TICKS_PER_SECOND };

typedef struct {
    const Rules *rules;
    Chart *chart;
    Tableau tableau;
    int32_t way_cap;
    bool out_of_memory;
} Surveyor;

// How the machinery stands as a move begins, but for the deck that she is on.
typedef struct {
    int32_t tick;
    const Platform *ferry; // or NULL
    int32_t ferry_stop;
    bool windy;
} Timing;

// Ways must be added in the order of the spots they leave. Of two between the same spots, the cheaper stays.
void surveyor_add_way(Surveyor *surveyor, Way way);
void surveyor_stand_at(Surveyor *surveyor, const Spot *spot, Timing timing);
// A tick at which the platform is at that stop.
int32_t surveyor_tick_at_stop(Surveyor *surveyor, const Platform *platform, int32_t stop);
// One tick of the machinery and of her real mover.
void surveyor_step(Surveyor *surveyor, Pilot *pilot);
