// The movement and the attack cycle that walking puppets share.
#pragma once

#include "sim/actor.h"

typedef struct {
    // One tick of POSE_ATTACK, from its first; false ends the attack.
    bool (*attack)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
    int32_t recover_ticks;
} WalkerStyle;

// Walks, hops, warns, attacks, recovers, staggers and falls. A style with no `attack` only walks.
void walker_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, WalkerStyle style);
// An attack that runs straight ahead until its time is up, a wall stops it, or its intent is the other way.
bool walker_charge(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
// How far it still goes once it begins to stop.
Fixed walker_skid_length(const Actor *actor, WalkerStyle style);
