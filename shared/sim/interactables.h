// The objects that Tansy picks up, reaches and uses: pickups, checkpoints, doors, signs and levers.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

typedef enum {
    VERB_NONE,
    VERB_READ,
    VERB_TALK,
    VERB_OPEN,
    VERB_UNLOCK,
    VERB_LOCKED,
    VERB_PULL,
    VERB_COUNT
} Verb;

typedef struct {
    Verb verb;
    int32_t thing;
} Interaction;

// What the context button would do where she stands.
Interaction interactables_nearest(const Rules *rules, const Tableau *tableau);
// Whether a pickup is at its place: not taken, and not on a puppet or lying where one dropped it.
bool interactables_pickup_waiting(const Rules *rules, const Tableau *tableau, int32_t thing);

// One tick of all that she touches, and of the context button.
void interactables_step(const Rules *rules, Tableau *tableau, Intent intent);
// False if she has no use for it, and leaves it.
bool interactables_take(const Rules *rules, Tableau *tableau, int32_t pickup, Point at);
void interactables_reach_chalk_mark(const Rules *rules, Tableau *tableau, int32_t mark);
