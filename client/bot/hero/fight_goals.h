// Where the hero bot wants to be in a set piece: within reach of a foe, or for a pacifist far from them all.
#pragma once

#include "bot/hero/belief.h"
#include "bot/hero/style.h"
#include "bot/navigation/pathfinding.h"

enum { FIGHT_GOAL_CAP = 16 };

typedef struct {
    FlowField field;
    int32_t nodes[FIGHT_GOAL_CAP]; // that the field leads to
    int32_t count;
    int32_t sighting_tick; // when it last saw a foe
} FightGoals;

// `here` is the node under Tansy, or NO_NODE.
void fight_goals_update(FightGoals *goals, const NavGraph *graph, const Rules *rules, const Belief *belief,
                        Style style, int32_t here, WorkMeter *meter);
