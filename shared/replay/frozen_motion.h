// A replay stores no deck's position and no machine's phase, since both follow from the tick. The formulas of
// released rules are frozen here, so that the sim may change its own and old replays still look the same.
#pragma once

#include "sim/machinery.h"

// For Playlist.replay_motion. Never NULL: rules that are not frozen get the sim's own formulas.
const ReplayMotion *frozen_motion_for(int32_t rules_version);
