// Chooses the hero bot's next move. It simulates the flow field's move against the forecast, and takes it if
// that is safe. Otherwise it simulates the other moves nearby, and takes the best.
#pragma once

#include "base/random.h"
#include "bot/hero/forecast.h"
#include "bot/hero/style.h"
#include "bot/navigation/pathfinding.h"
#include "bot/navigation/steering.h"

typedef struct {
    const Rules *rules;
    const NavGraph *graph;
    const FlowField *field;
    const Forecast *forecast;
    const Tableau *now;
    Style style;
    WorkMeter *meter; // once it runs out, only the flow field's move and staying put are considered
} PlannerInput;

// `node` is Tansy's, or NO_NODE in the air. `stalled_ticks` is how long she has made no progress: the longer
// that is, the more harm the bot will risk.
Steering planner_choose_move(const PlannerInput *input, int32_t node, int32_t stalled_ticks);
// The same during a move, which it keeps unless another is clearly better.
Steering planner_reconsider(const PlannerInput *input, Steering current, int32_t stalled_ticks);
// The flow field's next move from a node that has one. Along a floor, it covers up to `stride` slots.
NavMove planner_field_move(const NavGraph *graph, const FlowField *field, int32_t node, int32_t stride);
// A mistaken version of the move that was intended from `node`.
NavMove planner_wrong_move(const NavGraph *graph, int32_t node, NavMove intended, Random *random);
