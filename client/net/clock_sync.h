// The client's two clocks, in ticks of the room's. Its own runs just far enough ahead of the server for its
// inputs to be there in time; the one that others are shown by runs just far enough behind for snapshots to.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum { CLOCK_SYNC_WINDOW = 180, CLOCK_SYNC_HISTORY = 128 };

// The last few seconds' measures of how much margin was needed.
typedef struct {
    int32_t count;
    double needs[CLOCK_SYNC_WINDOW];
} NeedWindow;

typedef struct {
    bool lockstep; // the room follows this client, so there is nothing to steer by
    Micros origin;
    double local;           // ticks since `origin`
    bool stalled;           // the last clock_sync_advance was long in coming
    double lead, lead_goal; // own time, less `local`
    double lag, lag_goal;   // own time, less shown time
    double snapshot_need;   // `local`, less the latest shown time that snapshots would have covered
    double leads_by_tick[CLOCK_SYNC_HISTORY];
    int32_t last_heard, times_heard;
    NeedWindow for_inputs, for_snapshots;
} ClockSync;

// On the first snapshot. `round_trip` is a first guess.
void clock_sync_start(ClockSync *sync, Micros now, int32_t clock, Micros round_trip, bool leads);
// `tick` is the last that was played.
void clock_sync_advance(ClockSync *sync, Micros now, int32_t tick);
void clock_sync_on_tick(ClockSync *sync, int32_t tick);
// A snapshot newer than `previous_clock`, the newest until now, has come.
void clock_sync_on_snapshot(ClockSync *sync, int32_t previous_clock);
// The server had inputs up to `heard_tick` when it ran the tick `clock`.
void clock_sync_on_input_ack(ClockSync *sync, int32_t clock, int32_t heard_tick);

// Tick n is played as soon as this passes n - 1.
double clock_sync_predicted_time(const ClockSync *sync);
Micros clock_sync_real_time_of(const ClockSync *sync, double own_time);
