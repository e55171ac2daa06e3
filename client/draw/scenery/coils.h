// The humps of a knitted serpent, which rise from the floor.
#pragma once

#include "draw/scenery/stage_view.h"

void coil_draw(const ObjectView *coil);
