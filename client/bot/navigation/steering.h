// Turns a move into keys, tick by tick, steering by where Tansy really is.
#pragma once

#include "bot/navigation/nav_graph.h"
#include "sim/intent.h"

typedef struct {
    NavMove move;
    int32_t ticks;
    bool was_airborne; // she has been in the air
} Steering;

Intent steering_step(Steering *steering, const NavGraph *graph, const Rules *rules, const Tableau *tableau);
// The spot where the move has ended, well or badly, or NO_NODE while it goes on.
int32_t steering_end_node(const Steering *steering, const NavGraph *graph, const Rules *rules,
                          const Tableau *tableau);

// Staying on a spot.
NavMove nav_move_wait(const NavGraph *graph, int32_t node);
// The move to a place of `platform` near `x`, kept a step in from its ends.
NavMove nav_move_toward(const NavGraph *graph, const Rules *rules, const Tableau *tableau, MoveKind gait,
                        int32_t platform, Fixed x);
// Whether a platform might be reached from `at` through the air, leaving wind aside.
bool nav_in_jump_range(const Rules *rules, Point at, Box platform);
