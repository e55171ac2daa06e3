// Lag compensation is for the hero, and the Understudy pays for it: she dodges their attacks later than they
// could know. In return, what a player does with a body is quicker, in step with the lag that she claims.
// Nothing that the Understudy sends has a part in it, and no warning is shortened.
#pragma once

#include "sim/tableau.h"

// More lag than this earns no more.
enum { LAG_ALLOWANCE_LIMIT = 15 };

// From the ticks that the server rewinds for her.
void lag_allowance_set(Tableau *tableau, int32_t rewind_ticks);

// Each leaves its figure as it is, unless the actor is a player's doing (ACTOR_CUED).
Fixed lag_allowance_walk_speed(const Tableau *tableau, const Actor *actor, Fixed speed);
Fixed lag_allowance_attack_speed(const Tableau *tableau, const Actor *actor, Fixed speed);
int32_t lag_allowance_reload_ticks(const Tableau *tableau, const Actor *actor, int32_t ticks);
// For an attack that aims itself: where her feet will be when she sees it, if she keeps going.
Point lag_allowance_target(const Rules *rules, const Tableau *tableau, const Actor *actor);
