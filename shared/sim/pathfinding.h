// How a walker gets somewhere: along its ledge, and by links from ledge to ledge.
#pragma once

#include "sim/behaviour.h"
#include "sim/keys.h"

// Whether it has floor, and no wall, `distance` beyond its toes.
bool path_is_clear(const Thinker *self, int32_t direction, Fixed distance);
// What to press this tick to get there. It stops short of a fall that leads nowhere.
Intent path_toward(const Thinker *self, Point goal);
