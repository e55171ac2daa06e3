// The frame round the stage: footlights, side curtains, valance and the drop curtain.
#pragma once

#include "draw/set/sight.h"

// The valance is opaque this far down, and the thin frame lifts it by this much.
enum { VALANCE_DEPTH = 50, VALANCE_LIFT = 34 };

// The light that the footlights throw up the flats, and the shade of the curtains on them.
void proscenium_light_flats(const Sight *sight);
void proscenium_draw_footlights(const Sight *sight);
// `drawn_back` runs from 0 for the full frame to 1 for the thin one.
void proscenium_draw_curtains(const Sight *sight, float drawn_back);
void proscenium_draw_valance(const Sight *sight, float drawn_back);
void proscenium_draw_drop(const Sight *sight, float lowered, float hem_y);
