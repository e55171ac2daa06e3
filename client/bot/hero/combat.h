// When the hero bot swings the parasol or fires the sling.
#pragma once

#include "bot/hero/forecast.h"
#include "sim/intent.h"

typedef struct {
    Swing swing; // SWING_NONE if there is nothing to hit, or a harmless puppet would be hit too
    int32_t facing;
    int32_t target; // an index into Forecast.actors
} Attack;

// The swing that would hit on the next tick. `ignored` has a bit for each forecast actor to leave out.
Attack combat_find_swing(const Forecast *forecast, const Rules *rules, const Tableau *tableau,
                         Intent steering, uint32_t ignored);
// A shot at a foe that is still far away.
Attack combat_find_shot(const Forecast *forecast, const Rules *rules, const Tableau *tableau);
// `steering`, with the attack's keys added.
Intent combat_apply_attack(Attack attack, const Rules *rules, const Tableau *tableau, Intent steering);
