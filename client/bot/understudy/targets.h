// The bodies and machines that the Understudy could use just now.
#pragma once

#include "sim/glove.h"

// A body is a target if it is in view, and only a want of cues could keep the glove from it.
bool glove_control_can_take(const Rules *rules, const Tableau *tableau, int32_t slot);
// A machine is one if it can be cued at all, and its handle is in view.
bool glove_control_can_cue(const Rules *rules, const Tableau *tableau, int32_t thing);
// The slot of the target that is nearest to `point`, or NO_ACTOR.
int32_t glove_control_nearest_body(const Rules *rules, const Tableau *tableau, Point point);
