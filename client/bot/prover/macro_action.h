// A macro action is a short sequence that a player might try: wait, run up, jump, and steer for a target. Its
// parameters are drawn at random, and it is then played tick by tick.
#pragma once

#include "bot/prover/state_summary.h"

typedef enum { TARGET_NONE, TARGET_POINT, TARGET_THING, TARGET_ACTOR } TargetKind;

typedef struct {
    TargetKind kind;
    int32_t index; // a thing, or an actor's slot
    Point at;      // the point, or an offset from the thing's middle or the actor's feet
} Target;

typedef enum { MACRO_WAITING, MACRO_RUNNING, MACRO_FLYING, MACRO_OVER } MacroPhase;

typedef struct {
    Target target;
    int32_t direction; // -1, 0 or 1, when there is no target
    int32_t wait_ticks, run_ticks;
    int32_t late_ticks;              // how long after running off an edge it jumps
    int32_t jump_ticks;              // how long it holds the key; 0 for no jump
    int32_t glide_from, glide_until; // these four count from leaving the ground
    int32_t steer_from, steer_until;
    int32_t other_direction; // used when it is not steering
    int32_t interacts_from;  // the tick from which it uses any door or lever in reach
    // It lets go of a ring this far out, once its swing is this high: see navigation/swinging.h.
    int32_t release_percent, swing_percent;
    bool ducks, drops, swings, slings, plunges;

    MacroPhase phase;
    int32_t ticks, air_ticks; // in this phase
} MacroAction;

enum { MACRO_LONGEST_TICKS = 1200 };

// For one whose kind is not TARGET_NONE.
Point macro_target_position(const Target *target, const Rules *rules, const Tableau *tableau);
// The keys for the next tick. The phase is MACRO_OVER once they are its last.
uint16_t macro_action_keys(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                           uint16_t keys_before);
