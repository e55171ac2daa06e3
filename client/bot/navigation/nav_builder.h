// Finds the ways between a chart's spots by trying moves with Tansy's real mover.
#pragma once

#include "bot/navigation/nav_graph.h"

// A finished chart of the stage, as billed in `tableau`'s house. NULL if memory ran out.
NavGraph *nav_graph_build(const Rules *rules, const Tableau *tableau);
