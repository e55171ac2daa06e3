#include "bot/bot.h"

#include "bot/hero/fallback_search.h"
#include "bot/hero/hero_bot.h"
#include "bot/understudy/griefer.h"
#include "bot/understudy/understudy_bot.h"

#include "net/room_setup.h"
#include "sim/set_piece.h"

#include <stdlib.h>

const char *const SKILL_NAMES[SKILL_COUNT] = {"idle", "novice", "average", "expert"};
const char *const STYLE_NAMES[STYLE_COUNT] = {"careful", "pacifist", "masher"};

// These model human players. To balance the game, change the stages and the cast, never these.
static const struct {
    int32_t reaction_ms, mistakes_per_thousand;
} SKILLS[SKILL_COUNT] = {[SKILL_NOVICE] = {400, 100}, [SKILL_AVERAGE] = {280, 40}, [SKILL_EXPERT] = {180, 5}};

enum {
    ORDER_EVERY_TICKS = 30,
    REFILLS_PER_FRAME = 2,
    GRAPH_WORK_PER_TICK = 4 * WORK_PER_MS,
    FIGHT_PATIENCE_TICKS = 90 * TICKS_PER_SECOND,
    GRAPH_PATIENCE_TICKS = 5 * TICKS_PER_SECOND, // after this long on stage with no graph, it tries a search
};

