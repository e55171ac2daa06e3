// Delta compression: a snapshot holds only the words of the Tableau that differ from a guess. Both ends make
// that guess from an earlier snapshot, the base, which the client has acknowledged.
#pragma once

#include "net/messages.h"
#include "net/snapshot_schema.h"

// A client gets one on every tick, or at the reduced rate on every second tick.
enum { REDUCED_SNAPSHOT_TICKS = 2 };
// The limits of the header's `base_age`, `input_age_ticks` and (either way) `input_lead_ticks`.
enum { BASE_AGE_LIMIT = 31, INPUT_AGE_LIMIT = 3, INPUT_LEAD_LIMIT = 1000 };

typedef struct {
    int32_t match_tag, clock;
    int32_t base_age; // 0 if it has no base
    bool has_input_ack;
    int32_t input_lead_ticks; // this client's newest input, less `clock`: for clock sync
    int32_t input_age_ticks;  // since that input came
    bool reduced_rate;        // for this client, both ways
    bool fixed_width; // only with no base: numbers take the width of their ranges, which bounds its size
} SnapshotHeader;

// What was left out to fit a packet, and is blank in the client's copy.
typedef struct {
    uint32_t actors; // slots
    bool events;
} Omissions;

// `base` is NULL if `header->base_age` is 0, and `base_omissions` is what it was sent without.
// It always fits: if need be the events go, and then the actors that are furthest from Tansy.
Omissions snapshot_write(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                         const Tableau *base, Omissions base_omissions, const Tableau *tableau);

// The words of a tableau that are not as guessed from a base. Clients with the same base can share them.
typedef struct {
    int32_t count;
    int16_t words[TABLEAU_WORDS];
    int32_t guesses[TABLEAU_WORDS];
} SnapshotChanges;

void snapshot_find_changes(const Schema *schema, const Tableau *base, const Tableau *tableau,
                           SnapshotChanges *changes);
// As snapshot_write, for a base that was sent whole. False if the changes do not fit a packet.
bool snapshot_write_changes(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                            const Tableau *base, const Tableau *tableau, const SnapshotChanges *changes);

bool snapshot_read_header(BitReader *in, int32_t near_clock, SnapshotHeader *header);
// Check the result with tableau_is_valid.
bool snapshot_read(BitReader *in, const Schema *schema, const SnapshotHeader *header, const Tableau *base,
                   Tableau *tableau);
