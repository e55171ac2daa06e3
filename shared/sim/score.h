// The audience: Applause and its chains, Jeers, and what they throw.
#pragma once

#include "sim/stage.h"

// Returns what was given, with the chain's multiplier.
int32_t score_add_applause(Tableau *tableau, int32_t applause);
// The same, but it lengthens the chain first.
int32_t score_add_combo(const Rules *rules, Tableau *tableau, int32_t applause);
void score_end_combo(Tableau *tableau);
void score_add_jeers(const Rules *rules, Tableau *tableau, int32_t jeers, Point at);
// Returns how many Jeers were taken back.
int32_t score_remove_jeers(const Rules *rules, Tableau *tableau);
// The Understudy's reward, if there is one on stage.
void score_add_notices(Tableau *tableau, int32_t notices);

// Darts while the house is hostile, and a bouquet each time that it has been pleased enough.
void house_throw(const Rules *rules, Tableau *tableau, ServerState *server);
