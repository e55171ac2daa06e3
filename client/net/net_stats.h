// Measures the line for the HUD and the report: round trip, loss and delay.
#pragma once

#include "client/net/net_client.h"

enum { NET_STATS_HISTORY = 128 };

typedef struct {
    NetStats figures;
    Micros sent_at[NET_STATS_HISTORY]; // by tick
    Micros sampled_at;
    int32_t sampled_clock, sampled_snapshots, sampled_corrections;
    int32_t round_trips;
} NetStatsMeter;

void net_stats_on_input_sent(NetStatsMeter *gauge, int32_t tick, Micros now);
// A snapshot says that the input for `tick` reached the server, `waited_ticks` before it was sent.
void net_stats_on_input_ack(NetStatsMeter *gauge, int32_t tick, int32_t waited_ticks, Micros now);
// How far others are shown behind the newest snapshot.
void net_stats_on_delay(NetStatsMeter *gauge, double ticks);
// `clock` is the newest snapshot's, and `silence` how long ago it came.
void net_stats_update(NetStatsMeter *gauge, Micros now, int32_t clock, Micros silence);
