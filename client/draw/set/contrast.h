// The high-contrast stage: a plain cloth in place of the flats, and a line along all that bears weight.
#pragma once

#include "draw/set/sight.h"

void contrast_draw_cloth(const Sight *sight);
void contrast_draw_floors(const Sight *sight, bool veils_open);
