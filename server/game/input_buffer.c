#include "game/input_buffer.h"

// After this long without input, a player's keys are released.
enum { KEYS_HELD_TICKS = 30 };

void input_buffer_reset(InputBuffer *buffer, int32_t clock)
{
    *buffer = (InputBuffer){.newest = clock - INPUT_BUFFER_TICKS, .received_at = clock};
}

static void add_late_presses(InputBuffer *buffer, uint16_t pressed)
{
    for (int i = 0; i < LATE_PRESS_CAP && pressed; i++) {
        uint16_t already = buffer->late_presses[i] & pressed;
        buffer->late_presses[i] |= pressed;
        pressed = already;
    }
}

// A press that missed its tick is made on the next one that has no press of that button.
static uint16_t take_late_presses(InputBuffer *buffer, uint16_t on_time)
{
    uint16_t taken = buffer->late_presses[0] & (uint16_t)~on_time;
    uint16_t left = taken;
    for (int i = LATE_PRESS_CAP - 1; i >= 0 && left; i--) {
        uint16_t here = buffer->late_presses[i] & left;
        buffer->late_presses[i] ^= here;
        left ^= here;
    }
    return taken;
}

void input_buffer_add(InputBuffer *buffer, int32_t clock, const Intent *intents, int32_t count,
                      int32_t newest)
{
    for (int32_t i = 0; i < count; i++) {
        int32_t tick = newest - (count - 1 - i);
        if (tick <= buffer->newest || tick > clock + INPUT_BUFFER_TICKS)
            continue;
        buffer->newest = tick;
        buffer->received_at = clock;
        if (tick <= clock) {
            uint8_t order = buffer->fallback.order;
            add_late_presses(buffer, intents[i].pressed);
            buffer->fallback = intent_sustained(intents[i]);
            buffer->fallback.order = intents[i].order != ORDER_NONE ? intents[i].order : order;
        } else {
            buffer->intents[tick % INPUT_BUFFER_TICKS] = intents[i];
            buffer->ticks[tick % INPUT_BUFFER_TICKS] = tick;
        }
    }
}

Intent input_buffer_take(InputBuffer *buffer, int32_t clock)
{
    int32_t tick = clock + 1;
    Intent intent = buffer->fallback;
    if (buffer->ticks[tick % INPUT_BUFFER_TICKS] == tick)
        intent = buffer->intents[tick % INPUT_BUFFER_TICKS];
    else if (input_buffer_silent_ticks(buffer, clock) > KEYS_HELD_TICKS)
        intent.held = 0;
    if (intent.order == ORDER_NONE)
        intent.order = buffer->fallback.order;
    intent.pressed |= take_late_presses(buffer, intent.pressed);
    buffer->fallback = intent_sustained(intent);
    return intent;
}

int32_t input_buffer_silent_ticks(const InputBuffer *buffer, int32_t clock)
{
    return clock - buffer->received_at;
}
