// The timing of flats that slide on a cycle, which the backdrop and the count-in follow.
#pragma once

#include "data/level.h"

typedef enum { PAINTING_DAY, PAINTING_NIGHT, PAINTING_FROST, PAINTING_COUNT } Painting;

// Each change is counted in: four beats, at 120 a minute, and then the flats slide.
enum { FLAT_COUNT_BEATS = 4, FLAT_BEAT_TICKS = 30 };

// Where a flat is in its own cycle, whatever has triggered it.
typedef struct {
    bool in;
    int32_t ticks_since, ticks_left; // its last change, and its next
    int32_t count;                   // the beat of the count-in, from 1; or 0 before that
} FlatCycle;

Painting flat_painting(const Thing *flat);
// False for any other thing, and for a flat that never slides by itself.
bool flat_has_cycle(const Thing *thing);
FlatCycle flat_cycle(const Thing *flat, int32_t tick);
// The stage's first flat that has a cycle, or NULL.
const Thing *flats_leader(const Level *level);
