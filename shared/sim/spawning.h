// Which actors exist. Puppets wake near the view and sleep away from it; machines and the audience add more.
#pragma once

#include "sim/server_state.h"

// Releases what machines are due to release, and wakes and puts to sleep.
void spawning_step(const Rules *rules, Tableau *tableau, ServerState *server);
// The audience throws darts while Jeers are high, and a bouquet after every so much Applause.
void spawning_throw_from_audience(const Rules *rules, Tableau *tableau, ServerState *server);

// For a cut: removes every actor and trigger, and then spawns the puppets near the new view.
void spawning_remove_all(const Rules *rules, Tableau *tableau, ServerState *server);
void spawning_populate(const Rules *rules, Tableau *tableau, ServerState *server);

// The view, and the margin round it within which puppets wake.
Box spawning_active_area(const Rules *rules, const Tableau *tableau);
// Spawns an actor of that type at a thing, with the thing's temperament. NULL if there is no room for it.
Actor *spawning_spawn_at(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index,
                         int32_t type);
// Makes a new puppet harmless while it is lowered into view.
void spawning_begin_entrance(Tableau *tableau, Actor *actor);
// Every type that can appear on this stage.
ActorTypeSet spawning_possible_types(const Rules *rules);
