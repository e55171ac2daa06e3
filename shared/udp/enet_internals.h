// Everything that depends on how ENet 1.3 works inside, where its interface offers no way to do the job.
// Check each of these, and tests/net/udp_test.c, against ENet's source when it is upgraded.
#pragma once

#include <enet/enet.h>
#include <stdbool.h>
#include <stdint.h>

// ENet gives its intercept callback no pointer of ours. The unused compressor's context carries one.
void internals_set_owner(ENetHost *host, void *owner);
void *internals_owner(const ENetHost *host);

// For a new host. ENet's default MTU is too large for tunnels, and it would buffer 32 MB for each peer.
void internals_limit_sizes(ENetHost *host, size_t datagram_bytes, size_t packet_bytes, size_t waiting_bytes);

// enet_host_service with no wait. `*datagrams` is how many it read. It stops at 256 without saying so, and
// from ENet 1.3.18 that includes oversized ones which it does not count. So more may be waiting after this
// many.
enum { INTERNALS_DATAGRAMS_OF_FULL_SERVICE = 128 };
int internals_service(ENetHost *host, ENetEvent *event, uint32_t *datagrams);

// ENet visits every peer slot several times a tick, used or not, and fills them from the front. Hiding those
// after the last one in use spares a small server most of its work. Call this before each service, and
// internals_reserve_slot before ENet sees a connect.
void internals_hide_unused_slots(ENetHost *host);
// Returns the slot that ENet will give to the next connect, or NULL. The host was made with `slot_count`.
ENetPeer *internals_reserve_slot(ENetHost *host, size_t slot_count);
// Whether any slot is in use.
bool internals_has_peers(const ENetHost *host);
// Tells every peer at once. One that is already disconnecting keeps the reason that it was given.
void internals_disconnect_all(ENetHost *host);

// ENet resends after the round trip plus four times its variance, and both include any time for which either
// program was too busy to receive. One lost packet of a handshake would then cost seconds.
void internals_cap_round_trip(ENetPeer *peer, uint32_t longest_ms);
// ENet drops a peer that acknowledges nothing in time, whatever else it sends, and doubles its wait after
// each loss. So a few lost pings in a row would drop a player in mid-game. This caps the wait of a lone
// packet.
void internals_cap_resend_wait(ENetPeer *peer, uint32_t longest_ms);

// Whether a raw datagram can only be an attempt to connect, and whether it is long enough to be one.
bool internals_is_for_no_peer(const uint8_t *bytes, size_t size);
bool internals_is_connect(const uint8_t *bytes, size_t size);
