// Counts what is on a scenario's stage, such as the missiles of one attack.
#pragma once

#include "sim/actor.h"
#include "support/scenario.h"

// Those that face `way`, or with 0 all of them.
static inline int32_t scenario_count_actors(Scenario *scenario, const char *name, int32_t way)
{
    const Actor *actors = scenario_tableau(scenario)->actors;
    int32_t count = 0;
    for (const Actor *actor = actors; actor < actors + ACTOR_CAP; actor++)
        count += actor_active(actor) &&
                 actor_type(&scenario->rules, actor) == scenario_type(scenario, name) &&
                 (way == 0 || actor->facing == way);
    return count;
}

static inline bool scenario_has_a_ripple_each_way(Scenario *scenario)
{
    return scenario_count_actors(scenario, "ripple", -1) == 1 &&
           scenario_count_actors(scenario, "ripple", 1) == 1;
}
