// The charts of the stages seen so far. Bots on one thread may share one, so that each map is studied once.
#pragma once

#include "bot/chart.h"

typedef struct Atlas Atlas;

// NULL if memory ran out.
Atlas *atlas_create(void);
void atlas_destroy(Atlas *atlas);
// Surveys the stage the first time. The chart lasts as long as the atlas. NULL if memory ran out.
const Chart *atlas_chart(Atlas *atlas, const Rules *rules, const Tableau *tableau);
