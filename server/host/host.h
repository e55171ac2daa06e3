// A server: many rooms behind one link. It is told the time, and never sleeps by itself.
#pragma once

#include "data/content.h"
#include "net/link.h"

#include <jansson.h>
#include <stdio.h>

typedef struct Host Host;

enum { ROOM_LIMIT = 2000 };

typedef struct {
    const Content *content;
    int32_t max_rooms;
    uint32_t seed;
    const char *record_folder; // or NULL
    FILE *log;                 // or NULL
    bool allows_dev;
    bool keeps_players_time; // a room steps for each input of its first client, and not by the clock
} HostOptions;

// How many peers a link needs for so many rooms, with some over for saying "full" to.
int32_t host_peers_for(int32_t max_rooms);

// Takes over the link, even if it fails. What the options point to must outlive it.
Host *host_create(const HostOptions *options, Link *link, Error *error);
// Tells every client, and closes every room. False if a replay could not be written at any time.
bool host_close(Host *host, Error *error);
// Waits briefly for the farewells to be delivered.
void host_destroy(Host *host);

// Hears what has arrived, and runs the ticks that are due.
void host_serve(Host *host, Micros now);
// Sleeps until there is more to serve, but not past `latest`.
void host_rest(Host *host, Micros now, Micros latest);
// The server's report. The caller owns it.
json_t *host_report(const Host *host);
