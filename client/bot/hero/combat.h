// When the hero bot swings the parasol or fires the sling.
#pragma once

#include "bot/hero/forecast.h"
#include "bot/hero/style.h"
#include "sim/intent.h"

enum {
    COMBAT_REACH_MARGIN = PX(12),    // it waits until the target is this far inside its reach
    COMBAT_HARMLESS_MARGIN = PX(36), // and keeps its swings this far from harmless puppets
};

typedef struct {
    Swing swing;    // SWING_NONE if there is nothing to hit, or a harmless puppet would be hit too
    int32_t facing; // 0 to leave it as it is
    int32_t target; // an index into Forecast.actors
} Attack;

// Whether an attack could begin on the next tick.
bool combat_can_swing(const Rules *rules, const Tableau *tableau);
// What the attack would cover, if it reached `further` than it does.
Box combat_swing_box(const Rules *rules, const Tansy *tansy, Attack attack, Fixed further);

// The swing that would hit on the next tick. `ignored` has a bit for each forecast actor to leave out.
Attack combat_find_swing(const Forecast *forecast, const Rules *rules, const Tableau *tableau,
                         Intent steering, uint32_t ignored);
// A swing at paper that `steering` is about to take her into, or a shot at a target ahead.
Attack combat_find_paper(const Rules *rules, const Tableau *tableau, Intent steering);
// A shot at a foe that is still far away, or that the parasol cannot answer.
Attack combat_find_shot(const Forecast *forecast, const Rules *rules, const Tableau *tableau);
// The attack of a style that does not look first. It has no `target`.
Attack combat_blind_attack(Style style, const Rules *rules, const Tableau *tableau);
// `steering`, with the attack's keys added.
Intent combat_apply_attack(Attack attack, const Rules *rules, const Tableau *tableau, Intent steering);
