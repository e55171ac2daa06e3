// Watches a game tick by tick, and fails the test if Tansy is attacked with less than half a second's warning
// in view. It goes by what a player would see, and not by the flags that the sim keeps.
#pragma once

#include "sim/stage.h"

typedef struct {
    int32_t id;
    int32_t warned_ticks; // in view, in its present warning
    int32_t steered_at;   // when a player last had it, outside an attack; or 0
    bool left_on_her;     // and she has not been clear of it since
} WatchedActor;

// It starts as all zeros.
typedef struct {
    Tableau before;
    WatchedActor actors[ACTOR_CAP];
    int32_t attacks, harms; // that have been checked
    ActorTypeSet harmed_by;
} FairnessWatch;

// After every tick. What touches her is checked only if her view was not lagging.
void fairness_watch(FairnessWatch *watch, const Rules *rules, const Tableau *tableau, int32_t lag_ticks);
