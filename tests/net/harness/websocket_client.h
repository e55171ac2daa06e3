// A client's Link over a WebSocket, as a browser makes one, for running the real NetClient against the web
// port. It answers pings only when it receives, so one that is left alone is a stalled reader.
#pragma once

#include "net/link.h"

// Begins to connect to `ip` (in network byte order).
Link *websocket_client_connect(uint32_t ip, int32_t port);
