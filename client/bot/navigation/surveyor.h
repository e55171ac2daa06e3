// A stand-in Tansy whom the survey puts on a spot and moves, to see where she ends up. For survey.c and
// leaps.c alone.
#pragma once

#include "bot/navigation/steering.h"

enum { LONGEST_MOVE_TICKS = 7 * TICKS_PER_SECOND };

typedef struct {
    const Rules *rules;
    NavGraph *graph;
    Tableau tableau;
    int32_t way_cap;
    bool out_of_memory;
} NavBuilder;

// How the machinery stands as a move begins, but for the deck that she is on.
typedef struct {
    int32_t tick;
    const NavPlatform *ferry; // or NULL
    int32_t ferry_stop;
    bool windy;
} Timing;

// Ways must be added in the order of the spots they leave. Of two between the same spots, the cheaper stays.
void builder_add_way(NavBuilder *builder, NavEdge edge);
void builder_stand_at(NavBuilder *builder, const NavNode *node, Timing timing);
// A tick at which the platform is at that stop.
int32_t builder_tick_at_stop(NavBuilder *builder, const NavPlatform *platform, int32_t phase);
// One tick of the machinery and of her real mover.
void builder_step(NavBuilder *builder, Steering *steering);
