// How bots bound their computation. They count work instead of reading a clock, so that a seed gives the same
// play on any machine.
#pragma once

#include "sim/tableau.h"

// One unit is about 10 ns: the cost of examining one tile, thing or edge.
typedef int64_t Work;

enum { WORK_PER_MS = 100000 };

// A long computation adds what it does to `spent`, and stops soon after that reaches `limit`.
typedef struct {
    Work spent, limit;
} WorkMeter;

#define WORK_UNLIMITED ((WorkMeter){.limit = INT64_MAX})

// A token bucket: allows `work` more, but saves up no more than `burst`. An overrun is paid back first.
static inline void work_refill(WorkMeter *meter, Work work, Work burst)
{
    meter->limit = meter->limit + work < meter->spent + burst ? meter->limit + work : meter->spent + burst;
}

static inline bool work_remains(const WorkMeter *meter)
{
    return meter->spent < meter->limit;
}

// Moving one body for one tick. The mover tests every floor and wind near the body.
static inline Work work_of_body_tick(const Level *level, Point feet)
{
    return 12 + 3 * level_floors_near(level, feet).count + level_things_close(level, feet).count / 4;
}

// Moving Tansy and every actor for one tick.
static inline Work work_of_all_bodies_tick(const Level *level, const Tableau *tableau)
{
    Work work = work_of_body_tick(level, tableau->tansy.body.at);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        work += actor->id != 0 ? work_of_body_tick(level, actor->body.at) : 0;
    return work;
}

// One stage_step, which also visits the things around the view.
static inline Work work_of_stage_tick(const Level *level, const Tableau *tableau)
{
    return 50 + work_of_all_bodies_tick(level, tableau) +
           level_things_around(level, tableau->tansy.body.at).count;
}

// Finding the first floor under a point.
static inline Work work_of_node_below(const Level *level, Point point)
{
    return level->height / 2 + 2 * level_things_close(level, point).count;
}
