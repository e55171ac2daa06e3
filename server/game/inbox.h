// One seat's intents, waiting for their ticks. Each tick takes exactly one, however many were sent.
#pragma once

#include "net/inputs.h"

enum { INBOX_TICKS = 64 };

typedef struct {
    Intent waiting[INBOX_TICKS];
    int32_t waiting_for[INBOX_TICKS];
    int32_t newest;   // the last tick that anything was posted for
    Intent standing;  // what goes on if the next is missing, with any presses that came too late
    int32_t heard_at; // the room's clock
} Inbox;

void inbox_open(Inbox *inbox, int32_t clock);
// `clock` is the last tick that the room has run. Intents that it has had already are ignored.
void inbox_post(Inbox *inbox, int32_t clock, const Intent *intents, int32_t count, int32_t newest);
// For the tick `clock` + 1.
Intent inbox_take(Inbox *inbox, int32_t clock);
// For how many ticks nothing new has been posted.
int32_t inbox_silence(const Inbox *inbox, int32_t clock);
