// How far every spot of a chart is from a goal, and the way to take from it: Dijkstra's search, run
// backward from the goals.
#pragma once

#include "bot/navigation/nav_graph.h"

enum { UNREACHABLE = 1 << 24, NO_EDGE = -1 };

typedef struct {
    int32_t *distances; // for each spot, in the cost of ways; UNREACHABLE if no way leads there
    int32_t *edges;     // for each spot; NO_EDGE at a goal
    int32_t *penalties; // for each spot: grows while she is stuck there, so that she tries elsewhere
    int32_t *heap, *heap_places;
    int32_t heap_count;
    bool ferry_stalled; // set before spreading: standing on a ferry leads nowhere
} FlowField;

// False if memory ran out; destroy it even so.
bool flow_field_create(FlowField *field, const NavGraph *graph);
void flow_field_destroy(FlowField *field);

// Clear, add goals, then spread.
void flow_field_clear(FlowField *field, const NavGraph *graph);
void flow_field_add_goal(FlowField *field, int32_t node, int32_t distance);
// Goes through only the doors that she can open, and no further from the goals than `limit`.
void flow_field_compute(FlowField *field, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                        int32_t limit);
