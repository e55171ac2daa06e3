#include "support/scenario.h"

#include "sim/interactables.h"
#include "sim/tansy.h"
#include "support/show_stages.h"

static MatchState *match_of(Scenario *scenario)
{
    return &scenario_tableau(scenario)->match;
}

static void clear_act(Scenario *scenario, Phase next)
{
    tansy_bow(scenario_tableau(scenario));
    scenario_wait_for_phase(scenario, next);
}

// To the start of the next stage's play, with the first trick offered.
static void go_on(Scenario *scenario)
{
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    while (match_of(scenario)->phase == PHASE_TRICKS)
        scenario_order(scenario, 0, ORDER_PICK_FIRST);
}

static void lose_by_jeers(Scenario *scenario)
{
    scenario_run(scenario)->jeers = scenario->tuning->house.curtain_jeers;
    scenario_wait_for_phase(scenario, PHASE_ENDING);
}

static void fall(Scenario *scenario)
{
    int32_t lost = run_takes_lost(scenario_run(scenario));
    scenario_put_tansy(scenario, scenario_tansy(scenario)->body.at.x,
                       (scenario->rules.level->height + 4) * TILE);
    scenario_wait(scenario, scenario->tuning->stage.new_take_ticks + 2);
    assert_int_equal(run_takes_lost(scenario_run(scenario)), lost + 1);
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

static void an_interval_offers_one_of_two_tricks(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.first_act = show_act_end(scenario->content, 0);
    clear_act(scenario, PHASE_SCENE);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    const Seat *seat = &match_of(scenario)->seats[0];
    assert_int_not_equal(seat->offers[0], seat->offers[1]);
    int32_t chosen = seat->offers[1];
    scenario_order(scenario, 0, ORDER_PICK_SECOND);
    assert_int_equal(scenario_run(scenario)->tricks, 1 << chosen);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);
}

static void tricks_come_only_between_acts_and_the_encore_counts_the_whole_act_and_no_other(void **state)
{
    for (int32_t short_by = 0; short_by < 2; short_by++) {
        Scenario *scenario = scenario_of_show(state);
        const Playlist *show = &scenario->content->playlist;
        for (int32_t act = 0; act < 2; act++) {
            int32_t known = tricks_known(scenario);
            scenario_run(scenario)->applause +=
                playlist_encore_applause(show, match_of(scenario)->act) - short_by;
            while (!playlist_ends_act(show, match_of(scenario)->act)) {
                go_on(scenario);
                assert_int_equal(tricks_known(scenario), known);
            }
            go_on(scenario);
            assert_int_equal(tricks_known(scenario), known + 2 - short_by);
        }
    }
}

