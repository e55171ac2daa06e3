// Where the hero expects everyone to be. She starts from what she noticed a moment ago, and supposes that
// each puppet carries on as it was going; she cannot know its mind.
#pragma once

#include "sim/tableau.h"

enum { FORECAST_TICKS = 90, FIGURE_CAP = 16 };

typedef struct {
    Box box;
    bool touches;
    bool open; // to a blow
} ForecastStep;

typedef struct {
    const Part *part;
    Actor actor; // as she believes it is now
    Box sweep;
    ForecastStep stances[FORECAST_TICKS];
} ForecastBody;

typedef struct {
    int32_t tick;         // that the first stance is for
    int32_t noticed_tick; // nothing that others did later is in it
    Beat beat;
    int32_t count;
    ForecastBody figures[FIGURE_CAP];
} Forecast;

// `noticed` may be NULL. Of `now` she uses only the effect of her own blows. She carries what she noticed
// forward to now, and `misjudged_ticks` too far.
void forecast_make(Forecast *forecast, const Rules *rules, const Tableau *noticed, const Tableau *now,
                   int32_t misjudged_ticks);
// `now`, without the machines that were set off too lately for her to know.
void forecast_believe(const Forecast *forecast, const Tableau *now, Tableau *believed);

// Past the forecast's end, the last one.
static inline const ForecastStep *figure_stance(const Forecast *forecast, const ForecastBody *figure,
                                                int32_t tick)
{
    return &figure->stances[clamp_i32(tick - forecast->tick, 0, FORECAST_TICKS - 1)];
}

static inline bool figure_harmless(const ForecastBody *figure)
{
    return figure->part->jeers > 0;
}
