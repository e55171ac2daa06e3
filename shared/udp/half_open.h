// Limits on half-open connections: those that a client has begun and not yet confirmed. Anyone can begin one
// with a forged address, and each holds a peer slot and draws replies, so they are few and short-lived.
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

// One of these serves all of a server's ENet hosts.
typedef struct {
    size_t slots_per_host;
    int32_t cap;
    int32_t cap_per_address; // 0 for none
    bool loopback_exempt;
    HalfOpenConnect attempts[HALF_OPEN_CAP]; // oldest first
    int32_t count;
    int64_t dropped;
} HalfOpen;

void half_open_init(HalfOpen *half_open, int32_t peer_cap);
// Whether ENet may see the connect that `host` has just received.
bool half_open_admit(HalfOpen *half_open, ENetHost *host);
// Forgets those that have completed, and drops those that have timed out. Call it before each service, and
// before destroying a host that has no peers.
void half_open_sweep(HalfOpen *half_open);
