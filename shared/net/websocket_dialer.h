// How a client in a browser reaches the server that served its page, whatever address it is given.
// docs/protocol.md specifies the socket.
#pragma once

#include "net/link.h"

extern const Dialer WEBSOCKET_DIALER;
