// The human limits that make up a skill: reaction time, and how often the bot makes a mistake.
#pragma once

#include "base/random.h"
#include "sim/tableau.h"

enum { REFLEX_HISTORY_TICKS = 32 };

typedef struct {
    int32_t reaction_ticks;
    int32_t mistakes_per_thousand;
    int32_t timing_error_ticks; // its current error in compensating for its reaction time
    int32_t delay_ticks; // of its connection: an attack reaches Tansy this much later, and it aims to suit
    Random random;
    Tableau history[REFLEX_HISTORY_TICKS]; // a ring buffer
    int32_t history_count;                 // ticks observed since the last cut or new stage
} Reflexes;

void reflexes_observe(Reflexes *reflexes, const Tableau *tableau);
// The state one reaction time ago, or NULL just after a cut.
const Tableau *reflexes_perceived(const Reflexes *reflexes);
// For what the bot itself did then. NULL if that is before a cut, or too long ago.
const Tableau *reflexes_ticks_ago(const Reflexes *reflexes, int32_t ticks);
// Call once for each decision.
bool reflexes_roll_mistake(Reflexes *reflexes);
// How early or late a mistimed move is.
int32_t reflexes_roll_mistiming_ticks(Reflexes *reflexes);
