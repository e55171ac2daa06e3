#include "bot/navigation/nav_builder.h"

#include "bot/navigation/leaps.h"
#include "sim/machinery.h"

#include <stdlib.h>

enum { DOOR_COST = 60, FIRST_WAY_CAP = 1024 };

static void add_walks(NavBuilder *builder, int32_t from)
{
    const NavNode *node = &builder->graph->nodes[from];
    const TansyTuning *tansy = &builder->rules->tuning->tansy;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t slot = node->slot + side;
        if (slot < 0 || slot >= builder->graph->platforms[node->platform].slot_count)
            continue;
        Fixed speed = node->low_ceiling || node[side].low_ceiling ? tansy->crawl_speed : tansy->run_speed;
        builder_add_way(
            builder, (NavEdge){from, from + side, TILE / speed, NO_THING, {MOVE_WALK, node->platform, slot}});
    }
}

// Standing still, until a deck has carried her on or a trapdoor has let her down.
static void add_ride(NavBuilder *builder, int32_t from)
{
    const NavGraph *graph = builder->graph;
    const Level *level = builder->rules->level;
    const NavNode *node = &graph->nodes[from];
    const NavPlatform *platform = &graph->platforms[node->platform];
    Steering steering = {.move = nav_move_wait(graph, from)};
    if (platform->is_updraught ||
        (platform->mover == NO_THING && level->things[node->trapdoor].period_ticks == 0))
        return;
    builder_stand_at(builder, node, (Timing){.tick = builder_tick_at_stop(builder, platform, node->phase)});
    int32_t to = from;
    while ((to == from || to == NO_NODE) && steering.ticks < LONGEST_MOVE_TICKS &&
           builder->tableau.tansy.state == TANSY_ON_STAGE) {
        builder_step(builder, &steering);
        to = nav_node_of_body(graph, builder->rules, &builder->tableau, &builder->tableau.tansy.body);
    }
    builder_add_way(builder, (NavEdge){from, to, steering.ticks, NO_THING, steering.move});
}

static int32_t spot_of_door(NavBuilder *builder, int32_t door)
{
    builder_stand_at(builder, &builder->graph->nodes[0], (Timing){.tick = 1});
    Point feet = box_feet(builder->rules->level->things[door].box);
    return nav_node_below(builder->graph, builder->rules, &builder->tableau, feet);
}

static void add_doors(NavBuilder *builder, int32_t from)
{
    const NavNode *node = &builder->graph->nodes[from];
    ThingList near = level_things_close(builder->rules->level, node->at);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t index = near.things[i];
        const Thing *door = &builder->rules->level->things[index];
        if (door->kind == THING_DOOR && door->link != NO_THING &&
            thing_enabled(builder->rules, &builder->tableau, index) && spot_of_door(builder, index) == from)
            builder_add_way(builder, (NavEdge){from,
                                               spot_of_door(builder, door->link),
                                               DOOR_COST,
                                               index,
                                               {MOVE_DOOR, node->platform, node->slot}});
    }
}

// A counting sort of the ways, by the spot that each reaches.
static bool list_arrivals(NavGraph *graph)
{
    graph->incoming = calloc((size_t)graph->edge_count + 1, sizeof *graph->incoming);
    if (!graph->incoming)
        return false;
    for (int32_t edge = 0; edge < graph->edge_count; edge++)
        graph->nodes[graph->edges[edge].to].incoming_count++;
    int32_t listed = 0;
    for (int32_t node = 0; node < graph->node_count; node++)
        graph->nodes[node].first_incoming = listed += graph->nodes[node].incoming_count;
    for (int32_t edge = 0; edge < graph->edge_count; edge++)
        graph->incoming[--graph->nodes[graph->edges[edge].to].first_incoming] = edge;
    return true;
}

NavGraph *nav_graph_build(const Rules *rules, const Tableau *tableau)
{
    NavBuilder builder = {
        .rules = rules, .tableau.run.second_house = tableau->run.second_house, .way_cap = FIRST_WAY_CAP};
    NavGraph *graph = builder.graph = nav_graph_create(rules, &builder.tableau);
    if (!graph)
        return NULL;
    graph->edges = calloc((size_t)builder.way_cap, sizeof *graph->edges);
    for (int32_t from = 0; graph->edges && from < graph->node_count; from++) {
        NavNode *node = &graph->nodes[from];
        node->first_edge = graph->edge_count;
        if (node->blocked)
            continue;
        add_walks(&builder, from);
        add_ride(&builder, from);
        add_doors(&builder, from);
        for (int32_t platform = 0; platform < graph->platform_count && !node->low_ceiling; platform++)
            if (platform != node->platform)
                leaps_try(&builder, from, platform);
        node->edge_count = graph->edge_count - node->first_edge;
    }
    if (!graph->edges || builder.out_of_memory || !list_arrivals(graph)) {
        nav_graph_destroy(graph);
        return NULL;
    }
    return graph;
}
