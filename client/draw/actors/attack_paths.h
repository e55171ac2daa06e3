// Where the attacks that are being warned of will go, found by running the sim ahead on a copy of the frame.
// So a warning cannot disagree with its attack, and a new foe needs no drawing code.
#pragma once

#include "client/net/frame.h"
#include "draw/geometry.h"

enum { ATTACK_PATH_CAP = 24, ATTACK_POINT_CAP = 128 };

// The way that a puppet, or a missile, goes while it attacks.
typedef struct {
    int32_t owner; // the slot of the actor that makes the attack
    int32_t type;  // of what travels
    int point_count;
    Vec points[ATTACK_POINT_CAP]; // of its middle, on the map
    bool lands;                   // it ends by coming down on a floor
    Vec landing;
} AttackPath;

typedef struct {
    int count;
    AttackPath paths[ATTACK_PATH_CAP];
    bool hangs[ACTOR_CAP]; // it cannot fly, and yet it warns from the air without falling
} AttackPaths;

// For each actor that is warning, or is in the air in mid-attack. It supposes that Tansy stays where she is,
// and that nobody holds, steers or stops the attack. An attack that goes nowhere has no path.
void attack_paths_trace(AttackPaths *forecast, const Frame *frame);
