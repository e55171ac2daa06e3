// Measures the line for the HUD and the report: round trip, loss and delay.
#pragma once

#include "play/play.h"

enum { GAUGE_HISTORY = 128 };

typedef struct {
    LineFigures figures;
    Micros sent_at[GAUGE_HISTORY]; // by tick
    Micros sampled_at;
    int32_t sampled_clock, sampled_snapshots, sampled_corrections;
    int32_t round_trips;
} Gauge;

void gauge_note_sent(Gauge *gauge, int32_t tick, Micros now);
// A snapshot says that the input for `tick` reached the server, `waited_ticks` before it was sent.
void gauge_note_receipt(Gauge *gauge, int32_t tick, int32_t waited_ticks, Micros now);
// How far others are shown behind the newest snapshot.
void gauge_note_delay(Gauge *gauge, double ticks);
// `clock` is the newest snapshot's, and `silence` how long ago it came.
void gauge_update(Gauge *gauge, Micros now, int32_t clock, Micros silence);
