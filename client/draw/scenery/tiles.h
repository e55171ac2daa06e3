// The tiles of a stage: the floor, the ground raised on it, veils and drops.
#pragma once

#include "draw/scenery/stage_view.h"

// What shows through the gaps in the floor and the dips in the ground. It goes behind everything that stands.
void tiles_draw_depths(const StageView *sight);
// `veils_open` runs from 0, when they pass for ground, to 1.
void tiles_draw_solid(const StageView *sight, float veils_open);
// These go over what they hide.
void tiles_draw_veils(const StageView *sight, float veils_open);
// The water or the dark that closes over whoever falls.
void tiles_draw_drops(const StageView *sight);
// What marks a dry drop. It goes over any darkness, in which a drop and a shadow look alike.
void tiles_draw_dangers(const StageView *sight);
