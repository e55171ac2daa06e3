// The movement and the attack cycle that walking puppets share.
#pragma once

#include "sim/actor.h"

typedef struct {
    // One tick of POSE_ATTACK, from its first; false ends the attack.
    bool (*attack)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
    int32_t recover_ticks;
    // The same for its second move, if it has one.
    bool (*second)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
    // Moves it for this tick in place of falling and walking, if it returns true.
    bool (*move)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
} WalkerStyle;

// Walks, hops, warns, attacks, recovers, staggers and falls. A style with no `attack` only walks.
void walker_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, WalkerStyle style);
// How fast it goes when it is not strolling. A played body is quicker.
Fixed walker_speed(const Rules *rules, const Tableau *tableau, const Actor *actor);
Fixed walker_charge_speed(const Rules *rules, const Tableau *tableau, const Actor *actor);
// An attack that runs straight ahead until its time is up, a wall stops it, or its intent is the other way.
bool walker_charge(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
// How far it still goes once it begins to stop.
Fixed walker_skid_length(const Actor *actor, WalkerStyle style);
