#include "host/connections.h"

#include "host/server_log.h"

#include <assert.h>
#include <stdlib.h>

#define JOIN_TIMEOUT SECONDS(10)
#define SILENCE_TIMEOUT SECONDS(120)
// A second longer than clients keep trying, so that their last try is not the one that fails.
#define HOLD_TIME SECONDS(SEAT_HOLD_SECONDS + 1)

bool connections_init(Connections *connections, const HostOptions *options, Link *link, Rooms *rooms,
                      GuessLimiter *guesses)
{
    *connections = (Connections){.options = options,
                                 .link = link,
                                 .rooms = rooms,
                                 .guesses = guesses,
                                 .by_peer = calloc((size_t)link->peer_cap, sizeof(Connection))};
    return connections->by_peer;
}

void connections_free(Connections *connections)
{
    free(connections->by_peer);
}

void connections_enter_room(Connections *connections, Peer peer, GameRoom *room, Member *member,
                            const char *verb)
{
    Connection *connection = &connections->by_peer[peer];
    assert(connection->connected && !connection->room);
    connection->room = room;
    connection->member = member;
    connections->joined_count++;
    int32_t seats = game_room_seats_of(room, member);
    server_log(connections->options->log, "client %d %s room %s %s, named %s, from %s", peer, verb,
               server_log_quote(room->name).text, seats > 0 ? "to play" : "to watch",
               server_log_quote(game_room_identity(room, member)->name).text,
               peer_address_text(connection->address).text);
}

void connections_request_seat(Connections *connections, Peer peer, Role role)
{
    const Connection *connection = &connections->by_peer[peer];
    if (game_room_take_seat(connection->room, connection->member, role))
        server_log(connections->options->log, "client %d took a seat as the %s", peer, ROLE_NAMES[role]);
}

static bool may_reconnect(DisconnectCause cause)
{
    return cause == DISCONNECT_NONE || cause == DISCONNECT_TAMPERED || cause == DISCONNECT_REPLACED ||
           cause == DISCONNECT_ROOM_RESTARTED;
}

static void leave_room(Connections *connections, Peer peer, DisconnectCause cause)
{
    const Connection *connection = &connections->by_peer[peer];
    FILE *log = connections->options->log;
    connections->joined_count--;
    if (may_reconnect(cause) && !connections->options->lockstep) {
        server_log(log, "client %d dropped, and its place is held: %s", peer, server_log_cause_text(cause));
        game_room_hold(connection->room, connection->member, connection->received_at + HOLD_TIME);
        return;
    }
    server_log(log, "client %d left: %s", peer, server_log_cause_text(cause));
    game_room_remove_member(connection->room, connection->member);
    rooms_close_if_empty(connections->rooms, connection->room);
}

static void remove_connection(Connections *connections, Peer peer, DisconnectCause cause)
{
    Connection *connection = &connections->by_peer[peer];
    assert(connection->connected && cause < DISCONNECT_COUNT);
    if (connection->room) {
        leave_room(connections, peer, cause);
    } else if (cause != DISCONNECT_LEFT) {
        connections->refusals_by_cause[cause]++;
        server_log(connections->options->log, "client %d was not let in: %s, from %s", peer,
                   server_log_cause_text(cause), peer_address_text(connection->address).text);
    }
    guess_limiter_cancel(connections->guesses, peer);
    *connection = (Connection){0};
    connections->count--;
}

void connections_disconnect_with(Connections *connections, Peer peer, Disconnect disconnect)
{
    remove_connection(connections, peer, (DisconnectCause)disconnect.cause);
    Packet packet;
    disconnect_write(&packet, disconnect);
    packet_send(&packet, connections->link, peer, RELIABLE);
    connections->link->disconnect(connections->link, peer, disconnect.cause);
}

void connections_disconnect(Connections *connections, Peer peer, DisconnectCause cause)
{
    bool host_left = cause == DISCONNECT_CLOSING && connections->options->listen_server;
    connections_disconnect_with(
        connections, peer, (Disconnect){(int32_t)cause, host_left ? CLOSED_BY_PLAYER : PROTOCOL_VERSION});
}

void connections_remove_member(Connections *connections, GameRoom *room, Member *member,
                               DisconnectCause cause)
{
    assert(!may_reconnect(cause));
    if (member->connected) {
        connections_disconnect(connections, member->peer, cause);
    } else {
        rooms_release_member(connections->rooms, room, member);
        rooms_close_if_empty(connections->rooms, room);
    }
}

void connections_disconnect_all(Connections *connections)
{
    for (Peer peer = 0; peer < connections->link->peer_cap; peer++) {
        if (connections->by_peer[peer].connected)
            connections_disconnect(connections, peer, DISCONNECT_CLOSING);
    }
}

void connections_time_out(Connections *connections, Micros now)
{
    for (Peer peer = 0; connections->count > 0 && peer < connections->link->peer_cap; peer++) {
        const Connection *connection = &connections->by_peer[peer];
        if (connection->connected &&
            now - connection->received_at > (connection->room ? SILENCE_TIMEOUT : JOIN_TIMEOUT))
            connections_disconnect(connections, peer, DISCONNECT_TIMED_OUT);
    }
}

void connections_on_closed(Connections *connections, Peer peer, int32_t reason)
{
    const Connection *connection = &connections->by_peer[peer];
    if (connection->room &&
        reason == ticket_disconnect_reason(&game_room_identity(connection->room, connection->member)->ticket))
        remove_connection(connections, peer, DISCONNECT_LEFT);
    else // a negative reason is the secure link's own cause
        remove_connection(connections, peer, reason < 0 ? (DisconnectCause)-reason : DISCONNECT_NONE);
}

void connections_on_opened(Connections *connections, Peer peer, PeerAddress address, Micros now)
{
    connections->by_peer[peer] = (Connection){.connected = true, .address = address, .received_at = now};
    connections->count++;
    // Of those that have yet to join.
    int32_t same_origin = 0;
    Peer oldest = peer;
    for (Peer other = 0; other < connections->link->peer_cap; other++) {
        const Connection *connection = &connections->by_peer[other];
        if (!connection->connected || connection->room)
            continue;
        same_origin += peer_address_same_origin(connection->address, address);
        if (connection->received_at < connections->by_peer[oldest].received_at)
            oldest = other;
    }
    // A link with no free peer answers nobody, so near that point the oldest is evicted.
    bool nearly_full = connections->count > connections->link->peer_cap - RESERVED_PEERS / 2;
    if (same_origin > rate_limits_clients_per_address(connections->options->max_per_address, address))
        connections_disconnect(connections, peer, DISCONNECT_ADDRESS_FULL);
    else if (nearly_full && oldest != peer)
        connections_disconnect(connections, oldest, DISCONNECT_SERVER_FULL);
}

DisconnectCause connections_check_capacity(const Connections *connections, Peer peer)
{
    if (connections->joined_count >= connections->link->peer_cap - RESERVED_PEERS)
        return DISCONNECT_SERVER_FULL;
    PeerAddress address = connections->by_peer[peer].address;
    int32_t limit = rate_limits_clients_per_address(connections->options->max_per_address, address);
    // Held seats count, or one address could fill the server by dropping its connections.
    bool over = limit < INT32_MAX && rooms_count_members_from(connections->rooms, address) >= limit;
    return over ? DISCONNECT_ADDRESS_FULL : DISCONNECT_NONE;
}
