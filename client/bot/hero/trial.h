// A move played through in the hero's head, with her real mover and her forecast of everyone else.
#pragma once

#include "bot/chart/course.h"
#include "bot/chart/pilot.h"
#include "bot/hero/forecast.h"

// All that she knows as she decides.
typedef struct {
    const Rules *rules;
    const Chart *chart;
    const Course *course;
    const Forecast *forecast;
    const Tableau *now;
} Outlook;

// Harm is weighed in ticks of progress.
enum { HARM_OF_FALLING = 20000 };

typedef struct {
    int32_t spot; // where it ends, or NO_SPOT
    int32_t ticks;
    int32_t harm; // during it, and for a moment after if she then stood still
} Trial;

// Gives up once the harm passes `harm_limit`.
Trial trial_run(const Outlook *outlook, Pilot pilot, int32_t harm_limit);
