// Where to be against the Metronome.
#pragma once

#include "bot/hero/forecast.h"
#include "bot/navigation/nav_graph.h"

// At its key when it has run down, and otherwise somewhere high enough to jump over it from.
// NO_NODE if she sees no Metronome.
int32_t finale_spot(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                    const Forecast *forecast);
