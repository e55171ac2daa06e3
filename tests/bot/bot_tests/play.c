#include "bot_tests/play.h"

#include <stdlib.h>

void bots_step(Scenario *scenario, Bot *hero, Bot *understudy)
{
    const Tableau *tableau = scenario_tableau(scenario);
    while (!bot_prepare(hero, &scenario->rules, tableau, ROLE_HERO))
        continue;
    bots_step_unprepared(scenario, hero, understudy);
}

void bots_step_unprepared(Scenario *scenario, Bot *hero, Bot *understudy)
{
    const Tableau *tableau = scenario_tableau(scenario);
    scenario->input.intents[0] = bot_play(hero, &scenario->rules, tableau, ROLE_HERO);
    scenario->input.present[1] = understudy != NULL;
    if (understudy)
        scenario->input.intents[1] = bot_play(understudy, &scenario->rules, tableau, ROLE_UNDERSTUDY);
    scenario_order(scenario, 0, (Order)scenario->input.intents[0].order);
}

bool expert_clears(Scenario *scenario)
{
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    for (int32_t tick = 0; tick < seconds(60) && scenario_tableau(scenario)->match.phase != PHASE_ENDING;
         tick++)
        bots_step(scenario, hero, NULL);
    bot_destroy(hero);
    return scenario_tableau(scenario)->match.outcome == OUTCOME_WON;
}

int show_fixture_open(void **state)
{
    ShowFixture *fixture = *state = calloc(1, sizeof *fixture);
    Error error;
    fixture->content = content_load(&error);
    fixture->nav_cache = nav_cache_create();
    return !fixture->content || !fixture->nav_cache;
}

int show_fixture_close(void **state)
{
    ShowFixture *fixture = *state;
    offline_match_close(&fixture->match, &(Error){0});
    nav_cache_destroy(fixture->nav_cache);
    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

OfflineMatch *show_fixture_begin(ShowFixture *fixture, OfflineMatchOptions options)
{
    Error error;
    if (!offline_match_close(&fixture->match, &error) ||
        !offline_match_open(&fixture->match, fixture->content, fixture->nav_cache, &options, &error))
        fail_msg("%s", error.text);
    return &fixture->match;
}
