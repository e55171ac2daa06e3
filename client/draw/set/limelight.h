// The dark, and the one light that follows Tansy through it.
#pragma once

#include "draw/set/sight.h"

// The disc of light on the flats behind her.
void limelight_draw_spot(const Sight *sight);
// Shades the whole view, but for what is in her line of sight. Any other player sees the rest dimly.
void limelight_draw(const Sight *sight);
