// The side curtains, the valance (the strip along the top) and the drop curtain.
#pragma once

#include "draw/scenery/stage_view.h"

// The valance is opaque this far down, and the thin frame lifts it by this much.
enum { VALANCE_DEPTH = 50, VALANCE_LIFT = 34 };

// `opened` runs from 0 for the full frame to 1 for the thin one.
void curtains_draw_sides(const StageView *view, float opened);
void curtains_draw_valance(const StageView *view, float opened);
void curtains_draw_drop(const StageView *view, float lowered, float hem_y);
