#include "support/scenario.h"

#include "sim/machinery.h"

enum { SHADOW_ROW = 10, HALF_PERIOD = 240 };

// The lamp's middle is at x = 640, level with the shadows' tops.
static int32_t add_lamp(Scenario *scenario, const char *properties)
{
    return scenario_add(scenario, "lamp", 15, SHADOW_ROW - 1, 2, 2, "{'period': %d, %s}", 2 * HALF_PERIOD,
                        properties);
}

static int32_t add_shadow(Scenario *scenario, int32_t lamp, int column, int size)
{
    return scenario_add(scenario, "shadow", column, SHADOW_ROW, 4, 1, "{'lamp': %d, 'size': %d}", lamp, size);
}

static Box box_of(Scenario *scenario, int32_t id)
{
    int32_t thing = scenario_thing(scenario, id);
    return thing_box(&scenario->rules, scenario_tableau(scenario), thing);
}

static void wait_for_tick(Scenario *scenario, int32_t tick)
{
    scenario_wait(scenario, tick - scenario_tableau(scenario)->tick);
}

static void stand_on(Scenario *scenario, int32_t id)
{
    Box box = box_of(scenario, id);
    scenario_put_tansy(scenario, box_centre(box).x, box.top - PX(10));
    scenario_hold_until(scenario, 0, EVENT_LAND);
    assert_int_equal(scenario_tansy(scenario)->body.deck, scenario_thing(scenario, id));
}

static void shadows_slide_against_their_lamp_and_the_larger_goes_further(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t lamp = add_lamp(scenario, "'travel_x': -100, 'travel_y': 40");
    int32_t near = add_shadow(scenario, lamp, 6, 150);
    int32_t far = add_shadow(scenario, lamp, 20, 300);
    wait_for_tick(scenario, HALF_PERIOD);
    assert_in_range(box_of(scenario, near).left, 6 * TILE + PX(49), 6 * TILE + PX(51));
    assert_in_range(box_of(scenario, far).left, 20 * TILE + PX(199), 20 * TILE + PX(201));
    assert_in_range(box_of(scenario, far).top, SHADOW_ROW * TILE - PX(81), SHADOW_ROW * TILE - PX(79));
    assert_int_equal(box_of(scenario, far).right - box_of(scenario, far).left, 4 * TILE);
}

static void a_lamp_that_comes_nearer_spreads_a_shadow_and_its_new_ends_bear_her(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t shadow = add_shadow(scenario, add_lamp(scenario, "'approach': 20"), 18, 300);
    wait_for_tick(scenario, HALF_PERIOD);
    // From three times the object to six: each end is twice as far from the lamp.
    Box box = box_of(scenario, shadow);
    assert_in_range(box.left, PX(799), PX(801));
    assert_in_range(box.right, PX(1119), PX(1121));
    scenario_put_tansy(scenario, box.right - PX(10), box.top - PX(10));
    scenario_hold_until(scenario, 0, EVENT_LAND);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, box.top);
}

static void her_weight_on_a_shadow_draws_its_lamp_along(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t shadow =
        add_shadow(scenario, add_lamp(scenario, "'travel_x': -200, 'moves_by': 'weight'"), 6, 300);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(box_of(scenario, shadow).left, 6 * TILE);
    stand_on(scenario, shadow);
    scenario_wait(scenario, 2 * HALF_PERIOD);
    assert_in_range(scenario_tansy(scenario)->body.at.x, 8 * TILE + PX(399), 8 * TILE + PX(401));
}

static void a_lever_sends_a_lamp_out_and_it_comes_back(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t lamp =
        scenario_add(scenario, "lamp", 15, 9, 2, 2, "{'travel_x': 80, 'period': 60, 'moves_by': 'trigger'}");
    int32_t shadow = add_shadow(scenario, lamp, 20, 200);
    scenario_add(scenario, "lever", 2, 13, 1, 1, "{'pulls': %d}", lamp);
    scenario_hold_until(scenario, BUTTON_CONTEXT, EVENT_MACHINE_STARTED);
    assert_true(machine_supports(&scenario->rules, scenario_tableau(scenario),
                                 scenario_thing(scenario, shadow), false));
    scenario_wait(scenario, seconds(2));
    assert_int_equal(box_of(scenario, shadow).left, 18 * TILE);
    scenario_wait(scenario, seconds(6));
    assert_int_equal(box_of(scenario, shadow).left, 20 * TILE);
}

// Whether she is still on the shadow once the lamp is lit again.
static bool outlasts_a_cue(void **state, int buttons)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t lamp = add_lamp(scenario, "'travel_x': 10");
    int32_t shadow = add_shadow(scenario, lamp, 8, 200);
    stand_on(scenario, shadow);
    scenario_glove(scenario, 0, 2);
    scenario_put_glove(scenario, box_centre(box_of(scenario, lamp)));
    scenario_glove(scenario, BUTTON_CUE, 1);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 1);
    scenario_glove(scenario, 0, scenario->tuning->machinery.warn_ticks - 10);
    assert_int_equal(scenario_tansy(scenario)->body.footing, FOOTING_DECK);
    scenario_both_until(scenario, buttons, 0, EVENT_LAND);
    return scenario_tansy(scenario)->body.footing == FOOTING_DECK;
}

static void a_cue_blows_the_lamp_out_for_less_than_a_glide(void **state)
{
    assert_false(outlasts_a_cue(state, 0));
    assert_true(outlasts_a_cue(state, BUTTON_JUMP));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(shadows_slide_against_their_lamp_and_the_larger_goes_further),
        SCENARIO(a_lamp_that_comes_nearer_spreads_a_shadow_and_its_new_ends_bear_her),
        SCENARIO(her_weight_on_a_shadow_draws_its_lamp_along),
        SCENARIO(a_lever_sends_a_lamp_out_and_it_comes_back),
        SCENARIO(a_cue_blows_the_lamp_out_for_less_than_a_glide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
