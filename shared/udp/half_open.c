#include "udp/half_open.h"

#include "base/ip.h"
#include "base/numbers.h"
#include "udp/enet_internals.h"

enum {
    TIMEOUT_MS = 3000,  // ENet has then replied three times
    PROTECTED_MS = 400, // after which an attempt can be evicted by any new one
    EVICTION_SEARCH = 8 // how many of the oldest are checked for an address that has several
};

void half_open_init(HalfOpen *half_open, int32_t peer_cap)
{
    *half_open =
        (HalfOpen){.slots_per_host = (size_t)peer_cap, .cap = clamp_i32(peer_cap / 4, 2, HALF_OPEN_CAP)};
}

void half_open_sweep(HalfOpen *half_open)
{
    if (half_open->count == 0)
        return;
    enet_uint32 now_ms = enet_time_get();
    int32_t kept = 0;
    for (int32_t i = 0; i < half_open->count; i++) {
        const HalfOpenConnect *attempt = &half_open->attempts[i];
        if (attempt->peer->state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            continue;
        if (now_ms - attempt->since_ms > TIMEOUT_MS)
            enet_peer_reset(attempt->peer);
        else
            half_open->attempts[kept++] = *attempt;
    }
    half_open->count = kept;
}

static int32_t attempts_from(const HalfOpen *half_open, uint32_t ip, const HalfOpenConnect **oldest)
{
    int32_t count = 0;
    for (int32_t i = half_open->count - 1; i >= 0; i--) {
        if (half_open->attempts[i].ip == ip) {
            *oldest = &half_open->attempts[i];
            count++;
        }
    }
    return count;
}

// One of the oldest whose address has other attempts too, or NULL.
static const HalfOpenConnect *find_repeated_address(const HalfOpen *half_open)
{
    const HalfOpenConnect *oldest = NULL;
    for (int32_t i = 0; i < min_i32(half_open->count, EVICTION_SEARCH); i++) {
        if (attempts_from(half_open, half_open->attempts[i].ip, &oldest) > 1)
            return oldest;
    }
    return NULL;
}

// Whether another attempt from `ip` fits, if need be by evicting one.
static bool make_space(HalfOpen *half_open, uint32_t ip, enet_uint32 now_ms)
{
    const HalfOpenConnect *evicted = half_open->attempts;
    int32_t same_address = attempts_from(half_open, ip, &evicted);
    bool exempt =
        half_open->cap_per_address == 0 || (half_open->loopback_exempt && ip_kind(ip) == IP_LOOPBACK);
    if (exempt || same_address < half_open->cap_per_address) {
        if (half_open->count < half_open->cap)
            return true;
        evicted = half_open->attempts;
    }
    if (now_ms - evicted->since_ms < PROTECTED_MS)
        evicted = same_address == 0 ? find_repeated_address(half_open) : NULL;
    if (!evicted)
        return false;
    enet_peer_reset(evicted->peer);
    half_open_sweep(half_open);
    return true;
}

bool half_open_admit(HalfOpen *half_open, ENetHost *host)
{
    half_open_sweep(half_open);
    enet_uint32 now_ms = enet_time_get();
    uint32_t ip = host->receivedAddress.host;
    // A real client that is dropped here tries again in half a second.
    ENetPeer *peer =
        make_space(half_open, ip, now_ms) ? internals_reserve_slot(host, half_open->slots_per_host) : NULL;
    if (peer)
        half_open->attempts[half_open->count++] = (HalfOpenConnect){peer, ip, now_ms};
    else
        half_open->dropped++;
    return peer != NULL;
}
