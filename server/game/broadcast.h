// A room's snapshots, each written against the one that its client last acknowledged.
#pragma once

#include "net/snapshot.h"

enum { KEPT_SNAPSHOTS = 14 };

// The last few snapshots, shared by all of a room's clients.
typedef struct {
    int32_t newest; // an index
    int32_t clocks[KEPT_SNAPSHOTS];
    Tableau tableaux[KEPT_SNAPSHOTS];
} Broadcast;

// What one client has told the room, and what it was sent.
typedef struct {
    int32_t since; // the room's clock when it came
    bool heard_any;
    int32_t seen, newest_input, heard_at;
    Omissions lacking[KEPT_SNAPSHOTS];
} Recipient;

// No client will acknowledge anything before `oldest_wanted` again.
void broadcast_add(Broadcast *broadcast, const Tableau *tableau, int32_t oldest_wanted);
// Writes the newest.
void broadcast_write(const Broadcast *broadcast, const Schema *schema, Recipient *recipient, Packet *packet);
void viewer_hear(Recipient *recipient, int32_t clock, int32_t seen, int32_t newest_input);
