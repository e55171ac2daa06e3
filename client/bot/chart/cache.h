// The charts of the stages seen so far. Bots on one thread may share one, so that each map is studied once.
#pragma once

#include "bot/chart/chart.h"

typedef struct ChartCache ChartCache;

// NULL if memory ran out.
ChartCache *chart_cache_create(void);
void chart_cache_destroy(ChartCache *cache);
// Surveys the stage the first time. The chart lasts as long as the cache. NULL if memory ran out.
const Chart *chart_cache_get(ChartCache *cache, const Rules *rules, const Tableau *tableau);
