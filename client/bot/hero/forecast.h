// Where the hero bot expects each actor that it can see to be, on each of the next ticks. It is made once for
// all the moves that the planner tries, so the actors do not answer them.
#pragma once

#include "bot/hero/belief.h"

enum { FORECAST_TICKS = 90, FORECAST_ACTOR_CAP = 16 };

typedef struct {
    Box box;
    int32_t pose;
    bool touches;    // touching it hurts
    bool vulnerable; // it is on stage, has health, and is not armoured
    bool pricks;     // the parasol would hurt Tansy instead
} ForecastStep;

typedef struct {
    const ActorType *type;
    Actor actor;  // as the bot believes it is now
    bool guarded; // the first blow will not stop it
    Box sweep;    // of all its steps
    ForecastStep steps[FORECAST_TICKS];
} ForecastActor;

typedef struct {
    int32_t tick;           // of the first step
    int32_t perceived_tick; // it includes nothing that others did after this
    FightPhase fight_phase;
    int32_t count;
    ForecastActor actors[FORECAST_ACTOR_CAP];
} Forecast;

// If that is too much work, the actors stand still for the rest.
void forecast_update(Forecast *forecast, const Rules *rules, const Reflexes *reflexes, const Tableau *now,
                     WorkMeter *meter);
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
