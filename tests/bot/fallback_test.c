// A hero bot on stages where its navigation graph has no route.
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"

// Whether she won within three minutes.
static bool plays_through(Scenario *scenario, Bot *hero)
{
    for (int32_t tick = 0; tick < seconds(180) && scenario_tableau(scenario)->match.phase != PHASE_ENDING &&
                           !bot_is_stuck(hero);
         tick++)
        bots_step(scenario, hero, NULL);
    return scenario_tableau(scenario)->match.outcome == OUTCOME_WON;
}

static void the_search_finds_routes_that_the_graph_lacks(void **state)
{
    static const char *const NAMES[] = {"lever", "levered wind", "bounce", "moth to moth", "counterweight"};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        Bot *hero = bot_create(SKILL_EXPERT, 1);
        if (!plays_through(sample_stage_named(state, NAMES[index], true), hero))
            fail_msg("she did not get through \"%s\"", NAMES[index]);
        bot_destroy(hero);
    }
}

static void the_bot_reports_when_it_is_stuck(void **state)
{
    Scenario *scenario = sample_stage_named(state, "high wall", false);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    assert_false(plays_through(scenario, hero));
    assert_true(bot_is_stuck(hero));
    assert_between(scenario_tableau(scenario)->tick, seconds(15), seconds(60));
    bot_destroy(hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_search_finds_routes_that_the_graph_lacks),
        SCENARIO(the_bot_reports_when_it_is_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
