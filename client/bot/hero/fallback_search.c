#include "bot/hero/fallback_search.h"

#include "base/hash.h"
#include "bot/prover/search.h"
#include "sim/temperament.h"

#include <stdlib.h>
#include <string.h>

// The first four spans are how long she goes without progress before she searches.
enum {
    PATCH = 4 * TILE,                  // reaching a new square of this side is progress
    LOST_TICKS = TICKS_PER_SECOND / 2, // when her chart shows no way
    STALL_TICKS = 30 * TICKS_PER_SECOND,
    FINALE_STALL_TICKS = 180 * TICKS_PER_SECOND,
    STUMPED_TICKS = 60 * TICKS_PER_SECOND,
    EFFORT_PER_TICK = 1200, // about 2 ms
    SHORTEST_THOUGHT_TICKS = 4,
    OFF_COURSE = PX(4),
};

// How long she stands and searches, after no failure, after one, and so on.
static const int32_t THOUGHT_TICKS[] = {30, 90, 270, 600};

struct FallbackPlan {
    Search search;
    StageState imagined; // as the plan expects it: when it begins, and then tick by tick
    int32_t begins;
    Intent *intents; // NULL while she thinks
    int32_t tick_count;
    bool off_course;
};

static void drop_plan(FallbackSearch *fallback)
{
    FallbackPlan *plan = fallback->plan;
    fallback->plan = NULL;
    if (!plan)
        return;
    search_destroy(&plan->search);
    free(plan->intents);
    free(plan);
}

void fallback_search_reset(FallbackSearch *fallback)
{
    drop_plan(fallback);
    memset(fallback, 0, sizeof *fallback);
}

static void watch_progress(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau)
{
    // Time runs back when a restarted server opens the room afresh.
    bool rewound = tableau->tick < fallback->progress_at - TICKS_PER_SECOND;
    if (rewound || fallback->level != rules->level || fallback->epoch != tableau->match.epoch ||
        fallback->takes != tableau->run.takes)
        fallback_search_reset(fallback);
    Point feet = tableau->tansy.body.at;
    uint64_t patch = hash_number(hash_number(HASH_START, feet.x / PATCH), feet.y / PATCH);
    patch = (patch ^ (uint64_t)tableau->run.items << 8) % (PATCH_WORDS * 32U);
    uint32_t bit = 1U << (patch % 32);
    if (!(fallback->visited[patch / 32] & bit) || fallback->blows != tableau->beat.blows) {
        fallback->progress_at = tableau->tick;
        fallback->stuck = false;
    }
    fallback->visited[patch / 32] |= bit;
    fallback->level = rules->level;
    fallback->epoch = tableau->match.epoch;
    fallback->takes = tableau->run.takes;
    fallback->blows = tableau->beat.blows;
}

static bool has_stalled(const FallbackSearch *fallback, const Tableau *tableau, bool lost)
{
    // She has had no time to consult her chart.
    if (tableau->tick - tableau->tansy.state_since <= LOST_TICKS)
        return false;
    int32_t patience = lost ? LOST_TICKS : STALL_TICKS;
    if (tableau->beat.section != SECTION_SILENT)
        patience = FINALE_STALL_TICKS;
    else if (fallback->stuck)
        patience = STUMPED_TICKS;
    return tableau->tick - fallback->progress_at > patience;
}

// What only the server knows, she supposes to be as the map has it.
static void imagine(StageState *stage, const Rules *rules, const Tableau *tableau)
{
    *stage = (StageState){.tableau = *tableau};
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Thing *mark = &rules->level->things[tableau->actors[slot].thing];
        stage->server.minds[slot] = (Mind){.temperament = mark->temperament,
                                           .crank = mark->link,
                                           .ledge = -1,
                                           .goal_ledge = -1,
                                           .link = NO_LEDGE_LINK};
    }
    stage->server.applause_at_bouquet = tableau->run.applause;
    temperament_watch_tansy(rules, tableau, &stage->server, true);
    rewind_frame_capture(rules, tableau, &stage->history[tableau->tick % HISTORY_TICKS]);
}

// Whether she would come to no harm, standing still for that long.
static bool imagine_standing(StageState *stage, const Rules *rules, const Tableau *tableau, int32_t ticks)
{
    imagine(stage, rules, tableau);
    while (ticks-- > 0)
        stage_step(rules, stage, (Intent){0}, (Intent){0});
    return stage->tableau.tansy.state == TANSY_ON_STAGE && stage->tableau.run.takes == tableau->run.takes;
}

static bool begin_thinking(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau)
{
    FallbackPlan *plan = fallback->plan = calloc(1, sizeof *plan);
    if (!plan)
        return false;
    int32_t ticks = THOUGHT_TICKS[fallback->failures];
    while (!imagine_standing(&plan->imagined, rules, tableau, ticks) && ticks > SHORTEST_THOUGHT_TICKS)
        ticks /= 2;
    plan->begins = plan->imagined.tableau.tick;
    return search_create(&plan->search, rules, &plan->imagined, (uint32_t)tableau->tick);
}

static void think(FallbackPlan *plan)
{
    Search *search = &plan->search;
    int64_t until = search->ticks + EFFORT_PER_TICK;
    while (!search->found && !search->out_of_memory && search->ticks < until)
        search_step(search);
    if (!search->found)
        return;
    plan->tick_count = input_tree_ticks(&search->inputs, search->furthest.last_run);
    plan->intents = calloc((size_t)plan->tick_count, sizeof *plan->intents);
    if (plan->intents)
        input_tree_to_intents(&search->inputs, search->furthest.last_run, plan->intents);
}

// False when the plan is of no more use. In the air she sees it through, for want of a better.
static bool follow(FallbackPlan *plan, const Rules *rules, const Tableau *tableau, uint16_t *keys)
{
    const Tableau *expected = &plan->imagined.tableau;
    int32_t into = tableau->tick - plan->begins;
    if (into >= plan->tick_count)
        return false;
    while (expected->tick < tableau->tick)
        stage_step(rules, &plan->imagined, plan->intents[expected->tick - plan->begins], (Intent){0});
    plan->off_course |= expected->tick == tableau->tick &&
                        point_distance(expected->tansy.body.at, tableau->tansy.body.at) > OFF_COURSE;
    if (plan->off_course && tableau->tansy.body.footing != FOOTING_AIR)
        return false;
    *keys = plan->intents[into].held;
    return true;
}

static void give_up(FallbackSearch *fallback, const Tableau *tableau)
{
    drop_plan(fallback);
    fallback->in_control = false;
    fallback->failures = 0;
    fallback->stuck = true;
    fallback->progress_at = tableau->tick;
}

bool fallback_search_play(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau, bool lost,
                          uint16_t *keys)
{
    watch_progress(fallback, rules, tableau);
    const Tansy *tansy = &tableau->tansy;
    bool settled = tansy->state == TANSY_ON_STAGE && tansy->body.footing != FOOTING_AIR;
    fallback->in_control |= settled && has_stalled(fallback, tableau, lost);
    *keys = 0;
    FallbackPlan *plan = fallback->plan;
    if (!plan) {
        if (fallback->in_control && settled && !begin_thinking(fallback, rules, tableau))
            give_up(fallback, tableau);
    } else if (tableau->tick < plan->begins) {
        if (!plan->intents)
            think(plan);
    } else if (!plan->intents) {
        drop_plan(fallback);
        if (++fallback->failures == COUNT_OF(THOUGHT_TICKS))
            give_up(fallback, tableau);
    } else if (!follow(plan, rules, tableau, keys)) {
        drop_plan(fallback);
        fallback->failures = 0;
    }
    return fallback->in_control;
}
