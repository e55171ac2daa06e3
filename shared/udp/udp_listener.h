// A server's link over UDP: one port, on one or all of the machine's addresses. Every reply leaves from the
// address that its request was sent to.
#pragma once

#include "base/error.h"
#include "net/address.h"
#include "net/link.h"

enum { UDP_PEER_LIMIT = 4095 };

typedef struct {
    const char *bind; // NULL for all addresses
    int32_t port;     // 0 picks a free one
    int32_t peer_cap; // no more than UDP_PEER_LIMIT are used
    bool no_timeout;  // never give up on a silent peer
} UdpListenOptions;

Link *udp_listen(const UdpListenOptions *options, Address *bound, Error *error);

// A datagram that begins with two of these bytes belongs to no connection. LAN discovery uses them.
enum { UDP_OUT_OF_BAND_MARK = 0xFF };

// Is given such a datagram, from `ip` (in network byte order). Returns the size of what it put in `reply`,
// which has room for DATAGRAM_SIZE bytes, or 0. A reply larger than the request is not sent.
typedef size_t OutOfBandHandler(void *context, uint32_t ip, const uint8_t *bytes, size_t size,
                                uint8_t *reply);

// These three take the link from udp_listen itself, not one that wraps it. The handler runs in `receive`.
void udp_set_out_of_band_handler(Link *link, OutOfBandHandler *handler, void *context);
// Limits the half-open connections from each address. Without this, only their total is limited.
void udp_limit_half_open(Link *link, int32_t per_address, bool loopback_exempt);
// How many attempts to connect were dropped by the half-open limits.
int64_t udp_connects_dropped(const Link *link);
