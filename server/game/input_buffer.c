#include "game/input_buffer.h"

// After this long without input, a player's keys are released.
enum { KEYS_HELD_TICKS = 30 };

void input_buffer_reset(InputBuffer *buffer, int32_t clock)
{
    *buffer = (InputBuffer){.newest = clock - INPUT_BUFFER_TICKS, .received_at = clock};
}

// A press that missed its tick is made on the next one.
static Intent merge_late_presses(Intent late, Intent intent)
{
    intent.pressed |= late.pressed;
    if (late.order != ORDER_NONE && intent.order == ORDER_NONE)
        intent.order = late.order;
    return intent;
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
            buffer->fallback = merge_late_presses(buffer->fallback, intents[i]);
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
        intent = merge_late_presses(buffer->fallback, buffer->intents[tick % INPUT_BUFFER_TICKS]);
    else if (input_buffer_silent_ticks(buffer, clock) > KEYS_HELD_TICKS)
        intent.held = 0;
    buffer->fallback = intent_sustained(intent);
    return intent;
}

int32_t input_buffer_silent_ticks(const InputBuffer *buffer, int32_t clock)
{
    return clock - buffer->received_at;
}
