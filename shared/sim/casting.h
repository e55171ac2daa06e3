// Casting: the Understudy fills the slots of the next set piece with puppets and machines, within a purse.
// The stage's own cast is free, and the purse pays for whatever costs more.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// Offers the stage's own cast for `piece`, which may be NO_THING. If it is already being cast, nothing
// changes.
void casting_begin(const Rules *rules, Tableau *tableau, int32_t piece);
// One tick of the Understudy's keys while it is open. Left and right move the cursor, and with it whatever is
// being carried; up and down change what is in the slot; the context button picks that up or puts it down.
void casting_step(const Rules *rules, Tableau *tableau, Intent intent);

// The rest need a set piece that is being cast.

// The thing that a slot stands for: its index, and the Thing itself.
int32_t casting_thing(const Rules *rules, const Tableau *tableau, int32_t slot);
const Thing *casting_slot_thing(const Rules *rules, const Tableau *tableau, int32_t slot);
// The type of the puppet in a slot, or NO_ACTOR_TYPE if it is empty or a machine's.
int32_t casting_puppet(const Rules *rules, const Tableau *tableau, int32_t slot);
// Whether the type may be cast at all: it has been met, or is in the stage's own cast.
bool casting_offers(const Rules *rules, const Tableau *tableau, int32_t type);
// The cost of `slots`, which are as in Casting. Each repeat of a puppet that the Understudy adds costs more
// than the last.
int32_t casting_cost(const Rules *rules, int32_t piece, const int32_t slots[CAST_SLOT_CAP]);
// The most that the cast may cost.
int32_t casting_budget(const Rules *rules, const Tableau *tableau);
// What is left of that.
int32_t casting_coins_left(const Rules *rules, const Tableau *tableau);
