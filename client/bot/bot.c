#include "bot/bot.h"

#include "bot/hero/fallback_search.h"
#include "bot/hero/hero_bot.h"
#include "bot/understudy/griefer.h"
#include "bot/understudy/understudy_bot.h"

#include <stdlib.h>

const char *const SKILL_NAMES[SKILL_COUNT] = {"idle", "novice", "average", "expert"};

// These stand for people, so they are never tuned: the stages and the cast are.
static const struct {
    int32_t reaction_ms, slips_per_thousand;
} SKILLS[SKILL_COUNT] = {[SKILL_NOVICE] = {400, 100}, [SKILL_AVERAGE] = {280, 40}, [SKILL_EXPERT] = {180, 5}};

enum { ORDER_EVERY_TICKS = 30 };

struct Bot {
    Skill skill;
    Griefing griefing;
    NavCache *nav_cache, *own_nav_cache;
    int32_t ticks;
    uint16_t held;
    Reflexes reflexes;
    HeroBot hero;
    FallbackSearch fallback;
    UnderstudyBot understudy;
};

Bot *bot_create_with_cache(NavCache *nav_cache, Skill skill, uint32_t seed)
{
    Bot *bot = nav_cache ? calloc(1, sizeof *bot) : NULL;
    if (!bot)
        return NULL;
    bot->skill = skill;
    bot->nav_cache = nav_cache;
    bot->reflexes.reaction_ticks = (SKILLS[skill].reaction_ms * TICKS_PER_SECOND + 500) / 1000;
    bot->reflexes.mistakes_per_thousand = SKILLS[skill].slips_per_thousand;
    bot->reflexes.random.state = random_next(&(Random){seed});
    return bot;
}

Bot *bot_create(Skill skill, uint32_t seed)
{
    NavCache *nav_cache = nav_cache_create();
    Bot *bot = bot_create_with_cache(nav_cache, skill, seed);
    if (bot)
        bot->own_nav_cache = nav_cache;
    else
        nav_cache_destroy(nav_cache);
    return bot;
}

void bot_destroy(Bot *bot)
{
    if (!bot)
        return;
    hero_bot_reset(&bot->hero);
    fallback_search_reset(&bot->fallback);
    nav_cache_destroy(bot->own_nav_cache);
    free(bot);
}

void bot_set_griefing(Bot *bot, Griefing griefing)
{
    bot->griefing = griefing;
}

bool bot_is_stuck(const Bot *bot)
{
    return bot->fallback.stuck;
}

// Asked again now and then, and no oftener, so that one order is answered before the next is given.
static Order order_between_acts(Bot *bot, const MatchState *match, Role role)
{
    const Seat *seat = &match->seats[role_seat(match, role)];
    if (bot->ticks % ORDER_EVERY_TICKS != 0)
        return ORDER_NONE;
    if (match->phase == PHASE_TRICKS && seat->picks_left > 0)
        return seat->offers[1] != NO_TRICK && random_below(&bot->reflexes.random, 2) ? ORDER_PICK_SECOND
                                                                                     : ORDER_PICK_FIRST;
    bool scene = match->phase == PHASE_SCENE || match->phase == PHASE_HALF_TIME;
    return scene && !seat->ready ? ORDER_PASS_SCENE : ORDER_NONE;
}

static Intent play_stage(Bot *bot, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                         Role role)
{
    reflexes_observe(&bot->reflexes, tableau);
    uint16_t keys;
    if (role == ROLE_HERO && fallback_search_play(&bot->fallback, rules, tableau, bot->hero.lost, &keys))
        return (Intent){.held = keys};
    if (role == ROLE_HERO)
        return graph ? hero_bot_play(&bot->hero, &bot->reflexes, graph, rules, tableau) : (Intent){0};
    if (bot->griefing != GRIEFING_NONE)
        return griefer_play(bot->griefing, rules, tableau);
    return understudy_bot_play(&bot->understudy, &bot->reflexes, rules, tableau);
}

Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role)
{
    Intent intent = {0};
    bot->ticks++;
    if (role == ROLE_AUDIENCE)
        return intent;
    // Studied as soon as it is known, which is usually during a scene.
    const NavGraph *graph =
        role == ROLE_HERO && bot->skill != SKILL_IDLE ? nav_cache_get(bot->nav_cache, rules, tableau) : NULL;
    if (!phase_runs_stage(tableau->match.phase) && bot->griefing != GRIEFING_STALL)
        intent.order = (uint8_t)order_between_acts(bot, &tableau->match, role);
    else if (bot->skill != SKILL_IDLE)
        intent = play_stage(bot, graph, rules, tableau, role);

    // A key that is tapped is down for that tick, and one that goes down has been pressed.
    intent.held |= intent.pressed;
    intent.pressed |= intent.held & ~bot->held;
    intent.control = (uint8_t)tableau->glove.control;
    bot->held = intent.held;
    return intent;
}
