// Capital letters in any alphabet, whichever locale the player has.
#pragma once

#include <stdint.h>

typedef struct Capitals Capitals;

// NULL if the system has no such table. The other two take NULL, and then know only A to Z.
Capitals *capitals_load(void);
void capitals_free(Capitals *capitals);
uint32_t capitals_of(Capitals *capitals, uint32_t letter);
