// The link over real sockets, on ENet.
#pragma once

#include "net/address.h"
#include "net/link.h"

enum { UDP_PEER_LIMIT = 4095 };

typedef struct {
    const char *bind; // NULL for all addresses
    int32_t port;     // 0 picks a free one
    int32_t peer_cap;
    bool no_timeout; // never give up on a silent peer
} UdpListenOptions;

Link *udp_listen(const UdpListenOptions *listening, Address *bound, Error *error);

// A datagram that begins with two of these bytes is never ENet's.
enum { UDP_OUT_OF_BAND_MARK = 0xFF };

// Given such a datagram whole, from `ip` (in network order). Returns the size of what it put in `reply`,
// which has room for DATAGRAM_SIZE bytes, or 0. A reply larger than the request is not sent.
typedef size_t OutOfBandHandler(void *context, uint32_t ip, const uint8_t *bytes, size_t size,
                                uint8_t *reply);

// These three take a link from udp_listen itself, not one that wraps it. The answerer runs inside `receive`.
void udp_set_out_of_band_handler(Link *link, OutOfBandHandler *answerer, void *context);
// How many connections one address may have begun and not answered. Until then only their total is limited.
void udp_limit_half_open(Link *link, int32_t per_address, bool loopback_exempt);
// How many attempts to connect were dropped for the half-open limits.
int64_t udp_connects_dropped(const Link *link);

// Begins to connect to `ip` (in network order). It is patient: its owner decides when silence is too long.
Link *udp_connect(uint32_t ip, int32_t port, Error *error);
