// What sets one skill apart from another: how late it notices things, and how often it slips.
#pragma once

#include "base/random.h"
#include "sim/tableau.h"

enum { REFLEX_HISTORY_TICKS = 32 };

typedef struct {
    int32_t reaction_ticks;
    int32_t mistakes_per_thousand;
    int32_t timing_error_ticks; // its error, just now, in allowing for its own reaction time
    Random random;
    Tableau history[REFLEX_HISTORY_TICKS]; // oldest written over first
    int32_t history_count;                 // since the stage or the view last jumped
} Reflexes;

void reflexes_observe(Reflexes *reflexes, const Tableau *tableau);
// The newest moment that it has had time to take in, or NULL just after a cut.
const Tableau *reflexes_perceived(const Reflexes *reflexes);
// Ask once for each decision.
bool reflexes_roll_mistake(Reflexes *reflexes);
// How far out a mistimed move is.
int32_t reflexes_roll_mistiming_ticks(Reflexes *reflexes);
