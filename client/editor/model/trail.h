// A way that Tansy has gone, or could go, as her feet on the map.
#pragma once

#include "editor/model/area.h"
#include "sim/tableau.h"

typedef struct {
    Coord at;
    bool joined; // to the step before; not so after a door or a new take
} Footstep;

// All zeros is empty.
typedef struct {
    Footstep *steps;
    int32_t count, capacity;
} Trail;

// `origin` is the Level's. Steps that hardly move are passed over.
void trail_add(Trail *trail, Point feet, Point origin);
void trail_free(Trail *trail);
// Replaces it with a full running jump from `feet`, as the sim itself plays it, until she lands or falls.
// `way` is -1 or 1.
void trail_leap(Trail *trail, const Rules *rules, const Tableau *stage, Coord feet, int32_t way, bool glides);
