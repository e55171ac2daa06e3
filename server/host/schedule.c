#include "host/schedule.h"

#include "base/numbers.h"

// Further behind than this, the lost time is let go instead of being raced through.
#define CATCH_UP_LIMIT MILLISECONDS(250)
#define TICK_MICROS (SECONDS(1) / TICKS_PER_SECOND)

int32_t schedule_shift_of(int32_t place)
{
    // In this order, the shifts in use are always evenly spread.
    static const int32_t ORDER[SHIFT_COUNT] = {0, 4, 2, 6, 1, 5, 3, 7};
    return ORDER[place / ROOMS_PER_BLOCK % SHIFT_COUNT];
}

static Micros turn_due(const Schedule *schedule, int64_t turn)
{
    return schedule->origin + SECONDS(turn) / (TICKS_PER_SECOND * SHIFT_COUNT);
}

Micros schedule_next_due(const Schedule *schedule)
{
    for (int64_t turn = schedule->turn; turn < schedule->turn + SHIFT_COUNT; turn++) {
        if (schedule->rooms[turn % SHIFT_COUNT] > 0)
            return turn_due(schedule, turn);
    }
    return INT64_MAX;
}

void schedule_add_room(Schedule *schedule, int32_t place, Micros now)
{
    if (schedule_next_due(schedule) == INT64_MAX) {
        schedule->origin = now;
        schedule->turn = 0;
    }
    schedule->rooms[schedule_shift_of(place)]++;
}

void schedule_remove_room(Schedule *schedule, int32_t place)
{
    schedule->rooms[schedule_shift_of(place)]--;
}

static void count_tick(Schedule *schedule)
{
    Micros step = schedule->work / WORK_STEP_MICROS;
    schedule->work_counts[step < WORK_STEPS ? step : WORK_STEPS - 1]++;
    schedule->work = 0;
}

int32_t schedule_take_turn(Schedule *schedule, Micros now)
{
    Micros due = schedule_next_due(schedule);
    if (due > now)
        return -1;
    for (;; schedule->turn++) {
        int32_t shift = (int32_t)(schedule->turn % SHIFT_COUNT);
        if (shift == 0)
            count_tick(schedule);
        if (schedule->rooms[shift] == 0)
            continue;
        schedule->turn++;
        schedule->ticks += schedule->rooms[shift];
        if (now - due > TICK_MICROS)
            schedule->late_ticks += schedule->rooms[shift];
        if (now - due > CATCH_UP_LIMIT)
            schedule->origin += now - due - CATCH_UP_LIMIT;
        return shift;
    }
}

void schedule_add_work(Schedule *schedule, Micros work)
{
    if (schedule_next_due(schedule) != INT64_MAX)
        schedule->work += work;
}

double schedule_work_ms(const Schedule *schedule, double quantile)
{
    int64_t total = 0;
    for (int32_t step = 0; step < WORK_STEPS; step++)
        total += schedule->work_counts[step];
    int32_t steps = 0;
    for (int64_t below = 0; (double)below < quantile * (double)total; steps++)
        below += schedule->work_counts[steps];
    return steps * WORK_STEP_MICROS / 1000.0;
}
