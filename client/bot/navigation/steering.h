// Steering: turns a move into keys, tick by tick, from where Tansy actually is.
#pragma once

#include "bot/navigation/nav_graph.h"
#include "sim/intent.h"

// How long a move that stays in place lasts.
enum { STEERING_WAIT_TICKS = 6 };

// A move in progress. Set `move`, and perhaps `via` or `by_springs`, and leave the rest zero.
typedef struct {
    NavMove move;
    Point via; // unless it is (0, 0), she first glides in rising air here until she is this high
    int32_t ticks;
    bool was_airborne;
    int32_t first_ring; // that she hung from as it began, or NO_THING
    bool by_springs;    // it first climbs the actors that are springs
    int32_t plunges_on; // the drum or the paper that a MOVE_PLUNGE has yet to strike, or NO_THING
} Steering;

// The keys for the next tick.
Intent steering_step(Steering *steering, const NavGraph *graph, const Rules *rules, const Tableau *tableau);
// For a simulation that does not run her weapons: begins and ends her plunge, and tears paper in her way.
void steering_pretend_attacks(const Rules *rules, Tableau *tableau, Intent steering);
// The node where the move has ended, whether or not that was its aim; NO_NODE while it continues.
int32_t steering_end_node(const Steering *steering, const NavGraph *graph, const Rules *rules,
                          const Tableau *tableau);

// The move that stays on `node`.
NavMove nav_move_wait(const NavGraph *graph, int32_t node);
// The move to the slot of `platform` that is nearest to `x`, avoiding the end slots if there are others.
NavMove nav_move_toward(const NavGraph *graph, const Rules *rules, const Tableau *tableau, MoveKind kind,
                        int32_t platform, Fixed x);
// Whether a jump and a glide from `from` might reach `target`, ignoring walls and wind.
bool nav_in_jump_range(const Rules *rules, Point from, Box target);
