// Clock sync: the client's two clocks, both in ticks of the room's clock.
//
// Predicted time runs ahead of the server, just far enough for an input to arrive before its tick is run.
// Interpolated time runs behind it, just far enough for the next snapshot to arrive before it is needed.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

// How many samples each clock is set by (four seconds at the full packet rate), and for how many ticks an
// input can still be acknowledged.
enum { CLOCK_SYNC_WINDOW = 240, CLOCK_SYNC_HISTORY = 128 };
// How many recent hold-ups of the inputs show that more will follow.
enum { CLOCK_SYNC_HOLDUPS = 4 };

typedef struct {
    int32_t count; // ever added
    double samples[CLOCK_SYNC_WINDOW];
} SampleWindow;

// A time when no input reached the server, as over TCP while a lost packet is sent again.
typedef struct {
    double ended_at; // in elapsed ticks
    double enough;   // the offset at which no input would have been late
} Holdup;

// Every double is in ticks.
typedef struct {
    // The room steps once for each input of this client, so there is nothing to synchronise with.
    bool lockstep;
    bool stalled;          // the last advance was a long one: this program was busy
    bool snapshot_sampled; // in this frame
    Micros started_at;
    double elapsed;             // local time since `started_at`
    double frame_ticks;         // how long the last advance was
    double offset, offset_goal; // predicted time = elapsed + offset
    double lag, lag_goal;       // interpolated time = predicted time - lag
    double snapshot_lateness;   // the lag that snapshots need = offset + this

    double offset_at_tick[CLOCK_SYNC_HISTORY];
    int32_t last_acked_tick;
    int32_t first_acked_at, last_acked_at; // the clocks of the snapshots in a row that acknowledged that tick
    SampleWindow input_samples, snapshot_samples;

    // The owner sets this for the hero. A late jump can lose her a take, while lag compensation hides her
    // delay.
    bool covers_holdups;
    int32_t holdup_count; // ever
    Holdup holdups[CLOCK_SYNC_HOLDUPS];
    double cover_offset, cover_until;
} ClockSync;

// When the first snapshot, of tick `clock`, has just arrived. `round_trip` is a first estimate.
void clock_sync_start(ClockSync *sync, Micros now, int32_t clock, Micros round_trip, bool lockstep);
// Once a frame. `last_tick` is the last that was played.
void clock_sync_advance(ClockSync *sync, Micros now, int32_t last_tick);
// The client has just played `tick`.
void clock_sync_on_tick(ClockSync *sync, int32_t tick);
// A snapshot has arrived that is newer than `previous_clock`, the newest until now.
void clock_sync_on_snapshot(ClockSync *sync, int32_t previous_clock);
// A snapshot says that when the server ran tick `clock` it had this client's inputs up to `acked_tick`, which
// is one of the last CLOCK_SYNC_HISTORY that were played. Only for a client that sends a packet on every
// tick.
void clock_sync_on_input_ack(ClockSync *sync, int32_t clock, int32_t acked_tick);
// For one that does not: the input for `tick` reached the server just before it ran tick `clock`.
void clock_sync_on_input_arrival(ClockSync *sync, int32_t clock, int32_t tick);

// Tick n is due as soon as this passes n - 1.
double clock_sync_predicted_time(const ClockSync *sync);
double clock_sync_interpolated_time(const ClockSync *sync);
// When predicted time will have that value, if it is not adjusted meanwhile.
Micros clock_sync_real_time_of(const ClockSync *sync, double predicted_time);
