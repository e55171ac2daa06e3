#include "base/random.h"

#include <assert.h>

// A Weyl sequence through an integer mixer, so that neighbouring seeds diverge at once.
uint32_t random_next(Random *random)
{
    random->state += 0x9E3779B9U;
    uint32_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 16)) * 0x85EBCA6BU;
    mixed = (mixed ^ (mixed >> 13)) * 0xC2B2AE35U;
    return mixed ^ (mixed >> 16);
}

int32_t random_below(Random *random, int32_t bound)
{
    assert(bound > 0);
    return (int32_t)(((uint64_t)random_next(random) * (uint32_t)bound) >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int32_t per_thousand)
{
    return random_below(random, 1000) < per_thousand;
}
