// Physics and collision: how any body moves among tiles, decks and trapdoors. It never ends inside a solid
// tile.
#pragma once

#include "data/units.h"
#include "sim/tableau.h"

// Nothing may cross a whole tile in a tick. The first is the most that data may ask for, and the second the
// most that a spring may throw Tansy at.
enum { TOP_SPEED = PX(SPEED_LIMIT) / TICKS_PER_SECOND, TOP_THROW_SPEED = TILE - PX(1) };

typedef struct {
    Fixed width, height;
    Fixed nudge;   // how far a corner may push it aside instead of stopping it
    bool dropping; // through the board that it is on
} Mover;

typedef struct {
    bool wall;
    Fixed landing_speed; // 0 unless it came down from the air
} Collision;

// Carries it with its deck, then moves it by its own speed.
Collision body_move(const Rules *rules, const Tableau *tableau, Body *body, Mover mover);
// The same, through everything.
void body_fly(const Rules *rules, const Tableau *tableau, Body *body);
// Adds a tick of gravity to its speed, and does not move it.
void body_fall(const Rules *rules, Body *body);

// Whether it stands on a board, or on a deck with no drive of its own.
bool body_can_drop(const Rules *rules, const Body *body);
// Whether it has sunk into a drop, or below its room.
bool body_in_pit(const Rules *rules, const Tableau *tableau, const Body *body);
// Whether something to stand on has its top at that point.
bool body_floor_at(const Rules *rules, const Tableau *tableau, Point point);
