// Builds the navigation graph of each stage, in slices, and keeps it. The work grows in proportion to the
// size of the stage, and the graph is the same however the work is sliced.
#pragma once

#include "bot/navigation/nav_graph.h"
#include "bot/work_meter.h"

// These keep a graph under about 200 MB.
enum { NAV_NODE_CAP = 1 << 20, NAV_EDGE_CAP = 1 << 22 };

// Bots on one thread may share a cache, so that each graph is built once.
typedef struct NavCache NavCache;

// NULL if memory ran out.
NavCache *nav_cache_create(void);
// NULL is allowed.
void nav_cache_destroy(NavCache *cache);

// The graph of the stage being played, which lasts as long as the cache. If it is not complete yet, this
// builds as much as the meter allows, and returns NULL unless that completes it. The graph is empty if it
// would exceed a cap, or if memory ran out.
const NavGraph *nav_cache_get(NavCache *cache, const Rules *rules, const Tableau *tableau, WorkMeter *meter);
