// Finds the ways between a chart's spots by trying moves with Tansy's real mover.
#pragma once

#include "bot/chart/chart.h"

// A finished chart of the stage, as billed in `tableau`'s house. NULL if memory ran out.
Chart *survey_stage(const Rules *rules, const Tableau *tableau);
