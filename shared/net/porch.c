#include "net/porch.h"

#include "base/numbers.h"

enum {
    PATIENCE_MS = 3000, // ENet has then replied three times
    TURN_MS = 400,      // after which one that is waiting gives way to a newcomer
    GREEDY_SEARCH = 8,
    LOOPBACK_NET = 127
};

void porch_open(Porch *porch, int32_t peer_cap)
{
    *porch = (Porch){.slots = (size_t)peer_cap, .cap = clamp_i32(peer_cap / 4, 2, PORCH_CAP)};
}

static void forget_knocks(Porch *porch, enet_uint32 now_ms)
{
    int32_t kept = 0;
    for (const Knock *knock = porch->knocks; knock < porch->knocks + porch->count; knock++) {
        if (knock->peer->state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            continue;
        if (now_ms - knock->since_ms > PATIENCE_MS)
            enet_peer_reset(knock->peer);
        else
            porch->knocks[kept++] = *knock;
    }
    porch->count = kept;
}

// ENet visits every slot that it knows of several times a tick, used or not, and fills them from the front.
// So it is told only of those up to the last in use, which spares a small server most of its work.
void porch_sweep(Porch *porch, ENetHost *host)
{
    if (porch->count > 0)
        forget_knocks(porch, enet_time_get());
    while (host->peerCount > 1 && host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED)
        host->peerCount--;
}

static int32_t knocks_from(const Porch *porch, uint32_t ip, const Knock **oldest)
{
    int32_t count = 0;
    for (int32_t i = porch->count - 1; i >= 0; i--) {
        if (porch->knocks[i].ip == ip) {
            *oldest = &porch->knocks[i];
            count++;
        }
    }
    return count;
}

// One of the oldest whose address has others waiting too, or NULL.
static const Knock *find_greedy(const Porch *porch)
{
    const Knock *oldest = NULL;
    for (int32_t i = 0; i < min_i32(porch->count, GREEDY_SEARCH); i++) {
        if (knocks_from(porch, porch->knocks[i].ip, &oldest) > 1)
            return oldest;
    }
    return NULL;
}

static bool make_room(Porch *porch, uint32_t ip, enet_uint32 now_ms)
{
    const Knock *leaving = porch->knocks;
    int32_t same = knocks_from(porch, ip, &leaving);
    bool exempt = porch->cap_per_address == 0 || (porch->loopback_exempt && ntohl(ip) >> 24 == LOOPBACK_NET);
    if (exempt || same < porch->cap_per_address) {
        if (porch->count < porch->cap)
            return true;
        leaving = porch->knocks;
    }
    if (now_ms - leaving->since_ms < TURN_MS)
        leaving = same == 0 ? find_greedy(porch) : NULL;
    if (!leaving)
        return false;
    enet_peer_reset(leaving->peer);
    forget_knocks(porch, now_ms);
    return true;
}

// The one that ENet will choose, or NULL.
static ENetPeer *free_slot(const Porch *porch, ENetHost *host)
{
    for (size_t i = 0; i < porch->slots; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
            continue;
        if (host->peerCount <= i)
            host->peerCount = i + 1;
        return &host->peers[i];
    }
    return NULL;
}

bool porch_admits(Porch *porch, ENetHost *host)
{
    const uint8_t *bytes = host->receivedData;
    if (((bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID)
        return true;
    if (porch->slots == 0 || host->receivedDataLength < sizeof(ENetProtocolConnect))
        return false;
    enet_uint32 now_ms = host->serviceTime;
    forget_knocks(porch, now_ms);
    uint32_t ip = host->receivedAddress.host;
    // A real caller that is dropped here tries again in half a second.
    ENetPeer *peer = make_room(porch, ip, now_ms) ? free_slot(porch, host) : NULL;
    if (peer)
        porch->knocks[porch->count++] = (Knock){peer, ip, now_ms};
    else
        porch->dropped++;
    return peer != NULL;
}
