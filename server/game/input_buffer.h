// One seat's intents, waiting for their ticks. Each tick takes exactly one, however many were sent.
#pragma once

#include "net/input_packet.h"

enum { INPUT_BUFFER_TICKS = 64, LATE_PRESS_CAP = 4 };

typedef struct {
    Intent intents[INPUT_BUFFER_TICKS];
    int32_t ticks[INPUT_BUFFER_TICKS];
    int32_t newest;      // the last tick that anything was received for
    Intent fallback;     // what is used if the next is missing, with any order that came too late
    int32_t received_at; // the room's clock
    // Buttons whose presses came too late: those with at least one still to make, with two, and so on.
    uint16_t late_presses[LATE_PRESS_CAP];
} InputBuffer;

void input_buffer_reset(InputBuffer *buffer, int32_t clock);
// `clock` is the last tick that the room has run. Intents that it has had already are ignored.
void input_buffer_add(InputBuffer *buffer, int32_t clock, const Intent *intents, int32_t count,
                      int32_t newest);
// For the tick `clock` + 1.
Intent input_buffer_take(InputBuffer *buffer, int32_t clock);
// For how many ticks nothing new has been received.
int32_t input_buffer_silent_ticks(const InputBuffer *buffer, int32_t clock);
