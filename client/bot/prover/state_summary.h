// What makes one moment of a stage worth telling from another: where she is, what she has achieved, and how
// the machinery and the puppets that matter stand.
#pragma once

#include "sim/stage.h"

// The things of a stage whose fate bears on the way through.
typedef struct {
    Rules rules;
    uint32_t things[SPENT_WORDS]; // keys, their bearers, and locked doors
} Milestones;

typedef struct {
    uint64_t hash;    // the same for moments that are much alike; never 0
    int32_t achieved; // milestones passed, and blows struck at those who must be folded
    int32_t cost;     // time taken and harm done: of two moments alike, the one with less is better
    bool falling;     // in the air with nothing to hold her up, so perhaps already lost
    Point bearing;    // where to judge her distance from
} StateSummary;

void milestones_find(Milestones *milestones, const Rules *rules);
// Whether folding it is a step on the way.
bool milestones_require_defeat(const Milestones *milestones, const Actor *actor);
StateSummary state_summarise(const Milestones *milestones, const Tableau *tableau);
