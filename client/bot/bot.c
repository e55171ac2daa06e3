#include "bot/bot.h"

#include "bot/hero/fallback.h"
#include "bot/hero/hero.h"
#include "bot/understudy/spoiler.h"
#include "bot/understudy/understudy.h"

#include <stdlib.h>

const char *const SKILL_NAMES[SKILL_COUNT] = {"idle", "novice", "average", "expert"};

// These stand for people, so they are never tuned: the stages and the cast are.
static const struct {
    int32_t reaction_ms, slips_per_thousand;
} SKILLS[SKILL_COUNT] = {[SKILL_NOVICE] = {400, 100}, [SKILL_AVERAGE] = {280, 40}, [SKILL_EXPERT] = {180, 5}};

enum { ORDER_EVERY_TICKS = 30 };

struct Bot {
    Skill skill;
    Spoiler spoiler;
    ChartCache *charts, *own_charts;
    int32_t ticks;
    uint16_t held;
    Reflexes reflexes;
    Hero hero;
    Fallback fallback;
    Understudy understudy;
};

Bot *bot_create_sharing(ChartCache *charts, Skill skill, uint32_t seed)
{
    Bot *bot = charts ? calloc(1, sizeof *bot) : NULL;
    if (!bot)
        return NULL;
    bot->skill = skill;
    bot->charts = charts;
    bot->reflexes.reaction_ticks = (SKILLS[skill].reaction_ms * TICKS_PER_SECOND + 500) / 1000;
    bot->reflexes.slips_per_thousand = SKILLS[skill].slips_per_thousand;
    bot->reflexes.random.state = random_next(&(Random){seed});
    return bot;
}

Bot *bot_create(Skill skill, uint32_t seed)
{
    ChartCache *charts = chart_cache_create();
    Bot *bot = bot_create_sharing(charts, skill, seed);
    if (bot)
        bot->own_charts = charts;
    else
        chart_cache_destroy(charts);
    return bot;
}

void bot_destroy(Bot *bot)
{
    if (!bot)
        return;
    hero_forget(&bot->hero);
    fallback_forget(&bot->fallback);
    chart_cache_destroy(bot->own_charts);
    free(bot);
}

void bot_spoil(Bot *bot, Spoiler spoiler)
{
    bot->spoiler = spoiler;
}

bool bot_stumped(const Bot *bot)
{
    return bot->fallback.stumped;
}

// Asked again now and then, and no oftener, so that one order is answered before the next is given.
static Order order_between_acts(Bot *bot, const Bill *bill, Role role)
{
    const Seat *seat = &bill->seats[role_seat(bill, role)];
    if (bot->ticks % ORDER_EVERY_TICKS != 0)
        return ORDER_NONE;
    if (bill->phase == PHASE_TRICKS && seat->picks_left > 0)
        return seat->offers[1] != NO_TRICK && random_below(&bot->reflexes.random, 2) ? ORDER_PICK_SECOND
                                                                                     : ORDER_PICK_FIRST;
    bool scene = bill->phase == PHASE_SCENE || bill->phase == PHASE_HALF_TIME;
    return scene && !seat->ready ? ORDER_PASS_SCENE : ORDER_NONE;
}

static Intent play_stage(Bot *bot, const Chart *chart, const Rules *rules, const Tableau *tableau, Role role)
{
    reflexes_remember(&bot->reflexes, tableau);
    uint16_t keys;
    if (role == ROLE_HERO && fallback_play(&bot->fallback, rules, tableau, bot->hero.lost, &keys))
        return (Intent){.held = keys};
    if (role == ROLE_HERO)
        return chart ? hero_play(&bot->hero, &bot->reflexes, chart, rules, tableau) : (Intent){0};
    if (bot->spoiler != SPOILER_NONE)
        return spoiler_play(bot->spoiler, rules, tableau);
    return understudy_play(&bot->understudy, &bot->reflexes, rules, tableau);
}

Intent bot_play(Bot *bot, const Rules *rules, const Tableau *tableau, Role role)
{
    Intent intent = {0};
    bot->ticks++;
    if (role == ROLE_AUDIENCE)
        return intent;
    // Studied as soon as it is known, which is usually during a scene.
    const Chart *chart =
        role == ROLE_HERO && bot->skill != SKILL_IDLE ? chart_cache_get(bot->charts, rules, tableau) : NULL;
    if (!phase_runs_stage(tableau->bill.phase) && bot->spoiler != SPOILER_STALL)
        intent.order = (uint8_t)order_between_acts(bot, &tableau->bill, role);
    else if (bot->skill != SKILL_IDLE)
        intent = play_stage(bot, chart, rules, tableau, role);

    // A key that is tapped is down for that tick, and one that goes down has been pressed.
    intent.held |= intent.pressed;
    intent.pressed |= intent.held & ~bot->held;
    intent.control = (uint8_t)tableau->glove.control;
    bot->held = intent.held;
    return intent;
}
