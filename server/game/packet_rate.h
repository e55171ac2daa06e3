// Decides when a client steps down from the full packet rate (one each way on every tick) to the reduced one,
// and when it steps back up. A busy server reduces every client's rate, and a poor line its own client's.
#pragma once

#include "base/clock.h"
#include "net/input_packet.h"

// It steps down after a few bad seconds, and up after many good ones. If it soon has to step down again, the
// next wait is twice as long, so that it does not flap. All zeros is the full rate.
typedef struct {
    bool reduced;
    int32_t bad_seconds;  // in a row
    int32_t good_seconds; // since the last bad one
    int32_t wait_seconds; // how many good ones it takes to step up
    int32_t full_seconds; // since it stepped up
    int32_t step_downs;
} RateSwitch;

// More clients than this always get the reduced rate, since they can join faster than work is measured.
enum { FULL_RATE_CLIENT_LIMIT = 400 };

// How busy the server is. All zeros is idle.
typedef struct {
    RateSwitch rate;
    Micros second_began_at, work;
} LoadMeter;

// Counts time that the server has been awake for.
void load_meter_add_work(LoadMeter *meter, Micros work);
// Whenever the server wakes. `clients` are those in rooms.
void load_meter_update(LoadMeter *meter, Micros now, int32_t clients);

// Older packets count for less.
typedef struct {
    float sent, received;
} PacketTally;

// How much one client's line loses, each way. All zeros is a new line.
typedef struct {
    RateSwitch rate;
    PacketTally up, down;
    int32_t measured_ticks; // of the current second
    // The client's newest input packet, and how many snapshots have been sent since it came.
    bool heard;
    int32_t heard_at, packets_sent, snapshots_received, snapshots_since;
} LineMeter;

void line_meter_on_snapshot_sent(LineMeter *meter);
// `clock` is the room's.
void line_meter_on_inputs(LineMeter *meter, int32_t clock, const InputPacket *inputs);
