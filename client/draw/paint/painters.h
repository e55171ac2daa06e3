// Threads that share a frame's bands. A band is small enough to stay in a processor's cache.
#pragma once

#include "draw/paint/mark.h"

typedef struct Painters Painters;

// NULL if memory runs out.
Painters *painters_create(void);
void painters_destroy(Painters *painters);
// fill_band for the whole surface, on as many processors as help. It returns when all are filled.
void painters_fill(Painters *painters, SDL_Surface *surface, const Mark *marks, int count);
