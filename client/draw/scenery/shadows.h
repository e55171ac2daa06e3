// Lamps behind the sheet, and the shadows that they throw on it.
#pragma once

#include "draw/scenery/stage_view.h"

void lamp_draw_glow(const ObjectView *lamp);
void lamp_draw(const ObjectView *lamp);
// From its lamp to each end, so that it is plain which lamp moves it.
void shadow_draw_rays(const ObjectView *shadow);
void shadow_draw(const ObjectView *shadow);
