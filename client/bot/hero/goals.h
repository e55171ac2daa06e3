// Where the hero wants to be: the exit, or something on the way to it.
#pragma once

#include "bot/hero/forecast.h"
#include "bot/navigation/pathfinding.h"

typedef struct {
    FlowField main_field;   // to the exit, or to the keys that it needs
    FlowField detour_field; // to `spot`
    int32_t items, cut;     // as they were when `onward` was found
    bool needs_items;
    int32_t node;                    // NO_NODE unless she has an errand
    int32_t thing;                   // that the errand is for, or NO_THING
    int32_t since;                   // the tick when she set out for it
    bool overhead;                   // at her goal, she must jump for it
    uint32_t abandoned[SPENT_WORDS]; // a bit for each thing that took too long to fetch
} Goals;

// False if memory ran out; destroy it even so.
bool goals_create(Goals *goals, const NavGraph *graph);
void goals_destroy(Goals *goals);

// Thinks again, standing at `spot`.
void goals_update(Goals *goals, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                  const Forecast *forecast, int32_t node);
FlowField *goals_flow_field(Goals *goals);
