#include "host/tick_schedule.h"

#include "base/numbers.h"

// A server that is further behind than this skips the lost time instead of catching up.
#define CATCH_UP_LIMIT MILLISECONDS(250)
#define TICK_MICROS (SECONDS(1) / TICKS_PER_SECOND)

int32_t tick_schedule_group_of(int32_t slot)
{
    // In this order, the groups in use are always evenly spread.
    static const int32_t ORDER[TICK_GROUPS] = {0, 4, 2, 6, 1, 5, 3, 7};
    return ORDER[slot / ROOMS_PER_BLOCK % TICK_GROUPS];
}

static Micros turn_due(const TickSchedule *schedule, int64_t turn)
{
    return schedule->origin + SECONDS(turn) / (TICKS_PER_SECOND * TICK_GROUPS);
}

Micros tick_schedule_next_due(const TickSchedule *schedule)
{
    for (int64_t turn = schedule->turn; turn < schedule->turn + TICK_GROUPS; turn++) {
        if (schedule->room_counts[turn % TICK_GROUPS] > 0)
            return turn_due(schedule, turn);
    }
    return INT64_MAX;
}

void tick_schedule_add_room(TickSchedule *schedule, int32_t slot, Micros now)
{
    if (tick_schedule_next_due(schedule) == INT64_MAX) {
        schedule->origin = now;
        schedule->turn = 0;
    }
    schedule->room_counts[tick_schedule_group_of(slot)]++;
}

void tick_schedule_remove_room(TickSchedule *schedule, int32_t slot)
{
    schedule->room_counts[tick_schedule_group_of(slot)]--;
}

static void count_tick(TickSchedule *schedule)
{
    Micros bucket = schedule->work / WORK_BUCKET_MICROS;
    schedule->work_histogram[bucket < WORK_BUCKETS ? bucket : WORK_BUCKETS - 1]++;
    schedule->work = 0;
}

int32_t tick_schedule_take_turn(TickSchedule *schedule, Micros now)
{
    Micros due = tick_schedule_next_due(schedule);
    if (due > now)
        return NO_GROUP;
    for (;; schedule->turn++) {
        int32_t group = (int32_t)(schedule->turn % TICK_GROUPS);
        if (group == 0)
            count_tick(schedule);
        if (schedule->room_counts[group] == 0)
            continue;
        schedule->turn++;
        schedule->ticks += schedule->room_counts[group];
        if (now - due > TICK_MICROS)
            schedule->late_ticks += schedule->room_counts[group];
        if (now - due > CATCH_UP_LIMIT)
            schedule->origin += now - due - CATCH_UP_LIMIT;
        return group;
    }
}

void tick_schedule_add_work(TickSchedule *schedule, Micros work)
{
    if (tick_schedule_next_due(schedule) != INT64_MAX)
        schedule->work += work;
}

double tick_schedule_work_ms(const TickSchedule *schedule, double quantile)
{
    int64_t total = 0;
    for (int32_t bucket = 0; bucket < WORK_BUCKETS; bucket++)
        total += schedule->work_histogram[bucket];
    int32_t buckets = 0;
    for (int64_t below = 0; (double)below < quantile * (double)total; buckets++)
        below += schedule->work_histogram[buckets];
    return buckets * WORK_BUCKET_MICROS / 1000.0;
}
