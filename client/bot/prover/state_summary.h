// Reduces a state of the stage to what the search cares about: where Tansy is, what she has achieved, and the
// state of the machines and puppets that matter. States with the same summary share a cell of the archive.
#pragma once

#include "sim/stage.h"

// The things that a route may depend on.
typedef struct {
    Rules rules;
    // A bit for each key, key bearer, locked door, paper, set piece, puppet of a cast and movement of a boss.
    uint32_t things[SPENT_WORDS];
} Milestones;

typedef struct {
    uint64_t hash;    // equal for similar states; never 0
    int32_t achieved; // milestones passed, and damage done to puppets that must be defeated
    int32_t cost;     // time taken and harm suffered; of two similar states, the cheaper is better
    bool falling;     // in the air with nothing lifting her, so perhaps already lost
    Point position;   // where to measure her distance from
} StateSummary;

void milestones_find(Milestones *milestones, const Rules *rules);
// Whether defeating the actor may be part of a route.
bool milestones_require_defeat(const Milestones *milestones, const Actor *actor);
StateSummary state_summarise(const Milestones *milestones, const Tableau *tableau);
