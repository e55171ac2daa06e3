#include "support/scenario.h"

#include "sim/interactables.h"
#include "sim/tansy.h"

static MatchState *match_of(Scenario *scenario)
{
    return &scenario_tableau(scenario)->match;
}

static void clear_act(Scenario *scenario, Phase next)
{
    tansy_bow(scenario_tableau(scenario));
    scenario_wait_for_phase(scenario, next);
}

static int tricks_known(Scenario *scenario)
{
    return __builtin_popcount((unsigned)scenario_run(scenario)->tricks);
}

static void the_opening_scene_holds_the_stage_until_it_is_passed(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.opening_scene = true;
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scenario_tableau(scenario)->tick, 0);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);
}

static void an_interval_offers_one_of_two_tricks_and_a_second_for_high_applause(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    const Seat *seat = &match_of(scenario)->seats[0];
    assert_int_not_equal(seat->offers[0], seat->offers[1]);
    int32_t chosen = seat->offers[1];
    scenario_order(scenario, 0, ORDER_PICK_SECOND);
    assert_int_equal(scenario_run(scenario)->tricks, 1 << chosen);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);

    scenario_run(scenario)->applause += scenario->rules.level->encore_applause;
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    assert_int_equal(match_of(scenario)->phase, PHASE_TRICKS);
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    assert_int_equal(tricks_known(scenario), 3);
}

static void the_understudy_picks_a_trick_of_their_own_and_cannot_hold_up_the_interval(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario_glove(scenario, 0, 1);
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 1, ORDER_PASS_SCENE);
    scenario_wait(scenario, seconds(120));
    assert_int_equal(match_of(scenario)->phase, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    assert_int_equal(scenario_wait_for_phase(scenario, PHASE_PLAY), scenario->tuning->show.patience_ticks);
    assert_int_equal(tricks_known(scenario), 2);
    assert_true(scenario_run(scenario)->tricks >= 1 << TRICK_QUICK_STUDY);
}

static void four_stages_end_the_show_and_again_is_a_second_house(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    for (int act = 0; act < 3; act++) {
        clear_act(scenario, PHASE_SCENE);
        scenario_order(scenario, 0, ORDER_PASS_SCENE);
        scenario_order(scenario, 0, ORDER_PICK_FIRST);
    }
    assert_string_equal(scenario->rules.level->name, "pit");
    clear_act(scenario, PHASE_ENDING);
    assert_int_equal(match_of(scenario)->outcome, OUTCOME_WON);
    assert_int_equal(scenario_run(scenario)->stages_cleared, 4);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_string_equal(scenario->rules.level->name, "orchard");
    assert_true(scenario_run(scenario)->second_house);
    assert_int_equal(tricks_known(scenario), 0);
}

static void her_takes_last_the_whole_show_but_an_act_started_over_has_all_three(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario_run(scenario)->takes = 1;
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    assert_int_equal(scenario_run(scenario)->takes, 1);
    scenario_run(scenario)->jeers = 100;
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_string_equal(scenario->rules.level->name, "sea");
    assert_int_equal(scenario_run(scenario)->takes, 3);
    assert_int_equal(tricks_known(scenario), 1);
}

static void alone_a_pause_has_no_limit(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_order(scenario, 0, ORDER_PAUSE);
    scenario_wait(scenario, seconds(600));
    assert_int_equal(scenario_tableau(scenario)->tick, 0);
    scenario_order(scenario, 0, ORDER_RESUME);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);
}

static void online_pauses_are_short_few_and_counted_back_in(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    const ShowTuning *tuning = &scenario->tuning->show;
    scenario_glove(scenario, 0, 1);
    for (int32_t pause = 0; pause < tuning->pauses; pause++) {
        scenario_order(scenario, 1, ORDER_PAUSE);
        assert_int_equal(scenario_wait_for_phase(scenario, PHASE_COUNT_IN), tuning->pause_ticks);
        assert_int_equal(scenario_wait_for_phase(scenario, PHASE_PLAY), tuning->count_in_ticks);
    }
    scenario_order(scenario, 1, ORDER_PAUSE);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);
}

static void the_stage_waits_in_mid_air_for_a_hero_whose_connection_dropped(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_glove(scenario, 0, 1);
    scenario_hold(scenario, BUTTON_JUMP, 10);
    Tansy before = *scenario_tansy(scenario);
    scenario->input.present[0] = false;
    scenario_wait(scenario, seconds(50));
    scenario->input.present[0] = true;
    scenario_wait_for_phase(scenario, PHASE_COUNT_IN);
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    assert_memory_equal(scenario_tansy(scenario), &before, sizeof before);
}

