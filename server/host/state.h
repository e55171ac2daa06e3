// The inside of a Host, for the files that make it up. Each function is in the file that its name begins
// with.
#pragma once

#include "game/game_room.h"
#include "host/host.h"
#include "host/schedule.h"
#include "lan/responder.h"
#include "net/stage_transfer.h"

// How often silent clients and expired holds are looked for.
#define SWEEP_EVERY SECONDS(1)

enum {
    SPARE_PEERS = 16, // never given a place, so that a full server can still say so
    GUESSER_SLOTS = 1024,
    PARKED_CAP = 128 // requests that are waiting for their address's next guess
};

// One connection, from before its handshake.
typedef struct {
    bool connected, parked;
    uint32_t ip;
    GameRoom *room; // NULL until it has joined
    Member *member;
    Micros received_at;
    Micros spent_until; // see limits_allow_packet
    // Each stage is sent once at most, and they go in order.
    int32_t fetched_act;
    size_t fetched_size;
} Connection;

// A Join or an Inquire whose guess has to wait its turn.
typedef struct {
    Peer peer;
    Micros since;
    bool inquires;
    Join join; // for an Inquire, only its proof
} Request;

// Wrong passwords and codes, which slow their address down.
typedef struct {
    uint8_t salt[16];
    Micros spent_until[GUESSER_SLOTS]; // addresses share these, so that it cannot grow
    int32_t parked_count;
    Request parked[PARKED_CAP]; // oldest first
} Guesses;

struct Host {
    HostOptions options;
    Link *link; // sealed
    Random random;
    Micros now, swept_at;
    Connection *connections; // by peer
    GameRoom **rooms;        // `max_rooms` places, some NULL
    int32_t connection_count, joined_count, room_count;
    int32_t player_count, rooms_peak, players_peak;
    HostStats totals; // those that are counted as they happen
    Error record_error;
    LanResponder lan;
    CompressedStage bundles[STAGE_CAP]; // for the content's stages
    Guesses guesses;
    Schedule schedule;
    Schema schema;
};

void receiving_hear(Host *host, const LinkEvent *event);
// Answers it, or parks it.
void receiving_answer(Host *host, const Request *request);

// False if the client has no place to come back to.
bool admission_resume(Host *host, Peer peer, const Join *join);
// Gives it a place, or shows it out.
void admission_admit(Host *host, Peer peer, const Join *join);
void admission_show_out(Host *host, Peer peer, DisconnectCause cause);
// For a peer that has gone already. `reason` is its LINK_CLOSED's.
void admission_note_gone(Host *host, Peer peer, int32_t reason);
void admission_manage(Host *host, Peer peer, RoomCommand command);
// Gives up the places that were held until before `moment`.
void admission_release_held(Host *host, Micros moment);
void admission_count_players(Host *host, int32_t change);

// By its code, if `name` is one. NULL if there is none.
GameRoom *rooms_find(const Host *host, const char *name);
// NULL comes with the cause.
GameRoom *rooms_open(Host *host, const Join *join, DisconnectCause *cause);
// Puts on the join's show in place of the one there.
DisconnectCause rooms_open_afresh(Host *host, GameRoom *room, const Join *join);
void rooms_close_if_empty(Host *host, GameRoom *room);

// For a caller that has just connected, and one that is about to be given a place.
DisconnectCause limits_check_caller(Host *host, Peer peer);
DisconnectCause limits_check_guest(const Host *host, Peer peer);
// Spends `cost` packets of its allowance. False if that is overdrawn.
bool limits_allow_packet(Host *host, Peer peer, int32_t cost);
bool limits_allow_guess(const Host *host, Peer peer);
void limits_note_wrong_guess(Host *host, Peer peer);
// A parked request is answered when its address may guess again, or refused if that takes too long.
void limits_park(Host *host, const Request *request);
void limits_unpark(Host *host, Peer peer);
void limits_serve_parked(Host *host);

void listing_answer_inquiry(const Host *host, Peer peer, bool withheld);
void listing_answer_lan(Host *host, Link *udp);

// False if it asks out of turn.
bool fetching_send_stage(Host *host, Peer peer, int32_t act);

typedef struct {
    char text[2 * DISPLAY_NAME_SIZE + 2];
} Quoted;

typedef struct {
    char text[32];
} Stamp;

// In quotes, and with nothing in it that could pass for their end or the line's.
Quoted log_quoted(const char *label);
// The time, fit for a file's name too.
Stamp log_stamp(void);
const char *log_cause(int32_t cause);

static inline bool host_wants_password(const Host *host)
{
    return host->options.password && host->options.password[0];
}
