// The backcloth, and the layers of scenery before it.
#pragma once

#include "draw/scenery/stage_view.h"

void parallax_draw(const StageView *sight);
