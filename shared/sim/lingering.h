// What a foe leaves on the floor for a while: steam, which lifts a glide, and scorches, which hurt.
#pragma once

#include "sim/actor.h"

// Puts one of that type there, or renews one that is there already. The type may be NO_ACTOR_TYPE.
void lingering_leave(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at);
// Gives each of that type within `range` of `x` its whole time again. False if there is none.
bool lingering_renew(Tableau *tableau, int32_t type, Fixed x, Fixed range);
// They all begin to fade.
void lingering_end_all(const Rules *rules, Tableau *tableau);
// The one that would lift her, and is nearest to `x`; or NULL.
const Actor *lingering_nearest_lift(const Rules *rules, const Tableau *tableau, Fixed x);
// The upward speed that they give to a glider with that box, or 0.
Fixed lingering_lift(const Rules *rules, const Tableau *tableau, Box glider);
