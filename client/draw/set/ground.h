// The tiles of a stage: the floor, the ground raised on it, veils and drops.
#pragma once

#include "draw/set/sight.h"

// What shows through the gaps in the floor and the dips in the ground. It goes behind everything that stands.
void ground_draw_depths(const Sight *sight);
// `veils_open` runs from 0, when they pass for ground, to 1.
void ground_draw_solid(const Sight *sight, float veils_open);
// These go over what they hide.
void ground_draw_veils(const Sight *sight, float veils_open);
// The water or the dark that closes over whoever falls.
void ground_draw_drops(const Sight *sight);
// What marks a dry drop. It goes over any darkness, in which a drop and a shadow look alike.
void ground_draw_dangers(const Sight *sight);
