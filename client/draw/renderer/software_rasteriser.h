// Draws a draw list without a GPU. SDL's own software renderer does not filter a rotated texture and crashes
// on a large one, and Mesa's is several times too slow.
#pragma once

#include "draw/renderer/draw_list.h"

typedef struct Rasteriser Rasteriser;

// Starts a worker thread for each further processor, where threads are available. NULL if memory runs out.
Rasteriser *rasteriser_create(void);
void rasteriser_destroy(Rasteriser *rasteriser);
// Clears `surface`, which has 32-bit xRGB pixels, and draws the commands in order. The result is complete on
// return, and does not depend on the number of threads.
void rasteriser_draw(Rasteriser *rasteriser, SDL_Surface *surface, const DrawCommand *commands, int count);
