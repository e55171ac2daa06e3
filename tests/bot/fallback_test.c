// A hero bot on stages where its navigation graph has no route.
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"

// Whether she won within four minutes.
static bool plays_through(Scenario *scenario, Bot *hero)
{
    for (int32_t tick = 0; tick < seconds(240) && scenario_tableau(scenario)->match.phase != PHASE_ENDING &&
                           !bot_is_stuck(hero);
         tick++)
        bots_step(scenario, hero, NULL);
    return scenario_tableau(scenario)->match.outcome == OUTCOME_WON;
}

static void the_search_finds_routes_that_the_graph_lacks(void **state)
{
    static const char *const NAMES[] = {"bounce", "moth to moth", "levered wind", "counterweight"};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        Bot *hero = bot_create(SKILL_EXPERT, 1);
        if (!plays_through(sample_stage_named(state, NAMES[index], true), hero))
            fail_msg("she did not get through \"%s\"", NAMES[index]);
        bot_destroy(hero);
    }
}

static void the_graph_leads_through_every_machine_with_no_search(void **state)
{
    static const char *const NAMES[] = {"drum",
                                        "drum bounce",
                                        "drum to drum",
                                        "pear to pear",
                                        "drum to ring",
                                        "ring to deck",
                                        "flats",
                                        "paper wall",
                                        "paper floor",
                                        "paper ceiling",
                                        "target over a gap",
                                        "lever",
                                        "lever for two",
                                        "wind beside its lever",
                                        "levered flat",
                                        "slow counterweights"};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        Bot *hero = bot_create(SKILL_EXPERT, 1);
        Scenario *scenario = sample_stage_named(state, NAMES[index], true);
        const Tableau *tableau = scenario_tableau(scenario);
        while (tableau->match.phase != PHASE_ENDING && !bot_is_searching(hero) && tableau->tick < seconds(60))
            bots_step(scenario, hero, NULL);
        if (tableau->match.outcome != OUTCOME_WON || scenario_count(scenario, EVENT_FELL) > 0)
            fail_msg("she fell, or had to search, in \"%s\"", NAMES[index]);
        bot_destroy(hero);
    }
}

// The search makes no mistakes, so it must not do her fighting. If it did, every skill would play alike.
static void the_search_hands_back_for_a_set_piece_on_its_route(void **state)
{
    int32_t fight_ticks[SKILL_COUNT];
    for (Skill skill = SKILL_AVERAGE; skill <= SKILL_EXPERT; skill++) {
        Scenario *scenario =
            scenario_from(state, "..T.......................................................E.", "#");
        paint_tiles(scenario, '#', 48, 9, 2, 5);
        scenario_add(scenario, "moth", 46, 11, 1, 1, "{}");
        scenario_add_set_piece(scenario, 10, 24, "{}");
        scenario_add(scenario, "hobbyhorse", 28, 11, 1, 3, "{'wave': 1}");
        Bot *hero = bot_create(skill, 1);
        assert_true(plays_through(scenario, hero));
        bot_destroy(hero);
        fight_ticks[skill] =
            scenario->latest[EVENT_FIGHT_WON].tick - scenario->latest[EVENT_FIGHT_BEGAN].tick;
    }
    assert_int_not_equal(fight_ticks[SKILL_AVERAGE], fight_ticks[SKILL_EXPERT]);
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

static void a_cast_out_of_reach_is_reported_as_stuck_in_the_end(void **state)
{
    Scenario *scenario = sample_stage_named(state, "set piece", false);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    assert_false(plays_through(scenario, hero));
    assert_true(bot_is_stuck(hero));
    assert_true(scenario_tableau(scenario)->tick > seconds(90));
    bot_destroy(hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_search_finds_routes_that_the_graph_lacks),
        SCENARIO(the_graph_leads_through_every_machine_with_no_search),
        SCENARIO(the_search_hands_back_for_a_set_piece_on_its_route),
        SCENARIO(the_bot_reports_when_it_is_stuck),
        SCENARIO(a_cast_out_of_reach_is_reported_as_stuck_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
