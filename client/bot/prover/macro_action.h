// One thing that a person might try: wait, run up, leap, and steer for something. Made at random, then
// played.
#pragma once

#include "bot/prover/heuristic.h"
#include "bot/prover/state_summary.h"

typedef enum { AIM_AT_NOTHING, AIM_AT_PLACE, AIM_AT_THING, AIM_AT_ACTOR } TargetKind;

typedef struct {
    TargetKind kind;
    int32_t index; // a thing, or an actor's slot
    Point at;      // the place, or how far from the thing's middle or the actor's feet
} Target;

typedef enum { MACRO_WAITING, MACRO_RUNNING, MACRO_FLYING, MACRO_OVER } MacroPhase;

typedef struct {
    Target target;
    int32_t way; // -1, 0 or 1, when there is no target
    int32_t wait_ticks, run_ticks;
    int32_t late_ticks;              // how long she runs on air at a brink before she jumps
    int32_t jump_ticks;              // how long she holds it; 0 for no jump
    int32_t glide_from, glide_until; // these four count from leaving the ground
    int32_t steer_from, steer_until;
    int32_t later_way; // outside those
    int32_t uses_from; // the tick from which she works any door or lever that she comes to
    bool ducks, drops, swings, slings, plunges;

    MacroPhase phase;
    int32_t ticks, ticks_on_air; // in this phase
} MacroAction;

enum { NO_GOAL = -1, MACRO_LONGEST_TICKS = 1200 };

// It leans toward the heuristic's `goal`, unless that is NO_GOAL.
MacroAction macro_action_random(const Milestones *milestones, const Heuristic *heuristic, int32_t goal,
                                const Tableau *tableau, Random *random);
// The keys for the next tick. The phase is MACRO_OVER once they are its last.
uint16_t macro_action_keys(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                           uint16_t keys_before);
Point target_place(const Target *target, const Rules *rules, const Tableau *tableau);
