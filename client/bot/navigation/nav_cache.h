// The charts of the stages seen so far. Bots on one thread may share one, so that each map is studied once.
#pragma once

#include "bot/navigation/nav_graph.h"

typedef struct NavCache NavCache;

// NULL if memory ran out.
NavCache *nav_cache_create(void);
void nav_cache_destroy(NavCache *cache);
// Surveys the stage the first time. The chart lasts as long as the cache. NULL if memory ran out.
const NavGraph *nav_cache_get(NavCache *cache, const Rules *rules, const Tableau *tableau);
