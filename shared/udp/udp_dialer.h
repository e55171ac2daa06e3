// How a client reaches a server over UDP. Its links look the name up, try each of its addresses until one
// answers, and keep the connection alive while their owner is busy.
//
// With no threads the lookup blocks in `dial`, and pings are answered only in `receive`. A server then drops
// a client that is busy for 8 s, and holds its seat until it reconnects.
#pragma once

#include "net/address.h"
#include "net/link.h"

extern const Dialer UDP_DIALER;
