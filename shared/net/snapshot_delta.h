// A Tableau on the wire: only the words that differ from what the client can work out for itself from an
// earlier one that it has acknowledged.
#pragma once

#include "net/messages.h"
#include "net/schema.h"

// A room that runs by the clock sends one on every second tick.
enum { SNAPSHOT_TICKS = 2 };
// The most that a head can say, in ticks: of `base_age`, `waited_ticks`, and `heard_ahead` either way.
enum { BASE_AGE_LIMIT = 31, INPUT_AGE_LIMIT = 3, INPUT_LEAD_LIMIT = 1000 };

typedef struct {
    int32_t clock;
    int32_t base_age; // 0 if it has no base
    bool has_input_ack;
    int32_t input_lead_ticks; // this client's newest input, less `clock`: what it steers its own clock by
    int32_t input_age_ticks;  // since that input came
} SnapshotHeader;

// What was left out to fit a packet, and is blank in the client's copy.
typedef struct {
    uint32_t actors; // slots
    bool events;
} Omissions;

// `base` is NULL if `head->base_age` is 0, and `lacking` is what it was sent without.
// It always fits: if need be the events go, and then the actors that are furthest from Tansy.
Omissions snapshot_write(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                         const Tableau *base, Omissions lacking, const Tableau *tableau);
bool snapshot_read_header(BitReader *in, int32_t near_clock, SnapshotHeader *header);
// The result has still to be vetted.
bool snapshot_read(BitReader *in, const Schema *schema, const SnapshotHeader *header, const Tableau *base,
                   Tableau *tableau);
