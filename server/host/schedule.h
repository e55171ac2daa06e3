// When rooms tick. They are spread over a few shifts within each tick, so that neither a socket's buffer
// nor any room waits for all of them at once. A small server uses only the first shift.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum { SHIFT_COUNT = 8, ROOMS_PER_BLOCK = 128, WORK_STEP_MICROS = 10, WORK_STEPS = 5000 };

typedef struct {
    Micros origin;
    int64_t turn; // the next; its shift is turn % SHIFT_COUNT
    int32_t rooms[SHIFT_COUNT];

    int64_t ticks, late_ticks;
    Micros work; // so far in this tick
    int64_t work_counts[WORK_STEPS];
} Schedule;

// For the room in that place of the server's list.
int32_t schedule_shift_of(int32_t place);
void schedule_add_room(Schedule *schedule, int32_t place, Micros now);
void schedule_remove_room(Schedule *schedule, int32_t place);

// INT64_MAX if there are no rooms.
Micros schedule_next_due(const Schedule *schedule);
// The next shift whose turn has come, or -1.
int32_t schedule_take_turn(Schedule *schedule, Micros now);
// Counts the time that the server has just been awake for.
void schedule_add_work(Schedule *schedule, Micros work);
// How long the server works in one tick, for all its rooms together.
double schedule_work_ms(const Schedule *schedule, double quantile);
