#include "bot/navigation/pathfinding.h"

#include <stdlib.h>

bool flow_field_create(FlowField *field, const NavGraph *graph)
{
    // One block holds all five arrays.
    size_t nodes = (size_t)graph->node_count + 1;
    int32_t *block = calloc(5 * nodes, sizeof *block);
    *field = (FlowField){0};
    if (!block)
        return false;
    *field = (FlowField){.distances = block,
                         .edges = block + nodes,
                         .penalties = block + 2 * nodes,
                         .heap = block + 3 * nodes,
                         .heap_places = block + 4 * nodes};
    flow_field_clear(field, graph);
    return true;
}

void flow_field_destroy(FlowField *field)
{
    free(field->distances);
    *field = (FlowField){0};
}

void flow_field_clear(FlowField *field, const NavGraph *graph)
{
    field->heap_count = 0;
    for (int32_t node = 0; node < graph->node_count; node++) {
        field->distances[node] = UNREACHABLE;
        field->edges[node] = NO_EDGE;
        field->penalties[node] = 0;
    }
}

static void heap_put(FlowField *field, int32_t place, int32_t node)
{
    field->heap[place] = node;
    field->heap_places[node] = place;
}

static int32_t heap_distance(const FlowField *field, int32_t place)
{
    return field->distances[field->heap[place]];
}

static int32_t heap_take(FlowField *field)
{
    int32_t nearest = field->heap[0];
    int32_t last = field->heap[--field->heap_count];
    int32_t place = 0;
    for (int32_t child = 1; child < field->heap_count; child = 2 * place + 1) {
        if (child + 1 < field->heap_count && heap_distance(field, child + 1) < heap_distance(field, child))
            child++;
        if (heap_distance(field, child) >= field->distances[last])
            break;
        heap_put(field, place, field->heap[child]);
        place = child;
    }
    heap_put(field, place, last);
    return nearest;
}

static void bring_nearer(FlowField *field, int32_t node, int32_t distance, int32_t edge)
{
    if (distance >= field->distances[node])
        return;
    int32_t place = field->distances[node] == UNREACHABLE ? field->heap_count++ : field->heap_places[node];
    field->distances[node] = distance;
    field->edges[node] = edge;
    for (; place > 0 && heap_distance(field, (place - 1) / 2) > distance; place = (place - 1) / 2)
        heap_put(field, place, field->heap[(place - 1) / 2]);
    heap_put(field, place, node);
}

void flow_field_add_goal(FlowField *field, int32_t node, int32_t distance)
{
    if (node != NO_NODE)
        bring_nearer(field, node, distance, NO_EDGE);
}

static bool can_open(const Rules *rules, const Tableau *tableau, int32_t door)
{
    int32_t needs = rules->level->things[door].item;
    return needs == ITEM_NONE || thing_spent(tableau, door) || run_has_item(&tableau->run, needs);
}

// Whether it counts on a ferry going on, or being somewhere else.
static bool moves_ferry(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                        const NavEdge *edge)
{
    const NavNode *to = &graph->nodes[edge->to];
    if (rules->level->things[graph->platforms[to->platform].mover].drive != DRIVE_FERRY)
        return false;
    int32_t phase = graph->nodes[nav_node_of_slot(graph, rules, tableau, to->platform, to->slot)].phase;
    return edge->move.kind == MOVE_WAIT || abs_i32(to->phase - phase) > 1;
}

void flow_field_compute(FlowField *field, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                        int32_t limit)
{
    while (field->heap_count > 0 && heap_distance(field, 0) <= limit) {
        int32_t nearest = heap_take(field);
        const NavNode *node = &graph->nodes[nearest];
        for (int32_t i = 0; i < node->incoming_count; i++) {
            int32_t index = graph->incoming[node->first_incoming + i];
            const NavEdge *edge = &graph->edges[index];
            if (field->ferry_stalled && moves_ferry(graph, rules, tableau, edge))
                continue;
            if (edge->door == NO_THING || can_open(rules, tableau, edge->door))
                bring_nearer(field, edge->from, field->distances[nearest] + edge->cost, index);
        }
    }
}
