// Trapdoors, wind, sandbags and the beat: functions of the tick and of what is already scheduled.
#pragma once

#include "sim/decks.h"

// False for what belongs to the second house alone, in a first.
bool thing_enabled(const Rules *rules, const Tableau *tableau, int32_t thing);

typedef enum {
    MACHINE_IDLE,
    MACHINE_WARNING,
    MACHINE_WORKING, // open, blowing, or dropped
    MACHINE_RESTING  // after a pull; a sandbag is being hauled back up
} MachinePhase;

typedef struct {
    MachinePhase phase;
    int32_t ticks;  // into that phase
    bool triggered; // rather than by its own clock; a pulled wind is a gust
} MachineState;

// For a trapdoor, a wind, a sandbag, or a wing door that was called on.
MachineState machine_state(const Rules *rules, const Tableau *tableau, int32_t thing);
// Only an idle machine can be, and no more than TRIGGER_CAP at once.
bool machine_can_trigger(const Rules *rules, const Tableau *tableau, int32_t thing);
// Begins its warning, if it can be pulled. `cued` says that the Understudy did it.
bool machine_trigger(const Rules *rules, Tableau *tableau, int32_t thing, bool cued);

// Emits the sounds of the machines near the view.
void machinery_announce(const Rules *rules, Tableau *tableau);
// Advances the tick, the gears and the beat.
void machinery_step(const Rules *rules, Tableau *tableau);
