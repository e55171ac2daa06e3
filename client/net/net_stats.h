// Measures the connection for the HUD and the report: round trip, loss and delay.
// Nothing here affects play, except that the round trip restarts a clock that has stood still.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum { NET_STATS_SAMPLES = 120, NET_STATS_SAMPLES_PER_SECOND = 4, NET_STATS_HISTORY = 128 };

typedef struct {
    float rtt_ms, loss;
    int32_t corrections;
    float others_delay_ms;
} NetStatsSample;

typedef struct {
    float rtt_ms;
    float loss;                 // of snapshots, from 0 to 1
    float delay_ms;             // how far others are shown behind the newest snapshot
    float others_delay_ms;      // and behind the own body
    float mean_others_delay_ms; // over every frame so far
    bool bad;                   // worth a warning on the HUD
    int32_t snapshots, corrections;
    NetStatsSample history[NET_STATS_SAMPLES]; // oldest first
} NetStats;

typedef struct {
    NetStats stats;
    Micros sent_at[NET_STATS_HISTORY]; // by tick; 0 once it has been acknowledged
    int32_t rtt_samples;
    int64_t frames;
    double others_delay_sum_ms;
    float snapshots_sent; // since the last sample of `history`
    // When the last sample of `history` was taken, and the totals then.
    Micros sampled_at;
    int32_t sampled_snapshots, sampled_corrections;
} NetStatsMeter;

// For a new connection. The statistics carry on, and the measurements in progress are dropped.
void net_stats_restart(NetStatsMeter *meter);
void net_stats_on_disconnect(NetStatsMeter *meter);
// `ticks` is how far it is after the newest until now, and negative if it was overtaken.
void net_stats_on_snapshot(NetStatsMeter *meter, int32_t ticks, bool reduced_rate);
void net_stats_on_correction(NetStatsMeter *meter);
void net_stats_on_input_sent(NetStatsMeter *meter, int32_t tick, Micros now);
// A snapshot says that the input for `tick` reached the server `age_ticks` before the snapshot was sent.
void net_stats_on_input_ack(NetStatsMeter *meter, int32_t tick, int32_t age_ticks, Micros now);
// How far others are shown behind the newest snapshot, and behind the own body, in this frame.
void net_stats_on_delay(NetStatsMeter *meter, double snapshot_ticks, double own_body_ticks);
// Once a frame. `snapshot_age` is how long ago the newest snapshot arrived.
void net_stats_update(NetStatsMeter *meter, Micros now, Micros snapshot_age);
