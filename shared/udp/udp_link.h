// The link over one UDP socket, on ENet. A server uses it through udp_listener.h.
#pragma once

#include "base/error.h"
#include "net/link.h"

// Begins to connect to `ip` (in network byte order). It never times out: its owner decides when to give up.
Link *udp_connect(uint32_t ip, int32_t port, Error *error);

struct _ENetHost; // NOLINT(bugprone-reserved-identifier): ENet's own name

typedef struct {
    SocketAddress address; // a port of 0 is replaced by the one that the system chose
    int32_t peer_cap;
    bool no_timeout;  // never give up on a silent peer
    bool shares_port; // with a socket that has socket_share_port on
    // Sees each datagram that is addressed to no peer, such as a connect. False keeps it from ENet.
    bool (*filter)(void *context, struct _ENetHost *host);
    void *context;
} UdpBinding;

// A link that accepts connections on one address. NULL comes with errno set.
Link *udp_bind(UdpBinding *binding);
