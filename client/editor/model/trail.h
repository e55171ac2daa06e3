// A path of the hero's feet on the map: from a test play, a proof, or a simulated jump.
#pragma once

#include "editor/model/coords.h"
#include "sim/tableau.h"

typedef struct {
    Coord at;
    bool joined; // to the previous point; false after a door or a lost life
} TrailPoint;

// All zeros is empty.
typedef struct {
    TrailPoint *points;
    int32_t count, capacity;
} Trail;

// `origin` is the Level's. A point close to the previous one is skipped.
void trail_add(Trail *trail, Point feet, Point origin);
void trail_free(Trail *trail);
// Replaces the trail with a full running jump from `feet`, played by the real sim until she lands or falls.
// `direction` is -1 or 1.
void trail_simulate_jump(Trail *trail, const Rules *rules, const Tableau *stage, Coord feet,
                         int32_t direction, bool glides);
