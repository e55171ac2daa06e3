// A hero bot on stages that her chart cannot see a way through.
#include "bot_tests/play.h"
#include "bot_tests/zoo.h"

// Whether she won within three minutes.
static bool plays_through(Scenario *scenario, Bot *hero)
{
    for (int32_t tick = 0; tick < seconds(180) && scenario_tableau(scenario)->match.phase != PHASE_ENDING &&
                           !bot_is_stuck(hero);
         tick++)
        bots_step(scenario, hero, NULL);
    return scenario_tableau(scenario)->match.outcome == OUTCOME_WON;
}

static void she_thinks_her_way_past_what_the_chart_does_not_know(void **state)
{
    static const char *const NAMES[] = {"lever", "levered wind", "bounce", "moth to moth", "counterweight"};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        Bot *hero = bot_create(SKILL_EXPERT, 1);
        if (!plays_through(zoo_exhibit(state, NAMES[index], true), hero))
            fail_msg("she did not get through \"%s\"", NAMES[index]);
        bot_destroy(hero);
    }
}

static void she_owns_up_when_she_is_stumped(void **state)
{
    Scenario *scenario = zoo_exhibit(state, "high wall", false);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    assert_false(plays_through(scenario, hero));
    assert_true(bot_is_stuck(hero));
    assert_between(scenario_tableau(scenario)->tick, seconds(15), seconds(60));
    bot_destroy(hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(she_thinks_her_way_past_what_the_chart_does_not_know),
        SCENARIO(she_owns_up_when_she_is_stumped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
