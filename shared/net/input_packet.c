#include "net/input_packet.h"

#include <string.h>

enum { BUTTON_COUNT = 10, CONTROL_BITS = 8 };
// The usual size of the gap between the newest input and the newest snapshot.
enum { ACK_GAP_BITS = 4 };
_Static_assert(BUTTON_ALL == (1 << BUTTON_COUNT) - 1, "a new button changes the protocol");

// A change goes out in the next two packets, without waiting; otherwise a packet goes this often.
enum { IDLE_INTERVAL_TICKS = 4 };

bool input_packet_due(int32_t tick, int32_t changed_tick, int32_t sent_tick, int32_t sent_before)
{
    return changed_tick > sent_before || tick - sent_tick >= IDLE_INTERVAL_TICKS;
}

Intent intent_sustained(Intent before)
{
    return (Intent){.held = before.held, .lag_ticks = before.lag_ticks, .control = before.control};
}

bool intent_equal(Intent a, Intent b)
{
    return a.held == b.held && a.pressed == b.pressed && a.order == b.order && a.lag_ticks == b.lag_ticks &&
           a.control == b.control;
}

// Usually one button changes at a time.
static void buttons_write(BitWriter *out, uint32_t buttons)
{
    if (!writer_flag(out, buttons != 0))
        return;
    if (writer_flag(out, (buttons & (buttons - 1)) == 0))
        writer_bounded(out, __builtin_ctz(buttons), BUTTON_COUNT);
    else
        writer_bits(out, buttons, BUTTON_COUNT);
}

static uint32_t buttons_read(BitReader *in)
{
    if (!reader_flag(in))
        return 0;
    return reader_flag(in) ? 1U << reader_bounded(in, BUTTON_COUNT) : reader_bits(in, BUTTON_COUNT);
}

static uint32_t newly_held(Intent before, Intent intent)
{
    return (uint32_t)(intent.held & ~before.held);
}

void intent_write(BitWriter *out, Intent before, Intent intent)
{
    if (!writer_flag(out, !intent_equal(intent, intent_sustained(before))))
        return;
    buttons_write(out, (uint32_t)(intent.held ^ before.held));
    buttons_write(out, intent.pressed ^ newly_held(before, intent));
    if (writer_flag(out, intent.order != ORDER_NONE))
        writer_bounded(out, intent.order, ORDER_COUNT);
    if (writer_flag(out, intent.lag_ticks != before.lag_ticks))
        writer_bounded(out, intent.lag_ticks, HISTORY_TICKS);
    if (writer_flag(out, intent.control != before.control))
        writer_bits(out, intent.control, CONTROL_BITS);
}

Intent intent_read(BitReader *in, Intent before)
{
    Intent intent = intent_sustained(before);
    if (!reader_flag(in))
        return intent;
    intent.held = (uint16_t)(before.held ^ buttons_read(in));
    intent.pressed = (uint16_t)(newly_held(before, intent) ^ buttons_read(in));
    if (reader_flag(in))
        intent.order = (uint8_t)reader_bounded(in, ORDER_COUNT);
    if (reader_flag(in))
        intent.lag_ticks = (uint8_t)reader_bounded(in, HISTORY_TICKS);
    if (reader_flag(in))
        intent.control = (uint8_t)reader_bits(in, CONTROL_BITS);
    return intent;
}

// The first intent is written as a change from one that already holds its keys, as it mostly was.
static void seat_write(BitWriter *out, const Intent *intents, int32_t count)
{
    Intent before = {.held = intents[0].held};
    buttons_write(out, before.held);
    for (int32_t i = 0; i < count; before = intents[i++])
        intent_write(out, before, intents[i]);
}

static void seat_read(BitReader *in, Intent *intents, int32_t count)
{
    Intent before = {.held = (uint16_t)buttons_read(in)};
    for (int32_t i = 0; i < count; before = intents[i++])
        intents[i] = intent_read(in, before);
}

void input_packet_write(Packet *packet, const InputPacket *inputs)
{
    BitWriter out = packet_begin(packet, CLIENT_INPUTS);
    writer_bounded(&out, inputs->match_tag, MATCH_TAG_BOUND);
    clock_write(&out, inputs->newest);
    writer_signed(&out, inputs->newest - inputs->acked_snapshot, ACK_GAP_BITS);
    writer_bounded(&out, inputs->packets_sent, PACKET_COUNT_MODULUS);
    writer_bounded(&out, inputs->snapshots_received, PACKET_COUNT_MODULUS);
    writer_bounded(&out, inputs->count - 1, INPUTS_PER_PACKET);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (writer_flag(&out, inputs->seats[seat]))
            seat_write(&out, inputs->intents[seat], inputs->count);
    }
    packet_end(packet, &out);
}

bool input_packet_read(BitReader *in, int32_t room_clock, InputPacket *inputs)
{
    memset(inputs, 0, sizeof *inputs);
    inputs->match_tag = reader_bounded(in, MATCH_TAG_BOUND);
    inputs->newest = clock_read(in, room_clock);
    inputs->acked_snapshot = (int32_t)((uint32_t)inputs->newest - (uint32_t)reader_signed(in, ACK_GAP_BITS));
    inputs->packets_sent = reader_bounded(in, PACKET_COUNT_MODULUS);
    inputs->snapshots_received = reader_bounded(in, PACKET_COUNT_MODULUS);
    inputs->count = reader_bounded(in, INPUTS_PER_PACKET) + 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        inputs->seats[seat] = reader_flag(in);
        if (inputs->seats[seat])
            seat_read(in, inputs->intents[seat], inputs->count);
    }
    return reader_finished(in);
}
