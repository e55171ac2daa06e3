#include "bot/navigation/surveyor.h"

#include "sim/machinery.h"
#include "sim/tansy.h"

#include <stdlib.h>

enum { TRAPDOOR_COST = 4 };

void builder_add_way(NavBuilder *builder, NavEdge edge)
{
    NavGraph *graph = builder->graph;
    if (edge.to == NO_NODE || edge.to == edge.from || graph->nodes[edge.to].blocked)
        return;
    edge.cost += graph->nodes[edge.to].trapdoor != NO_THING ? TRAPDOOR_COST : 0;
    for (int32_t i = graph->edge_count - 1; i >= 0 && graph->edges[i].from == edge.from; i--)
        if (graph->edges[i].to == edge.to) {
            if (edge.cost < graph->edges[i].cost)
                graph->edges[i] = edge;
            return;
        }
    if (graph->edge_count == builder->way_cap) {
        NavEdge *more = realloc(graph->edges, 2 * (size_t)builder->way_cap * sizeof *more);
        builder->out_of_memory |= !more;
        if (!more)
            return;
        graph->edges = more;
        builder->way_cap *= 2;
    }
    graph->edges[graph->edge_count++] = edge;
}

void builder_stand_at(NavBuilder *builder, const NavNode *node, Timing timing)
{
    Tableau *tableau = &builder->tableau;
    const NavPlatform *platform = &builder->graph->platforms[node->platform];
    for (int32_t gear = 0; gear < DRIVEN_DECK_CAP; gear++)
        tableau->decks[gear] = (DeckProgress){0};
    if (timing.ferry)
        nav_pose_platform(builder->rules, tableau, timing.ferry, timing.ferry_stop);
    nav_pose_platform(builder->rules, tableau, platform, node->phase);
    tableau->tick = timing.tick;
    tableau->room = platform->room;
    Point at = nav_slot_position(builder->graph, builder->rules, tableau, node->platform, node->slot);
    Body body = {.at = at, .footing = FOOTING_SOLID};
    if (platform->is_updraught)
        body.footing = FOOTING_AIR;
    else if (platform->thing != NO_THING)
        body = (Body){.at = at, .footing = FOOTING_DECK, .deck = platform->thing};
    else if (level_tile(builder->rules->level, tile_of(at.x), tile_of(at.y)) == TILE_BOARD)
        body.footing = FOOTING_BOARD;
    tableau->tansy = (Tansy){.body = body, .facing = 1, .gliding = platform->is_updraught};
}

int32_t builder_tick_at_stop(NavBuilder *builder, const NavPlatform *platform, int32_t phase)
{
    builder->tableau.tick = 1;
    nav_pose_platform(builder->rules, &builder->tableau, platform, phase);
    return builder->tableau.tick;
}

void builder_step(NavBuilder *builder, Steering *steering)
{
    Intent intent = steering_step(steering, builder->graph, builder->rules, &builder->tableau);
    machinery_step(builder->rules, &builder->tableau);
    tansy_move(builder->rules, &builder->tableau, intent);
}
