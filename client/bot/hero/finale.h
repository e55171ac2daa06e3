// Where to be against the Metronome.
#pragma once

#include "bot/chart/chart.h"
#include "bot/hero/forecast.h"

// At its key when it has run down, and otherwise somewhere high enough to jump over it from.
// NO_SPOT if she sees no Metronome.
int32_t finale_spot(const Chart *chart, const Rules *rules, const Tableau *tableau, const Forecast *forecast);
