// Draws machines. A few have drawing code here, because their look depends on their size or surroundings.
#pragma once

#include "draw/scenery/stage_view.h"

// NULL where that kind of machine draws nothing on that layer.
ObjectDraw *machine_draw_function(int32_t kind, DrawLayer layer);
