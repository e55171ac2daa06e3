// Lighting: the shadows and spotlight of a dark room, and the footlights.
#pragma once

#include "draw/scenery/stage_view.h"

// The disc of light on the backdrop behind Tansy.
void lighting_draw_spotlight(const StageView *view);
// Shades the whole view, but for what is in her line of sight. Any other player sees the rest dimly.
void lighting_draw_darkness(const StageView *view);

// The footlights' beams and the curtains' shade, on the backdrop.
void lighting_draw_on_backdrop(const StageView *view);
void lighting_draw_footlights(const StageView *view);
