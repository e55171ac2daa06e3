#include "net/half_open.h"

#include "base/numbers.h"
#include "net/ip.h"

enum {
    PATIENCE_MS = 3000, // ENet has then replied three times
    TURN_MS = 400,      // after which one that is waiting gives way to a newcomer
    GREEDY_SEARCH = 8   // how many of the oldest are looked at for an address that has several
};

void half_open_init(HalfOpen *waiting, int32_t peer_cap)
{
    *waiting = (HalfOpen){.slots = (size_t)peer_cap, .cap = clamp_i32(peer_cap / 4, 2, HALF_OPEN_CAP)};
}

static void forget_attempts(HalfOpen *waiting, enet_uint32 now_ms)
{
    int32_t kept = 0;
    for (const HalfOpenConnect *attempt = waiting->attempts; attempt < waiting->attempts + waiting->count;
         attempt++) {
        if (attempt->peer->state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            continue;
        if (now_ms - attempt->since_ms > PATIENCE_MS)
            enet_peer_reset(attempt->peer);
        else
            waiting->attempts[kept++] = *attempt;
    }
    waiting->count = kept;
}

// ENet visits every slot that it knows of several times a tick, used or not, and fills them from the front.
// So it is told only of those up to the last in use, which spares a small server most of its work.
void half_open_sweep(HalfOpen *waiting, ENetHost *host)
{
    if (waiting->count > 0)
        forget_attempts(waiting, enet_time_get());
    while (host->peerCount > 1 && host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED)
        host->peerCount--;
}

static int32_t attempts_from(const HalfOpen *waiting, uint32_t ip, const HalfOpenConnect **oldest)
{
    int32_t count = 0;
    for (int32_t i = waiting->count - 1; i >= 0; i--) {
        if (waiting->attempts[i].ip == ip) {
            *oldest = &waiting->attempts[i];
            count++;
        }
    }
    return count;
}

// One of the oldest whose address has others waiting too, or NULL.
static const HalfOpenConnect *find_greedy(const HalfOpen *waiting)
{
    const HalfOpenConnect *oldest = NULL;
    for (int32_t i = 0; i < min_i32(waiting->count, GREEDY_SEARCH); i++) {
        if (attempts_from(waiting, waiting->attempts[i].ip, &oldest) > 1)
            return oldest;
    }
    return NULL;
}

static bool make_room(HalfOpen *waiting, uint32_t ip, enet_uint32 now_ms)
{
    const HalfOpenConnect *leaving = waiting->attempts;
    int32_t same = attempts_from(waiting, ip, &leaving);
    bool exempt = waiting->cap_per_address == 0 || (waiting->loopback_exempt && ip_kind(ip) == IP_LOOPBACK);
    if (exempt || same < waiting->cap_per_address) {
        if (waiting->count < waiting->cap)
            return true;
        leaving = waiting->attempts;
    }
    if (now_ms - leaving->since_ms < TURN_MS)
        leaving = same == 0 ? find_greedy(waiting) : NULL;
    if (!leaving)
        return false;
    enet_peer_reset(leaving->peer);
    forget_attempts(waiting, now_ms);
    return true;
}

// The one that ENet will choose, or NULL.
static ENetPeer *free_slot(const HalfOpen *waiting, ENetHost *host)
{
    for (size_t i = 0; i < waiting->slots; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
            continue;
        if (host->peerCount <= i)
            host->peerCount = i + 1;
        return &host->peers[i];
    }
    return NULL;
}

bool half_open_admits(HalfOpen *waiting, ENetHost *host)
{
    const uint8_t *bytes = host->receivedData;
    // Only a connect is addressed to no peer.
    if (((bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID)
        return true;
    if (waiting->slots == 0 || host->receivedDataLength < sizeof(ENetProtocolConnect))
        return false;
    enet_uint32 now_ms = host->serviceTime;
    forget_attempts(waiting, now_ms);
    uint32_t ip = host->receivedAddress.host;
    // A real caller that is dropped here tries again in half a second.
    ENetPeer *peer = make_room(waiting, ip, now_ms) ? free_slot(waiting, host) : NULL;
    if (peer)
        waiting->attempts[waiting->count++] = (HalfOpenConnect){peer, ip, now_ms};
    else
        waiting->dropped++;
    return peer != NULL;
}
