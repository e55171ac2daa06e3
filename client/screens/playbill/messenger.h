// Runs an Inquiry on a thread of its own. Attended to only once a frame, it would count the wait for the next
// frame as part of the round trip.
#pragma once

#include "play/inquiry.h"

typedef struct Messenger Messenger;

Messenger *messenger_send(const char *address, const Trust *trust, Error *error);
// Cancels too. NULL is fine.
void messenger_dismiss(Messenger *messenger);
InquiryState messenger_state(Messenger *messenger);
// Once it is no longer busy.
const Inquiry *messenger_inquiry(const Messenger *messenger);
