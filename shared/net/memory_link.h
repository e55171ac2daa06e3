// Links between a server and its clients inside one program, with no sockets. All ends belong to one thread,
// and may be destroyed in any order. Peers have the loopback address.
//
// Packets arrive at once and in order. An end that stops receiving first loses its unreliable packets, and
// is disconnected if its reliable ones overflow.
#pragma once

#include "net/link.h"

enum { MEMORY_LINK_QUEUE_BYTES = 256 << 10 };

// NULL if out of memory.
Link *memory_link_listen(int32_t peer_cap);
// `server` is from memory_link_listen, and may since have been given to a host or another link.
// NULL if out of memory, or if the server has no free peer.
Link *memory_link_connect(Link *server);
