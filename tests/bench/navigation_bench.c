// How the cost of a navigation graph grows with the stage, and the longest tick of a live hero bot there.
//     navigation_bench [COUNT [FAMILY]]
// Each family of stages is built with COUNT things (default 40), and with ten times as many.
#include "base/clock.h"
#include "bot_tests/large_stages.h"
#include "bot_tests/play.h"
#include "statistics.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_COUNT = 40, SCALE = 10, MAX_RATIO = 15, NOISE_MS = 20, PLAYED_SECONDS = 20 };

typedef struct {
    double build_ms, longest_tick_ms;
    Work work;
} Cost;

// Builds the graph in slices, and then lets a hero play with it.
static Cost measure(Scenario *scenario)
{
    const Tableau *tableau = scenario_tableau(scenario);
    NavCache *cache = nav_cache_create();
    Cost cost = {0};
    for (bool complete = false; !complete;) {
        WorkMeter slice = {.limit = BOT_WORK_PER_TICK};
        double began = cpu_ms();
        complete = nav_cache_get(cache, &scenario->rules, tableau, &slice) != NULL;
        double ms = cpu_ms() - began;
        cost.build_ms += ms;
        cost.work += slice.spent;
        cost.longest_tick_ms = ms > cost.longest_tick_ms ? ms : cost.longest_tick_ms;
    }
    Bot *hero = bot_create_with_cache(cache, SKILL_AVERAGE, 1);
    for (int32_t tick = 0; tick < seconds(PLAYED_SECONDS) && tableau->match.phase != PHASE_ENDING; tick++) {
        double began = cpu_ms();
        bots_step(scenario, hero, NULL);
        double ms = cpu_ms() - began;
        cost.longest_tick_ms = ms > cost.longest_tick_ms ? ms : cost.longest_tick_ms;
    }
    bot_destroy(hero);
    nav_cache_destroy(cache);
    return cost;
}

int main(int argc, char **argv)
{
    int count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : DEFAULT_COUNT;
    count = clamp_i32(count, 2, LARGE_STAGE_MAX_COUNT / SCALE) / 2 * 2;
    printf("%-20s %6d, ms %6d, ms %10s %10s %12s %16s\n", "stage", count, SCALE * count, "time ratio",
           "work ratio", "ns per unit", "longest tick, ms");
    void *scenario = NULL;
    bool linear = true;
    for (const StageFamily *family = STAGE_FAMILIES; family < STAGE_FAMILIES + STAGE_FAMILY_COUNT; family++) {
        if (argc > 2 && strcmp(argv[2], family->name) != 0)
            continue;
        Cost small = measure(family->draw(&scenario, count));
        Cost large = measure(family->draw(&scenario, SCALE * count));
        printf("%-20s %10.1f %10.1f %10.1f %10.1f %12.1f %16.1f\n", family->name, small.build_ms,
               large.build_ms, large.build_ms / small.build_ms, (double)large.work / (double)small.work,
               large.build_ms * 1e6 / (double)large.work, large.longest_tick_ms);
        fflush(stdout);
        linear &= large.build_ms < MAX_RATIO * small.build_ms + NOISE_MS;
    }
    scenario_tear_down(&scenario);
    return !linear;
}
