#include "bot/adlib.h"

#include "base/hash.h"
#include "bot/prover/search.h"
#include "sim/temperament.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATCH = 4 * TILE,
    LOST_TICKS = TICKS_PER_SECOND / 2,
    STALL_TICKS = 30 * TICKS_PER_SECOND,
    FINALE_STALL_TICKS = 180 * TICKS_PER_SECOND,
    SULK_TICKS = 60 * TICKS_PER_SECOND,
    EFFORT_PER_TICK = 1200, // about 2 ms
    SHORTEST_THOUGHT_TICKS = 4,
    OFF_COURSE = PX(4),
};

static const int32_t THOUGHT_TICKS[] = {30, 90, 270, 600};

struct Daydream {
    Search search;
    StageState imagined; // as the plan expects it: when it begins, and then tick by tick
    int32_t begins;
    Intent *plan; // NULL while she thinks
    int32_t plan_ticks;
    bool astray;
};

static void wake(AdLib *adlib)
{
    Daydream *daydream = adlib->daydream;
    adlib->daydream = NULL;
    if (!daydream)
        return;
    search_destroy(&daydream->search);
    free(daydream->plan);
    free(daydream);
}

void adlib_forget(AdLib *adlib)
{
    wake(adlib);
    memset(adlib, 0, sizeof *adlib);
}

static void watch_headway(AdLib *adlib, const Rules *rules, const Tableau *tableau)
{
    // Time runs back when a restarted server opens the room afresh.
    bool rewound = tableau->tick < adlib->headway_at - TICKS_PER_SECOND;
    if (rewound || adlib->level != rules->level || adlib->epoch != tableau->bill.epoch ||
        adlib->takes != tableau->run.takes)
        adlib_forget(adlib);
    Point feet = tableau->tansy.body.at;
    uint64_t patch = hash_number(hash_number(HASH_START, feet.x / PATCH), feet.y / PATCH);
    patch = (patch ^ (uint64_t)tableau->run.items << 8) % (PATCH_WORDS * 32U);
    uint32_t bit = 1U << (patch % 32);
    if (!(adlib->trodden[patch / 32] & bit) || adlib->blows != tableau->beat.blows) {
        adlib->headway_at = tableau->tick;
        adlib->stumped = false;
    }
    adlib->trodden[patch / 32] |= bit;
    adlib->level = rules->level;
    adlib->epoch = tableau->bill.epoch;
    adlib->takes = tableau->run.takes;
    adlib->blows = tableau->beat.blows;
}

static bool has_stalled(const AdLib *adlib, const Tableau *tableau, bool lost)
{
    // She has had no time to consult her chart.
    if (tableau->tick - tableau->tansy.state_since <= LOST_TICKS)
        return false;
    int32_t patience = tableau->beat.movement != MOVEMENT_TACET ? FINALE_STALL_TICKS
                       : adlib->stumped                         ? SULK_TICKS
                       : lost                                   ? LOST_TICKS
                                                                : STALL_TICKS;
    return tableau->tick - adlib->headway_at > patience;
}

// What only the server knows, she supposes to be as the map has it.
static void imagine(StageState *stage, const Rules *rules, const Tableau *tableau)
{
    *stage = (StageState){.tableau = *tableau};
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Thing *mark = &rules->level->things[tableau->actors[slot].thing];
        stage->backstage.minds[slot] = (Mind){.temperament = mark->temperament,
                                              .crank = mark->link,
                                              .ledge = -1,
                                              .goal_ledge = -1,
                                              .step = NO_STEP};
    }
    stage->backstage.applause_at_bouquet = tableau->run.applause;
    temperament_watch_tansy(rules, tableau, &stage->backstage, true);
    glimpse_take(rules, tableau, &stage->history[tableau->tick % HISTORY_TICKS]);
}

// Whether she would come to no harm, standing still for that long.
static bool imagine_standing(StageState *stage, const Rules *rules, const Tableau *tableau, int32_t ticks)
{
    imagine(stage, rules, tableau);
    while (ticks-- > 0)
        stage_step(rules, stage, (Intent){0}, (Intent){0});
    return stage->tableau.tansy.state == TANSY_ON_STAGE && stage->tableau.run.takes == tableau->run.takes;
}

static bool begin_thinking(AdLib *adlib, const Rules *rules, const Tableau *tableau)
{
    Daydream *daydream = adlib->daydream = calloc(1, sizeof *daydream);
    if (!daydream)
        return false;
    int32_t ticks = THOUGHT_TICKS[adlib->failures];
    while (!imagine_standing(&daydream->imagined, rules, tableau, ticks) && ticks > SHORTEST_THOUGHT_TICKS)
        ticks /= 2;
    daydream->begins = daydream->imagined.tableau.tick;
    return search_create(&daydream->search, rules, &daydream->imagined, (uint32_t)tableau->tick);
}

static void think(Daydream *daydream)
{
    Search *search = &daydream->search;
    int64_t until = search->ticks + EFFORT_PER_TICK;
    while (!search->found && !search->out_of_room && search->ticks < until)
        search_step(search);
    if (!search->found)
        return;
    daydream->plan_ticks = keylog_ticks(&search->log, search->furthest.last_hold);
    daydream->plan = calloc((size_t)daydream->plan_ticks, sizeof *daydream->plan);
    if (daydream->plan)
        keylog_spell(&search->log, search->furthest.last_hold, daydream->plan);
}

// False when the plan is of no more use. In the air she sees it through, for want of a better.
static bool follow(Daydream *daydream, const Rules *rules, const Tableau *tableau, uint16_t *keys)
{
    const Tableau *expected = &daydream->imagined.tableau;
    int32_t into = tableau->tick - daydream->begins;
    if (into >= daydream->plan_ticks)
        return false;
    while (expected->tick < tableau->tick)
        stage_step(rules, &daydream->imagined, daydream->plan[expected->tick - daydream->begins],
                   (Intent){0});
    daydream->astray |= expected->tick == tableau->tick &&
                        point_distance(expected->tansy.body.at, tableau->tansy.body.at) > OFF_COURSE;
    if (daydream->astray && tableau->tansy.body.footing != FOOTING_AIR)
        return false;
    *keys = daydream->plan[into].held;
    return true;
}

static void give_up(AdLib *adlib, const Tableau *tableau)
{
    wake(adlib);
    adlib->improvising = false;
    adlib->failures = 0;
    adlib->stumped = true;
    adlib->headway_at = tableau->tick;
}

bool adlib_play(AdLib *adlib, const Rules *rules, const Tableau *tableau, bool lost, uint16_t *keys)
{
    watch_headway(adlib, rules, tableau);
    const Tansy *tansy = &tableau->tansy;
    bool settled = tansy->state == TANSY_ON_STAGE && tansy->body.footing != FOOTING_AIR;
    adlib->improvising |= settled && has_stalled(adlib, tableau, lost);
    *keys = 0;
    Daydream *daydream = adlib->daydream;
    if (!daydream) {
        if (adlib->improvising && settled && !begin_thinking(adlib, rules, tableau))
            give_up(adlib, tableau);
    } else if (tableau->tick < daydream->begins) {
        if (!daydream->plan)
            think(daydream);
    } else if (!daydream->plan) {
        wake(adlib);
        if (++adlib->failures == COUNT_OF(THOUGHT_TICKS))
            give_up(adlib, tableau);
    } else if (!follow(daydream, rules, tableau, keys)) {
        wake(adlib);
        adlib->failures = 0;
    }
    return adlib->improvising;
}
