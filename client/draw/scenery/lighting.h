// The dark, and the one light that follows Tansy through it.
#pragma once

#include "draw/scenery/stage_view.h"

// The disc of light on the flats behind her.
void lighting_draw_spotlight(const StageView *sight);
// Shades the whole view, but for what is in her line of sight. Any other player sees the rest dimly.
void lighting_draw_darkness(const StageView *sight);
