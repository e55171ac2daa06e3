// The paper that Tansy must tear to keep going. The bot tears it as it comes, so no route has to plan for it.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// What a swing should tear now: paper just ahead of her, or above her as she rises. NO_THING if there is
// none.
int32_t paper_to_swing_at(const Rules *rules, const Tableau *tableau, Intent steering);
// The nearest target ahead of her that a button would reach within `range`, or NO_THING.
int32_t paper_to_sling_at(const Rules *rules, const Tableau *tableau, Intent steering, Fixed range);
// For a simulation that does not run her weapons: tears those, and what her plunge meets.
void paper_pretend_tearing(const Rules *rules, Tableau *tableau, Intent steering);
