// Scoring: Applause (Tansy's points) and its combos, Jeers (her penalties), and Notices (the Understudy's
// points).
#pragma once

#include "sim/tableau.h"

// Returns what was given, with the combo's multiplier.
int32_t score_add_applause(Tableau *tableau, int32_t applause);
// The same, but it extends the combo first.
int32_t score_add_combo(const Rules *rules, Tableau *tableau, int32_t applause);
void score_end_combo(Tableau *tableau);
void score_add_jeers(const Rules *rules, Tableau *tableau, int32_t jeers, Point at);
// Returns how many Jeers were taken back.
int32_t score_remove_jeers(const Rules *rules, Tableau *tableau);
// The Understudy's reward, if there is one on stage.
void score_add_notices(const Rules *rules, Tableau *tableau, int32_t notices);
// For harm or a shove that was their doing: a take that she loses soon afterwards earns them Notices.
void score_blame_understudy(Tableau *tableau);
void score_add_to_purse(const Rules *rules, Tableau *tableau, int32_t coins);
