// The path of a puppet that swings on a rope: a parabola that fills its area.
#pragma once

#include "sim/actor.h"
#include "sim/decks.h"

// Its feet, `time` into a swing out to the right and back that takes `period`.
static inline Point swing_place(const Rules *rules, const Tableau *tableau, const Actor *actor, int32_t time,
                                int32_t period)
{
    const ActorType *type = actor_type(rules, actor);
    Box area = thing_box(rules, tableau, actor->thing);
    Fixed reach = max_i32((area.right - area.left - type->width) / 2, 1);
    Fixed lift = max_i32(area.bottom - area.top - type->height, 0);
    Fixed aside = wave_at(time, period, reach);
    Fixed rise = scale_i32(scale_i32(lift, aside, reach), aside, reach);
    return (Point){box_centre(area).x + aside, area.bottom - rise};
}
