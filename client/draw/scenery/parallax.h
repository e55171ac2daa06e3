// Draws a set's backdrop and its parallax layers.
#pragma once

#include "draw/scenery/stage_view.h"

void parallax_draw(const StageView *view);
