// Draws macro actions at random. The odds only decide what is tried sooner: any action can come up anywhere.
#pragma once

#include "bot/prover/heuristic.h"
#include "bot/prover/macro_action.h"

enum { NO_GOAL = -1 };

// It favours the heuristic's `goal`, unless that is NO_GOAL.
MacroAction macro_action_random(const Milestones *milestones, const Heuristic *heuristic, int32_t goal,
                                const Tableau *tableau, Random *random);
