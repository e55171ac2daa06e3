// The link over real sockets, on ENet.
#pragma once

#include "net/address.h"
#include "net/link.h"

enum { UDP_PEER_LIMIT = 4095 };

typedef struct {
    const char *bind; // NULL for all addresses
    int32_t port;     // 0 picks a free one
    int32_t peer_cap;
    bool patient; // never give up on a silent peer
} UdpListening;

Link *udp_listen(const UdpListening *listening, Address *bound, Error *error);
// Begins to connect to `ip` (in network order). It is patient: its owner decides when silence is too long.
Link *udp_connect(uint32_t ip, int32_t port, Error *error);