static void with_no_hero_the_understudy_rehearses_and_her_run_is_kept_for_the_next(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..x", "###");
    scenario->input.present[0] = false;
    scenario_glove(scenario, 0, seconds(120));
    assert_int_equal(match_of(scenario)->phase, PHASE_REHEARSAL);
    assert_true(scenario_find(scenario, "clacker") && scenario_find(scenario, "corker") &&
                scenario_find(scenario, "hobbyhorse"));

    scenario->input.present[0] = true;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scenario_run(scenario)->applause = 300;
    scenario->input.present[0] = false;
    scenario_wait(scenario, seconds(61));
    assert_int_equal(match_of(scenario)->phase, PHASE_REHEARSAL);
    scenario->input.present[0] = true;
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    assert_int_equal(scenario_run(scenario)->applause, 300);
    assert_int_equal(scenario_tansy(scenario)->body.at.x, 5 * TILE + TILE / 2);
}

static void in_a_double_bill_each_plays_tansy_from_the_same_start_and_both_must_want_a_rematch(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.K...E", "###");
    scenario->setup.double_bill = true;
    assert_int_equal(match_of(scenario)->phase, PHASE_REHEARSAL);
    scenario->input.present[1] = true;
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    scenario_hold_until(scenario, BUTTON_RIGHT | BUTTON_ATTACK, EVENT_ACT_CLEARED);
    scenario_wait_for_phase(scenario, PHASE_HALF_TIME);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    scenario_order(scenario, 1, ORDER_PASS_SCENE);
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    assert_non_null(scenario_find(scenario, "clacker"));
    scenario_glove(scenario, BUTTON_RIGHT, seconds(3));
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    assert_int_equal(match_of(scenario)->seats[0].applause, 50);
    assert_int_equal(match_of(scenario)->seats[1].applause, 0);

    scenario_order(scenario, 1, ORDER_AGAIN);
    assert_int_equal(match_of(scenario)->phase, PHASE_ENDING);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_int_equal(match_of(scenario)->double_bill, 1);
}

static void the_tuning_keys_work_only_with_dev_and_taint_the_run(void **state)
{
    for (int dev = 0; dev < 2; dev++) {
        Scenario *scenario = scenario_of_show(state);
        scenario->setup.dev = dev;
        scenario_order(scenario, 0, ORDER_DEV_INVULNERABLE);
        scenario_order(scenario, 0, ORDER_DEV_NEXT_MARK);
        assert_int_equal(scenario_tableau(scenario)->invulnerable, dev);
        assert_int_equal(scenario_tableau(scenario)->chalk_mark != NO_THING, dev);
        int32_t tick = scenario_tableau(scenario)->tick;
        scenario_order(scenario, 0, ORDER_DEV_STEP);
        scenario_wait(scenario, 9);
        assert_int_equal(scenario_tableau(scenario)->tick - tick, dev ? 1 : 10);
        scenario_order(scenario, 0, ORDER_DEV_NEXT_ACT);
        assert_int_equal(match_of(scenario)->act, dev);
        assert_int_equal(scenario_run(scenario)->used_dev_keys, dev);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_opening_scene_holds_the_stage_until_it_is_passed),
        SCENARIO(an_interval_offers_one_of_two_tricks_and_a_second_for_high_applause),
        SCENARIO(the_understudy_picks_a_trick_of_their_own_and_cannot_hold_up_the_interval),
        SCENARIO(four_stages_end_the_show_and_again_is_a_second_house),
        SCENARIO(her_takes_last_the_whole_show_but_an_act_started_over_has_all_three),
        SCENARIO(alone_a_pause_has_no_limit),
        SCENARIO(online_pauses_are_short_few_and_counted_back_in),
        SCENARIO(the_stage_waits_in_mid_air_for_a_hero_whose_connection_dropped),
        SCENARIO(with_no_hero_the_understudy_rehearses_and_her_run_is_kept_for_the_next),
        SCENARIO(in_a_double_bill_each_plays_tansy_from_the_same_start_and_both_must_want_a_rematch),
        SCENARIO(the_tuning_keys_work_only_with_dev_and_taint_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
