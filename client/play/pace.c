#include "play/pace.h"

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
    window->needs[window->count++ % PACE_WINDOW] = need;
    int32_t count = min_i32(window->count, PACE_WINDOW);
    int32_t unmet = (int32_t)((1 - share) * count);
    double greatest[PACE_WINDOW + 1] = {0}; // in falling order, and only as far as `unmet`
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

void pace_start(Pace *pace, Micros now, int32_t clock, Micros round_trip, bool leads)
{
    double ahead = leads ? 0 : fmin(ticks_in(round_trip), TICKS_PER_SECOND / 2.0) + 2;
    *pace = (Pace){.leads = leads, .origin = now, .snapshot_need = 2 - clock};
    pace->lead = pace->lead_goal = clock + ahead;
    pace->lag = pace->lag_goal = leads ? 0 : ceil(ahead + 2);
}

static double steer(double value, double goal, double ticks)
{
    double error = fabs(goal - value);
    double bend = error > URGENT_TICKS ? URGENT_BEND : fmin(GENTLE_BEND, (error + 0.2) * STEERING_GAIN);
    return value + copysign(fmin(error, bend * ticks), goal - value);
}

// Whole ticks, so that what Tansy sees is exactly a tick that the server remembers.
static void choose_lag(Pace *pace)
{
    double need = fmin(fmax(pace->lead + pace->snapshot_need, 1), LAG_LIMIT_TICKS);
    if (need > pace->lag_goal || need < pace->lag_goal - LAG_SLACK_TICKS)
        pace->lag_goal = ceil(need);
}

void pace_advance(Pace *pace, Micros now, int32_t tick)
{
    double ticks = fmax(ticks_in(now - pace->origin) - pace->local, 0);
    pace->local += ticks;
    pace->stalled = ticks > STALL_TICKS;
    if (pace->leads) {
        if (pace_own_time(pace) - tick > STALL_TICKS)
            pace->lead = tick + 1 - pace->local;
        return;
    }
    pace->lead = steer(pace->lead, pace->lead_goal, ticks);
    if (fabs(pace->lead_goal - pace->lead) > TICKS_PER_SECOND)
        pace->lead = pace->lead_goal;
    choose_lag(pace);
    pace->lag = steer(pace->lag, pace->lag_goal, ticks);
}

void pace_note_tick(Pace *pace, int32_t tick)
{
    // A tick that was held back for want of snapshots went out as if the clock were that much slower.
    pace->leads_by_tick[tick % PACE_HISTORY] = pace->lead - fmax(pace_own_time(pace) - tick, 0);
}

void pace_hear_snapshot(Pace *pace, int32_t previous_clock)
{
    if (!pace->stalled && !pace->leads)
        pace->snapshot_need =
            window_add(&pace->for_snapshots, pace->local - previous_clock, SNAPSHOTS_COVERED);
}

void pace_hear_receipt(Pace *pace, int32_t clock, int32_t heard_tick)
{
    // The same receipt over and over means a cut line or a stall, which no margin would cure.
    pace->times_heard = heard_tick == pace->last_heard ? pace->times_heard + 1 : 1;
    pace->last_heard = heard_tick;
    bool stale = pace->times_heard > (clock - heard_tick > STALL_TICKS ? 1 : FRESH_RECEIPTS);
    if (pace->leads || stale)
        return;
    double need = pace->leads_by_tick[heard_tick % PACE_HISTORY] - (heard_tick - clock);
    pace->lead_goal = window_add(&pace->for_inputs, need, INPUTS_COVERED) + INPUT_MARGIN_TICKS;
}

double pace_own_time(const Pace *pace)
{
    return pace->local + pace->lead;
}

Micros pace_moment_of(const Pace *pace, double own_time)
{
    return pace->origin + (Micros)ceil((own_time - pace->lead) * (double)SECONDS(1) / TICKS_PER_SECOND);
}
