#include "support/scenario.h"

#include "sim/actor.h"

static void bounce_on(Scenario *scenario, const char *name)
{
    scenario_put_tansy(scenario, scenario_actor(scenario, name)->body.at.x, FLOOR_Y - 4 * TILE);
    scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
}

static void flourishes_chain_up_to_four_times_and_win_back_jeers_once(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K...K...K...K...K", "###");
    scenario_run(scenario)->jeers = 40;
    const int32_t multipliers[] = {2, 3, 4, 4};
    for (int bounce = 0; bounce < COUNT_OF(multipliers); bounce++) {
        bounce_on(scenario, "clacker");
        assert_int_equal(scenario_tableau(scenario)->multiplier, multipliers[bounce]);
    }
    assert_int_equal(scenario->latest[EVENT_FOLDED].value, 4 * 50);
    assert_int_equal(scenario_run(scenario)->jeers, 30);
}

static void a_chain_ends_after_four_seconds_or_a_hit(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K...K...K", "###");
    bounce_on(scenario, "clacker");
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_COMBO_ENDED), seconds(4));
    bounce_on(scenario, "clacker");
    scenario_wait(scenario, seconds(1));
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scenario_tableau(scenario)->multiplier, 1);
}

static void knocking_a_foe_into_a_trapdoor_is_a_flourish(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.C", "#####.....#");
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_ACTOR_FELL);
    assert_int_equal(scenario_run(scenario)->applause, 2 * 120);
}

static void ducking_one_corker_for_ever_cannot_be_farmed(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    for (int shot = 0; shot < 8; shot++) {
        scenario_cue_cork(scenario, AIM_HIGH);
        scenario_hold_until(scenario, BUTTON_DUCK, EVENT_CORK_DUCKED);
        assert_int_equal(scenario->latest[EVENT_CORK_DUCKED].value > 0,
                         shot < scenario->tuning->house.paying_corks);
    }
}

static void striking_the_harmless_draws_jeers_and_five_drop_the_curtain(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.b.b.b.b.b", "###");
    scenario_hold(scenario, BUTTON_ATTACK, 1);
    scenario_wait(scenario, 20);
    assert_int_equal(scenario_run(scenario)->jeers, 20);
    assert_int_equal(scenario_run(scenario)->applause, 0);
    for (int swing = 0; swing < 8; swing++) {
        scenario_hold(scenario, BUTTON_RIGHT | BUTTON_ATTACK, 8);
        scenario_wait(scenario, 20);
    }
    assert_int_equal(scenario_tableau(scenario)->match.phase, PHASE_ENDING);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_CURTAIN);
}

static void at_fifty_jeers_the_audience_throws_darts_that_warn_and_can_be_dodged(void **state)
{
    Scenario *scenario = scenario_from(state, "........T", "###");
    scenario_run(scenario)->jeers = 49;
    scenario_wait(scenario, seconds(15));
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 0);
    scenario_run(scenario)->jeers = 50;
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_int_equal(scenario_tansy(scenario)->card, 11);
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ATTACK),
                     scenario_type(scenario, "dart")->warn_ticks);
    scenario_wait(scenario, seconds(0.25));
    scenario_hold(scenario, BUTTON_JUMP, seconds(2));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
}

static void a_pleased_audience_throws_a_bouquet_and_catching_it_wins_back_jeers(void **state)
{
    Scenario *scenario = scenario_from(state, "........T", "###");
    scenario_run(scenario)->jeers = 40;
    scenario_run(scenario)->applause = scenario->tuning->house.applause_per_bouquet;
    scenario_hold_until(scenario, 0, EVENT_BOUQUET_THROWN);
    scenario_wait(scenario, seconds(1));
    scenario_hold(scenario, BUTTON_RIGHT, seconds(0.6));
    scenario_hold_until(scenario, 0, EVENT_BOUQUET_CAUGHT);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_run(scenario)->jeers, 30);
    assert_int_equal(scenario_count(scenario, EVENT_BOUQUET_CAUGHT), 1);
}

static void a_bounce_on_the_harmless_is_no_flourish(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...b", "###");
    bounce_on(scenario, "bobbin");
    assert_int_equal(scenario_run(scenario)->applause, 0);
    assert_int_equal(scenario_tableau(scenario)->multiplier, 1);
}

static void jeers_stop_at_a_hundred(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.b", "###");
    scenario_run(scenario)->jeers = 90;
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_JEER);
    assert_int_equal(scenario_run(scenario)->jeers, 100);
}

static void the_audience_forgives_no_more_jeers_than_she_has(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K...K...K", "###");
    scenario_run(scenario)->jeers = 4;
    for (int bounce = 0; bounce < 3; bounce++)
        bounce_on(scenario, "clacker");
    assert_int_equal(scenario->latest[EVENT_OVATION].value, 4);
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

static void she_is_not_jeered_for_a_sandbag_that_lands_on_the_harmless(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "####.", ".", ".", "........b", "###");
    scenario_add(scenario, "sandbag", 8, 8, 1, 2, "{}");
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_FOLDED);
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

static void a_ducked_cork_and_a_jumped_one_each_add_to_the_chain(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario_cue_cork(scenario, AIM_HIGH);
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_CORK_DUCKED);
    assert_int_equal(scenario_tableau(scenario)->multiplier, 2);
    scenario_cue_cork(scenario, AIM_LOW);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_CORK_JUMPED);
    assert_int_equal(scenario_tableau(scenario)->multiplier, 3);
}

static void striking_a_moth_draws_jeers_too(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.m", "###");
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_FOLDED);
    assert_int_equal(scenario_run(scenario)->jeers, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(flourishes_chain_up_to_four_times_and_win_back_jeers_once),
        SCENARIO(a_chain_ends_after_four_seconds_or_a_hit),
        SCENARIO(knocking_a_foe_into_a_trapdoor_is_a_flourish),
        SCENARIO(ducking_one_corker_for_ever_cannot_be_farmed),
        SCENARIO(striking_the_harmless_draws_jeers_and_five_drop_the_curtain),
        SCENARIO(at_fifty_jeers_the_audience_throws_darts_that_warn_and_can_be_dodged),
        SCENARIO(a_pleased_audience_throws_a_bouquet_and_catching_it_wins_back_jeers),
        SCENARIO(a_bounce_on_the_harmless_is_no_flourish),
        SCENARIO(jeers_stop_at_a_hundred),
        SCENARIO(the_audience_forgives_no_more_jeers_than_she_has),
        SCENARIO(she_is_not_jeered_for_a_sandbag_that_lands_on_the_harmless),
        SCENARIO(a_ducked_cork_and_a_jumped_one_each_add_to_the_chain),
        SCENARIO(striking_a_moth_draws_jeers_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
