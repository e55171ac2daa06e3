// Which things may be near a body. The level's grids answer by everywhere that a thing can ever be, which for
// a deck that travels far is most of the stage. The server also keeps a short list of what is near the view
// now.
#pragma once

#include "sim/tableau.h"

enum { NEARBY_CAP = 512 };

// A cache: no result of the sim depends on it. All zeros is empty.
struct NearbyThings {
    int32_t since, cut; // when it was made
    Point centre;
    int32_t count; // NEARBY_CAP if there are too many to list
    int32_t things[NEARBY_CAP];
};

// Call it at the start of each tick.
void broad_phase_update(const Rules *rules, const Tableau *tableau, NearbyThings *nearby);

// As level_floors_near and level_things_close, but a list may also hold things of other kinds.
ThingList broad_phase_floors(const Rules *rules, Point point);
ThingList broad_phase_close(const Rules *rules, Point point);
