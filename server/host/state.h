// The inside of a Host, shared by host.c (the loop) and door.c (comings and goings).
#pragma once

#include "game/auditorium.h"
#include "host/host.h"
#include "host/schedule.h"

enum { SPARE_PEERS = 16 };

typedef struct {
    bool connected;
    Auditorium *room; // NULL until it has joined
    Guest *guest;
    Micros heard_at;
} Caller;

struct Host {
    HostOptions options;
    Link *link;
    Random random;
    Micros now, swept_at;
    Caller *callers;    // by peer
    Auditorium **rooms; // `max_rooms` places, some NULL
    int32_t caller_count, room_count, rooms_opened;
    int32_t player_count, rooms_peak, players_peak;
    bool record_failed;
    Error record_error;
    Schedule schedule;
    Schema schema;
};

void door_join(Host *host, Peer peer, const Join *join);
// FAREWELL_NONE is for a peer that has gone already.
void door_show_out(Host *host, Peer peer, FarewellCause cause);
void door_count_players(Host *host, int32_t change);
