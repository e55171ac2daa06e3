// Who is on stage: waking, sleeping and wing doors.
#include "support/scene.h"

#include "sim/actor.h"

#define LONG_FLOOR                                                                                           \
    "####################################################################################################"

static void only_those_near_the_view_are_awake_and_they_keep_their_creases(void **state)
{
    Scene *scene = scene_from(
        state, "..T.K.................................................................C", LONG_FLOOR);
    assert_null(scene_find(scene, "corker"));
    scene_hold(scene, BUTTON_SLING | BUTTON_ATTACK, seconds(0.5));
    scene_put_tansy(scene, 50 * TILE, FLOOR_Y);
    scene_wait(scene, seconds(0.5));
    assert_non_null(scene_find(scene, "corker"));
    assert_null(scene_find(scene, "clacker"));
    scene_put_tansy(scene, 12 * TILE, FLOOR_Y);
    scene_wait(scene, seconds(0.5));
    assert_int_equal(scene_actor(scene, "clacker")->card, 2);
}

static void a_wing_door_sends_out_of_view_under_its_cap_and_pays_for_the_first_few(void **state)
{
    Scene *scene = scene_from(state, "..T", LONG_FLOOR);
    int32_t door =
        scene_add(scene, "wing-door", 34, 11, 2, 3, "{'sends':'clacker','period':30,'cap':2,'paying':1}");
    scene_add(scene, "wing-door", 20, 11, 2, 3, "{'sends':'corker','period':30}");
    scene_wait(scene, seconds(4));
    Tableau *tableau = scene_tableau(scene);
    assert_null(scene_find(scene, "corker"));
    assert_int_equal(actors_sent_by(tableau, scene_thing(scene, door)), 2);
    assert_false(tableau->actors[0].flags & ACTOR_UNPAID);
    assert_true(tableau->actors[1].flags & ACTOR_UNPAID);

    scene_put_tansy(scene, 95 * TILE, FLOOR_Y);
    scene_wait(scene, seconds(0.5));
    assert_null(scene_find(scene, "clacker"));
}

static void a_wing_door_sends_only_what_suits_its_floor(void **state)
{
    Scene *scene = scene_from(state, "..T", "##############################...####...####");
    int32_t door = scene_add(scene, "wing-door", 34, 11, 2, 3, "{'sends':'clacker, hobbyhorse','period':30}");
    int32_t index = scene_thing(scene, door);
    assert_int_equal(scene->rules.level->things[index].sends, 1 << cast_find(scene->rules.cast, "clacker"));
}

static void some_foes_come_on_only_in_a_second_house(void **state)
{
    for (int house = 0; house < 2; house++) {
        Scene *scene = scene_from(state, "..T", "###");
        scene_add(scene, "clacker", 10, 13, 1, 1, "{'second_house':true}");
        scene->billing.second_house = house;
        assert_int_equal(scene_find(scene, "clacker") != NULL, house);
    }
}

static void a_corker_that_has_slept_does_not_pay_for_its_corks_again(void **state)
{
    Scene *scene = scene_from(state, "..T.......C", LONG_FLOOR);
    scene_actor(scene, "corker")->attacks = scene->tuning->house.paying_corks;
    scene_put_tansy(scene, 90 * TILE, FLOOR_Y);
    scene_wait(scene, seconds(0.5));
    assert_null(scene_find(scene, "corker"));
    scene_put_tansy(scene, 2 * TILE, FLOOR_Y);
    scene_hold_until(scene, 0, EVENT_ENTERED);
    scene_cue_cork(scene, AIM_HIGH);
    scene_hold_until(scene, BUTTON_DUCK, EVENT_CORK_DUCKED);
    assert_int_equal(scene_run(scene)->applause, 0);
}

static void a_crowded_stage_still_has_room_for_a_cork(void **state)
{
    Scene *scene = scene_from(state, "..T.......C", "###");
    for (int moth = 0; moth < ACTOR_CAP; moth++)
        scene_add(scene, "moth", moth, 4, 1, 1, "{}");
    scene_hold_until(scene, 0, EVENT_ATTACK);
    assert_non_null(scene_find(scene, "cork"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(only_those_near_the_view_are_awake_and_they_keep_their_creases),
        SCENARIO(a_wing_door_sends_out_of_view_under_its_cap_and_pays_for_the_first_few),
        SCENARIO(a_wing_door_sends_only_what_suits_its_floor),
        SCENARIO(some_foes_come_on_only_in_a_second_house),
        SCENARIO(a_corker_that_has_slept_does_not_pay_for_its_corks_again),
        SCENARIO(a_crowded_stage_still_has_room_for_a_cork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
