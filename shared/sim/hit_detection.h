// Tansy's blows, bounces, dodges, catches and hurts, all judged against the actors as she saw them.
#pragma once

#include "sim/lag_compensation.h"

void hit_detection_step(const Rules *rules, Tableau *tableau, const RewindFrame *seen);
