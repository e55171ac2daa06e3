// The server's rooms: opening, finding, stepping, listing and closing them, and their replays.
#pragma once

#include "game/room_lobby.h"
#include "host/host_options.h"
#include "host/tick_schedule.h"
#include "lan/discovery_messages.h"
#include "net/room_list.h"

typedef struct Rooms {
    const HostOptions *options;
    Link *link;
    GameRoom **slots; // `max_rooms` of them, some NULL
    int32_t count, peak;
    int32_t player_count, players_peak; // in seats, so a couch's one connection is two
    int64_t opened_total, matches_total, matches_ended;
    RoomHooks hooks;
    bool draining;
    Random seeds;
    TickSchedule schedule;
    LoadMeter load;
    Schema schema;
    ReplayQueue *replays; // NULL unless rooms are recorded
    int64_t record_failures;
    Error record_error; // the latest
} Rooms;

// For one that is all zeros. False if out of memory.
bool rooms_init(Rooms *rooms, const HostOptions *options, Link *link);
// Once every room has closed.
void rooms_free(Rooms *rooms);

// By its code, if `name` is one. NULL if there is none.
GameRoom *rooms_find(const Rooms *rooms, const char *name);
// The room with a member who has that ticket, or NULL.
GameRoom *rooms_find_by_ticket(const Rooms *rooms, const Ticket *ticket);
// False while the server is full or draining.
bool rooms_can_open(const Rooms *rooms);
// Why the join's stage or save cannot be played in that room, or DISCONNECT_NONE.
DisconnectCause rooms_check_setup(const GameRoom *room, const Join *join);
// NULL comes with the cause. `brought` is the stage that the join has uploaded, which this may take; or NULL.
GameRoom *rooms_open(Rooms *rooms, const Join *join, BroughtStage *brought, Micros now,
                     DisconnectCause *cause);
// Replaces the room's show with the join's, which has passed rooms_check_setup. No member may be connected.
void rooms_restart(Rooms *rooms, GameRoom *room, const Join *join);
void rooms_close_if_empty(Rooms *rooms, GameRoom *room);

// Steps the next group of rooms, if its turn has come.
void rooms_step_due(Rooms *rooms, Micros now);
// Lets proposals and results run out. Once a second.
void rooms_advance_lobbies(Rooms *rooms, Micros now);
// Removes a member who is away.
void rooms_release_member(Rooms *rooms, GameRoom *room, Member *member);
// Removes those whose holds ended before `moment`, and closes the rooms that are left empty.
void rooms_release_held_seats(Rooms *rooms, Micros moment);
// Connected or away.
int32_t rooms_count_members_from(const Rooms *rooms, PeerAddress address);

// Logs and counts the replays that have failed. Without threads it also writes a slice of them, and is true
// if more is waiting.
bool rooms_poll_replays(Rooms *rooms);
// Once every room has closed: waits until the replays are written or the disk times out, and ends recording.
void rooms_drain_replays(Rooms *rooms);

// These add the listed rooms, and the first also the stages on offer.
void rooms_list(const Rooms *rooms, Listing *listing);
void rooms_list_for_lan(const Rooms *rooms, LanServerInfo *info);
