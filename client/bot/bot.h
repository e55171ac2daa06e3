// A computer player of either part: it is shown what a client is shown, and answers with what a keyboard
// would.
#pragma once

#include "bot/navigation/nav_cache.h"
#include "sim/intent.h"

typedef enum { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

// Ways for an Understudy to try to ruin the show, with which the rules are tested.
typedef enum {
    GRIEFING_NONE,
    GRIEFING_CAMP_CHALK_MARK,
    GRIEFING_HOLD_BOSS,
    GRIEFING_BLOCK_DOOR,
    GRIEFING_DROP_BODIES,
    GRIEFING_SPAM_CUES,
    GRIEFING_STALL,
    GRIEFING_COUNT
} Griefing;

typedef struct Bot Bot;

// The seed decides its mistakes. NULL if memory ran out.
Bot *bot_create(Skill skill, uint32_t seed);
// The same, for one of many that study each stage only once. `charts` must outlive it.
Bot *bot_create_with_cache(NavCache *nav_cache, Skill skill, uint32_t seed);
// NULL is fine.
void bot_destroy(Bot *bot);
void bot_set_griefing(Bot *bot, Griefing griefing);
// As the hero, it has stalled on this stage and thought in vain. It goes on trying now and then.
bool bot_is_stuck(const Bot *bot);

// Call once for each tick, in every phase: it also passes scenes and picks tricks, but leaves an ending
// alone. The role may change between calls. `lag_ticks` is the caller's to fill in.
// The first call on each stage studies the map, and allocates; so does a hero who has stalled.
Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role);
