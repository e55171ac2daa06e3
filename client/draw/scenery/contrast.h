// The high-contrast stage: a plain cloth in place of the flats, and a line along all that bears weight.
#pragma once

#include "draw/scenery/stage_view.h"

void contrast_draw_cloth(const StageView *sight);
void contrast_draw_floors(const StageView *sight, bool veils_open);
