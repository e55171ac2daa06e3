// What all actors share.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// Corks fly with their centres this far above the Corker's feet.
enum { CORK_HIGH_HEIGHT = PX(70), CORK_LOW_HEIGHT = PX(22) };

static inline const Part *actor_part(const Rules *rules, const Actor *actor)
{
    return &rules->cast->parts[actor->part];
}

// Neither an empty slot nor on its way off.
static inline bool actor_standing(const Actor *actor)
{
    return actor->id != 0 && actor->pose < POSE_FOLDED;
}

static inline int32_t actor_pose_ticks(const Tableau *tableau, const Actor *actor)
{
    return tableau->tick - actor->pose_since;
}

Box actor_box(const Rules *rules, const Actor *actor);
// Whether touching it costs Tansy anything in that pose.
bool actor_pose_touches(const Part *part, int32_t pose);
// A speed, and a wait, at the pace of this house. Warnings are never shortened.
Fixed actor_paced_speed(const Rules *rules, const Tableau *tableau, Fixed speed);
int32_t actor_paced_ticks(const Rules *rules, const Tableau *tableau, int32_t ticks);

// NULL if the stage is full. The last few slots are kept for missiles.
Actor *actor_send_on(const Rules *rules, Tableau *tableau, int32_t part, Point at, int32_t facing);
void actor_pose(const Tableau *tableau, Actor *actor, Pose pose);
// The one mover, whoever the intent comes from.
void actor_step(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
// Takes card from it, knocks it along `push` (-1, 0 or 1), and folds it if none is left.
void actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, int32_t damage, int32_t push);
