// A room's snapshots, each written against the one that its client last acknowledged.
#pragma once

#include "net/snapshot_delta.h"

enum { SNAPSHOT_HISTORY_LENGTH = BASE_AGE_LIMIT + 1 };

// The last few snapshots, shared by all of a room's clients.
typedef struct {
    int32_t newest; // an index
    int32_t match_tag;
    int32_t clocks[SNAPSHOT_HISTORY_LENGTH];
    Tableau tableaux[SNAPSHOT_HISTORY_LENGTH]; // each is unset while its clock is 0
} SnapshotHistory;

// What one client has told the room, and what it was sent.
typedef struct {
    int32_t joined_at; // the room's clock when it joined
    bool has_input;
    int32_t acked_clock, newest_input, input_received_at;
    Omissions omitted[SNAPSHOT_HISTORY_LENGTH];
} Recipient;

// Writes a history's newest snapshot for each client in turn, and finds the changes only once for a run of
// clients who have the same base.
typedef struct {
    const SnapshotHistory *history;
    const Schema *schema;
    const Tableau *base; // of `changes`, or NULL
    SnapshotChanges changes;
} SnapshotWriter;

// No client will acknowledge anything before `oldest_wanted` again.
void snapshot_history_add(SnapshotHistory *history, const Tableau *tableau, int32_t oldest_wanted);
// The base that the snapshot of `clock` will have for that client, or NULL.
const Tableau *snapshot_history_base(const SnapshotHistory *history, const Recipient *recipient,
                                     int32_t clock);
// The writer is good until the next is added.
void snapshot_writer_begin(SnapshotWriter *writer, const SnapshotHistory *history, const Schema *schema);
void snapshot_writer_write(SnapshotWriter *writer, Recipient *recipient, bool reduced_rate, Packet *packet);
void recipient_acknowledge(Recipient *recipient, int32_t clock, int32_t seen, int32_t newest_input);
