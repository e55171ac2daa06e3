// Whether a fall is already certain to cost a take, so that leaving in the middle of it saves none.
#pragma once

#include "sim/tableau.h"

// She is falling, and nothing that could hold or lift her is within her reach. In any doubt it is false.
bool tansy_cannot_land(const Rules *rules, const Tableau *tableau);
