// A server: many rooms behind one link. It is told the time, and never sleeps by itself.
#pragma once

#include "content/content.h"
#include "net/messages.h"

#include <jansson.h>
#include <stdio.h>

typedef struct Host Host;

enum { ROOM_LIMIT = 2000, DEFAULT_MAX_PER_ADDRESS = 16, PACKETS_PER_SECOND = 240 };

typedef struct {
    const Content *content;
    int32_t max_rooms;
    uint32_t seed;
    const char *record_folder; // or NULL
    FILE *log;                 // or NULL
    bool listen_server;        // it allows --dev, and its closing is told as the host leaving
    bool lockstep;             // a room steps for each input of its first client, and not by the clock
    const KeyPair *key;        // NULL makes one for this run
    const char *password;      // NULL or "" for none
    // For each address: this many clients in rooms, and as many again that have yet to join.
    // 0 is DEFAULT_MAX_PER_ADDRESS, with no limit for 127.0.0.0/8.
    int32_t max_per_address;
    bool lan_discovery; // only for a link that is straight from udp_listen
    const char *name;   // what the LAN is told, a clean label; or NULL
} HostOptions;

typedef struct {
    // Just now.
    int32_t rooms, players, audience, held_seats, connections, handshakes;
    bool draining;
    // Since it began.
    int64_t ticks, late_ticks, rooms_opened, joins, resumes, refusals, wrong_guesses, stages_sent,
        record_failures;
    int64_t packets_in, packets_out, bytes_in, bytes_out; // sealed, before the transport's headers
    int64_t forged_packets, replayed_packets;
    int64_t refusals_by_cause[DISCONNECT_COUNT];
} HostStats;

// A DisconnectCause as a word of lower-case letters and underscores.
const char *host_disconnect_label(int32_t cause);

// How many peers a link needs for so many rooms, with some over for saying "full" to.
int32_t host_peer_capacity(int32_t max_rooms);

// Takes over the link and seals it, even if it fails. What the options point to must outlive it.
Host *host_create(const HostOptions *options, Link *link, Error *error);
// Tells every client, and closes every room. False if a replay could not be written at any time.
bool host_close(Host *host, Error *error);
// Waits briefly for the farewells to be delivered.
void host_destroy(Host *host);

// Hears what has arrived, and runs the ticks that are due.
void host_serve(Host *host, Micros now);
// Sleeps until there is more to serve, but not past `latest`.
void host_wait(Host *host, Micros now, Micros latest);
// While it drains it opens no new rooms, and those that are open play on.
void host_drain(Host *host, bool draining);
// It visits every room once. Like all of these, it is for the thread that serves.
HostStats host_stats(const Host *host);
// One line in the server's log, after the time.
void host_log(const Host *host, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The server's report. The caller owns it.
json_t *host_report(const Host *host);
