// A boss's entrance: once it is in view its AI waits, so that Tansy can read the title and her hint. A player
// who takes it over need not wait, and a blow that staggers it ends the entrance too.
#pragma once

#include "sim/behaviour.h"

// The short one is for a boss that she meets again after a lost take.
enum { ENTRANCE_TICKS = 3 * TICKS_PER_SECOND, SHORT_ENTRANCE_TICKS = ENTRANCE_TICKS / 2 };

void boss_entrance_begin(const Tableau *tableau, Actor *boss, Mind *mind, bool met_before);
// One tick, for an actor with ACTOR_ENTERING.
void boss_entrance_step(const Rules *rules, const Tableau *tableau, ServerState *server, Actor *boss);
