#include "host/rate_limits.h"

#include <sodium.h>
#include <string.h>

#define PACKET_COST (SECONDS(1) / PACKETS_PER_SECOND)
#define PACKET_BURST SECONDS(5)
#define GUESS_COST SECONDS(2)
#define GUESS_BURST (3 * GUESS_COST)
#define WAITING_TIMEOUT SECONDS(4)

enum { WAITING_PER_ADDRESS = 8 };

int32_t rate_limits_clients_per_address(int32_t configured, PeerAddress address)
{
    if (configured > 0)
        return configured;
    return peer_address_is_loopback(address) ? INT32_MAX : DEFAULT_MAX_PER_ADDRESS;
}

bool packet_budget_spend(Budget *budget, Micros now, int32_t cost)
{
    return budget_try_spend(budget, now, cost * PACKET_COST, PACKET_BURST);
}

void guess_limiter_init(GuessLimiter *limiter)
{
    randombytes_buf(limiter->hash_key, sizeof limiter->hash_key);
}

static uint64_t bucket_of(const GuessLimiter *limiter, PeerAddress address)
{
    return peer_address_hash(address, limiter->hash_key) % GUESS_BUCKETS;
}

bool guess_limiter_allows(const GuessLimiter *limiter, PeerAddress address, Micros now)
{
    return budget_allows(&limiter->budgets[bucket_of(limiter, address)], now, GUESS_COST, GUESS_BURST);
}

void guess_limiter_count_wrong(GuessLimiter *limiter, PeerAddress address, Micros now)
{
    limiter->wrong_total++;
    budget_spend(&limiter->budgets[bucket_of(limiter, address)], now, GUESS_COST);
}

bool guess_limiter_enqueue(GuessLimiter *limiter, const FirstRequest *request)
{
    int32_t same_origin = 0;
    for (int32_t i = 0; i < limiter->waiting_count; i++)
        same_origin += peer_address_same_origin(limiter->waiting[i].address, request->address);
    if (same_origin == WAITING_PER_ADDRESS || limiter->waiting_count == WAITING_REQUEST_CAP)
        return false;
    limiter->waiting[limiter->waiting_count++] = *request;
    return true;
}

// `waiting_count` if it has none.
static int32_t find_waiting(const GuessLimiter *limiter, Peer peer)
{
    int32_t index = 0;
    while (index < limiter->waiting_count && limiter->waiting[index].peer != peer)
        index++;
    return index;
}

bool guess_limiter_is_waiting(const GuessLimiter *limiter, Peer peer)
{
    return find_waiting(limiter, peer) < limiter->waiting_count;
}

void guess_limiter_cancel(GuessLimiter *limiter, Peer peer)
{
    int32_t index = find_waiting(limiter, peer);
    if (index == limiter->waiting_count)
        return;
    FirstRequest *request = &limiter->waiting[index];
    memmove(request, request + 1, (size_t)(--limiter->waiting_count - index) * sizeof *request);
}

bool guess_limiter_dequeue(GuessLimiter *limiter, Micros now, FirstRequest *request)
{
    for (int32_t i = 0; i < limiter->waiting_count; i++) {
        const FirstRequest *waiting = &limiter->waiting[i];
        if (guess_limiter_allows(limiter, waiting->address, now) ||
            now - waiting->received_at > WAITING_TIMEOUT) {
            *request = *waiting;
            guess_limiter_cancel(limiter, request->peer);
            return true;
        }
    }
    return false;
}
