#include "support/scene.h"

#include "sim/props.h"

static Bill *bill_of(Scene *scene)
{
    return &scene_tableau(scene)->bill;
}

static void clear_act(Scene *scene, Phase next)
{
    props_clear_act(scene_tableau(scene));
    scene_wait_for_phase(scene, next);
}

static int tricks_known(Scene *scene)
{
    return __builtin_popcount((unsigned)scene_run(scene)->tricks);
}

static void the_opening_scene_holds_the_stage_until_it_is_passed(void **state)
{
    Scene *scene = scene_of_show(state);
    scene->billing.opening_scene = true;
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scene_tableau(scene)->tick, 0);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    assert_int_equal(bill_of(scene)->phase, PHASE_PLAY);
}

static void an_interval_offers_one_of_two_tricks_and_a_second_for_high_applause(void **state)
{
    Scene *scene = scene_of_show(state);
    clear_act(scene, PHASE_SCENE);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    const Seat *seat = &bill_of(scene)->seats[0];
    assert_int_not_equal(seat->offers[0], seat->offers[1]);
    int32_t chosen = seat->offers[1];
    scene_order(scene, 0, ORDER_PICK_SECOND);
    assert_int_equal(scene_run(scene)->tricks, 1 << chosen);
    assert_int_equal(bill_of(scene)->phase, PHASE_PLAY);

    scene_run(scene)->applause += scene->rules.level->encore_applause;
    clear_act(scene, PHASE_SCENE);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    scene_order(scene, 0, ORDER_PICK_FIRST);
    assert_int_equal(bill_of(scene)->phase, PHASE_TRICKS);
    scene_order(scene, 0, ORDER_PICK_FIRST);
    assert_int_equal(tricks_known(scene), 3);
}

static void the_understudy_picks_a_trick_of_their_own_and_cannot_hold_up_the_interval(void **state)
{
    Scene *scene = scene_of_show(state);
    scene_glove(scene, 0, 1);
    clear_act(scene, PHASE_SCENE);
    scene_order(scene, 1, ORDER_PASS_SCENE);
    scene_wait(scene, seconds(120));
    assert_int_equal(bill_of(scene)->phase, PHASE_SCENE);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    scene_order(scene, 0, ORDER_PICK_FIRST);
    assert_int_equal(scene_wait_for_phase(scene, PHASE_PLAY), scene->tuning->show.patience_ticks);
    assert_int_equal(tricks_known(scene), 2);
    assert_true(scene_run(scene)->tricks >= 1 << TRICK_QUICK_STUDY);
}

static void four_stages_end_the_show_and_again_is_a_second_house(void **state)
{
    Scene *scene = scene_of_show(state);
    for (int act = 0; act < 3; act++) {
        clear_act(scene, PHASE_SCENE);
        scene_order(scene, 0, ORDER_PASS_SCENE);
        scene_order(scene, 0, ORDER_PICK_FIRST);
    }
    assert_string_equal(scene->rules.level->name, "pit");
    clear_act(scene, PHASE_ENDING);
    assert_int_equal(bill_of(scene)->outcome, OUTCOME_WON);
    assert_int_equal(scene_run(scene)->stages_cleared, 4);
    scene_order(scene, 0, ORDER_AGAIN);
    assert_string_equal(scene->rules.level->name, "orchard");
    assert_true(scene_run(scene)->second_house);
    assert_int_equal(tricks_known(scene), 0);
}

static void her_takes_last_the_whole_show_but_an_act_started_over_has_all_three(void **state)
{
    Scene *scene = scene_of_show(state);
    scene_run(scene)->takes = 1;
    clear_act(scene, PHASE_SCENE);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    scene_order(scene, 0, ORDER_PICK_FIRST);
    assert_int_equal(scene_run(scene)->takes, 1);
    scene_run(scene)->jeers = 100;
    scene_wait_for_phase(scene, PHASE_ENDING);
    scene_order(scene, 0, ORDER_AGAIN);
    assert_string_equal(scene->rules.level->name, "sea");
    assert_int_equal(scene_run(scene)->takes, 3);
    assert_int_equal(tricks_known(scene), 1);
}

static void alone_a_pause_has_no_limit(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_order(scene, 0, ORDER_PAUSE);
    scene_wait(scene, seconds(600));
    assert_int_equal(scene_tableau(scene)->tick, 0);
    scene_order(scene, 0, ORDER_RESUME);
    assert_int_equal(bill_of(scene)->phase, PHASE_PLAY);
}

