// A player without hands: it is shown what a client is shown, and answers with what a keyboard would.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

typedef enum { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

typedef struct Bot Bot;

// The seed decides its mistakes. NULL if memory ran out.
Bot *bot_create(Skill skill, uint32_t seed);
void bot_destroy(Bot *bot);

// Call once for each tick, in every phase: it also passes scenes and picks tricks, but leaves an ending
// alone. The role may change between calls. `lag_ticks` is the caller's to fill in.
// The first call on each stage studies the map, and allocates.
Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role);
