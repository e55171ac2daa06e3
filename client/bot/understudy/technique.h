// How an Understudy bot plays, apart from its reflexes.
#pragma once

#include "sim/tableau.h"

// What a player has learned to do. Each includes those before it.
typedef enum {
    TECHNIQUE_ATTACK, // closes in, and makes whichever move would hit
    TECHNIQUE_TIMING, // stalks with a held blow until it will land, and leaves a spent body for a fresh one
    TECHNIQUE_CROSSFIRE, // leaves a body in mid-warning to start another, and feints
    TECHNIQUE_ECONOMY,   // wastes no blow, body or cue, and so sees each attack through itself
} Technique;

// One-sided ways to play, which a benchmark sets against mixed play. All zeros is mixed play.
typedef struct {
    ActorTypeSet bodies; // if any, it plays only these
    ActorTypeSet cast;   // if any, it casts only these
    uint32_t aims;       // if any, a bit for each Aim that it uses
    bool runs_away;
} Habit;

static inline bool habit_allows_body(const Habit *habit, const Actor *actor)
{
    return habit->bodies == 0 || (habit->bodies & actor_type_bit(actor->type));
}
