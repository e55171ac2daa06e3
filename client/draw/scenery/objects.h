// Draws a stage's objects: pickups, doors, signs and machines. Its puppets are actors, and are drawn as such.
#pragma once

#include "draw/scenery/stage_view.h"

// Draws one layer of every object in view. Once the layer is full, the rest are only outlined.
void objects_draw(const StageView *view, DrawLayer layer);
