// The frame round the stage: footlights, side curtains, valance and the drop curtain.
#pragma once

#include "draw/scenery/stage_view.h"

// The valance is opaque this far down, and the thin frame lifts it by this much.
enum { VALANCE_DEPTH = 50, VALANCE_LIFT = 34 };

// The light that the footlights throw up the flats, and the shade of the curtains on them.
void lighting_draw_on_backdrop(const StageView *sight);
void lighting_draw_footlights(const StageView *sight);
// `drawn_back` runs from 0 for the full frame to 1 for the thin one.
void curtains_draw_sides(const StageView *sight, float drawn_back);
void curtains_draw_valance(const StageView *sight, float drawn_back);
void curtains_draw_drop(const StageView *sight, float lowered, float hem_y);
