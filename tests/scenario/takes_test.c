#include "support/scene.h"

static void a_trapdoor_costs_a_take_and_she_starts_again_at_the_chalk_mark(void **state)
{
    Scene *scene = scene_from(state, "..T...x", "##########.....#");
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_NEW_TAKE);
    assert_int_equal(scene_run(scene)->takes, 2);
    assert_int_equal(scene_tansy(scene)->body.at.x, 6 * TILE + TILE / 2);
}

static void water_swallows_like_a_trapdoor(void **state)
{
    Scene *scene = scene_from(state, "..T", "#####~~~~~#");
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_FELL);
    assert_between(scene_tansy(scene)->body.at.y, FLOOR_Y, FLOOR_Y + 2 * TILE);
}

static void a_new_take_restores_her_and_the_foes_past_the_mark_and_keeps_the_rest(void **state)
{
    Scene *scene = scene_from(state, "..T.K...x....K.......K", "###");
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_FOLDED);
    while (scene_tansy(scene)->body.at.x < 11 * TILE)
        scene_hold(scene, BUTTON_RIGHT, 1);
    scene_hold_until(scene, BUTTON_RIGHT | BUTTON_ATTACK, EVENT_FOLDED);
    *scene_run(scene) =
        (Run){.applause = 700, .jeers = 20, .takes = 3, .buttons = 1, .tricks = 1, .items = 2};
    scene_tansy(scene)->card = 1;
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_CREASED_OUT);
    scene_hold_until(scene, 0, EVENT_NEW_TAKE);

    Run kept = {
        .applause = 700, .jeers = 20, .takes = 2, .buttons = 6, .tricks = 1, .items = 2, .hits_taken = 1};
    assert_memory_equal(scene_run(scene), &kept, sizeof kept);
    assert_int_equal(scene_tansy(scene)->card, 12);
    assert_int_equal(scene_actor(scene, "clacker")->body.at.x, 13 * TILE + TILE / 2);
}

static void her_third_fall_ends_the_run_and_she_can_start_the_act_over(void **state)
{
    Scene *scene = scene_from(state, "..T...x", "##########.....#");
    for (int fall = 0; fall < 3; fall++)
        scene_hold_until(scene, BUTTON_RIGHT, EVENT_FELL);
    scene_wait_for_phase(scene, PHASE_ENDING);
    assert_int_equal(scene_tableau(scene)->bill.outcome, OUTCOME_OUT_OF_TAKES);
    scene_order(scene, 0, ORDER_AGAIN);
    assert_int_equal(scene_tableau(scene)->bill.phase, PHASE_PLAY);
    assert_int_equal(scene_run(scene)->takes, 3);
    assert_int_equal(scene_tableau(scene)->chalk_mark, NO_THING);
}

static void a_chalk_mark_cannot_be_jumped_over_and_an_earlier_one_does_not_win_back(void **state)
{
    Scene *scene = scene_from(state, "..T..x.......x", "###");
    scene_hold(scene, BUTTON_RIGHT | BUTTON_JUMP, seconds(3));
    int32_t furthest = scene_tableau(scene)->chalk_mark;
    scene_hold(scene, BUTTON_LEFT, seconds(3));
    assert_int_equal(scene_count(scene, EVENT_CHALK_MARK), 2);
    assert_int_equal(scene_tableau(scene)->chalk_mark, furthest);
}

static void a_chalk_mark_is_not_reached_through_a_floor(void **state)
{
    Scene *scene = scene_from(state, "..T", "##########.", ".", ".", ".....x", "###");
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_true(scene_tansy(scene)->body.at.x > 6 * TILE);
    assert_int_equal(scene_count(scene, EVENT_CHALK_MARK), 0);
}

static void take_again(Scene *scene)
{
    scene_hold_until(scene, BUTTON_LEFT, EVENT_NEW_TAKE);
}

static void a_new_take_leaves_her_the_buttons_that_she_has_saved(void **state)
{
    Scene *scene = scene_from(state, "......T", "....#");
    scene_run(scene)->buttons = 20;
    take_again(scene);
    assert_int_equal(scene_run(scene)->buttons, 20);
}

static void a_new_take_smooths_out_a_creased_foe(void **state)
{
    Scene *scene = scene_from(state, "......T...K", "....#");
    scene_hold_until(scene, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
    take_again(scene);
    assert_int_equal(scene_actor(scene, "clacker")->card, 3);
}

static void a_new_take_begins_with_two_seconds_of_grace(void **state)
{
    Scene *scene = scene_from(state, "......T...K", "....#");
    take_again(scene);
    scene_put_tansy(scene, scene_actor(scene, "clacker")->body.at.x, FLOOR_Y);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_HURT), seconds(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_trapdoor_costs_a_take_and_she_starts_again_at_the_chalk_mark),
        SCENARIO(water_swallows_like_a_trapdoor),
        SCENARIO(a_new_take_restores_her_and_the_foes_past_the_mark_and_keeps_the_rest),
        SCENARIO(her_third_fall_ends_the_run_and_she_can_start_the_act_over),
        SCENARIO(a_chalk_mark_cannot_be_jumped_over_and_an_earlier_one_does_not_win_back),
        SCENARIO(a_chalk_mark_is_not_reached_through_a_floor),
        SCENARIO(a_new_take_leaves_her_the_buttons_that_she_has_saved),
        SCENARIO(a_new_take_smooths_out_a_creased_foe),
        SCENARIO(a_new_take_begins_with_two_seconds_of_grace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
