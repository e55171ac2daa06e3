// The half of a network client that holds a place in a room: it joins, reconnects when the connection drops,
// and leaves. It passes the room's messages on, and does not read snapshots itself.
#pragma once

#include "client/net/lobby_mirror.h"
#include "client/net/server_trust.h"
#include "client/net/stage_uploader.h"
#include "net/address.h"
#include "net/messages.h"

#define DEFAULT_ROOM "main"

typedef struct {
    SeatChoice seat;
    const char *room;       // NULL for DEFAULT_ROOM; or an unlisted room's code
    const char *name;       // may be NULL
    RoomSetup setup;        // for a new room. A stage that the server lacks is uploaded
    const char *stage_name; // in place of `setup.stage`, one that only the server has; or NULL
    bool unlisted;          // make a new room that can be found only by its code, which the Roster gives
    bool in_lobby;          // a new room begins in its lobby, with `setup` as the choice
    bool bot;               // shown to the others
    bool record_optional;   // play even if the replay cannot be opened; net_client_leave then says why
    // Store the seat's ticket in the player's data folder, and use one that an earlier run left there. After
    // a crash, the player then gets the held seat back at once.
    bool stores_ticket;
    const char *record_path; // NULL for no replay
    // Each match that starts from the lobby has a replay of its own: `record_path` or, if an earlier match
    // has that, the same with a number. If this is set, it is told that `path` (or NULL) before the match's
    // first snapshot, and returns the one to use, or NULL for none.
    const char *(*before_match)(void *context, const Playlist *playlist, const char *path);
    void *context;
    const Ticket *ticket; // NULL for a new one
    ServerTrust trust;
} JoinOptions;

typedef enum {
    NET_CLIENT_JOINING,
    NET_CLIENT_PLAYING,      // from the first snapshot
    NET_CLIENT_IN_LOBBY,     // until the next match's first snapshot: see net_lobby.h
    NET_CLIENT_RECONNECTING, // the last Frame stays, and no tick is due
    NET_CLIENT_FAILED        // for good; the last Frame and the report stay
} NetClientState;

typedef struct ServerConnection ServerConnection;

// `content` must outlive it.
ServerConnection *server_connection_open(const Content *content, const char *address, Dialer dialer,
                                         const JoinOptions *options, Error *error);
// Asks to leave, and stops reconnecting. False if there is no connection to ask on.
bool server_connection_leave(ServerConnection *connection);
// Frees it, and with it the stages that it downloaded.
void server_connection_close(ServerConnection *connection);

typedef enum {
    ROOM_MESSAGE_WELCOME,  // first in each match and on each new connection, once every stage is here
    ROOM_MESSAGE_ROSTER,   // server_connection_roster has changed
    ROOM_MESSAGE_SNAPSHOT, // only after both of those
    ROOM_MESSAGE_JOURNAL_PAGE,
    ROOM_MESSAGE_LOBBY // the match, if there was one, is over
} RoomMessageKind;

// Valid until the next one.
typedef struct {
    RoomMessageKind kind;
    union {
        struct {
            const Playlist *playlist;
            bool new_show; // not the one that an earlier connection was in
            bool after_lobby, lockstep;
            int32_t match_tag;
            Micros round_trip;
        } welcome;
        BitReader snapshot;
        JournalPage page;
    };
} RoomMessage;

// Each update: receive, take every message, then check the time-outs.
void server_connection_receive(ServerConnection *connection, Micros now);
bool server_connection_next(ServerConnection *connection, RoomMessage *message);
void server_connection_check_timeouts(ServerConnection *connection);
// After server_connection_leave, until it fails: sleeps until something arrives.
void server_connection_wait(ServerConnection *connection, Micros longest);
// Dropped unless it is playing or in the lobby.
void server_connection_send(ServerConnection *connection, const Packet *packet, Delivery delivery);

// The owner reports each snapshot that is the newest so far, and this client's role in it. These keep the
// connection alive, and say where to reopen the room should the server restart.
void server_connection_on_snapshot(ServerConnection *connection, const Tableau *snapshot, Role role);
// These two end it for good.
void server_connection_reject_message(ServerConnection *connection);
void server_connection_fail(ServerConnection *connection, JoinError error);

typedef struct {
    int32_t reconnects;
    int64_t bytes_sent, bytes_received;
} ConnectionTotals;

NetClientState server_connection_state(const ServerConnection *connection);
const JoinError *server_connection_error(const ServerConnection *connection);
const Roster *server_connection_roster(const ServerConnection *connection);
// "" until the first handshake.
Fingerprint server_connection_key(const ServerConnection *connection);
LobbyMirror *server_connection_lobby(ServerConnection *connection);
// See net_client_bring_stage.
bool server_connection_bring_stage(ServerConnection *connection, const Level *level, Error *error);
const StageUploader *server_connection_uploader(const ServerConnection *connection);
// See net_client_in_lobby.
bool server_connection_in_lobby(const ServerConnection *connection);
// As last given to server_connection_receive.
Micros server_connection_now(const ServerConnection *connection);
// While playing: how long ago the newest snapshot arrived.
Micros server_connection_snapshot_age(const ServerConnection *connection);
int32_t server_connection_reconnect_seconds_left(const ServerConnection *connection);
bool server_connection_fetching(const ServerConnection *connection, float *share);
ConnectionTotals server_connection_totals(const ServerConnection *connection);
