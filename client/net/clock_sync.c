// Neither clock is set from a measured round trip, except at the start. Each snapshot gives one sample for
// each clock: the setting that would have been only just enough. The goal is a high percentile of the recent
// samples, and the clock runs slightly fast or slow until it gets there.
//
// An example, with a round trip of 100 ms, or 6 ticks (tests/net/clock_sync_test.c runs it):
//
// 1. The first snapshot is of tick 1000. The server is 3 ticks further on by now, and an input takes 3 more
//    to reach it. With a margin of 2, offset = 1008. Others are shown a tick behind the snapshot: lag = 9.
// 2. The client plays tick 1012, and records that its offset was 1008.
// 3. At elapsed = 10, snapshot 1010 arrives and acknowledges inputs up to 1012: two ticks to spare. So an
//    offset of 1006 would have been enough, and with the margin the goal is 1006.5.
// 4. The frame before, at elapsed = 9, had only snapshot 1009, which interpolated time should not have
//    passed. That takes elapsed + offset - lag <= 1009, or lag >= offset + (9 - 1009). The sample is the
//    bracket, -1000, which stays true when the offset changes. It asks for a lag of 8, and with the margin
//    9. Had snapshot 1009 been lost, the sample would be 9 - 1008 = -999, and ask for a tick more.
// 5. The offset is 1.5 from its goal, so predicted time runs (1.5 + 0.2) * 1% = 1.7% slow, and less so as it
//    closes in. It arrives in under four seconds. Snapshots then need a lag of 6.5, and it settles on 7.
#include "client/net/clock_sync.h"

#include "base/numbers.h"

#include <math.h>

// The shares of recent samples that each clock allows for. For the rest, the server keeps keys held and the
// client extrapolates.
#define INPUT_PERCENTILE 0.97
#define SNAPSHOT_PERCENTILE 0.95
// Each clock then allows this much more.
#define INPUT_MARGIN_TICKS 0.5
#define SNAPSHOT_MARGIN_TICKS 0.25
// The lag is shortened only when it is this much more than is needed, so that it does not oscillate.
#define LAG_HYSTERESIS_TICKS 1.2

// A clock's speed changes by SLEW_GAIN for each tick of error, up to a change that nobody notices. The bias
// makes it reach its goal rather than approach it for ever. A large error is worth a visible change of speed.
#define SLEW_GAIN 0.01
#define RISING_SLEW_GAIN 0.04 // too little offset or lag shows, and too much only delays
#define SLEW_BIAS_TICKS 0.2
#define SLEW_LIMIT 0.05
#define FAST_SLEW 0.5
#define FAST_SLEW_ERROR_TICKS 6.0

enum {
    START_MARGIN_TICKS = 2,
    START_TRIP_LIMIT_TICKS = TICKS_PER_SECOND / 2, // a longer first estimate probably includes a resend
    JUMP_ERROR_TICKS = TICKS_PER_SECOND,           // with a larger error, predicted time jumps
    LAG_LIMIT_TICKS = 90,
    STALL_TICKS = 20, // a longer wait is due to this program or the server, and says nothing of the network
    // CLOCK_SYNC_HOLDUPS within the first time are allowed for during the second.
    HOLDUP_SPAN_TICKS = 10 * TICKS_PER_SECOND,
    HOLDUP_COVER_TICKS = 15 * TICKS_PER_SECOND,
    SAME_ACK_TICKS = 6 // for how long one acknowledgement gives samples
};

// Adds a sample, and returns the smallest one that is at least as large as that share of the window.
static double window_add(SampleWindow *window, double sample, double percentile)
{
    window->samples[window->count++ % CLOCK_SYNC_WINDOW] = sample;
    int32_t count = min_i32(window->count, CLOCK_SYNC_WINDOW);
    int32_t outliers = (int32_t)((1 - percentile) * count);
    // An insertion sort, largest first, that keeps only the outliers and the one after them.
    double largest[CLOCK_SYNC_WINDOW + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        int32_t place = min_i32(i, outliers + 1);
        for (; place > 0 && largest[place - 1] < window->samples[i]; place--)
            largest[place] = largest[place - 1];
        largest[place] = window->samples[i];
    }
    return largest[outliers];
}

static double to_ticks(Micros time)
{
    return (double)time * TICKS_PER_SECOND / (double)SECONDS(1);
}

void clock_sync_start(ClockSync *sync, Micros now, int32_t clock, Micros round_trip, bool lockstep)
{
    double lead = lockstep ? 0 : fmin(to_ticks(round_trip), START_TRIP_LIMIT_TICKS) + START_MARGIN_TICKS;
    *sync = (ClockSync){.lockstep = lockstep, .started_at = now, .snapshot_lateness = -clock};
    sync->offset = sync->offset_goal = clock + lead;
    sync->lag = sync->lag_goal = lockstep ? 0 : ceil(lead + SNAPSHOT_MARGIN_TICKS);
}

// Moves `value` toward `goal` by as much as `ticks` of time allow.
static double slew(double value, double goal, double ticks)
{
    double error = fabs(goal - value);
    double gain = goal > value ? RISING_SLEW_GAIN : SLEW_GAIN;
    double rate =
        error > FAST_SLEW_ERROR_TICKS ? FAST_SLEW : fmin(SLEW_LIMIT, (error + SLEW_BIAS_TICKS) * gain);
    return value + copysign(fmin(error, rate * ticks), goal - value);
}

