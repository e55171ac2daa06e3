// The server inside the player's own program, for solo play, couch play and hosting. Open it, join it, and
// use the NetClient like any other; at the end, leave and then close it.
//
// It is reached by real packets. With PAPER_MATINEE_SOLO_LINK=memory, solo and couch play use the in-memory
// link instead and open no socket. When hosting it runs on a thread; otherwise, or if there are no threads,
// it runs inside its own clients' updates.
#pragma once

#include "client/net/net_client.h"
#include "content/content.h"

typedef struct LocalServer LocalServer;

typedef struct {
    // If false, it serves this player alone, in lockstep: the show moves one tick for each net_client_tick,
    // so it waits out a stall, and a slower `now` is a slower game.
    bool hosting;
    const char *bind;       // when hosting; NULL for all addresses
    int32_t port;           // when hosting; 0 picks a free one
    const char *password;   // when hosting; NULL or "" for none. local_server_join gives it by itself.
    bool web;               // when hosting: serve the browser client too
    const char *public_url; // with `web`; or NULL
    const char *name;       // when hosting: what the LAN knows the game by; may be NULL
} LocalServerOptions;

// `content` must outlive it, and must not change while it is open: load a stage file first.
LocalServer *local_server_open(const Content *content, const LocalServerOptions *options, Error *error);
// Disconnects any guests, and frees it. NULL is fine.
void local_server_close(LocalServer *local);

// Whether the browser client's files are there to be served.
bool local_server_can_serve_web(void);

// "ADDRESS:PORT", as bound.
const char *local_server_address(const LocalServer *local);
// What friends' games know this server by. When hosting, the key is stored in the player's data folder.
Fingerprint local_server_fingerprint(const LocalServer *local);
// "" unless the key could not be stored.
const char *local_server_warning(const LocalServer *local);
// Ignores the options' `trust` and `stores_ticket`: this server ends with the program.
NetClient *local_server_join(LocalServer *local, const JoinOptions *options, Error *error);
