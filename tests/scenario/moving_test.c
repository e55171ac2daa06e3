#include "support/scenario.h"

#include "sim/tansy.h"

static Fixed height_of_jump(Scenario *scenario, int32_t held_ticks)
{
    Fixed highest = FLOOR_Y;
    for (int32_t tick = 0; tick < seconds(1); tick++) {
        scenario_hold(scenario, tick < held_ticks ? BUTTON_JUMP : 0, 1);
        highest = min_i32(highest, scenario_tansy(scenario)->body.at.y);
    }
    return FLOOR_Y - highest;
}

static void she_gathers_speed_and_then_holds_it(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_hold(scenario, BUTTON_RIGHT, 2);
    assert_between(scenario_tansy(scenario)->body.speed.x, 1, scenario->tuning->tansy.run_speed / 2);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->body.speed.x, scenario->tuning->tansy.run_speed);
    scenario_wait(scenario, seconds(0.25));
    assert_int_equal(scenario_tansy(scenario)->body.speed.x, 0);
}

static void a_held_jump_clears_four_tiles_and_a_tap_under_two(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    assert_between(height_of_jump(scenario, 22), 4 * TILE, 5 * TILE - 1);
    assert_between(height_of_jump(scenario, 1), TILE / 2, 2 * TILE);
}

static int32_t jumps_when_pressed_before_landing(void **state, int32_t ticks_early)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y - 5 * TILE);
    int32_t fall = scenario_hold_until(scenario, 0, EVENT_LAND);
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y - 5 * TILE);
    scenario_wait(scenario, fall - ticks_early - 1);
    scenario_hold(scenario, BUTTON_JUMP, seconds(1));
    return scenario_count(scenario, EVENT_JUMP);
}

static void a_jump_pressed_six_ticks_before_landing_still_fires(void **state)
{
    assert_int_equal(jumps_when_pressed_before_landing(state, 6), 1);
    assert_int_equal(jumps_when_pressed_before_landing(state, 7), 0);
}

static int32_t jumps_when_pressed_after_the_ledge(void **state, int32_t ticks_late)
{
    Scenario *scenario = scenario_from(state, "..T", "#####.");
    while (scenario_tansy(scenario)->body.footing != FOOTING_AIR)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_RIGHT, ticks_late - 1);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, 1);
    return scenario_count(scenario, EVENT_JUMP);
}

static void a_jump_pressed_six_ticks_after_a_ledge_still_fires(void **state)
{
    assert_int_equal(jumps_when_pressed_after_the_ledge(state, 6), 1);
    assert_int_equal(jumps_when_pressed_after_the_ledge(state, 7), 0);
}

static void there_is_no_second_jump_in_the_air(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_hold(scenario, BUTTON_JUMP, 2);
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_JUMP, 4);
    assert_int_equal(scenario_count(scenario, EVENT_JUMP), 1);
}

static void a_corner_overhead_nudges_her_past(void **state)
{
    Scenario *scenario = scenario_from(state, "###.", ".", ".", "..T", "###");
    Fixed half = scenario->tuning->tansy.width / 2;
    scenario_put_tansy(scenario, 3 * TILE + half - PX(8), FLOOR_Y);
    scenario_wait(scenario, 1);
    assert_true(height_of_jump(scenario, 22) > 4 * TILE);
    scenario_put_tansy(scenario, 3 * TILE + half - PX(20), FLOOR_Y);
    scenario_wait(scenario, 1);
    assert_true(height_of_jump(scenario, 22) < TILE);
}

static void a_ledge_that_she_just_misses_lifts_her_on(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...#", "#######");
    scenario_put_tansy(scenario, 6 * TILE - scenario->tuning->tansy.width / 2, FLOOR_Y - TILE + PX(6));
    scenario_hold(scenario, BUTTON_RIGHT, 10);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y - TILE);
}

static void ducked_she_is_half_as_tall_and_fits_under_things(void **state)
{
    Scenario *scenario = scenario_from(state, "....###.", ".", "..T", "###");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_true(scenario_tansy(scenario)->body.at.x < 4 * TILE);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_DUCK, seconds(0.7));
    scenario_wait(scenario, 10);
    Box box = tansy_box(&scenario->rules, scenario_tansy(scenario));
    assert_true(box.left > 4 * TILE);
    assert_int_equal(box.bottom - box.top, scenario->tuning->tansy.height / 2);
}

