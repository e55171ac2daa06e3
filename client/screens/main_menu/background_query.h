// Runs a ServerQuery on a thread, so that the round trip that it measures does not include the wait for the
// next frame. Without threads it is polled once a frame instead, and that figure may be a frame too high.
#pragma once

#include "client/net/server_query.h"

typedef struct BackgroundQuery BackgroundQuery;

BackgroundQuery *background_query_start(const char *address, const ServerTrust *trust, Error *error);
// Call it once a frame. It never blocks.
ServerQueryState background_query_update(BackgroundQuery *background, Micros now);
// Only once it is no longer busy.
const ServerQuery *background_query_result(const BackgroundQuery *background);
// Also cancels it. Takes NULL.
void background_query_destroy(BackgroundQuery *background);
