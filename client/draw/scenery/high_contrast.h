// High-contrast mode: a plain backdrop, and a line along every surface that can be stood on.
#pragma once

#include "draw/scenery/stage_view.h"

void high_contrast_draw_backdrop(const StageView *view);
void high_contrast_draw_floors(const StageView *view, bool veils_open);
