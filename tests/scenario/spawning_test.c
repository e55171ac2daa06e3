// Who is on stage: waking, sleeping and wing doors.
#include "support/scenario.h"

#include "content/catalogue.h"
#include "sim/actor.h"
#include "sim/machinery.h"

#define LONG_FLOOR                                                                                           \
    "####################################################################################################"

static void only_those_near_the_view_are_awake_and_they_keep_their_creases(void **state)
{
    Scenario *scenario = scenario_from(
        state, "..T.K.................................................................C", LONG_FLOOR);
    assert_null(scenario_find(scenario, "corker"));
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, seconds(0.5));
    scenario_put_tansy(scenario, 50 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(0.5));
    assert_non_null(scenario_find(scenario, "corker"));
    assert_null(scenario_find(scenario, "clacker"));
    scenario_put_tansy(scenario, 12 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(0.5));
    assert_int_equal(scenario_actor(scenario, "clacker")->card, 2);
}

static void a_wing_door_sends_out_of_view_under_its_cap_and_pays_for_the_first_few(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", LONG_FLOOR);
    int32_t door = scenario_add(scenario, "wing-door", 34, 11, 2, 3,
                                "{'sends':'clacker','period':30,'cap':2,'paying':1}");
    scenario_add(scenario, "wing-door", 20, 11, 2, 3, "{'sends':'corker','period':30}");
    scenario_wait(scenario, seconds(4));
    Tableau *tableau = scenario_tableau(scenario);
    assert_null(scenario_find(scenario, "corker"));
    assert_int_equal(actors_spawned_by(tableau, scenario_thing(scenario, door)), 2);
    assert_false(tableau->actors[0].flags & ACTOR_NO_APPLAUSE);
    assert_true(tableau->actors[1].flags & ACTOR_NO_APPLAUSE);

    scenario_put_tansy(scenario, 95 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(0.5));
    assert_null(scenario_find(scenario, "clacker"));
}

static void a_wing_door_sends_only_what_suits_its_floor(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "##############################...####...####");
    int32_t door =
        scenario_add(scenario, "wing-door", 34, 11, 2, 3, "{'sends':'clacker, hobbyhorse','period':30}");
    int32_t index = scenario_thing(scenario, door);
    assert_int_equal(thing_spawn_types(&scenario->rules.level->things[index]),
                     1 << cast_find(scenario->rules.cast, "clacker"));
}

static void some_foes_come_on_only_in_a_second_house(void **state)
{
    for (int house = 0; house < 2; house++) {
        Scenario *scenario = scenario_from(state, "..T", "###");
        scenario_add(scenario, "clacker", 10, 13, 1, 1, "{'second_house':true}");
        scenario->setup.second_house = house;
        assert_int_equal(scenario_find(scenario, "clacker") != NULL, house);
    }
}

static void a_corker_that_has_slept_does_not_pay_for_its_corks_again(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", LONG_FLOOR);
    scenario_actor(scenario, "corker")->attacks = scenario->tuning->house.paying_corks;
    scenario_put_tansy(scenario, 90 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(0.5));
    assert_null(scenario_find(scenario, "corker"));
    scenario_put_tansy(scenario, 2 * TILE, FLOOR_Y);
    scenario_hold_until(scenario, 0, EVENT_ENTERED);
    scenario_cue_cork(scenario, AIM_HIGH);
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_CORK_DUCKED);
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void a_crowded_stage_still_has_room_for_a_cork(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    for (int moth = 0; moth < ACTOR_CAP; moth++)
        scenario_add(scenario, "moth", moth, 4, 1, 1, "{}");
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_non_null(scenario_find(scenario, "cork"));
}

static void a_wing_door_waits_for_its_phase_and_the_editor_offers_that(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", LONG_FLOOR);
    scenario_add(scenario, "wing-door", 34, 11, 2, 3, "{'sends':'clacker','period':600,'phase':120}");
    scenario_wait(scenario, 119);
    assert_null(scenario_find(scenario, "clacker"));
    scenario_wait(scenario, seconds(0.5));
    assert_non_null(scenario_find(scenario, "clacker"));
    assert_true(object_type_has(&machine_of(THING_WING_DOOR)->object, PROPERTY_PHASE));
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
        SCENARIO(a_wing_door_waits_for_its_phase_and_the_editor_offers_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
