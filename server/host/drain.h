// Emptying a server that drains: every room is told, a running match is its last, and a room with no match
// running is closed.
#pragma once

#include "host/connections.h"

// Time to read a match's result or for a missing player to come, and in the lobby to agree where to meet.
enum { DRAIN_RESULT_SECONDS = 30, DRAIN_LOBBY_SECONDS = 5 };

// All zeros has yet to begin.
typedef struct {
    int32_t next_slot;
    Micros closes_at[ROOM_LIMIT]; // by slot; 0 while its match runs
} Drain;

// Attends to the next few rooms. Call it on every turn of the loop while the server drains.
void drain_advance(Drain *drain, Connections *connections, Micros now);
