// Pathfinding on the navigation graph. Dijkstra's algorithm, run backward from the goals, gives a flow field:
// each node's distance from the nearest goal, and the edge to take. So the bot needs no new search when it is
// knocked off its path.
#pragma once

#include "bot/navigation/nav_graph.h"
#include "bot/work_meter.h"

enum { UNREACHABLE = 1 << 24 };

typedef struct {
    // By node. Callers may read these.
    int32_t *distances; // the sum of edge costs, or UNREACHABLE
    int32_t *edges;     // NO_EDGE at a goal, and where there is no path
    int32_t *penalties; // see flow_field_penalise

    // Set these before computing.
    bool ferry_stalled;    // leaves out the edges that need a ferry to move
    bool uses_controls;    // includes the edges that need a lever or a counterweight worked first
    bool between_curtains; // leaves out the doors, and the nodes outside the set piece

    int32_t *heap, *heap_positions; // a binary heap of nodes by distance, and each node's position in it
    int32_t heap_count;
    int32_t *touched; // the nodes that have a distance or a penalty
    int32_t touched_count;
} FlowField;

// False if memory ran out; destroy it even then.
bool flow_field_create(FlowField *field, const NavGraph *graph);
void flow_field_destroy(FlowField *field);

// A search is: clear, add goals, compute. Its cost depends on the nodes that it reaches, not on the graph's
// size.
void flow_field_clear(FlowField *field);
// NO_NODE is ignored.
void flow_field_add_goal(FlowField *field, int32_t node);
// Uses only the doors that Tansy can open, and goes no further from the goals than `max_distance`. False if
// the meter ran out first: the nodes nearest to the goals are done, and another call continues.
bool flow_field_compute(FlowField *field, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                        int32_t max_distance, WorkMeter *meter);

// Makes the planner like the node less, until the field is cleared. Paths do not change. `penalty` is
// positive.
void flow_field_penalise(FlowField *field, int32_t node, int32_t penalty);
