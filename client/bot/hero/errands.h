// Where the hero wants to be: the exit, or something on the way to it.
#pragma once

#include "bot/chart/course.h"
#include "bot/hero/forecast.h"

typedef struct {
    Course onward;      // to the exit, or to the keys that it needs
    Course aside;       // to `spot`
    int32_t items, cut; // as they were when `onward` was found
    bool needs_items;
    int32_t spot;                   // NO_SPOT unless she has an errand
    int32_t thing;                  // that the errand is for, or NO_THING
    int32_t since;                  // the tick when she set out for it
    bool overhead;                  // at her goal, she must jump for it
    uint32_t given_up[SPENT_WORDS]; // a bit for each thing that took too long to fetch
} Errands;

// False if memory ran out; destroy it even so.
bool errands_create(Errands *errands, const Chart *chart);
void errands_destroy(Errands *errands);

// Thinks again, standing at `spot`.
void errands_review(Errands *errands, const Chart *chart, const Rules *rules, const Tableau *tableau,
                    const Forecast *forecast, int32_t spot);
Course *errands_course(Errands *errands);
