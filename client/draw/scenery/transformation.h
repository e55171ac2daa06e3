// A backdrop that changes with the stage's flats, so that it shows which of them are in.
#pragma once

#include "draw/scenery/stage_view.h"

// Draws the parallax layers of the view's own set while the day flats are in, and otherwise those of `other`.
void transformation_draw(const StageView *view, const Set *other);
