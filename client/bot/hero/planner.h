// Which move to make next: the course's own if a trial of it goes well, and otherwise the best of those
// nearby.
#pragma once

#include "base/random.h"
#include "bot/hero/lookahead.h"

// `spot` is where she is, or NO_NODE in the air. `impatience` is how long she has got no further: the
// longer, the more harm she will risk.
Steering planner_choose_move(const PlannerInput *input, int32_t node, int32_t stalled_ticks);
// The same in the middle of a move, which she keeps to unless another is clearly better.
Steering planner_reconsider(const PlannerInput *input, Steering current, int32_t stalled_ticks);
// The wrong keys for what she meant to do from `spot`.
NavMove planner_wrong_move(const NavGraph *graph, int32_t node, NavMove meant, Random *random);
