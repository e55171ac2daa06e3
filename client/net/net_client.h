// One player's network client: it sends intents to a room, and turns the snapshots that come back into
// Frames. docs/netcode.md explains how.
//
//     net_client_update(client, now);
//     while (net_client_tick_due(client))
//         net_client_tick(client, first_player, second_player);
//     const Frame *frame = net_client_frame(client);
//
// Any frame rate will do, and time that the program spends busy (loading, say) never counts as a time-out.
#pragma once

#include "client/net/frame.h"
#include "client/net/net_stats.h"
#include "client/net/server_connection.h"

#include <jansson.h>

typedef struct NetClient NetClient;

// Starts to join the server at `address` (see address_parse), over links from `dialer`, and returns at once.
// `content` and the dialer's context must outlive the client; the options need not.
NetClient *net_client_join(const Content *content, const char *address, Dialer dialer,
                           const JoinOptions *options, Error *error);
// Leaves the room, finishes the replay and frees the client, which may be NULL. False if the replay could not
// be written.
bool net_client_leave(NetClient *client, Error *error);
// Whether an earlier run of the game stored a ticket for that room, so that a seat which looks taken may be
// this player's.
bool net_client_has_ticket(const char *address, const char *room);

// Handles what has arrived, and any time-outs. `now` is the time for every call until the next update.
void net_client_update(NetClient *client, Micros now);
NetClientState net_client_state(const NetClient *client);
// All zeros, and "", until NET_CLIENT_FAILED.
const JoinError *net_client_error(const NetClient *client);
const char *net_client_error_message(const NetClient *client);
// While reconnecting: how long until it gives up.
int32_t net_client_reconnect_seconds_left(const NetClient *client);
// True while a stage is being downloaded, with the share of it (0 to 1) that has arrived.
bool net_client_fetching(const NetClient *client, float *share);

bool net_client_tick_due(const NetClient *client);
// When a program with no screen should wake for its next update.
Micros net_client_next_due(const NetClient *client);
// Plays one tick; it fills in the intents' `lag_ticks` and `control`. `second` counts only under
// SEAT_CHOICE_BOTH, where `first` has seat 0 and starts as the hero. The audience calls it too, to
// acknowledge snapshots; its intents are ignored.
void net_client_tick(NetClient *client, Intent first, Intent second);
// In place of the ticks, at least once a minute: the player counts as absent, and keeps their seat.
void net_client_stand_by(NetClient *client);

// These three give NULL until the first snapshot, and point into the client.
// For drawing and sound, once a frame. Under SEAT_CHOICE_BOTH its role is ROLE_HERO.
const Frame *net_client_frame(NetClient *client);
// For a bot, before each tick: the same on a whole tick, with no events and no smoothing.
const Frame *net_client_bot_frame(NetClient *client);
// The newest snapshot, with nothing predicted: for saves, medals and endings.
const Tableau *net_client_confirmed(const NetClient *client);

// Counts the matches whose first snapshot has come. When it changes, forget all that was of the last one.
int32_t net_client_match_count(const NetClient *client);

// These two are all zeros until the room has been joined; the first, until its first match.
const Playlist *net_client_playlist(const NetClient *client);
const Roster *net_client_roster(const NetClient *client);
Fingerprint net_client_server_key(const NetClient *client);
// For the audience: takes that seat if it is free. In the lobby a player may ask for ROLE_AUDIENCE.
void net_client_request_seat(NetClient *client, Role role);
// For the room's owner. A locked room admits nobody new, not even a bot.
void net_client_lock_room(NetClient *client, bool locked);
// For the room's owner. Bans the player in that role, or the whole audience, for as long as the room lasts.
void net_client_kick(NetClient *client, Role role);

const NetStats *net_client_stats(const NetClient *client);
// The player's report, in any state. The caller owns it, and may add to it.
json_t *net_client_report(const NetClient *client);
// The same, on either role of a client that has both seats.
json_t *net_client_report_on(const NetClient *client, Role role);
// For the files that add calls to these.
ServerConnection *net_client_connection(const NetClient *client);
// For tools that measure the netcode.
const struct Predictor *net_client_predictor(const NetClient *client);
