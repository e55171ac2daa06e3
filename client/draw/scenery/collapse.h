// The theatre falling away. As Tansy enters a room whose set is `behind` another, that other stands in front
// of it with the curtains, and comes down piece by piece. It is a function of the time since she entered.
#pragma once

#include "draw/scenery/stage_view.h"

// The ticks since it began; or COLLAPSE_TICKS or more, if it is over or there is none.
enum { COLLAPSE_TICKS = 280 };
float collapse_ticks(const StageView *view);

// `view->set` is the one that falls.
void collapse_draw_scenery(const StageView *view, float ticks);
void collapse_draw_curtains(const StageView *view, float ticks);
// How much of the footlights and the audience is left, from 1 to 0.
float collapse_front_left(float ticks);
