// Draws a set's backdrop and its parallax layers.
#pragma once

#include "draw/scenery/stage_view.h"

void parallax_draw(const StageView *view);
// One layer, out of its place by `moved`. Its pieces tumble outward as they go down.
void parallax_draw_falling_layer(const StageView *view, int index, Vec moved);
