// What a bot makes of a map: a graph whose nodes (spots) are everywhere Tansy can stand, and whose edges
// (ways) are the moves between them.
#pragma once

#include "sim/tableau.h"

enum { NO_NODE = -1, NO_PLATFORM = -1 };

// A level run of standing places, a tile apart: floor, a deck, or the crest of an updraught.
typedef struct {
    int32_t thing; // its deck or wind, or NO_THING
    int32_t mover; // the deck whose travel moves it, or NO_THING
    Point origin;  // her feet at its first place, before anything has moved
    Box sweep;     // everywhere it can be
    int32_t room;
    int32_t slot_count;
    int32_t phase_count; // the mover's travel is cut into this many
    int32_t first_node;
    bool is_updraught; // she can only hover here, gliding
} NavPlatform;

typedef enum {
    MOVE_WAIT,
    MOVE_DUCK,
    MOVE_WALK,  // and fall, if the floor ends
    MOVE_DRIFT, // walk off, and glide
    MOVE_DROP,  // through a board
    MOVE_HOP,
    MOVE_JUMP,
    MOVE_GLIDE,
    MOVE_VAULT, // straight up, and only then across
    MOVE_DOOR,
    MOVE_KIND_COUNT
} MoveKind;

// A way of going, and the place to steer for.
typedef struct {
    MoveKind kind;
    int32_t platform, slot;
} NavMove;

typedef struct {
    int32_t from, to; // spots
    int32_t cost;     // ticks, with something added for risk
    int32_t door;     // the thing that it goes through, or NO_THING
    NavMove move;
} NavEdge;

// One place of a platform, at one stop of its travel.
typedef struct {
    int32_t platform, slot, phase;
    Point at;
    int32_t trapdoor; // the trapdoor under it, or NO_THING
    bool low_ceiling; // she must duck here
    bool blocked;     // its deck is passing through something solid
    int32_t first_edge, edge_count;
    int32_t first_incoming, incoming_count;
} NavNode;

typedef struct {
    int32_t width, height;
    int32_t platform_count, node_count, edge_count;
    NavPlatform *platforms;
    NavNode *nodes;
    NavEdge *edges;           // by the spot they leave
    int32_t *incoming;        // the same ways, by the spot they reach
    int32_t *tile_nodes;      // the spot on top of each tile
    int32_t *thing_platforms; // for each thing
} NavGraph;

// Finds the platforms and spots; nav_graph_build adds the rest. NULL if memory ran out.
NavGraph *nav_graph_create(const Rules *rules, const Tableau *tableau);
void nav_graph_destroy(NavGraph *graph);

// Where a place is, and which spot it is, with the machinery as it stands.
Point nav_slot_position(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                        int32_t slot);
int32_t nav_node_of_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         int32_t slot);
// The place of a platform that is nearest to `x`.
int32_t nav_nearest_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         Fixed x);
// The spot that a body stands on, or NO_NODE in the air.
int32_t nav_node_of_body(const NavGraph *graph, const Rules *rules, const Tableau *tableau, const Body *body);
// The first spot under a point, or NO_NODE.
int32_t nav_node_below(const NavGraph *graph, const Rules *rules, const Tableau *tableau, Point point);
// Sets the machinery so that the platform is at that stop.
void nav_pose_platform(const Rules *rules, Tableau *tableau, const NavPlatform *platform, int32_t phase);
