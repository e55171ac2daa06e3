// The ways from one platform to another: jumps, glides, drops and steps off an edge.
#pragma once

#include "bot/navigation/surveyor.h"

// Tries each gait that might take her from the spot to platform `index`, at several moments if machinery
// moves between them, and adds a way to wherever she lands.
void leaps_try(NavBuilder *builder, int32_t from, int32_t index);