static void online_pauses_are_short_few_and_counted_back_in(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    const ShowTuning *tuning = &scene->tuning->show;
    scene_glove(scene, 0, 1);
    for (int32_t pause = 0; pause < tuning->pauses; pause++) {
        scene_order(scene, 1, ORDER_PAUSE);
        assert_int_equal(scene_wait_for_phase(scene, PHASE_COUNT_IN), tuning->pause_ticks);
        assert_int_equal(scene_wait_for_phase(scene, PHASE_PLAY), tuning->count_in_ticks);
    }
    scene_order(scene, 1, ORDER_PAUSE);
    assert_int_equal(bill_of(scene)->phase, PHASE_PLAY);
}

static void the_stage_waits_in_mid_air_for_a_hero_whose_line_dropped(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_glove(scene, 0, 1);
    scene_hold(scene, BUTTON_JUMP, 10);
    Tansy before = *scene_tansy(scene);
    scene->input.present[0] = false;
    scene_wait(scene, seconds(50));
    scene->input.present[0] = true;
    scene_wait_for_phase(scene, PHASE_COUNT_IN);
    scene_wait_for_phase(scene, PHASE_PLAY);
    assert_memory_equal(scene_tansy(scene), &before, sizeof before);
}

static void with_no_hero_the_understudy_rehearses_and_her_run_is_kept_for_the_next(void **state)
{
    Scene *scene = scene_from(state, "..T..x", "###");
    scene->input.present[0] = false;
    scene_glove(scene, 0, seconds(120));
    assert_int_equal(bill_of(scene)->phase, PHASE_REHEARSAL);
    assert_true(scene_find(scene, "clacker") && scene_find(scene, "corker") &&
                scene_find(scene, "hobbyhorse"));

    scene->input.present[0] = true;
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scene_run(scene)->applause = 300;
    scene->input.present[0] = false;
    scene_wait(scene, seconds(61));
    assert_int_equal(bill_of(scene)->phase, PHASE_REHEARSAL);
    scene->input.present[0] = true;
    scene_wait_for_phase(scene, PHASE_PLAY);
    assert_int_equal(scene_run(scene)->applause, 300);
    assert_int_equal(scene_tansy(scene)->body.at.x, 5 * TILE + TILE / 2);
}

static void in_a_double_bill_each_plays_tansy_from_the_same_start_and_both_must_want_a_rematch(void **state)
{
    Scene *scene = scene_from(state, "..T.K...E", "###");
    scene->billing.double_bill = true;
    assert_int_equal(bill_of(scene)->phase, PHASE_REHEARSAL);
    scene->input.present[1] = true;
    scene_wait_for_phase(scene, PHASE_PLAY);
    scene_hold_until(scene, BUTTON_RIGHT | BUTTON_ATTACK, EVENT_ACT_CLEARED);
    scene_wait_for_phase(scene, PHASE_HALF_TIME);
    scene_order(scene, 0, ORDER_PASS_SCENE);
    scene_order(scene, 1, ORDER_PASS_SCENE);
    scene_wait_for_phase(scene, PHASE_PLAY);
    assert_non_null(scene_find(scene, "clacker"));
    scene_glove(scene, BUTTON_RIGHT, seconds(3));
    scene_wait_for_phase(scene, PHASE_ENDING);
    assert_int_equal(bill_of(scene)->seats[0].applause, 50);
    assert_int_equal(bill_of(scene)->seats[1].applause, 0);

    scene_order(scene, 1, ORDER_AGAIN);
    assert_int_equal(bill_of(scene)->phase, PHASE_ENDING);
    scene_order(scene, 0, ORDER_AGAIN);
    assert_int_equal(bill_of(scene)->double_bill, 1);
}

static void the_tuning_keys_work_only_with_dev_and_taint_the_run(void **state)
{
    for (int dev = 0; dev < 2; dev++) {
        Scene *scene = scene_of_show(state);
        scene->billing.dev = dev;
        scene_order(scene, 0, ORDER_DEV_INVULNERABLE);
        scene_order(scene, 0, ORDER_DEV_NEXT_MARK);
        assert_int_equal(scene_tableau(scene)->invulnerable, dev);
        assert_int_equal(scene_tableau(scene)->chalk_mark != NO_THING, dev);
        int32_t tick = scene_tableau(scene)->tick;
        scene_order(scene, 0, ORDER_DEV_STEP);
        scene_wait(scene, 9);
        assert_int_equal(scene_tableau(scene)->tick - tick, dev ? 1 : 10);
        scene_order(scene, 0, ORDER_DEV_NEXT_ACT);
        assert_int_equal(bill_of(scene)->act, dev);
        assert_int_equal(scene_run(scene)->tampered, dev);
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
        SCENARIO(the_stage_waits_in_mid_air_for_a_hero_whose_line_dropped),
        SCENARIO(with_no_hero_the_understudy_rehearses_and_her_run_is_kept_for_the_next),
        SCENARIO(in_a_double_bill_each_plays_tansy_from_the_same_start_and_both_must_want_a_rematch),
        SCENARIO(the_tuning_keys_work_only_with_dev_and_taint_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
