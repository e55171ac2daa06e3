// The hero bot's prediction of the actors that it can see. It starts from what the bot perceived a reaction
// time ago, and assumes that each actor keeps doing what it was doing: a client cannot see their AI.
#pragma once

#include "bot/work_meter.h"
#include "sim/behaviour.h"

enum { FORECAST_TICKS = 90, FORECAST_ACTOR_CAP = 16 };

typedef struct {
    Box box;
    int32_t pose;
    bool touches;    // touching it hurts
    bool vulnerable; // it is on stage, has health, and is not armoured
} ForecastStep;

typedef struct {
    const ActorType *type;
    Actor actor; // as the bot believes it is now
    Box sweep;   // of all its steps
    ForecastStep steps[FORECAST_TICKS];
} ForecastActor;

typedef struct {
    int32_t tick;           // of the first step
    int32_t perceived_tick; // it includes nothing that others did after this
    FightPhase fight_phase;
    int32_t count;
    ForecastActor actors[FORECAST_ACTOR_CAP];
} Forecast;

// Extrapolates `perceived`, which may be NULL, to now plus `timing_error_ticks`, and onward. From `now` it
// takes only the effects of Tansy's own hits. If that is too much work, the actors stand still for the rest.
void forecast_update(Forecast *forecast, const Rules *rules, const Tableau *perceived, const Tableau *now,
                     int32_t timing_error_ticks, WorkMeter *meter);
// `now`, without the triggers that are too recent for the bot to have noticed.
void forecast_known_state(const Forecast *forecast, const Tableau *now, Tableau *known);

// Past the end of the forecast, this gives the last step.
static inline const ForecastStep *forecast_step_at(const Forecast *forecast, const ForecastActor *other,
                                                   int32_t tick)
{
    return &other->steps[clamp_i32(tick - forecast->tick, 0, FORECAST_TICKS - 1)];
}

// Hitting a harmless puppet costs Jeers.
static inline bool forecast_is_harmless(const ForecastActor *other)
{
    return other->type->jeers > 0;
}
