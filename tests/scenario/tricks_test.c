// What each trick from an interval changes.
#include "support/scene.h"

#include "sim/actor.h"

static Scene *knowing(Scene *scene, Trick trick)
{
    scene_run(scene)->tricks = 1 << trick;
    return scene;
}

static int32_t ticks_to_glide_down(Scene *scene)
{
    scene_put_tansy(scene, 3 * TILE, FLOOR_Y - 6 * TILE);
    return scene_hold_until(scene, BUTTON_JUMP, EVENT_LAND);
}

static void a_long_glide_keeps_her_up_half_as_long_again(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t usual = ticks_to_glide_down(scene);
    assert_between(ticks_to_glide_down(knowing(scene, TRICK_LONG_GLIDE)), usual * 14 / 10, usual * 16 / 10);
}

static void a_quick_swing_is_over_sooner(void **state)
{
    Scene *scene = knowing(scene_from(state, "..T", "###"), TRICK_QUICK_SWING);
    scene_hold(scene, BUTTON_ATTACK, scene->tuning->parasol.swing_ticks * 3 / 4);
    assert_int_equal(scene_count(scene, EVENT_SWING), 1);
    assert_int_equal(scene_tansy(scene)->swing, SWING_NONE);
}

static void a_wide_reach_folds_a_clacker_that_she_would_miss(void **state)
{
    Scene *scene = scene_from(state, "..T..K", "###");
    scene_hold(scene, BUTTON_ATTACK, 1);
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 0);
    scene_hold(knowing(scene, TRICK_WIDE_REACH), BUTTON_ATTACK, 2);
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 1);
}

static void ricochet_buttons_spare_the_harmless_and_come_back(void **state)
{
    Scene *scene = knowing(scene_from(state, "......m", "K..T....K", "###"), TRICK_RICOCHET);
    scene_hold(scene, BUTTON_SLING | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scene_run(scene)->jeers, 0);
    assert_int_equal(scene_count(scene, EVENT_STRUCK), 2);
}

static void a_button_ricochets_off_one_wall_and_stops_at_the_next(void **state)
{
    Scene *scene = knowing(scene_from(state, ".#....#.", ".#.T..#.", "###"), TRICK_RICOCHET);
    scene_hold(scene, BUTTON_SLING | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scene_count(scene, EVENT_RICOCHET), 1);
    assert_int_equal(scene_count(scene, EVENT_BUTTON_STOPPED), 1);
}

static void thick_card_can_be_pasted_up_to_sixteen(void **state)
{
    Scene *scene = knowing(scene_from(state, "..T.p.p.p", "###"), TRICK_THICK_CARD);
    scene_hold(scene, BUTTON_RIGHT, seconds(1.5));
    assert_int_equal(scene_tansy(scene)->card, 16);
}

static void deep_pockets_hold_fifty_buttons(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "button-card", 4, 13, 1, 1, "{}");
    scene_run(knowing(scene, TRICK_DEEP_POCKETS))->buttons = 47;
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scene_run(scene)->buttons, 50);
}

static void a_quick_study_waits_a_quarter_less_for_each_cue(void **state)
{
    Scene *scene = knowing(scene_from(state, "..T", "###"), TRICK_QUICK_STUDY);
    scene_glove(scene, 0, 1);
    scene_hold_until(scene, 0, EVENT_CUE_GAINED);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_CUE_GAINED), scene->tuning->glove.refill_ticks * 3 / 4);
}

static void a_deep_cuff_holds_two_more_cues(void **state)
{
    Scene *scene = knowing(scene_from(state, "..T", "###"), TRICK_DEEP_CUFF);
    scene_glove(scene, 0, 10 * scene->tuning->glove.refill_ticks);
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.cues + 2);
}

static bool steps_in_from(Scene *scene, Fixed distance)
{
    const Actor *clacker = scene_actor(scene, "clacker");
    Box body = actor_box(&scene->rules, clacker);
    scene_put_glove(scene, (Point){body.right + distance, box_centre(body).y});
    scene_glove(scene, BUTTON_CONTEXT, 1);
    return scene_tableau(scene)->glove.body_id != 0;
}

static void only_a_long_wire_steps_in_from_beyond_the_gloves_reach(void **state)
{
    Scene *scene = scene_from(state, "..T.......K", "###");
    assert_false(steps_in_from(scene, scene->tuning->glove.reach));
    assert_true(steps_in_from(knowing(scene, TRICK_LONG_WIRE), scene->tuning->glove.reach));
}

static void an_old_hand_steps_in_for_nothing(void **state)
{
    Scene *scene = knowing(scene_from(state, "..T.......K", "###"), TRICK_OLD_HAND);
    scene_tableau(scene)->glove.cues = 0;
    assert_true(steps_in_from(scene, 0));
    assert_int_equal(scene_tableau(scene)->glove.cues, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_long_glide_keeps_her_up_half_as_long_again),
        SCENARIO(a_quick_swing_is_over_sooner),
        SCENARIO(a_wide_reach_folds_a_clacker_that_she_would_miss),
        SCENARIO(ricochet_buttons_spare_the_harmless_and_come_back),
        SCENARIO(a_button_ricochets_off_one_wall_and_stops_at_the_next),
        SCENARIO(thick_card_can_be_pasted_up_to_sixteen),
        SCENARIO(deep_pockets_hold_fifty_buttons),
        SCENARIO(a_quick_study_waits_a_quarter_less_for_each_cue),
        SCENARIO(a_deep_cuff_holds_two_more_cues),
        SCENARIO(only_a_long_wire_steps_in_from_beyond_the_gloves_reach),
        SCENARIO(an_old_hand_steps_in_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
