#include "bot/hero/fallback_search.h"

#include "base/hash.h"
#include "bot/prover/search.h"
#include "sim/behaviour.h"
#include "sim/set_piece.h"
#include "sim/temperament.h"

#include <stdlib.h>
#include <string.h>

// How long the bot goes without progress before it searches.
enum {
    LOST_TICKS = TICKS_PER_SECOND / 2, // when the graph gives no route
    STALL_TICKS = 30 * TICKS_PER_SECOND,
    BOSS_STALL_TICKS = 180 * TICKS_PER_SECOND,
    RETRY_TICKS = 60 * TICKS_PER_SECOND, // when it is stuck
};

enum {
    SQUARE_SIZE = 4 * TILE,       // reaching a new square is progress
    SEARCH_TICKS_PER_TICK = 1200, // about 2 ms
    MIN_STANDING_TICKS = 4,
    MAX_PREDICTION_WORK = 6 * WORK_PER_MS,
    POSITION_TOLERANCE = PX(4),
};

// How long the bot stands and searches, by the number of failures so far.
static const int32_t STANDING_TICKS[] = {30, 90, 270, 600};

struct FallbackPlan {
    Search search;
    StageState predicted; // the state at `first_tick`, and then advanced along with the plan
    int32_t first_tick;
    Intent *intents; // NULL until the search has found a route
    int32_t tick_count;
    bool diverged;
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

static void track_progress(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau)
{
    // The tick goes back when a restarted server reopens the room.
    bool rewound = tableau->tick < fallback->progress_tick - TICKS_PER_SECOND;
    if (rewound || fallback->level != rules->level || fallback->epoch != tableau->match.epoch ||
        fallback->takes != tableau->run.takes)
        fallback_search_reset(fallback);
    Point feet = tableau->tansy.body.at;
    uint64_t square = hash_number(hash_number(HASH_START, feet.x / SQUARE_SIZE), feet.y / SQUARE_SIZE);
    square = (square ^ (uint64_t)tableau->run.items << 8) % (VISITED_WORDS * 32U);
    uint32_t bit = 1U << (square % 32);
    int32_t boss_hits = behaviours_boss_fight(tableau).hits;
    if (!(fallback->visited[square / 32] & bit) || fallback->boss_hits != boss_hits) {
        fallback->progress_tick = tableau->tick;
        fallback->stuck = false;
    }
    fallback->visited[square / 32] |= bit;
    fallback->level = rules->level;
    fallback->epoch = tableau->match.epoch;
    fallback->takes = tableau->run.takes;
    fallback->boss_hits = boss_hits;
}

static bool has_stalled(const FallbackSearch *fallback, const Tableau *tableau, bool lost)
{
    // The bot has not had time to look for a route yet.
    if (tableau->tick - tableau->tansy.state_since <= LOST_TICKS)
        return false;
    int32_t patience = lost ? LOST_TICKS : STALL_TICKS;
    if (behaviours_boss_fight(tableau).phase != FIGHT_NONE)
        patience = BOSS_STALL_TICKS;
    else if (fallback->stuck)
        patience = RETRY_TICKS;
    return tableau->tick - fallback->progress_tick > patience;
}

// The state that only the server has is assumed to be as the map sets it.
static void guess_stage_state(StageState *stage, const Rules *rules, const Tableau *tableau)
{
    *stage = (StageState){.tableau = *tableau};
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Thing *spawn_point = &rules->level->things[tableau->actors[slot].thing];
        stage->server.minds[slot] = (Mind){.temperament = spawn_point->temperament,
                                           .crank = spawn_point->link,
                                           .ledge = NO_LEDGE,
                                           .goal_ledge = NO_LEDGE,
                                           .link = NO_LEDGE_LINK};
    }
    stage->server.applause_at_bouquet = tableau->run.applause;
    temperament_watch_tansy(rules, tableau, &stage->server, true);
    rewind_frame_capture(rules, tableau, &stage->history[tableau->tick % HISTORY_TICKS]);
}

// Whether Tansy would survive standing still for that long.
static bool predict_standing(StageState *stage, const Rules *rules, const Tableau *tableau, int32_t ticks,
                             WorkMeter *meter)
{
    meter->spent += ticks * work_of_stage_tick(rules->level, tableau);
    guess_stage_state(stage, rules, tableau);
    while (ticks-- > 0)
        stage_step(rules, stage, (Intent){0}, (Intent){0});
    return stage->tableau.tansy.state == TANSY_ON_STAGE && stage->tableau.run.takes == tableau->run.takes;
}

static bool begin_search(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau,
                         WorkMeter *meter)
{
    FallbackPlan *plan = fallback->plan = calloc(1, sizeof *plan);
    if (!plan)
        return false;
    int32_t ticks = STANDING_TICKS[fallback->failures];
    while (ticks * work_of_stage_tick(rules->level, tableau) > MAX_PREDICTION_WORK &&
           ticks > MIN_STANDING_TICKS)
        ticks /= 2;
    while (!predict_standing(&plan->predicted, rules, tableau, ticks, meter) && ticks > MIN_STANDING_TICKS)
        ticks /= 2;
    plan->first_tick = plan->predicted.tableau.tick;
    plan->search.ends_at_fight = !fight_is_on(&plan->predicted.tableau);
    return search_create(&plan->search, rules, &plan->predicted, (uint32_t)tableau->tick);
}

static void continue_search(FallbackPlan *plan, WorkMeter *meter)
{
    Search *search = &plan->search;
    search_run(search, search->ticks + SEARCH_TICKS_PER_TICK, meter);
    if (search->found)
        plan->intents = search_furthest_intents(search, &plan->tick_count);
}

// False when the plan has ended or gone wrong. A jump is finished even so, since there is no time to search.
static bool follow_plan(FallbackPlan *plan, const Rules *rules, const Tableau *tableau, uint16_t *keys)
{
    const Tableau *expected = &plan->predicted.tableau;
    int32_t into = tableau->tick - plan->first_tick;
    if (into >= plan->tick_count)
        return false;
    while (expected->tick < tableau->tick)
        stage_step(rules, &plan->predicted, plan->intents[expected->tick - plan->first_tick], (Intent){0});
    plan->diverged |= expected->tick == tableau->tick &&
                      point_distance(expected->tansy.body.at, tableau->tansy.body.at) > POSITION_TOLERANCE;
    if (plan->diverged && tableau->tansy.body.footing != FOOTING_AIR)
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
    fallback->progress_tick = tableau->tick;
}

bool fallback_search_play(FallbackSearch *fallback, const Rules *rules, const Tableau *tableau, bool lost,
                          WorkMeter *meter, uint16_t *keys)
{
    track_progress(fallback, rules, tableau);
    const Tansy *tansy = &tableau->tansy;
    bool grounded = tansy->state == TANSY_ON_STAGE && tansy->body.footing != FOOTING_AIR;
    fallback->in_control |= grounded && has_stalled(fallback, tableau, lost);
    *keys = 0;
    FallbackPlan *plan = fallback->plan;
    if (!plan) {
        if (fallback->in_control && grounded && work_remains(meter) &&
            !begin_search(fallback, rules, tableau, meter))
            give_up(fallback, tableau);
    } else if (tableau->tick < plan->first_tick) {
        if (!plan->intents)
            continue_search(plan, meter);
    } else if (!plan->intents) {
        drop_plan(fallback);
        if (++fallback->failures == COUNT_OF(STANDING_TICKS))
            give_up(fallback, tableau);
    } else if (!follow_plan(plan, rules, tableau, keys)) {
        drop_plan(fallback);
        fallback->failures = 0;
    }
    return fallback->in_control;
}
