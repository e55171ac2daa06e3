// The snapshots that have arrived lately: bases for those to come, and the past that others are shown in.
#pragma once

#include "sim/tableau.h"

enum { TIMELINE_LENGTH = 40 };

typedef struct {
    int32_t count, newest; // `newest` is an index
    int32_t cut_clock;     // the first snapshot that the newest continues from
    Tableau tableaux[TIMELINE_LENGTH];
} Timeline;

// In any order, but not twice. Returns whether it is the newest.
bool timeline_add(Timeline *timeline, const Tableau *tableau);
// These two give NULL if there is none.
const Tableau *timeline_newest(const Timeline *timeline);
const Tableau *timeline_find(const Timeline *timeline, int32_t clock);
// The stage at any tick of the room's clock, as well as it is known. The timeline is not empty.
void timeline_sample(const Timeline *timeline, const Programme *programme, int32_t clock, Tableau *moment);
// The same, but never from before the newest stage, take or door, so that it can be mixed with a prediction.
void timeline_sample_since_cut(const Timeline *timeline, const Programme *programme, int32_t clock,
                               Tableau *moment);
