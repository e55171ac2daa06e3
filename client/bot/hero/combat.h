// When to swing, and when to use the sling.
#pragma once

#include "bot/hero/forecast.h"
#include "sim/intent.h"

typedef struct {
    Swing swing; // SWING_NONE if there is nothing to strike, or a harmless puppet would be struck too
    int32_t facing;
    int32_t target;
} Attack;

// The parasol blow that would land on the next tick. `ignored` has a bit for each figure to leave out.
Attack combat_find_swing(const Forecast *forecast, const Rules *rules, const Tableau *tableau,
                         Intent steering, uint32_t ignored);
// A shot at a foe that is still far off.
Attack combat_find_shot(const Forecast *forecast, const Rules *rules, const Tableau *tableau);
// `steering`, with the keys for the blow.
Intent combat_apply_attack(Attack attack, const Rules *rules, const Tableau *tableau, Intent steering);
