// The backcloth, and the layers of scenery before it.
#pragma once

#include "draw/set/sight.h"

void flats_draw(const Sight *sight);
