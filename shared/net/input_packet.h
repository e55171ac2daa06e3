// A client's last few intents, repeated in every packet so that a lost packet loses nothing.
#pragma once

#include "net/messages.h"

enum { INPUTS_PER_PACKET = 12, PACKET_COUNT_MODULUS = 64 };

typedef struct {
    int32_t acked_snapshot; // the clock of the newest snapshot that it holds
    int32_t newest;         // the tick of the room's clock that the last intents are for
    int32_t count;          // from 1
    bool seats[SEAT_COUNT];
    Intent intents[SEAT_COUNT][INPUTS_PER_PACKET]; // oldest first
    // From these two counts, modulo PACKET_COUNT_MODULUS, the server knows what the line loses each way.
    int32_t packets_sent, snapshots_received;
    int32_t match_tag;
} InputPacket;

void input_packet_write(Packet *packet, const InputPacket *inputs);
bool input_packet_read(BitReader *in, int32_t room_clock, InputPacket *inputs);

// At the reduced rate, whether a packet should go out on `tick`. The server holds keys through a tick that it
// has no input for, so only a change is urgent, and a server's cost is mostly per packet.
// `sent_tick` and `sent_before` are the newest ticks of the last two packets.
bool input_packet_due(int32_t tick, int32_t changed_tick, int32_t sent_tick, int32_t sent_before);

// What the server makes of a tick that it has no input for: keys stay held, and presses never repeat.
Intent intent_sustained(Intent before);
bool intent_equal(Intent a, Intent b);
// One bit if it is `before` sustained.
void intent_write(BitWriter *out, Intent before, Intent intent);
Intent intent_read(BitReader *in, Intent before);
