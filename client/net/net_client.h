// One player's connection to a room: it sends intents, and makes Frames of what comes back.
//
//     net_client_update(play, now);
//     while (net_client_tick_due(play))
//         net_client_tick(play, first_player, second_player);
//     const Frame *frame = net_client_frame(play);
//
// Any frame rate will do, and a stall (to load a set, say) does not drop the line.
#pragma once

#include "base/clock.h"
#include "client/net/frame.h"
#include "client/net/server_trust.h"
#include "content/content.h"
#include "net/room_setup.h"

#include <jansson.h>

typedef struct NetClient NetClient;
typedef struct Link Link;

typedef struct {
    SeatChoice seat;
    const char *room;        // NULL for "main"; or an unlisted room's code
    const char *name;        // may be NULL
    RoomSetup setup;         // heeded only if the room is new
    const char *record_path; // NULL for no replay
    bool record_optional;    // play on if the replay cannot be begun; net_client_leave then says why
    const char *stage_name;  // in place of `opening.stage`, one that only the server has; or NULL
    bool unlisted;           // make a new room that only its code leads to; Company has the code
    // Keep the seat's ticket in the player's data folder, and use one that an earlier game left there: after
    // a crash, or a reconnection that was given up, the held seat is then theirs again at once.
    bool stores_ticket;
    ServerTrust trust;
} JoinOptions;

typedef enum {
    NET_CLIENT_JOINING,
    NET_CLIENT_PLAYING,      // there are Frames
    NET_CLIENT_RECONNECTING, // the line has dropped. The last Frame stands, no tick is due, and
                             // net_client_leave cancels.
    NET_CLIENT_FAILED // for good; net_client_error_message says why. The last Frame and the report are still
                      // to be had.
} NetClientState;

// `address` is HOST[:PORT]. Never blocks. `content` must outlive the NetClient; the request need not.
NetClient *net_client_join(const Content *content, const char *address, const JoinOptions *request,
                           Error *error);
// Whether an earlier game left a ticket for that room, so that a seat which looks taken may be this player's.
bool net_client_has_ticket(const char *address, const char *room);
// net_client_join, over any one link, which it takes over even if it fails. It cannot reconnect.
// `link` may be NULL, with the error already set.
NetClient *net_client_join_over(const Content *content, Link *link, const char *server_name,
                                const JoinOptions *request, Error *error);

// Makes a new link to the same server each time.
typedef struct {
    Link *(*dial)(void *context, Error *error);
    void *context;
} Dialer;

NetClient *net_client_join_through(const Content *content, Dialer dialer, const char *server_name,
                                   const JoinOptions *request, Error *error);
// Says goodbye, finishes the replay and frees it. False if the replay could not be written. NULL is fine.
bool net_client_leave(NetClient *client, Error *error);

// Takes in what has arrived. Its `now` is the time for every call below.
void net_client_update(NetClient *client, Micros now);
NetClientState net_client_state(const NetClient *client);
// In the player's language.
const char *net_client_error_message(const NetClient *client);
const JoinError *net_client_error(const NetClient *client);
// While reconnecting: how long until it gives up.
int32_t net_client_reconnect_seconds_left(const NetClient *client);
// True while a stage is being fetched from the server, with the share of it that has come.
bool net_client_fetching(const NetClient *client, float *share);

bool net_client_tick_due(const NetClient *client);
// When a program with no screen should wake for the next net_client_update.
Micros net_client_next_due(const NetClient *client);
// Fills in `lag_ticks` and `control`. `second` counts only under SEAT_CHOICE_BOTH, where `first` has seat 0
// and begins as the hero. The audience calls it too, and its intents are ignored.
void net_client_tick(NetClient *client, Intent first, Intent second);

// These three give NULL until NET_CLIENT_PLAYING, and point into the NetClient.
// For drawing and sound, once a frame. Under SEAT_CHOICE_BOTH its role is ROLE_HERO.
const Frame *net_client_frame(NetClient *client);
// For a bot, before each net_client_tick: the same on a whole tick, with no events and no easing.
const Frame *net_client_bot_frame(NetClient *client);
// The server's newest word, for saves, medals and endings.
const Tableau *net_client_confirmed(const NetClient *client);

// From NET_CLIENT_PLAYING.
const Playlist *net_client_playlist(const NetClient *client);
const Roster *net_client_roster(const NetClient *client);
// For the audience. If the seat is free, the Frame's role soon changes; if not, nothing happens.
void net_client_request_seat(NetClient *client, Role role);
// For Tansy, at an ending that is not a double bill's: she and the Understudy swap seats, and go again.
void net_client_swap_roles(NetClient *client);
// For whoever is in charge (see Roster). A locked room lets in nobody new, a stand-in bot included.
void net_client_lock_room(NetClient *client, bool locked);
// Shows out whoever has that part, or the whole audience, for as long as the room lasts.
void net_client_kick(NetClient *client, Role role);

enum { NET_STATS_SAMPLES = 120, NET_STATS_SAMPLES_PER_SECOND = 4 };

typedef struct {
    float rtt_ms, loss; // loss is of snapshots, from 0 to 1
    int32_t corrections;
} NetStatsSample;

typedef struct {
    float rtt_ms, loss;
    float delay_ms; // how far others are shown behind the newest snapshot
    bool bad;       // worth a flag on the HUD
    int32_t snapshots, corrections;
    int64_t bytes_up, bytes_down;              // our own, before the transport's headers
    NetStatsSample history[NET_STATS_SAMPLES]; // oldest first
} NetStats;

const NetStats *net_client_stats(const NetClient *client);
// The player's report, in any state. The caller owns it, and may add to it.
json_t *net_client_report(const NetClient *client);
