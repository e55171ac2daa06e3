// How far every spot of a chart is from a goal, and the way to take from it: Dijkstra's search, run
// backward from the goals.
#pragma once

#include "bot/chart/chart.h"

enum { COURSE_FAR = 1 << 24, NO_WAY = -1 };

typedef struct {
    int32_t *distances; // for each spot, in the cost of ways; COURSE_FAR if no way leads there
    int32_t *ways;      // for each spot; NO_WAY at a goal
    int32_t *penalties; // for each spot: grows while she is stuck there, so that she tries elsewhere
    int32_t *heap, *heap_places;
    int32_t heap_count;
    bool ferry_stalled; // set before spreading: standing on a ferry leads nowhere
} Course;

// False if memory ran out; destroy it even so.
bool course_create(Course *course, const Chart *chart);
void course_destroy(Course *course);

// Clear, add goals, then spread.
void course_clear(Course *course, const Chart *chart);
void course_add_goal(Course *course, int32_t spot, int32_t distance);
// Goes through only the doors that she can open, and no further from the goals than `limit`.
void course_spread(Course *course, const Chart *chart, const Rules *rules, const Tableau *tableau,
                   int32_t limit);
