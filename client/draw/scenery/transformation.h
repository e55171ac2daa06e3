// Scenery that changes with the stage's flats, so that it shows which of them are in.
#pragma once

#include "draw/scenery/stage_view.h"

typedef void (*SceneryPainter)(const StageView *view, const void *context);

// Calls `paint` with the view's own set while the day flats are in, and otherwise with `other`. During a
// change it is called for each strip of the view, clipped to it. With no `other`, nothing changes.
void transformation_paint(const StageView *view, const Set *other, SceneryPainter paint, const void *context);
// The edges between those strips.
void transformation_draw_seams(const StageView *view, const Set *other);
