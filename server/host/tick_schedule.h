// When rooms tick. They are divided into a few groups whose turns are spread over each tick, so that neither
// a socket's buffer nor any room has to wait for all of them at once. A small server uses only one group.
#pragma once

#include "base/clock.h"

enum { TICK_GROUPS = 8, NO_GROUP = -1, ROOMS_PER_BLOCK = 128, WORK_BUCKET_MICROS = 10, WORK_BUCKETS = 5000 };

typedef struct {
    Micros origin; // when turn 0 was due
    int64_t turn;  // the next; its group is turn % TICK_GROUPS
    int32_t room_counts[TICK_GROUPS];

    int64_t ticks, late_ticks; // summed over rooms
    Micros work;               // so far in this tick
    int64_t work_histogram[WORK_BUCKETS];
} TickSchedule;

// For the room in that slot. Each block of ROOMS_PER_BLOCK slots is in one group.
int32_t tick_schedule_group_of(int32_t slot);
void tick_schedule_add_room(TickSchedule *schedule, int32_t slot, Micros now);
void tick_schedule_remove_room(TickSchedule *schedule, int32_t slot);

// INT64_MAX if there are no rooms.
Micros tick_schedule_next_due(const TickSchedule *schedule);
// The next group whose turn has come, or NO_GROUP.
int32_t tick_schedule_take_turn(TickSchedule *schedule, Micros now);
// Counts the time that the server has just been awake for.
void tick_schedule_add_work(TickSchedule *schedule, Micros work);
// How long the server works in one tick, for all its rooms together.
double tick_schedule_work_ms(const TickSchedule *schedule, double quantile);
