// Connections that were begun and not yet answered. Anyone can begin one in another's name, and each holds a
// slot and draws replies, so they are few and short-lived.
#pragma once

#include <enet/enet.h>
#include <stdbool.h>
#include <stdint.h>

enum { HALF_OPEN_CAP = 256 };

typedef struct {
    ENetPeer *peer;
    uint32_t ip;
    enet_uint32 since_ms;
} HalfOpenConnect;

// All zeros lets nobody in, which suits a client.
typedef struct {
    size_t slots;
    int32_t cap;
    int32_t cap_per_address; // 0 for none
    bool loopback_exempt;
    HalfOpenConnect attempts[HALF_OPEN_CAP]; // oldest first
    int32_t count;
    int64_t dropped;
} HalfOpen;

void half_open_init(HalfOpen *waiting, int32_t peer_cap);
// Whether ENet may see the datagram that it has just received.
bool half_open_admits(HalfOpen *waiting, ENetHost *host);
// Before each service. It forgets those that have come in, and drops those that never will.
void half_open_sweep(HalfOpen *waiting, ENetHost *host);
