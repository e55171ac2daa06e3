// Where the hero expects everyone to be. She starts from what she noticed a moment ago, and supposes that
// each puppet carries on as it was going; she cannot know its mind.
#pragma once

#include "sim/tableau.h"

enum { FORECAST_TICKS = 90, FORECAST_ACTOR_CAP = 16 };

typedef struct {
    Box box;
    bool touches;
    bool vulnerable; // to a blow
} ForecastStep;

typedef struct {
    const ActorType *part;
    Actor actor; // as she believes it is now
    Box sweep;
    ForecastStep steps[FORECAST_TICKS];
} ForecastActor;

typedef struct {
    int32_t tick;           // that the first stance is for
    int32_t perceived_tick; // nothing that others did later is in it
    Beat beat;
    int32_t count;
    ForecastActor actors[FORECAST_ACTOR_CAP];
} Forecast;

// `noticed` may be NULL. Of `now` she uses only the effect of her own blows. She carries what she noticed
// forward to now, and `misjudged_ticks` too far.
void forecast_update(Forecast *forecast, const Rules *rules, const Tableau *perceived, const Tableau *now,
                     int32_t misjudged_ticks);
// `now`, without the machines that were set off too lately for her to know.
void forecast_known_state(const Forecast *forecast, const Tableau *now, Tableau *believed);

// Past the forecast's end, the last one.
static inline const ForecastStep *forecast_step_at(const Forecast *forecast, const ForecastActor *figure,
                                                   int32_t tick)
{
    return &figure->steps[clamp_i32(tick - forecast->tick, 0, FORECAST_TICKS - 1)];
}

static inline bool forecast_is_harmless(const ForecastActor *figure)
{
    return figure->part->jeers > 0;
}
