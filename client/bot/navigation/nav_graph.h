// The navigation graph of a stage: a node for each position where Tansy can stand, and an edge for each move
// between two of them. nav_builder.h builds one.
//
// Nodes are grouped by platform. A platform has a row of slots, one tile apart. A moving platform's travel is
// divided into phases, and it has one node for each slot in each phase, so waiting on it is an edge too.
#pragma once

#include "sim/tableau.h"

enum { NO_NODE = -1, NO_EDGE = -1, NO_PLATFORM = -1 };

// A stretch of tile floor, a deck, the top of an updraught or of a spring's throw, or a ring to hang from.
typedef struct {
    int32_t thing; // the deck, wind, spring or ring; NO_THING for tile floor
    int32_t mover; // the outermost deck whose travel moves it, or NO_THING
    Point origin;  // the position of slot 0 before anything has moved
    Box sweep;     // everywhere it can be
    int32_t room;
    int32_t slot_count, phase_count;
    int32_t first_node;
    bool is_updraught; // Tansy can only stay here by gliding, or by bouncing on the spring below
    bool is_ring;
} NavPlatform;

// The kinds that stay in place come first, then those that start on the ground; the planner relies on that.
typedef enum {
    MOVE_WAIT,
    MOVE_DUCK,
    MOVE_WALK,  // and fall, if the floor ends
    MOVE_DRIFT, // walk off an edge, and glide; or leave a ring with the least swing that will do
    MOVE_DROP,  // through a board
    MOVE_HOP,   // a short jump
    MOVE_JUMP,
    MOVE_GLIDE,  // jump, and glide; or leave a ring with its highest swing
    MOVE_VAULT,  // jump straight up, and only then steer
    MOVE_PLUNGE, // come down with the parasol on the drum or the paper below, and then glide
    MOVE_USE,    // a door or a lever
    MOVE_KIND_COUNT
} MoveKind;

// How to move, and the slot to steer for.
typedef struct {
    MoveKind kind;
    int32_t platform, slot;
} NavMove;

typedef struct {
    int32_t from, to; // nodes
    int32_t cost;     // ticks, plus a penalty for risk
    int32_t door;     // the thing that it goes through, or NO_THING
    NavMove move;
    int32_t control; // what she must work first, or NO_THING: see NavGraph.thing_controls
} NavEdge;

typedef struct {
    int32_t platform, slot, phase;
    Point at;
    int32_t trapdoor; // the trapdoor under it, or NO_THING
    bool low_ceiling; // Tansy must duck here
    bool blocked;     // its deck is inside solid tiles in this phase; it has no edges
    int32_t first_edge, edge_count;
    int32_t first_incoming, incoming_count;
} NavNode;

// All zeros is an empty graph. The functions below need at least one node.
typedef struct {
    int32_t width, height; // in tiles
    int32_t platform_count, floor_count, node_count, edge_count;
    NavPlatform *platforms;   // the tile floors, by row and then column; then the machines, by thing
    NavNode *nodes;           // by platform, phase and slot
    NavEdge *edges;           // by the node that they leave
    int32_t *incoming;        // indices of the edges, by the node that they reach
    int32_t *tile_nodes;      // for each tile, the node on top of it, or NO_NODE
    int32_t *thing_platforms; // for each thing, its platform, or NO_PLATFORM
    // For each thing, what works it from elsewhere: a lever, or a counterweight to stand on. Or NO_THING.
    int32_t *thing_controls;
} NavGraph;

// Frees its arrays, and leaves it empty.
void nav_graph_clear(NavGraph *graph);

// These queries take the decks to be where `tableau` has them.
Point nav_slot_position(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                        int32_t slot);
int32_t nav_node_of_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         int32_t slot);
int32_t nav_nearest_slot(const NavGraph *graph, const Rules *rules, const Tableau *tableau, int32_t platform,
                         Fixed x);
// The node that a body stands on, or that Tansy hangs from; NO_NODE in the air.
int32_t nav_node_of_body(const NavGraph *graph, const Rules *rules, const Tableau *tableau, const Body *body);
// The first node straight below a point, or NO_NODE.
int32_t nav_node_below(const NavGraph *graph, const Rules *rules, const Tableau *tableau, Point point);

// Changes the tick or the deck's progress in `tableau`, so that the platform is in that phase.
void nav_pose_platform(const Rules *rules, Tableau *tableau, const NavPlatform *platform, int32_t phase);

// An iterator over the platforms near a point. Its cost does not depend on the size of the stage.
typedef struct {
    const NavGraph *graph;
    Point centre;
    Fixed range;
    int32_t next_floor;
    ThingList things;
} NavScan;

// The platforms whose sweep comes within `range` of `centre`, each way. `range` is at most VIEW_WIDTH.
NavScan nav_scan_begin(const NavGraph *graph, const Level *level, Point centre, Fixed range);
// In index order, and then NO_PLATFORM.
int32_t nav_scan_next(NavScan *scan);
