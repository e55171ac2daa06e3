// What the Understudy's cues set off, and what they cost.
#include "support/scene.h"

#include "sim/glove.h"

static void cue(Scene *scene, int32_t id)
{
    int32_t thing = scene_thing(scene, id);
    scene_put_glove(scene, glove_handle(&scene->rules, scene_tableau(scene), thing));
    scene_glove(scene, BUTTON_CUE, 1);
}

static void a_cued_trapdoor_warns_then_takes_a_take_and_wins_notices(void **state)
{
    Scene *scene = scene_from(state, "......T", "####.....#");
    cue(scene, scene_add(scene, "trapdoor", 4, 14, 5, 1, "{}"));
    assert_int_equal(scene_count(scene, EVENT_MACHINE_WARNING), 1);
    assert_true(scene_hold_until(scene, 0, EVENT_FELL) > scene->tuning->machinery.warn_ticks);
    assert_int_equal(scene_run(scene)->notices, scene->tuning->glove.take_notices);
}

static void a_gust_shoves_her_on_foot_unless_she_ducks(void **state)
{
    for (int ducks = 0; ducks < 2; ducks++) {
        Scene *scene = scene_from(state, "............T", "###");
        cue(scene, scene_add(scene, "wind", 4, 10, 14, 4, "{'facing':'left'}"));
        scene_hold(scene, ducks ? BUTTON_DUCK : 0, seconds(3));
        assert_int_equal(scene_tansy(scene)->body.at.x > 10 * TILE, ducks);
    }
}

static void a_called_corker_comes_on_harmless_after_a_warning(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t door = scene_add(scene, "wing-door", 2, 11, 1, 3, "{}");
    scene_tableau(scene)->glove.cues = scene->tuning->glove.call_cues;
    cue(scene, door);
    assert_int_equal(scene_tableau(scene)->glove.cues, 0);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_ENTERED), scene->tuning->machinery.warn_ticks);
    assert_true(scene_hold_until(scene, 0, EVENT_HURT) >= seconds(0.5));
}

static void nothing_can_be_cued_or_stepped_into_at_a_chalk_mark(void **state)
{
    Scene *scene = scene_from(state, "..T.........x..K", "########....#");
    cue(scene, scene_add(scene, "trapdoor", 8, 14, 4, 1, "{}"));
    assert_int_equal(scene->latest[EVENT_CUE_REFUSED].subject, REFUSAL_CHALK_MARK);
    scene_put_glove(scene, scene_actor(scene, "clacker")->body.at);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    assert_int_equal(scene_count(scene, EVENT_CUE_REFUSED), 2);
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues);
}

static void a_sandbag_that_would_land_at_a_chalk_mark_cannot_be_cued(void **state)
{
    Scene *scene = scene_from(state, "..T.........x", "###");
    cue(scene, scene_add(scene, "sandbag", 12, 3, 1, 2, "{}"));
    assert_int_equal(scene->latest[EVENT_CUE_REFUSED].subject, REFUSAL_CHALK_MARK);
}

static void a_puppet_that_a_cued_sandbag_folds_earns_her_nothing(void **state)
{
    Scene *scene = scene_from(state, "..T.........K", "###");
    cue(scene, scene_add(scene, "sandbag", 12, 3, 1, 2, "{}"));
    scene_hold_until(scene, 0, EVENT_FOLDED);
    assert_int_equal(scene_run(scene)->applause, 0);
}

static void a_trapdoor_rests_before_it_can_be_cued_again(void **state)
{
    Scene *scene = scene_from(state, "..T", "########....#");
    int32_t trapdoor = scene_add(scene, "trapdoor", 8, 14, 4, 1, "{}");
    cue(scene, trapdoor);
    scene_hold_until(scene, 0, EVENT_TRAPDOOR_SHUT);
    cue(scene, trapdoor);
    assert_int_equal(scene->latest[EVENT_CUE_REFUSED].subject, REFUSAL_BUSY);
    scene_wait(scene, scene->tuning->machinery.rest_ticks);
    cue(scene, trapdoor);
    assert_int_equal(scene_count(scene, EVENT_CUE_SPENT), 2);
}

static void no_third_corker_can_be_called_from_one_door(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t door = scene_add(scene, "wing-door", 24, 11, 1, 3, "{}");
    for (int call = 0; call < 3; call++) {
        scene_tableau(scene)->glove.cues = scene->tuning->glove.call_cues;
        cue(scene, door);
        scene_wait(scene, seconds(5));
    }
    assert_int_equal(scene_count(scene, EVENT_CUE_SPENT), 2);
    assert_int_equal(scene->latest[EVENT_CUE_REFUSED].subject, REFUSAL_BUSY);
}

static void time_with_a_full_cuff_does_not_count_toward_the_next_cue(void **state)
{
    Scene *scene = scene_from(state, "..T", "########....#");
    int32_t trapdoor = scene_add(scene, "trapdoor", 8, 14, 4, 1, "{}");
    scene_glove(scene, 0, 10 * scene->tuning->glove.refill_ticks);
    cue(scene, trapdoor);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_CUE_GAINED), scene->tuning->glove.refill_ticks);
}

static void a_cue_card_adds_nothing_to_a_full_cuff(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    Glove *glove = &scene_tableau(scene)->glove;
    glove->cues = 0;
    scene_glove(scene, BUTTON_DUCK, 10 * scene->tuning->glove.refill_ticks);
    scene_put_glove(scene, point_plus(glove->card, scene_tableau(scene)->view));
    scene_glove(scene, 0, 1);
    assert_true(scene->latest[EVENT_CUE_GAINED].value);
    assert_int_equal(glove->cues, scene->tuning->glove.cues);
}

static void a_cue_that_is_still_warning_when_she_takes_a_door_is_given_back(void **state)
{
    Scene *scene = scene_from(state, "..T", "########....#");
    int32_t trapdoor = scene_add(scene, "trapdoor", 8, 14, 4, 1, "{}");
    scene_add(scene, "door", 2, 11, 1, 3, "{'to':%d}", trapdoor + 2);
    scene_add(scene, "door", 28, 11, 1, 3, "{'to':%d}", trapdoor + 1);
    cue(scene, trapdoor);
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues - 1);
    scene_hold(scene, BUTTON_CONTEXT, seconds(0.5));
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_cued_trapdoor_warns_then_takes_a_take_and_wins_notices),
        SCENARIO(a_gust_shoves_her_on_foot_unless_she_ducks),
        SCENARIO(a_called_corker_comes_on_harmless_after_a_warning),
        SCENARIO(nothing_can_be_cued_or_stepped_into_at_a_chalk_mark),
        SCENARIO(a_sandbag_that_would_land_at_a_chalk_mark_cannot_be_cued),
        SCENARIO(a_puppet_that_a_cued_sandbag_folds_earns_her_nothing),
        SCENARIO(a_trapdoor_rests_before_it_can_be_cued_again),
        SCENARIO(no_third_corker_can_be_called_from_one_door),
        SCENARIO(time_with_a_full_cuff_does_not_count_toward_the_next_cue),
        SCENARIO(a_cue_card_adds_nothing_to_a_full_cuff),
        SCENARIO(a_cue_that_is_still_warning_when_she_takes_a_door_is_given_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
