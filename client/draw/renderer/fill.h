// Filling marks without a GPU. SDL's own software renderer neither smooths a turned texture nor survives a
// large one, and Mesa's is several times too slow.
#pragma once

#include "draw/renderer/draw_list.h"

// Clears the band to ink, and draws what of the marks falls in it. `surface` has 32-bit pixels in xRGB order.
// Several threads may fill different bands at once.
void fill_band(SDL_Surface *surface, SDL_Rect band, const DrawCommand *commands, int count);