struct Bot {
    Skill skill;
    Griefing griefing;
    NavCache *nav_cache, *own_nav_cache;
    int32_t cache_users;
    int64_t refills_left;  // of the meters, in this frame
    WorkMeter meter;       // for everything
    WorkMeter graph_meter; // for the part of that which builds graphs
    int32_t ticks, ticks_without_graph;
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
    bot->understudy.technique = skill == SKILL_EXPERT    ? TECHNIQUE_ECONOMY
                                : skill == SKILL_AVERAGE ? TECHNIQUE_TIMING
                                                         : TECHNIQUE_ATTACK;
    bot->nav_cache = nav_cache;
    bot->cache_users = 1;
    bot->refills_left = INT64_MAX;
    bot->meter.limit = BOT_WORK_BURST;
    bot->reflexes.reaction_ticks = (SKILLS[skill].reaction_ms * TICKS_PER_SECOND + 500) / 1000;
    bot->reflexes.mistakes_per_thousand = SKILLS[skill].mistakes_per_thousand;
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

void bot_forget_match(Bot *bot)
{
    Style style = bot->hero.style;
    hero_bot_reset(&bot->hero);
    bot->hero = (HeroBot){.style = style};
    fallback_search_reset(&bot->fallback);
    bot->understudy = (UnderstudyBot){.technique = bot->understudy.technique, .habit = bot->understudy.habit};
    bot->reflexes = (Reflexes){.reaction_ticks = bot->reflexes.reaction_ticks,
                               .mistakes_per_thousand = bot->reflexes.mistakes_per_thousand,
                               .random = bot->reflexes.random};
    bot->ticks_without_graph = 0;
}

void bot_set_technique(Bot *bot, Technique technique)
{
    bot->understudy.technique = technique;
}

void bot_set_habit(Bot *bot, Habit habit)
{
    bot->understudy.habit = habit;
}

void bot_set_griefing(Bot *bot, Griefing griefing)
{
    bot->griefing = griefing;
}

void bot_set_style(Bot *bot, Style style)
{
    bot->hero.style = style;
}

void bot_set_delay(Bot *bot, float others_delay_ms)
{
    bot->reflexes.delay_ticks =
        clamp_i32((int32_t)(others_delay_ms * TICKS_PER_SECOND / 1000), 0, HISTORY_TICKS);
}

void bot_set_cache_users(Bot *bot, int32_t count)
{
    bot->cache_users = max_i32(count, 1);
}

bool bot_is_stuck(const Bot *bot)
{
    return bot->fallback.stuck && bot->ticks_without_graph == 0;
}

bool bot_is_searching(const Bot *bot)
{
    return bot->fallback.in_control;
}

int32_t bot_route_distance(const Bot *bot, const Rules *rules, const Tableau *tableau)
{
    const HeroBot *hero = &bot->hero;
    if (!hero->graph || hero->epoch != tableau->match.epoch)
        return UNREACHABLE;
    int32_t node = nav_node_of_body(hero->graph, rules, tableau, &tableau->tansy.body);
    return node == NO_NODE ? UNREACHABLE : hero->goals.route_field.distances[node];
}

Work bot_work_spent(const Bot *bot)
{
    return bot->meter.spent;
}

static bool needs_graph(const Bot *bot, Role role)
{
    return role == ROLE_HERO && bot->skill != SKILL_IDLE;
}

bool bot_prepare(Bot *bot, const Rules *rules, const Tableau *tableau, Role role)
{
    WorkMeter slice = {.limit = GRAPH_WORK_PER_TICK};
    return !needs_graph(bot, role) || nav_cache_get(bot->nav_cache, rules, tableau, &slice) != NULL;
}

void bot_begin_frame(Bot *bot)
{
    bot->refills_left = REFILLS_PER_FRAME;
}

static void refill_meters(Bot *bot)
{
    if (bot->refills_left == 0)
        return;
    bot->refills_left--;
    Work graph_share = GRAPH_WORK_PER_TICK / bot->cache_users;
    work_refill(&bot->graph_meter, graph_share, graph_share);
    work_refill(&bot->meter, BOT_WORK_PER_TICK, BOT_WORK_BURST);
}

// NULL until the graph is complete.
static const NavGraph *build_graph(Bot *bot, const Rules *rules, const Tableau *tableau)
{

    Work before = bot->graph_meter.spent;
    const NavGraph *graph = nav_cache_get(bot->nav_cache, rules, tableau, &bot->graph_meter);
    bot->meter.spent += bot->graph_meter.spent - before;
    return graph;
}

// Orders are spaced out, so that the server has answered one before the next is sent.
static Order order_between_acts(Bot *bot, const MatchState *match, Role role)
{
    const Seat *seat = &match->seats[role_seat(match, role)];
    if (bot->ticks % ORDER_EVERY_TICKS != 0)
        return ORDER_NONE;
    if (match_is_in_long_pause(match))
        return seat->ready ? ORDER_NONE : ORDER_RESUME;
    bool picking = match->phase == PHASE_TRICKS
                       ? seat->picks_left > 0
                       : match->phase == PHASE_CASTING && role == ROLE_HERO && !seat->ready;
    if (picking)
        return seat->offers[1] != NO_TRICK && random_below(&bot->reflexes.random, 2) ? ORDER_PICK_SECOND
                                                                                     : ORDER_PICK_FIRST;
    bool scene =
        match->phase == PHASE_SCENE || match->phase == PHASE_HALF_TIME || match->phase == PHASE_DUEL_RESULT;
    return scene && !seat->ready ? ORDER_PASS_SCENE : ORDER_NONE;
}

static Intent cast_for_duel(Bot *bot, const Rules *rules, const Tableau *tableau)
{
    if (tableau->match.seats[role_seat(&tableau->match, ROLE_UNDERSTUDY)].ready)
        return (Intent){0};
    if (bot->skill == SKILL_IDLE)
        return (Intent){.pressed = bot->ticks % ORDER_EVERY_TICKS == 0 ? BUTTON_ATTACK : 0};
    return understudy_bot_cast(&bot->understudy, &bot->reflexes, rules, tableau);
}

// A fight is not a stall, unless it has got nowhere for so long that a foe must be out of reach. The search
// knows no style, so it never fights for a pacifist or a masher.
static bool is_fighting(const Bot *bot, const Rules *rules, const Tableau *tableau)
{
    const HeroFight *fight = &bot->hero.fight;
    if (goals_in_boss_arena(rules, tableau))
        return true;
    int32_t since = fight_is_on(tableau) ? tableau->fight.wave_since : fight->fruitful_tick;
    return (fight_is_on(tableau) || (fight->on && !bot->fallback.in_control)) &&
           (bot->hero.style != STYLE_CAREFUL || tableau->tick - since < FIGHT_PATIENCE_TICKS);
}

static Intent play_hero(Bot *bot, const NavGraph *graph, const Rules *rules, const Tableau *tableau)
{
    // Whatever the search made of the stage without a graph, the graph now gets its turn. So does every
    // fight.
    if (graph && (bot->ticks_without_graph > 0 || is_fighting(bot, rules, tableau)))
        fallback_search_reset(&bot->fallback);
    bot->ticks_without_graph = graph ? 0 : bot->ticks_without_graph + 1;
    bool lost = graph ? hero_bot_is_lost(&bot->hero) : bot->ticks_without_graph > GRAPH_PATIENCE_TICKS;
    uint16_t keys;
    if (!(graph && is_fighting(bot, rules, tableau)) &&
        fallback_search_play(&bot->fallback, rules, tableau, lost, &bot->meter, &keys))
        return (Intent){.held = bot->hero.style == STYLE_PACIFIST ? keys & (uint16_t)~BUTTON_ATTACK : keys};
    return graph ? hero_bot_play(&bot->hero, &bot->reflexes, graph, rules, tableau, &bot->meter)
                 : (Intent){0};
}

static Intent play_stage(Bot *bot, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                         Role role)
{
    reflexes_observe(&bot->reflexes, tableau);
    if (role == ROLE_HERO)
        return play_hero(bot, graph, rules, tableau);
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
    refill_meters(bot);
    // Building starts as soon as the stage is known, which is usually during a scene.
    const NavGraph *graph = needs_graph(bot, role) ? build_graph(bot, rules, tableau) : NULL;
    bool stalls = bot->griefing == GRIEFING_STALL;
    if (tableau->match.phase == PHASE_CASTING && role == ROLE_UNDERSTUDY && !stalls)
        intent = cast_for_duel(bot, rules, tableau);
    else if (!phase_runs_stage(tableau->match.phase) && !stalls)
        intent.order = (uint8_t)order_between_acts(bot, &tableau->match, role);
    else if (bot->skill != SKILL_IDLE)
        intent = play_stage(bot, graph, rules, tableau, role);

    // As on a keyboard, a pressed key is held for that tick, and a newly held key has been pressed.
    intent.held |= intent.pressed;
    intent.pressed |= intent.held & ~bot->held;
    intent.control = (uint8_t)tableau->glove.control;
    bot->held = intent.held;
    return intent;
}
