// Moving floors, and where they have carried things to. machines/deck.c has the code.
#pragma once

#include "sim/tableau.h"

enum { DECK_SPEED_LIMIT = PX(10) }; // a tick, by its own drive

// How far a thing is from its box on the map, by its own drive and its carrier's. (0, 0) for NO_THING.
Point thing_offset(const Rules *rules, const Tableau *tableau, int32_t thing);
// How far it moved in the tick that led to this one.
Point thing_motion(const Rules *rules, const Tableau *tableau, int32_t thing);
Box thing_box(const Rules *rules, const Tableau *tableau, int32_t thing);

// The same, `ticks_ago` ticks earlier.
Box thing_box_ago(const Rules *rules, const Tableau *tableau, int32_t thing, int32_t ticks_ago);

// For loading any machine that travels as a deck does. Each returns what is wrong with it, or NULL.
const char *deck_check_period(Thing *deck);
const char *deck_reserve_slot(Level *level, int32_t index);
const char *deck_check_speed(const Thing *deck);

// The ferry that a thing is, or rides, or NO_THING.
int32_t thing_ferry(const Level *level, int32_t thing);
bool ferry_stalled(const Tableau *tableau);
bool ferry_under_way(const Rules *rules, const Tableau *tableau, int32_t ferry);

// The progress at which a weighted deck or a ferry has gone its whole way.
static inline int32_t deck_full_progress(const Thing *deck)
{
    return deck->period_ticks * DECK_STEP;
}

// Whether it moves by what Tansy does, and so has a slot in Tableau.decks.
static inline bool deck_is_driven(const Thing *deck)
{
    return deck->drive == DRIVE_WEIGHT || deck->drive == DRIVE_FERRY;
}
