// Chooses the hero bot's next move in a fight. It takes the move toward its goal if that does no harm,
// and otherwise the best of a few ways to stand, run and jump.
#pragma once

#include "bot/hero/fight_lookahead.h"
#include "bot/navigation/pathfinding.h"

typedef struct {
    const Rules *rules;
    const NavGraph *graph;
    const FlowField *field;
    const Belief *beliefs; // one for each Guess; only the first is read unless it is in doubt
    Style style;
    int32_t fruitless_ticks; // since a foe last lost card: the longer that is, the more harm it will risk
    WorkMeter *meter;        // once it runs out, only the flow field's move and staying put are considered
} FightInput;

// `node` is Tansy's, or NO_NODE in the air.
Steering fight_planner_choose_move(const FightInput *input, int32_t node);
// The same during a move, which it keeps unless another is clearly better.
Steering fight_planner_reconsider(const FightInput *input, int32_t node, Steering current);
