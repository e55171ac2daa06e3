// Runs an ServerQuery on a thread of its own. Attended to only once a frame, it would count the wait for the
// next frame as part of the round trip.
#pragma once

#include "client/net/server_query.h"

typedef struct InquiryThread InquiryThread;

InquiryThread *inquiry_thread_start(const char *address, const ServerTrust *trust, Error *error);
// Cancels too. NULL is fine.
void inquiry_thread_stop(InquiryThread *runner);
ServerQueryState inquiry_thread_state(InquiryThread *runner);
// Once it is no longer busy.
const ServerQuery *inquiry_thread_result(const InquiryThread *runner);
