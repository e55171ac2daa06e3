// Booing: a puppet of a set piece's cast that keeps out of the fight is taken off, so that nobody can stall.
#pragma once

#include "sim/actor.h"
#include "sim/server_state.h"

// From now on it can be booed off. If it already can, its time is left as it is.
void booing_start(const Rules *rules, const Tableau *tableau, Actor *actor);
// For each active actor, on the server. Being near Tansy, being hurt or attacking her starts its time again.
// Attacks and pursuit alone keep it on for at most BOO_LIMIT_TIMES the usual time.
void booing_step(const Rules *rules, Tableau *tableau, Actor *actor, Mind *mind);

enum { BOO_LIMIT_TIMES = 3 };