static void she_jumps_up_through_a_board_and_drops_down_through_it(void **state)
{
    Scenario *scenario = scenario_from(state, "=====.", ".", "..T", "###");
    scenario_hold(scenario, BUTTON_JUMP, 22);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y - 3 * TILE);
    scenario_hold(scenario, BUTTON_DUCK | BUTTON_JUMP, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y);
    assert_int_equal(scenario_count(scenario, EVENT_JUMP), 1);
}

static void the_view_leads_her_and_stops_at_the_end_of_the_stage(void **state)
{
    Scenario *scenario =
        scenario_from(state, "..T", "################################################################");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(4));
    assert_between(scenario_tansy(scenario)->body.at.x - scenario_tableau(scenario)->view.x, PX(450),
                   PX(600));
    scenario_hold(scenario, BUTTON_RIGHT, seconds(6));
    assert_int_equal(scenario_tableau(scenario)->view.x, 64 * TILE - VIEW_WIDTH);
    assert_int_equal(scenario_tableau(scenario)->view.y, 0);
}

static void there_is_no_late_jump_after_dropping_through_a_board(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "=====.", ".", ".", "###");
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_DUCK | BUTTON_JUMP, 1);
    scenario_wait(scenario, 1);
    assert_int_equal(scenario_tansy(scenario)->body.footing, FOOTING_AIR);
    scenario_hold(scenario, BUTTON_JUMP, 1);
    assert_int_equal(scenario_count(scenario, EVENT_JUMP), 0);
}

static void the_parasol_opens_only_past_the_top_of_a_jump(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_hold(scenario, BUTTON_JUMP, 10);
    scenario_wait(scenario, 1);
    while (scenario_tansy(scenario)->body.speed.y < 0)
        scenario_hold(scenario, BUTTON_JUMP, 1);
    assert_int_equal(scenario_count(scenario, EVENT_GLIDE), 0);
    scenario_hold(scenario, BUTTON_JUMP, 1);
    assert_int_equal(scenario_count(scenario, EVENT_GLIDE), 1);
}

enum { TO_THE_TOP_TICKS = 22, GLIDING_TICKS = 3 * TICKS_PER_SECOND };

// From a run, jumping as her middle passes the brink.
static bool clears_a_gap(void **state, int tiles, int32_t jump_ticks, int weapon)
{
    char floor[] = "################################";
    memset(floor + 5, '.', (size_t)tiles);
    Scenario *scenario = scenario_from(state, "..T", floor);
    scenario_hold(scenario, weapon, 1);
    while (scenario_tansy(scenario)->body.at.x < 5 * TILE)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, jump_ticks);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    return scenario_count(scenario, EVENT_FELL) == 0;
}

// docs/stages.md promises these distances to stage makers.
static void a_jump_clears_six_tiles_and_a_glide_fifteen_with_either_weapon(void **state)
{
    assert_true(clears_a_gap(state, 6, TO_THE_TOP_TICKS, BUTTON_PARASOL));
    assert_false(clears_a_gap(state, 7, TO_THE_TOP_TICKS, BUTTON_PARASOL));
    assert_true(clears_a_gap(state, 15, GLIDING_TICKS, BUTTON_PARASOL));
    assert_true(clears_a_gap(state, 15, GLIDING_TICKS, BUTTON_SLING));
    assert_false(clears_a_gap(state, 16, GLIDING_TICKS, BUTTON_PARASOL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(she_gathers_speed_and_then_holds_it),
        SCENARIO(a_held_jump_clears_four_tiles_and_a_tap_under_two),
        SCENARIO(a_jump_pressed_six_ticks_before_landing_still_fires),
        SCENARIO(a_jump_pressed_six_ticks_after_a_ledge_still_fires),
        SCENARIO(there_is_no_second_jump_in_the_air),
        SCENARIO(a_corner_overhead_nudges_her_past),
        SCENARIO(a_ledge_that_she_just_misses_lifts_her_on),
        SCENARIO(ducked_she_is_half_as_tall_and_fits_under_things),
        SCENARIO(she_jumps_up_through_a_board_and_drops_down_through_it),
        SCENARIO(the_view_leads_her_and_stops_at_the_end_of_the_stage),
        SCENARIO(there_is_no_late_jump_after_dropping_through_a_board),
        SCENARIO(the_parasol_opens_only_past_the_top_of_a_jump),
        SCENARIO(a_jump_clears_six_tiles_and_a_glide_fifteen_with_either_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