static void the_understudy_picks_a_trick_of_their_own_and_cannot_hold_up_the_interval(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.first_act = show_act_end(scenario->content, 0);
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

static void the_last_stage_ends_the_show_and_again_is_a_second_house(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    int32_t stages = scenario->content->playlist.act_count;
    for (int32_t stage = 1; stage < stages; stage++)
        go_on(scenario);
    assert_string_equal(scenario->rules.level->name, "pit");
    clear_act(scenario, PHASE_ENDING);
    assert_int_equal(match_of(scenario)->outcome, OUTCOME_WON);
    assert_int_equal(scenario_run(scenario)->stages_cleared, stages);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_string_equal(scenario->rules.level->name, "orchard");
    assert_true(scenario_run(scenario)->second_house);
    assert_int_equal(tricks_known(scenario), 0);
}

static void at_each_stage_jeers_ease_and_takes_come_back_but_for_opening_night(void **state)
{
    for (int opening_night = 0; opening_night < 2; opening_night++) {
        Scenario *scenario = scenario_of_show(state);
        scenario->setup.opening_night = opening_night;
        fall(scenario);
        scenario_run(scenario)->jeers = scenario->tuning->house.curtain_jeers - 1;
        go_on(scenario);
        assert_int_equal(scenario_run(scenario)->takes, scenario->tuning->tansy.takes - opening_night);
        assert_int_equal(run_takes_lost(scenario_run(scenario)), 1);
        assert_int_equal(match_of(scenario)->last_stage.takes_lost, 1);
        assert_between(scenario_run(scenario)->jeers, 1, scenario->tuning->house.dart_jeers - 1);
    }
}

static void a_retry_keeps_what_the_lost_attempt_cost_and_nothing_that_it_won(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.first_act = show_act_end(scenario->content, 0);
    scenario_run(scenario)->jeers = 90;
    go_on(scenario);
    Run *run = scenario_run(scenario);
    Run expected = *run;
    run->applause += 500;
    run->purse += 3;
    run->secrets++;
    run->hits_taken += 2;
    while (run->takes > 0)
        fall(scenario);
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    expected.earlier_ticks += scenario_tableau(scenario)->tick;
    expected.hits_taken = run->hits_taken;
    expected.takes_lost_to_falls = scenario->tuning->tansy.takes;
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_int_equal(match_of(scenario)->phase, PHASE_PLAY);
    assert_string_equal(scenario->rules.level->name, "sea");
    memcpy(expected.met, run->met, sizeof expected.met);
    assert_memory_equal(run, &expected, sizeof expected);
}

static void a_lost_opening_night_goes_on_as_an_ordinary_run_or_starts_over(void **state)
{
    for (int starts_over = 0; starts_over < 2; starts_over++) {
        Scenario *scenario = scenario_of_show(state);
        scenario->setup.opening_night = true;
        fall(scenario);
        go_on(scenario);
        lose_by_jeers(scenario);
        scenario_order(scenario, 0, starts_over ? ORDER_RESTART_SHOW : ORDER_AGAIN);
        const Run *run = scenario_run(scenario);
        assert_true(run->opening_night == starts_over && run->takes == scenario->tuning->tansy.takes);
        assert_true(match_of(scenario)->act == !starts_over && run_takes_lost(run) == !starts_over);
    }
}

static void unlimited_takes_are_counted_and_never_run_out_but_on_opening_night(void **state)
{
    for (int opening_night = 0; opening_night < 2; opening_night++) {
        Scenario *scenario = scenario_of_show(state);
        scenario->content->tuning.stage.unlimited_takes = true;
        scenario->setup.opening_night = opening_night;
        for (int32_t take = 0; take < scenario->tuning->tansy.takes; take++)
            fall(scenario);
        assert_int_equal(match_of(scenario)->phase, opening_night ? PHASE_ENDING : PHASE_PLAY);
    }
}

static void a_stage_played_on_its_own_ends_the_match_and_can_be_played_again(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup = (MatchSetup){.first_act = 1, .one_stage = true};
    scenario_run(scenario)->applause = 70;
    clear_act(scenario, PHASE_ENDING);
    assert_int_equal(match_of(scenario)->last_stage.applause, 70);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_true(match_of(scenario)->act == 1 && match_of(scenario)->one_stage);
    assert_int_equal(scenario_run(scenario)->applause, 0);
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
    scenario_tansy(scenario)->card = 3;
    scenario->input.present[0] = false;
    scenario_wait(scenario, seconds(61));
    assert_int_equal(match_of(scenario)->phase, PHASE_REHEARSAL);
    scenario->input.present[0] = true;
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    assert_int_equal(scenario_run(scenario)->applause, 300);
    assert_int_equal(scenario_tansy(scenario)->card, 3);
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

static void each_new_stage_halves_her_jeers_and_leaves_at_most_forty(void **state)
{
    static const int32_t BEFORE[] = {30, 80, 98}, AFTER[] = {15, 40, 40};
    Scenario *scenario = scenario_of_show(state);
    for (int at = 0; at < COUNT_OF(BEFORE); at++) {
        scenario_run(scenario)->jeers = BEFORE[at];
        go_on(scenario);
        assert_int_equal(scenario_run(scenario)->jeers, AFTER[at]);
    }
}

static void the_show_is_three_acts_of_three_stages_and_a_finale(void **state)
{
    const Content *content = scenario_of_show(state)->content;
    assert_int_equal(content->playlist.act_count, 10);
    for (int32_t act = 0; act <= 3; act++)
        assert_int_equal(show_act_start(content, act), 3 * act);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_opening_scene_holds_the_stage_until_it_is_passed),
        SCENARIO(an_interval_offers_one_of_two_tricks),
        SCENARIO(the_understudy_picks_a_trick_of_their_own_and_cannot_hold_up_the_interval),
        SCENARIO(the_last_stage_ends_the_show_and_again_is_a_second_house),
        SCENARIO(tricks_come_only_between_acts_and_the_encore_counts_the_whole_act_and_no_other),
        SCENARIO(at_each_stage_jeers_ease_and_takes_come_back_but_for_opening_night),
        SCENARIO(a_retry_keeps_what_the_lost_attempt_cost_and_nothing_that_it_won),
        SCENARIO(a_lost_opening_night_goes_on_as_an_ordinary_run_or_starts_over),
        SCENARIO(unlimited_takes_are_counted_and_never_run_out_but_on_opening_night),
        SCENARIO(a_stage_played_on_its_own_ends_the_match_and_can_be_played_again),
        SCENARIO(alone_a_pause_has_no_limit),
        SCENARIO(online_pauses_are_short_few_and_counted_back_in),
        SCENARIO(the_stage_waits_in_mid_air_for_a_hero_whose_connection_dropped),
        SCENARIO(with_no_hero_the_understudy_rehearses_and_her_run_is_kept_for_the_next),
        SCENARIO(in_a_double_bill_each_plays_tansy_from_the_same_start_and_both_must_want_a_rematch),
        SCENARIO(the_tuning_keys_work_only_with_dev_and_taint_the_run),
        SCENARIO(each_new_stage_halves_her_jeers_and_leaves_at_most_forty),
        SCENARIO(the_show_is_three_acts_of_three_stages_and_a_finale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
