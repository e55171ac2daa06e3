// How a host is set up. What the options point to must outlive it.
#pragma once

#include "content/content.h"
#include "net/server_key.h"
#include "net/ticket.h"
#include "net/web_offer.h"

#include <stdio.h>

enum { ROOM_LIMIT = 2000, DEFAULT_MAX_BROUGHT_ROOMS = 32 };

typedef struct BanList BanList;

typedef struct {
    // These are fixed when the host is created.
    const Content *content;
    int32_t max_rooms;
    uint32_t seed;
    const char *record_folder; // or NULL
    FILE *log;                 // or NULL
    bool listen_server; // it runs in a player's game: --dev is allowed, and closing means "the host left"
    bool lockstep;      // a room steps once for each input of its first client, and not by the clock
    const KeyPair *key; // NULL generates one for this run
    WebOffer web;
    const Ticket *own_ticket; // the hosting player's, whose stages have no limits; or NULL

    const char *password;      // NULL or "" for none
    int32_t max_per_address;   // see rate_limits_clients_per_address
    const char *name;          // for LAN discovery: a valid display name, or NULL
    int32_t lowered_max_rooms; // while it is not 0, no room opens past it
    int32_t max_brought_rooms; // that may hold a player's own stage; 0 forbids those
    const BanList *bans;       // or NULL
    const char *motd;          // the message of the day, or NULL
} HostOptions;

static inline int32_t host_options_room_limit(const HostOptions *options)
{
    return options->lowered_max_rooms ? options->lowered_max_rooms : options->max_rooms;
}

static inline bool host_options_have_password(const HostOptions *options)
{
    return options->password && options->password[0];
}