// The goal is a whole number, so that what the hero sees is exactly a tick that the server can rewind to.
static void update_lag_goal(ClockSync *sync)
{
    double needed =
        fmin(fmax(sync->offset + sync->snapshot_lateness + SNAPSHOT_MARGIN_TICKS, 1), LAG_LIMIT_TICKS);
    if (needed > sync->lag_goal || needed < sync->lag_goal - LAG_HYSTERESIS_TICKS)
        sync->lag_goal = ceil(needed);
}

void clock_sync_advance(ClockSync *sync, Micros now, int32_t last_tick)
{
    double ticks = fmax(to_ticks(now - sync->started_at) - sync->elapsed, 0);
    sync->elapsed += ticks;
    sync->frame_ticks = ticks;
    sync->snapshot_sampled = false;
    sync->stalled = ticks > STALL_TICKS;
    if (sync->lockstep) {
        // The room has waited, so the time that a stall took is dropped.
        if (clock_sync_predicted_time(sync) - last_tick > STALL_TICKS)
            sync->offset = last_tick + 1 - sync->elapsed;
        return;
    }
    sync->offset = slew(sync->offset, sync->offset_goal, ticks);
    if (fabs(sync->offset_goal - sync->offset) > JUMP_ERROR_TICKS)
        sync->offset = sync->offset_goal;
    update_lag_goal(sync);
    sync->lag = slew(sync->lag, sync->lag_goal, ticks);
}

void clock_sync_on_tick(ClockSync *sync, int32_t tick)
{
    // A tick that was played late, as when it waited for a snapshot, was sent as if the offset were smaller.
    double late_ticks = fmax(clock_sync_predicted_time(sync) - tick, 0);
    sync->offset_at_tick[tick % CLOCK_SYNC_HISTORY] = sync->offset - late_ticks;
}

// The frame before this one was the last that had to make do with `previous_clock`.
void clock_sync_on_snapshot(ClockSync *sync, int32_t previous_clock)
{
    if (sync->stalled || sync->lockstep || sync->snapshot_sampled)
        return;
    sync->snapshot_sampled = true;
    sync->snapshot_lateness = window_add(
        &sync->snapshot_samples, sync->elapsed - sync->frame_ticks - previous_clock, SNAPSHOT_PERCENTILE);
}

static void add_input_sample(ClockSync *sync, int32_t tick, double spare_ticks)
{
    double enough = sync->offset_at_tick[tick % CLOCK_SYNC_HISTORY] - spare_ticks;
    sync->offset_goal = window_add(&sync->input_samples, enough, INPUT_PERCENTILE) + INPUT_MARGIN_TICKS;
    if (sync->covers_holdups && sync->elapsed < sync->cover_until)
        sync->offset_goal = fmax(sync->offset_goal, sync->cover_offset + INPUT_MARGIN_TICKS);
}

// All but the longest of the recent ones are allowed for. `clock` is the last tick that had no new input.
static void add_holdup(ClockSync *sync, int32_t clock)
{
    int32_t tick = sync->last_acked_tick;
    sync->holdups[sync->holdup_count++ % CLOCK_SYNC_HOLDUPS] =
        (Holdup){sync->elapsed, sync->offset_at_tick[tick % CLOCK_SYNC_HISTORY] - (tick - clock)};
    const Holdup *oldest = &sync->holdups[sync->holdup_count % CLOCK_SYNC_HOLDUPS];
    if (sync->holdup_count < CLOCK_SYNC_HOLDUPS || sync->elapsed - oldest->ended_at > HOLDUP_SPAN_TICKS)
        return;
    double longest = -INFINITY;
    sync->cover_offset = -INFINITY;
    for (const Holdup *each = sync->holdups; each < sync->holdups + CLOCK_SYNC_HOLDUPS; each++) {
        sync->cover_offset = fmax(sync->cover_offset, fmin(longest, each->enough));
        longest = fmax(longest, each->enough);
    }
    sync->cover_until = sync->elapsed + HOLDUP_COVER_TICKS;
}

void clock_sync_on_input_ack(ClockSync *sync, int32_t clock, int32_t acked_tick)
{
    bool repeated = acked_tick == sync->last_acked_tick;
    int32_t held_ticks = sync->last_acked_at - sync->first_acked_at;
    if (!repeated && held_ticks >= SAME_ACK_TICKS && held_ticks <= STALL_TICKS)
        add_holdup(sync, sync->last_acked_at);
    sync->last_acked_at = clock;
    if (!repeated)
        sync->first_acked_at = clock;
    sync->last_acked_tick = acked_tick;
    int32_t spare_ticks = acked_tick - clock;
    // The same acknowledgement over and over means an outage or a stall, which no offset would cure.
    bool stuck = repeated && (spare_ticks < -STALL_TICKS || clock - sync->first_acked_at >= SAME_ACK_TICKS);
    if (!sync->lockstep && !stuck)
        add_input_sample(sync, acked_tick, spare_ticks);
}

// A packet goes out after a frame's last tick, so the frame's first had that much less to spare. If it is
// lost, its repeat waits as long again.
void clock_sync_on_input_arrival(ClockSync *sync, int32_t clock, int32_t tick)
{
    if (!sync->lockstep && !sync->stalled)
        add_input_sample(sync, tick, tick - clock - 2 * fmax(sync->frame_ticks - 1, 0));
}

double clock_sync_predicted_time(const ClockSync *sync)
{
    return sync->elapsed + sync->offset;
}

double clock_sync_interpolated_time(const ClockSync *sync)
{
    return clock_sync_predicted_time(sync) - sync->lag;
}

Micros clock_sync_real_time_of(const ClockSync *sync, double predicted_time)
{
    return sync->started_at +
           (Micros)ceil((predicted_time - sync->offset) * (double)SECONDS(1) / TICKS_PER_SECOND);
}
