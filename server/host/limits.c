// What one address or client may ask for: places, packets, and guesses at a password or a code.
#include "host/state.h"

#include "net/ip.h"

#include <sodium.h>
#include <string.h>

#define PACKET_TIME (SECONDS(1) / PACKETS_PER_SECOND)
#define PACKET_BURST_TIME SECONDS(5)
#define GUESS_TIME SECONDS(2)
#define FREE_GUESSES_TIME (2 * GUESS_TIME)
#define PARKED_PATIENCE SECONDS(4)

enum { PARKED_PER_ADDRESS = 8 };

static int32_t limit_for(const Host *host, uint32_t ip)
{
    if (host->options.max_per_address > 0)
        return host->options.max_per_address;
    return ip_kind(ip) == IP_LOOPBACK ? INT32_MAX : DEFAULT_MAX_PER_ADDRESS;
}

DisconnectCause limits_check_caller(Host *host, Peer peer)
{
    uint32_t ip = host->connections[peer].ip;
    int32_t alike = 0;
    Peer oldest = peer;
    for (Peer other = 0; other < host->link->peer_cap; other++) {
        const Connection *connection = &host->connections[other];
        if (!connection->connected || connection->room)
            continue;
        alike += connection->ip == ip;
        if (connection->received_at < host->connections[oldest].received_at)
            oldest = other;
    }
    if (alike > limit_for(host, ip))
        return DISCONNECT_ADDRESS_FULL;
    // A link with no peers left answers nothing, so those that loiter make way.
    if (host->connection_count > host->link->peer_cap - SPARE_PEERS / 2 && oldest != peer)
        admission_show_out(host, oldest, DISCONNECT_SERVER_FULL);
    return DISCONNECT_NONE;
}

// Held places count, or one address could fill the server by dropping its lines.
static int32_t places_of(const Host *host, uint32_t ip)
{
    int32_t count = 0;
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = host->rooms[place];
        for (int32_t i = 0, left = room ? room->connected_count + room->away_count : 0; left > 0; i++) {
            left -= member_exists(&room->members[i]);
            count += member_exists(&room->members[i]) && room->identities[i].ip == ip;
        }
    }
    return count;
}

DisconnectCause limits_check_guest(const Host *host, Peer peer)
{
    if (host->joined_count >= host->link->peer_cap - SPARE_PEERS)
        return DISCONNECT_SERVER_FULL;
    uint32_t ip = host->connections[peer].ip;
    int32_t limit = limit_for(host, ip);
    return limit < INT32_MAX && places_of(host, ip) >= limit ? DISCONNECT_ADDRESS_FULL : DISCONNECT_NONE;
}

// An allowance is kept as the time up to which it has been spent.
static void spend(Micros *spent_until, Micros now, Micros cost)
{
    *spent_until = (*spent_until > now ? *spent_until : now) + cost;
}

bool limits_allow_packet(Host *host, Peer peer, int32_t cost)
{
    Connection *connection = &host->connections[peer];
    spend(&connection->spent_until, host->now, cost * PACKET_TIME);
    return host->options.lockstep || connection->spent_until - host->now <= PACKET_BURST_TIME;
}

static size_t guesser_slot(const Host *host, Peer peer)
{
    const uint32_t *ip = &host->connections[peer].ip;
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)ip, sizeof *ip, host->guesses.salt);
    return hash % GUESSER_SLOTS;
}

bool limits_allow_guess(const Host *host, Peer peer)
{
    return host->guesses.spent_until[guesser_slot(host, peer)] - host->now <= FREE_GUESSES_TIME;
}

void limits_note_wrong_guess(Host *host, Peer peer)
{
    host->totals.wrong_guesses++;
    spend(&host->guesses.spent_until[guesser_slot(host, peer)], host->now, GUESS_TIME);
}

void limits_park(Host *host, const Request *request)
{
    Guesses *guesses = &host->guesses;
    int32_t alike = 0;
    for (int32_t i = 0; i < guesses->parked_count; i++)
        alike += host->connections[guesses->parked[i].peer].ip == host->connections[request->peer].ip;
    if (alike == PARKED_PER_ADDRESS || guesses->parked_count == PARKED_CAP) {
        admission_show_out(host, request->peer, DISCONNECT_TOO_MANY_GUESSES);
        return;
    }
    guesses->parked[guesses->parked_count++] = *request;
    host->connections[request->peer].parked = true;
}

void limits_unpark(Host *host, Peer peer)
{
    if (!host->connections[peer].parked)
        return;
    host->connections[peer].parked = false;
    Request *request = host->guesses.parked;
    while (request->peer != peer)
        request++;
    const Request *last = &host->guesses.parked[--host->guesses.parked_count];
    memmove(request, request + 1, (size_t)(last - request) * sizeof *request);
}

void limits_serve_parked(Host *host)
{
    for (int32_t i = 0; i < host->guesses.parked_count;) {
        const Request *waiting = &host->guesses.parked[i];
        if (limits_allow_guess(host, waiting->peer)) {
            Request request = *waiting;
            limits_unpark(host, request.peer);
            receiving_answer(host, &request);
        } else if (host->now - waiting->since > PARKED_PATIENCE) {
            admission_show_out(host, waiting->peer, DISCONNECT_TOO_MANY_GUESSES);
        } else {
            i++;
        }
    }
}
