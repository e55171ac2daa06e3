// Draws machines. A machine is drawn by the rig of its name, or as a labelled box if there is none.
// A few have drawing code here instead, because their look depends on their surroundings.
#pragma once

#include "draw/scenery/stage_view.h"

// Loads art/rigs/NAME.json, where it exists, for each kind that has no drawing code. Errors are sticky.
void machine_rigs_load(Canvas *canvas, Rig *rigs[THING_KIND_COUNT], Error *error);
// NULL where that kind draws nothing on that layer, or is not a machine.
ObjectDraw *machine_draw_function(int32_t kind, DrawLayer layer);
// From each lever to what it works, even if the lever itself is out of view.
void machines_draw_lever_cords(const StageView *view);
