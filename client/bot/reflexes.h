// What sets one skill apart from another: how late it notices things, and how often it slips.
#pragma once

#include "base/random.h"
#include "sim/tableau.h"

enum { MEMORY_TICKS = 32 };

typedef struct {
    int32_t reaction_ticks;
    int32_t slips_per_thousand;
    int32_t misjudged_ticks; // its error, just now, in allowing for its own reaction time
    Random random;
    Tableau past[MEMORY_TICKS]; // oldest written over first
    int32_t remembered;         // since the stage or the view last jumped
} Reflexes;

void reflexes_remember(Reflexes *reflexes, const Tableau *tableau);
// The newest moment that it has had time to take in, or NULL just after a cut.
const Tableau *reflexes_noticed(const Reflexes *reflexes);
// Ask once for each decision.
bool reflexes_slip(Reflexes *reflexes);
// How far out a mistimed move is.
int32_t reflexes_mistiming(Reflexes *reflexes);
