// The server's connections, from before their handshake to their end, and the room that each is in.
#pragma once

#include "host/rate_limits.h"
#include "host/rooms.h"

// How often the host looks for silent clients and expired holds.
#define TIMEOUT_SWEEP_EVERY SECONDS(1)

// Peers that are never let into a room, so that a full server can still say that it is full.
enum { RESERVED_PEERS = 16 };

typedef struct {
    bool connected;
    PeerAddress address;
    GameRoom *room; // NULL until it has joined
    Member *member;
    Micros received_at;
    Budget budget;
    // In each match, each stage is sent at most once, and in the playlist's order.
    int32_t fetch_match, fetch_act;
    size_t fetch_offset;
} Connection;

typedef struct {
    const HostOptions *options;
    Link *link;
    Rooms *rooms;
    GuessLimiter *guesses;
    Connection *by_peer;
    int32_t count, joined_count;
    int64_t refusals_by_cause[DISCONNECT_COUNT];
} Connections;

// False if out of memory.
bool connections_init(Connections *connections, const HostOptions *options, Link *link, Rooms *rooms,
                      GuessLimiter *guesses);
void connections_free(Connections *connections);

// May disconnect it at once, if its address has too many that have yet to join.
void connections_on_opened(Connections *connections, Peer peer, PeerAddress address, Micros now);
// `reason` is the LINK_CLOSED event's.
void connections_on_closed(Connections *connections, Peer peer, int32_t reason);

// Why the limits keep it out of any room, or DISCONNECT_NONE.
DisconnectCause connections_check_capacity(const Connections *connections, Peer peer);
// Records that it has become that member. `verb` is for the log.
void connections_enter_room(Connections *connections, Peer peer, GameRoom *room, Member *member,
                            const char *verb);
// Gives a spectator that seat, if it is free.
void connections_request_seat(Connections *connections, Peer peer, Role role);

// These send the cause, and then free or hold the client's membership. A room left empty is closed.
void connections_disconnect(Connections *connections, Peer peer, DisconnectCause cause);
void connections_disconnect_with(Connections *connections, Peer peer, Disconnect disconnect);
// For a member who is connected or away, and a cause that holds no seat.
void connections_remove_member(Connections *connections, GameRoom *room, Member *member,
                               DisconnectCause cause);
void connections_disconnect_all(Connections *connections);
// Disconnects those that have sent nothing for too long.
void connections_time_out(Connections *connections, Micros now);
