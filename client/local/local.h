// A real server inside the player's own program, reached by real packets.
// For solo, couch and hosting alike: local_open, local_join, then play.h; at the end play_leave, local_close.
#pragma once

#include "play/play.h"

typedef struct Local Local;

typedef struct {
    // If false, it listens on 127.0.0.1 for this player alone and keeps their time: the show moves one tick
    // for each play_tick, so it waits out a stall, and a slower `now` is a slower game.
    bool hosting;
    const char *bind;     // when hosting; NULL for all addresses
    int32_t port;         // when hosting; 0 picks a free one
    const char *password; // when hosting; NULL or "" for none. local_join gives it by itself.
    const char *name;     // when hosting: what the LAN knows the game by; may be NULL
} LocalOptions;

// `content` must outlive it, and must not change while it is open: load a stage file first.
Local *local_open(const Content *content, const LocalOptions *options, Error *error);
// Tells any friends, and frees it. NULL is fine.
void local_close(Local *local);

// "ADDRESS:PORT", as bound.
const char *local_address(const Local *local);
// What friends' games know this server by. When hosting, the key is kept in the player's data folder.
Fingerprint local_fingerprint(const Local *local);
// "" unless the key could not be kept.
const char *local_warning(const Local *local);
// Ignores the request's `trust` and `keeps_ticket`: this server ends with the program.
Play *local_join(Local *local, const PlayRequest *request, Error *error);
