// Tansy's blows, bounces, dodges, catches and hurts, all checked against the actors as her client showed
// them.
#pragma once

#include "sim/lag_compensation.h"

void hit_detection_step(const Rules *rules, Tableau *tableau, const RewindFrame *seen);
