#include "client/net/clock_sync.h"

#include "base/numbers.h"

#include <math.h>

// The shares of recent needs that each clock allows for. What is left over is covered by keys staying held,
// and by bodies coasting.
#define INPUTS_COVERED 0.95
#define SNAPSHOTS_COVERED 0.92
#define INPUT_MARGIN_TICKS 0.5
// A clock is bent by this share of its error on each tick, up to a change of speed that nobody sees.
#define STEERING_GAIN 0.01
#define GENTLE_BEND 0.05
#define URGENT_BEND 0.5
#define URGENT_TICKS 6.0
// The lag is shortened only when it is this much more than is needed, so that it does not flutter.
#define LAG_SLACK_TICKS 1.75

enum {
    STALL_TICKS = 20,   // a longer wait is this program's or the server's doing, and says nothing of the line
    FRESH_RECEIPTS = 3, // for one tick; more are not measured
    LAG_LIMIT_TICKS = 90
};

// Returns the margin that would have met that share of the window's needs.
static double window_add(NeedWindow *window, double need, double share)
{
    window->needs[window->count++ % CLOCK_SYNC_WINDOW] = need;
    int32_t count = min_i32(window->count, CLOCK_SYNC_WINDOW);
    int32_t unmet = (int32_t)((1 - share) * count);
    double greatest[CLOCK_SYNC_WINDOW + 1] = {0}; // in falling order, and only as far as `unmet`
    for (int32_t i = 0; i < count; i++) {
        int32_t place = min_i32(i, unmet + 1);
        for (; place > 0 && greatest[place - 1] < window->needs[i]; place--)
            greatest[place] = greatest[place - 1];
        greatest[place] = window->needs[i];
    }
    return greatest[unmet];
}

static double ticks_in(Micros time)
{
    return (double)time * TICKS_PER_SECOND / (double)SECONDS(1);
}

void clock_sync_start(ClockSync *sync, Micros now, int32_t clock, Micros round_trip, bool leads)
{
    double ahead = leads ? 0 : fmin(ticks_in(round_trip), TICKS_PER_SECOND / 2.0) + 2;
    *sync = (ClockSync){.lockstep = leads, .origin = now, .snapshot_need = 2 - clock};
    sync->lead = sync->lead_goal = clock + ahead;
    sync->lag = sync->lag_goal = leads ? 0 : ceil(ahead + 2);
}

static double steer(double value, double goal, double ticks)
{
    double error = fabs(goal - value);
    double bend = error > URGENT_TICKS ? URGENT_BEND : fmin(GENTLE_BEND, (error + 0.2) * STEERING_GAIN);
    return value + copysign(fmin(error, bend * ticks), goal - value);
}

// Whole ticks, so that what Tansy sees is exactly a tick that the server remembers.
static void choose_lag(ClockSync *sync)
{
    double need = fmin(fmax(sync->lead + sync->snapshot_need, 1), LAG_LIMIT_TICKS);
    if (need > sync->lag_goal || need < sync->lag_goal - LAG_SLACK_TICKS)
        sync->lag_goal = ceil(need);
}

void clock_sync_advance(ClockSync *sync, Micros now, int32_t tick)
{
    double ticks = fmax(ticks_in(now - sync->origin) - sync->local, 0);
    sync->local += ticks;
    sync->stalled = ticks > STALL_TICKS;
    if (sync->lockstep) {
        if (clock_sync_predicted_time(sync) - tick > STALL_TICKS)
            sync->lead = tick + 1 - sync->local;
        return;
    }
    sync->lead = steer(sync->lead, sync->lead_goal, ticks);
    if (fabs(sync->lead_goal - sync->lead) > TICKS_PER_SECOND)
        sync->lead = sync->lead_goal;
    choose_lag(sync);
    sync->lag = steer(sync->lag, sync->lag_goal, ticks);
}

void clock_sync_on_tick(ClockSync *sync, int32_t tick)
{
    // A tick that was held back for want of snapshots went out as if the clock were that much slower.
    sync->leads_by_tick[tick % CLOCK_SYNC_HISTORY] =
        sync->lead - fmax(clock_sync_predicted_time(sync) - tick, 0);
}

void clock_sync_on_snapshot(ClockSync *sync, int32_t previous_clock)
{
    if (!sync->stalled && !sync->lockstep)
        sync->snapshot_need =
            window_add(&sync->for_snapshots, sync->local - previous_clock, SNAPSHOTS_COVERED);
}

void clock_sync_on_input_ack(ClockSync *sync, int32_t clock, int32_t heard_tick)
{
    // The same receipt over and over means a cut line or a stall, which no margin would cure.
    sync->times_heard = heard_tick == sync->last_heard ? sync->times_heard + 1 : 1;
    sync->last_heard = heard_tick;
    bool stale = sync->times_heard > (clock - heard_tick > STALL_TICKS ? 1 : FRESH_RECEIPTS);
    if (sync->lockstep || stale)
        return;
    double need = sync->leads_by_tick[heard_tick % CLOCK_SYNC_HISTORY] - (heard_tick - clock);
    sync->lead_goal = window_add(&sync->for_inputs, need, INPUTS_COVERED) + INPUT_MARGIN_TICKS;
}

double clock_sync_predicted_time(const ClockSync *sync)
{
    return sync->local + sync->lead;
}

Micros clock_sync_real_time_of(const ClockSync *sync, double own_time)
{
    return sync->origin + (Micros)ceil((own_time - sync->lead) * (double)SECONDS(1) / TICKS_PER_SECOND);
}
