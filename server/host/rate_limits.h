// How much one client or address may ask for: connections, packets, and guesses at a password or a room code.
// These only keep count. Their callers disconnect whoever is over a limit.
#pragma once

#include "base/budget.h"
#include "net/messages.h"

enum {
    DEFAULT_MAX_PER_ADDRESS = 16,
    PACKETS_PER_SECOND = 240,
    GUESS_BUCKETS = 1024,
    WAITING_REQUEST_CAP = 128
};

// How many clients from that address may be in rooms; as many again may have yet to join. A `configured` of 0
// means DEFAULT_MAX_PER_ADDRESS, with no limit (INT32_MAX) for loopback.
int32_t rate_limits_clients_per_address(int32_t configured, PeerAddress address);

// Spends `cost` packets. False if the client has sent more than its rate and its burst allow.
bool packet_budget_spend(Budget *budget, Micros now, int32_t cost);

// A client's first message, a Join or a ListRequest. Either can hold a guess.
typedef struct {
    Peer peer;
    PeerAddress address;
    Micros received_at;
    bool wants_listing;
    Join join; // for a ListRequest, only its proof
} FirstRequest;

// Wrong guesses slow their address down: its further requests wait here until it may guess again.
typedef struct {
    uint8_t hash_key[PEER_HASH_KEY_SIZE];
    Budget budgets[GUESS_BUCKETS]; // addresses are hashed into these, so that memory cannot grow
    int64_t wrong_total;
    int32_t waiting_count;
    FirstRequest waiting[WAITING_REQUEST_CAP]; // oldest first
} GuessLimiter;

// For one that is all zeros.
void guess_limiter_init(GuessLimiter *limiter);
bool guess_limiter_allows(const GuessLimiter *limiter, PeerAddress address, Micros now);
void guess_limiter_count_wrong(GuessLimiter *limiter, PeerAddress address, Micros now);

// False if too many requests are waiting already, in all or from that address.
bool guess_limiter_enqueue(GuessLimiter *limiter, const FirstRequest *request);
bool guess_limiter_is_waiting(const GuessLimiter *limiter, Peer peer);
// Does nothing if that peer has no request waiting.
void guess_limiter_cancel(GuessLimiter *limiter, Peer peer);
// Takes out the oldest request whose address may guess again, or that has waited too long. False if none.
bool guess_limiter_dequeue(GuessLimiter *limiter, Micros now, FirstRequest *request);
