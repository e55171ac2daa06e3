// Finds the edges that leave one node, by simulating moves with the sim's own mover. nav_builder.c runs it.
//
// Trying every platform in range from every node would cost the square of the number of platforms, and each
// simulated tick costs more among many decks too. So a node tries a limited number of targets. If it has more
// in range, it is crowded, and its moves are simulated without the machines that they do not involve. Such an
// edge may be wrong; the hero bot checks each move in the whole stage before making it.
#pragma once

#include "bot/navigation/nav_graph.h"
#include "bot/work_meter.h"

enum { NODE_EDGE_CAP = 256, SHORTLIST_CAP = 48 };

// The nearest few of the platforms or things that were offered, in the order offered.
typedef struct {
    struct {
        int32_t index;
        Fixed distance;
    } entries[SHORTLIST_CAP];
    int32_t count, limit;
    bool overflowed;
} Shortlist;

typedef struct {
    // The result for the current node: the cheapest edge found to each other node.
    NavEdge edges[NODE_EDGE_CAP];
    int32_t edge_count;

    // The rest is private.
    const NavGraph *graph;
    const int32_t *door_nodes;
    Tableau tableau;
    int32_t node;
    Shortlist machines; // those around the node that may affect a jump
    int32_t targets[SHORTLIST_CAP], target_count;
    bool crowded;
    int32_t target, timing; // the next to try
    bool controlled;        // and whether to try it with its control worked
} EdgeFinder;

// The graph has its platforms and nodes. `door_nodes` gives, by thing, the node in front of each door.
void edge_finder_init(EdgeFinder *finder, const NavGraph *graph, const int32_t *door_nodes,
                      bool second_house);
// Finds the node's walks, rides and doors, and chooses the platforms to jump to.
void edge_finder_begin_node(EdgeFinder *finder, const Rules *rules, int32_t node, WorkMeter *meter);
// Tries one platform at one timing. False if there was none left to try, and the node's edges are complete.
bool edge_finder_step(EdgeFinder *finder, const Rules *rules, WorkMeter *meter);

// Whether it is a wind that blows by itself, or for a lever.
bool nav_is_usable_wind(const NavGraph *graph, const Level *level, int32_t thing);
