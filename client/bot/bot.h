// A computer player of either part: it is shown what a client is shown, and answers with what a keyboard
// would.
#pragma once

#include "bot/chart/cache.h"
#include "sim/intent.h"

typedef enum { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

// Ways for an Understudy to try to ruin the show, with which the rules are tested.
typedef enum {
    SPOILER_NONE,
    SPOILER_CAMP_CHALK_MARK,
    SPOILER_HOLD_METRONOME,
    SPOILER_BLOCK_DOOR,
    SPOILER_DROP_BODIES,
    SPOILER_SPAM_CUES,
    SPOILER_STALL,
    SPOILER_COUNT
} Spoiler;

typedef struct Bot Bot;

// The seed decides its mistakes. NULL if memory ran out.
Bot *bot_create(Skill skill, uint32_t seed);
// The same, for one of many that study each stage only once. `charts` must outlive it.
Bot *bot_create_sharing(ChartCache *charts, Skill skill, uint32_t seed);
// NULL is fine.
void bot_destroy(Bot *bot);
void bot_spoil(Bot *bot, Spoiler spoiler);
// As the hero, it has stalled on this stage and thought in vain. It goes on trying now and then.
bool bot_stumped(const Bot *bot);

// Call once for each tick, in every phase: it also passes scenes and picks tricks, but leaves an ending
// alone. The role may change between calls. `lag_ticks` is the caller's to fill in.
// The first call on each stage studies the map, and allocates; so does a hero who has stalled.
Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role);
