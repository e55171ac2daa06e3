// Where the hero bot wants to go. Its route leads to the exit, or to the keys that the exit needs. A detour
// leads to something nearby: paste, a chalk mark, a lever, a crank, a key's bearer, or its place in a boss
// fight.
#pragma once

#include "bot/hero/forecast.h"
#include "bot/navigation/pathfinding.h"

typedef enum { ROUTE_SEARCH_NONE, ROUTE_SEARCH_EXIT, ROUTE_SEARCH_ITEMS } RouteSearch;

typedef struct {
    FlowField route_field;
    int32_t items, cut; // the Tableau's when the route was last searched for
    bool needs_items;   // the route leads to items, since the exit is out of reach
    RouteSearch search; // in progress; on a large stage it takes several calls
    int32_t next_thing; // the next that the search will test for being a goal

    FlowField detour_field;
    int32_t detour_node;             // NO_NODE if there is no detour
    int32_t detour_thing;            // what it is for, or NO_THING
    int32_t detour_tick;             // when it began
    uint32_t abandoned[SPENT_WORDS]; // a bit for each thing that took too long to fetch

    int32_t weighed; // the counterweight that she has taken all the way out, until it is back
    bool overhead;   // at the goal's node, Tansy must jump to reach it
} Goals;

// False if memory ran out; destroy it even then.
bool goals_create(Goals *goals, const NavGraph *graph);
void goals_destroy(Goals *goals);

// Chooses the goal for Tansy standing at `node`. False if the meter ran out before the route was found.
bool goals_update(Goals *goals, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                  const Forecast *forecast, int32_t node, WorkMeter *meter);
// Whether it sees a boss that ends the stage, and that Tansy can hurt.
bool goals_boss_in_sight(const Forecast *forecast);
// Whether the view is on the area of a boss that is reached from a foothold or from above. It may be hidden.
bool goals_in_boss_arena(const Rules *rules, const Tableau *tableau);
// Whether it has come to a lever that the route needs pulled.
bool goals_lever_at_hand(const Goals *goals, const Rules *rules, const Tableau *tableau);
// The detour's if there is one, or else the route's.
FlowField *goals_flow_field(Goals *goals);
