// A room's snapshots, each written against the one that its client last acknowledged.
#pragma once

#include "net/snapshot_delta.h"

enum { SNAPSHOT_HISTORY_LENGTH = BASE_AGE_LIMIT + 1 };

// The last few snapshots, shared by all of a room's clients.
typedef struct {
    int32_t newest; // an index
    int32_t clocks[SNAPSHOT_HISTORY_LENGTH];
    Tableau tableaux[SNAPSHOT_HISTORY_LENGTH];
} SnapshotHistory;

// What one client has told the room, and what it was sent.
typedef struct {
    int32_t joined_at; // the room's clock when it joined
    bool has_input;
    int32_t acked_clock, newest_input, input_received_at;
    Omissions omitted[SNAPSHOT_HISTORY_LENGTH];
} Recipient;

// No client will acknowledge anything before `oldest_wanted` again.
void snapshot_history_add(SnapshotHistory *history, const Tableau *tableau, int32_t oldest_wanted);
// Writes the newest.
void snapshot_history_write(const SnapshotHistory *history, const Schema *schema, Recipient *recipient,
                            bool reduced_rate, Packet *packet);
void recipient_acknowledge(Recipient *recipient, int32_t clock, int32_t seen, int32_t newest_input);
