// Roughly how far each tile is from the end of the stage, and from each key. It supposes that every door
// opens and that she can all but fly, so it only says where to try first.
#pragma once

#include "bot/prover/agenda.h"
#include "sim/tableau.h"

enum { NEEDLE_CAP = 9, TO_THE_END = 0 };
// A tile's walk counts for STRIDE, and a tile of wall in the way for BARRIER.
enum { STRIDE = 2, BARRIER = 1 << 20 };

typedef struct {
    int32_t thing;      // what it points to: the exit or the Metronome (NO_THING if neither), or a key
    int32_t *distances; // for each tile
} Needle;

typedef struct {
    Rules rules;
    uint8_t *terrain;
    Needle needles[NEEDLE_CAP];
    int32_t needle_count, needles_set;
    Agenda frontier; // of the needle being set
} Compass;

// False if memory ran out; destroy it even so. `opening` is the stage as it begins.
bool compass_create(Compass *compass, const Rules *rules, const Tableau *opening);
void compass_destroy(Compass *compass);
// Measures about that many tiles more. False if memory ran out.
bool compass_set(Compass *compass, int32_t tiles);

static inline bool compass_ready(const Compass *compass)
{
    return compass->needles_set == compass->needle_count;
}

int32_t compass_distance(const Compass *compass, int32_t needle, Point feet);
// Whether it is a pickup that some door needs.
bool thing_is_key(const Level *level, int32_t thing);
