// How a bot works a ring: which way to pump, and when to let go.
#pragma once

#include "sim/hook.h"

// All three are for a Tansy who is hooked.

// The key that makes her swing higher. `way`, -1 or 1, starts her from rest.
uint16_t swinging_pump_key(const Tansy *tansy, int32_t way);
// How far out she has swung towards `way`, in percent of her distance from the pivot. Below 0 unless she is
// also moving that way.
int32_t swinging_outward_percent(const Rules *rules, const Tableau *tableau, int32_t way);
// Whether letting go now and gliding would bring her feet over `goal`, ignoring walls and wind.
bool swinging_fling_reaches(const Rules *rules, const Tableau *tableau, Point goal);
