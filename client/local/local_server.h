// A real server inside the player's own program, reached by real packets.
// For solo, couch and hosting alike: local_server_open, local_server_join, then play.h; at the end
// net_client_leave, local_server_close.
#pragma once

#include "client/net/net_client.h"
#include "content/content.h"

typedef struct LocalServer LocalServer;

typedef struct {
    // If false, it listens on 127.0.0.1 for this player alone and keeps their time: the show moves one tick
    // for each net_client_tick, so it waits out a stall, and a slower `now` is a slower game.
    bool hosting;
    const char *bind;     // when hosting; NULL for all addresses
    int32_t port;         // when hosting; 0 picks a free one
    const char *password; // when hosting; NULL or "" for none. local_server_join gives it by itself.
    const char *name;     // when hosting: what the LAN knows the game by; may be NULL
} LocalServerOptions;

// `content` must outlive it, and must not change while it is open: load a stage file first.
LocalServer *local_server_open(const Content *content, const LocalServerOptions *options, Error *error);
// Tells any friends, and frees it. NULL is fine.
void local_server_close(LocalServer *local);

// "ADDRESS:PORT", as bound.
const char *local_server_address(const LocalServer *local);
// What friends' games know this server by. When hosting, the key is kept in the player's data folder.
Fingerprint local_server_fingerprint(const LocalServer *local);
// "" unless the key could not be kept.
const char *local_server_warning(const LocalServer *local);
// Ignores the request's `trust` and `keeps_ticket`: this server ends with the program.
NetClient *local_server_join(LocalServer *local, const JoinOptions *request, Error *error);
