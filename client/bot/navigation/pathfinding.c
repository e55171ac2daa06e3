#include "bot/navigation/pathfinding.h"

#include "sim/set_piece.h"

#include <assert.h>
#include <stdlib.h>

enum { ARRAY_COUNT = 6, WORK_PER_NODE = 5 };

static void reset_node(FlowField *field, int32_t node)
{
    field->distances[node] = UNREACHABLE;
    field->edges[node] = NO_EDGE;
    field->penalties[node] = 0;
}

bool flow_field_create(FlowField *field, const NavGraph *graph)
{
    *field = (FlowField){0};
    size_t length = (size_t)graph->node_count + 1;
    int32_t *block = calloc(ARRAY_COUNT * length, sizeof *block);
    if (!block)
        return false;
    *field = (FlowField){.distances = block,
                         .edges = block + length,
                         .penalties = block + 2 * length,
                         .heap = block + 3 * length,
                         .heap_positions = block + 4 * length,
                         .touched = block + 5 * length};
    for (int32_t node = 0; node < graph->node_count; node++)
        reset_node(field, node);
    return true;
}

void flow_field_destroy(FlowField *field)
{
    free(field->distances);
    *field = (FlowField){0};
}

void flow_field_clear(FlowField *field)
{
    field->heap_count = 0;
    while (field->touched_count > 0)
        reset_node(field, field->touched[--field->touched_count]);
}

// Call before giving the node a distance or a penalty.
static void touch(FlowField *field, int32_t node)
{
    if (field->distances[node] == UNREACHABLE && field->penalties[node] == 0)
        field->touched[field->touched_count++] = node;
}

void flow_field_penalise(FlowField *field, int32_t node, int32_t penalty)
{
    assert(penalty > 0);
    touch(field, node);
    field->penalties[node] += penalty;
}

static void heap_put(FlowField *field, int32_t position, int32_t node)
{
    field->heap[position] = node;
    field->heap_positions[node] = position;
}

static int32_t heap_distance(const FlowField *field, int32_t position)
{
    return field->distances[field->heap[position]];
}

static int32_t heap_pop_nearest(FlowField *field)
{
    int32_t nearest = field->heap[0];
    int32_t last = field->heap[--field->heap_count];
    int32_t position = 0;
    for (int32_t child = 1; child < field->heap_count; child = 2 * position + 1) {
        if (child + 1 < field->heap_count && heap_distance(field, child + 1) < heap_distance(field, child))
            child++;
        if (heap_distance(field, child) >= field->distances[last])
            break;
        heap_put(field, position, field->heap[child]);
        position = child;
    }
    heap_put(field, position, last);
    return nearest;
}

static void relax(FlowField *field, int32_t node, int32_t distance, int32_t edge)
{
    if (distance >= field->distances[node])
        return;
    int32_t position =
        field->distances[node] == UNREACHABLE ? field->heap_count++ : field->heap_positions[node];
    touch(field, node);
    field->distances[node] = distance;
    field->edges[node] = edge;
    for (; position > 0 && heap_distance(field, (position - 1) / 2) > distance; position = (position - 1) / 2)
        heap_put(field, position, field->heap[(position - 1) / 2]);
    heap_put(field, position, node);
}

void flow_field_add_goal(FlowField *field, int32_t node)
{
    if (node != NO_NODE)
        relax(field, node, 0, NO_EDGE);
}

static bool can_open(const Rules *rules, const Tableau *tableau, int32_t door)
{
    int32_t key = rules->level->things[door].item;
    return key == ITEM_NONE || thing_spent(tableau, door) || run_has_item(&tableau->run, key);
}

// Whether the edge rides a ferry, or lands on one somewhere other than where it is.
static bool needs_ferry_to_move(const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                                const NavEdge *edge)
{
    const NavNode *to = &graph->nodes[edge->to];
    if (rules->level->things[graph->platforms[to->platform].mover].drive != DRIVE_FERRY)
        return false;
    int32_t phase = graph->nodes[nav_node_of_slot(graph, rules, tableau, to->platform, to->slot)].phase;
    return edge->move.kind == MOVE_WAIT || abs_i32(to->phase - phase) > 1;
}

bool flow_field_compute(FlowField *field, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                        int32_t max_distance, WorkMeter *meter)
{
    Box bounds = set_piece_bounds(rules, tableau);
    while (field->heap_count > 0 && heap_distance(field, 0) <= max_distance) {
        if (!work_remains(meter))
            return false;
        int32_t nearest = heap_pop_nearest(field);
        const NavNode *node = &graph->nodes[nearest];
        meter->spent += WORK_PER_NODE + node->incoming_count;
        for (int32_t i = 0; i < node->incoming_count; i++) {
            int32_t index = graph->incoming[node->first_incoming + i];
            const NavEdge *edge = &graph->edges[index];
            if (field->ferry_stalled && needs_ferry_to_move(graph, rules, tableau, edge))
                continue;
            if (edge->control != NO_THING && !field->uses_controls)
                continue;
            Fixed x = graph->nodes[edge->from].at.x;
            if (field->between_curtains && (edge->door != NO_THING || x < bounds.left || x > bounds.right))
                continue;
            if (edge->door == NO_THING || can_open(rules, tableau, edge->door))
                relax(field, edge->from, field->distances[nearest] + edge->cost, index);
        }
    }
    return true;
}
