// A computer player, for either role. It sees only what a client sees, and answers with keys.
#pragma once

#include "bot/hero/style.h"
#include "bot/navigation/nav_builder.h"
#include "bot/understudy/technique.h"
#include "sim/intent.h"

typedef enum { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];
extern const char *const STYLE_NAMES[STYLE_COUNT];

// Ways for an Understudy to try to ruin the match. Tests use them to check that the rules prevent it.
typedef enum {
    GRIEFING_NONE,
    GRIEFING_CAMP_CHALK_MARK,
    GRIEFING_HOLD_BOSS,
    GRIEFING_BLOCK_DOOR,
    GRIEFING_DROP_BODIES,
    GRIEFING_SPAM_CUES,
    GRIEFING_STALL,
    GRIEFING_HIDE_BODY,
    GRIEFING_FLY_HIGH,
    GRIEFING_FEINT,
    GRIEFING_HOLD_ATTACK,
    GRIEFING_TURTLE,
    GRIEFING_JUGGLE,
    GRIEFING_CYCLE_BODIES,
    GRIEFING_KEEP_CASTING,
} Griefing;

// A hero's work budget: this much for each tick, of which it may save up this much for a hard decision.
// The shipped stages need at most about a third of it.
enum { BOT_WORK_PER_TICK = 6 * WORK_PER_MS, BOT_WORK_BURST = 20 * WORK_PER_MS };

typedef struct Bot Bot;

// The seed decides its mistakes. NULL if memory ran out.
Bot *bot_create(Skill skill, uint32_t seed);
// The same, with a cache that other bots may share. The cache must outlive the bot.
Bot *bot_create_with_cache(NavCache *nav_cache, Skill skill, uint32_t seed);
// NULL is allowed.
void bot_destroy(Bot *bot);
// Before another match, whose clock and epochs begin again. It keeps its settings and its graphs.
void bot_forget_match(Bot *bot);
// For comparing ways to play the Understudy. Its skill has a technique of its own, and no habit.
void bot_set_technique(Bot *bot, Technique technique);
void bot_set_habit(Bot *bot, Habit habit);
void bot_set_griefing(Bot *bot, Griefing griefing);
// For when it plays the hero. The default is STYLE_CAREFUL.
void bot_set_style(Bot *bot, Style style);
// Says how far behind its own body the others are shown, as a person gets used to their connection.
void bot_set_delay(Bot *bot, float others_delay_ms);
// Says how many heroes share its cache, so that together they spend no longer on a graph each tick than one.
void bot_set_cache_users(Bot *bot, int32_t count);

// Call once for each tick, in every phase: it also skips scenes and picks tricks, but does nothing at an
// ending. The role may change between calls. The caller fills in `lag_ticks`.
//
// It returns quickly on any stage: a hero builds the stage's navigation graph over as many calls as that
// takes. It allocates while it does, and when it has stalled.
Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role);
// In a live game, call this before each frame's ticks. Only the first two of them then add to the work
// budget, so that the bot does not slow down a machine that is already behind.
void bot_begin_frame(Bot *bot);
// Builds a slice of the graph without playing, and returns whether the bot is ready. A caller that can hold
// the game until then gets play that does not depend on what was in the cache.
bool bot_prepare(Bot *bot, const Rules *rules, const Tableau *tableau, Role role);

// Whether the hero has stalled, and its search found no route. It retries once a minute.
bool bot_is_stuck(const Bot *bot);
// Whether the hero is playing by that search, which makes no mistakes.
bool bot_is_searching(const Bot *bot);
// How far the Tansy of `tableau`, which is of the stage being played, is from the end of the hero's route, in
// about ticks. UNREACHABLE if she is in the air, or the hero knows no route from there.
int32_t bot_route_distance(const Bot *bot, const Rules *rules, const Tableau *tableau);
// By every bot_play so far.
Work bot_work_spent(const Bot *bot);
