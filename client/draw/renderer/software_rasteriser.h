// Threads that share a frame's bands. A band is small enough to stay in a processor's cache.
#pragma once

#include "draw/renderer/draw_list.h"

typedef struct Rasteriser Rasteriser;

// NULL if memory runs out.
Rasteriser *rasteriser_create(void);
void rasteriser_destroy(Rasteriser *rasteriser);
// fill_band for the whole surface, on as many processors as help. It returns when all are filled.
void rasteriser_draw(Rasteriser *rasteriser, SDL_Surface *surface, const DrawCommand *commands, int count);
