// Where a connection comes from, whichever link carries it. Limits, bans and logs use only these functions,
// so they hold for any transport.
#pragma once

#include "base/ip.h"

enum { PEER_HASH_KEY_SIZE = 16 };

typedef struct {
    uint8_t opaque[IPV6_SIZE];
} PeerAddress;

// Both take network byte order. An IPv4 address mapped into IPv6 is that IPv4 address.
PeerAddress peer_address_from_ipv4(uint32_t ip);
PeerAddress peer_address_from_ipv6(const uint8_t ip[IPV6_SIZE]);

// Whether limits and bans count the two as one: the same IPv4 address, or the same IPv6 /64 network, since
// one subscriber holds all of that.
bool peer_address_same_origin(PeerAddress a, PeerAddress b);
// An order of origins, for sorting.
int peer_address_compare_origins(PeerAddress a, PeerAddress b);
// Equal for addresses of the same origin. Without the key, nobody can choose addresses that collide.
uint64_t peer_address_hash(PeerAddress address, const uint8_t key[PEER_HASH_KEY_SIZE]);
bool peer_address_is_loopback(PeerAddress address);
IpText peer_address_text(PeerAddress address);
// An IPv4 or IPv6 address in numbers. It looks up no name.
bool peer_address_parse(const char *text, PeerAddress *address);

// "192.0.2.7" or "2001:db8::/64".
IpText peer_address_origin_text(PeerAddress address);
// That, or any address of the origin.
bool peer_address_parse_origin(const char *text, PeerAddress *address);
