// Seeded random numbers: the same seed gives the same sequence everywhere.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t state; // any value is a good seed
} Random;

uint32_t random_next(Random *random);
// From 0 to bound - 1; `bound` is positive.
int32_t random_below(Random *random, int32_t bound);
// From low to high, both included.
int32_t random_between(Random *random, int32_t low, int32_t high);
bool random_chance(Random *random, int32_t per_thousand);
