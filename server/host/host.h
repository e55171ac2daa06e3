// A server: many rooms behind one link. It is given the time, and sleeps only in host_wait and when closing.
// All of these are for one thread.
//
// Its files call only downwards: host (the loop and message dispatch), admission (who may join), uploads,
// moderation, drain, connections, rooms, and then rate_limits, tick_schedule and server_log.
#pragma once

#include "host/host_options.h"
#include "host/rate_limits.h"

#include <jansson.h>

typedef struct Host Host;
typedef struct GameRoom GameRoom;
typedef struct Moderation Moderation;
typedef struct OfferedStages OfferedStages;
typedef struct Rooms Rooms;

typedef struct {
    // Current values.
    int32_t rooms, players, audience, held_seats, connections, handshakes;
    int32_t rooms_in_lobby;
    int32_t brought_rooms; // that hold a player's own stage
    bool draining;
    bool busy; // it has reduced every client's packet rate
    int32_t full_rate_clients, reduced_rate_clients, poor_line_clients;
    // Totals since the start.
    int64_t ticks, late_ticks, rooms_opened, joins, resumes, wrong_guesses, stages_sent, record_failures;
    int64_t packets_in, packets_out, bytes_in, bytes_out; // encrypted, without the transport's headers
    int64_t matches_ended;
    int64_t stages_brought, stages_refused;
    int64_t forged_packets, replayed_packets;
    int64_t busy_step_downs, poor_line_step_downs;
    int64_t refusals_by_cause[DISCONNECT_COUNT];
} HostStats;

// How many peers a link needs for that many rooms, with some left over for telling clients that it is full.
int32_t host_peer_capacity(int32_t max_rooms);

// Takes ownership of the link, even if it fails, and encrypts it.
Host *host_create(const HostOptions *options, Link *link, Error *error);
// Disconnects every client, closes every room and waits for the replays. False if any could not be written.
bool host_close(Host *host, Error *error);
// Closes it if need be, and waits briefly for the disconnects to be delivered.
void host_destroy(Host *host);

// Handles what has arrived, and runs the ticks that are due.
void host_serve(Host *host, Micros now);
// Counts the time from the last host_serve until `now` as work, which decides whether the server is busy.
void host_count_work(Host *host, Micros now);
// Counts the work, and sleeps until there is more to serve, but not past `latest`.
void host_wait(Host *host, Micros now, Micros latest);
// The same, and while no room is open it also wakes for those sockets.
void host_wait_also(Host *host, Micros now, Micros latest, WaitSet *others);
// When rooms next tick, or INT64_MAX if there are none.
Micros host_next_tick_at(const Host *host);
// From now on it opens no new rooms, and closes each open one when its match is over: see drain.h.
void host_drain(Host *host);
// Answers a LAN discovery query. It is an OutOfBandHandler (udp/udp_listener.h) whose context is the Host.
size_t host_answer_lan_query(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply);

// For the operator's commands, between calls of host_serve. The options are read at each use, so any may be
// changed but those that say otherwise.
HostOptions *host_options(Host *host);
Rooms *host_rooms(Host *host);
Moderation *host_moderation(Host *host);
OfferedStages *host_stages(Host *host);

// The encrypted link, as its clients' messages pass through it.
Link *host_link(const Host *host);
// The room in that slot, from 0 to below `max_rooms`, or NULL. A new room takes the first free slot.
GameRoom *host_room(const Host *host, int32_t slot);
// Visits every room once.
HostStats host_stats(const Host *host);
// The server's report. The caller owns it.
json_t *host_report(const Host *host);
