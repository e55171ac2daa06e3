#include "support/scene.h"

#include "sim/tansy.h"

static Fixed height_of_jump(Scene *scene, int32_t held_ticks)
{
    Fixed highest = FLOOR_Y;
    for (int32_t tick = 0; tick < seconds(1); tick++) {
        scene_hold(scene, tick < held_ticks ? BUTTON_JUMP : 0, 1);
        highest = min_i32(highest, scene_tansy(scene)->body.at.y);
    }
    return FLOOR_Y - highest;
}

static void she_gathers_speed_and_then_holds_it(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_hold(scene, BUTTON_RIGHT, 2);
    assert_between(scene_tansy(scene)->body.speed.x, 1, scene->tuning->tansy.run_speed / 2);
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scene_tansy(scene)->body.speed.x, scene->tuning->tansy.run_speed);
    scene_wait(scene, seconds(0.25));
    assert_int_equal(scene_tansy(scene)->body.speed.x, 0);
}

static void a_held_jump_clears_four_tiles_and_a_tap_under_two(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    assert_between(height_of_jump(scene, 22), 4 * TILE, 5 * TILE - 1);
    assert_between(height_of_jump(scene, 1), TILE / 2, 2 * TILE);
}

static int32_t jumps_when_pressed_before_landing(void **state, int32_t ticks_early)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_put_tansy(scene, 3 * TILE, FLOOR_Y - 5 * TILE);
    int32_t fall = scene_hold_until(scene, 0, EVENT_LAND);
    scene_put_tansy(scene, 3 * TILE, FLOOR_Y - 5 * TILE);
    scene_wait(scene, fall - ticks_early - 1);
    scene_hold(scene, BUTTON_JUMP, seconds(1));
    return scene_count(scene, EVENT_JUMP);
}

static void a_jump_pressed_six_ticks_before_landing_still_fires(void **state)
{
    assert_int_equal(jumps_when_pressed_before_landing(state, 6), 1);
    assert_int_equal(jumps_when_pressed_before_landing(state, 7), 0);
}

static int32_t jumps_when_pressed_after_the_ledge(void **state, int32_t ticks_late)
{
    Scene *scene = scene_from(state, "..T", "#####.");
    while (scene_tansy(scene)->body.footing != FOOTING_AIR)
        scene_hold(scene, BUTTON_RIGHT, 1);
    scene_hold(scene, BUTTON_RIGHT, ticks_late - 1);
    scene_hold(scene, BUTTON_RIGHT | BUTTON_JUMP, 1);
    return scene_count(scene, EVENT_JUMP);
}

static void a_jump_pressed_six_ticks_after_a_ledge_still_fires(void **state)
{
    assert_int_equal(jumps_when_pressed_after_the_ledge(state, 6), 1);
    assert_int_equal(jumps_when_pressed_after_the_ledge(state, 7), 0);
}

static void there_is_no_second_jump_in_the_air(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_hold(scene, BUTTON_JUMP, 2);
    scene_wait(scene, 1);
    scene_hold(scene, BUTTON_JUMP, 4);
    assert_int_equal(scene_count(scene, EVENT_JUMP), 1);
}

static void a_corner_overhead_nudges_her_past(void **state)
{
    Scene *scene = scene_from(state, "###.", ".", ".", "..T", "###");
    Fixed half = scene->tuning->tansy.width / 2;
    scene_put_tansy(scene, 3 * TILE + half - PX(8), FLOOR_Y);
    scene_wait(scene, 1);
    assert_true(height_of_jump(scene, 22) > 4 * TILE);
    scene_put_tansy(scene, 3 * TILE + half - PX(20), FLOOR_Y);
    scene_wait(scene, 1);
    assert_true(height_of_jump(scene, 22) < TILE);
}

static void a_ledge_that_she_just_misses_lifts_her_on(void **state)
{
    Scene *scene = scene_from(state, "..T...#", "#######");
    scene_put_tansy(scene, 6 * TILE - scene->tuning->tansy.width / 2, FLOOR_Y - TILE + PX(6));
    scene_hold(scene, BUTTON_RIGHT, 10);
    assert_int_equal(scene_tansy(scene)->body.at.y, FLOOR_Y - TILE);
}

static void ducked_she_is_half_as_tall_and_fits_under_things(void **state)
{
    Scene *scene = scene_from(state, "....###.", ".", "..T", "###");
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_true(scene_tansy(scene)->body.at.x < 4 * TILE);
    scene_hold(scene, BUTTON_RIGHT | BUTTON_DUCK, seconds(0.7));
    scene_wait(scene, 10);
    Box box = tansy_box(&scene->rules, scene_tansy(scene));
    assert_true(box.left > 4 * TILE);
    assert_int_equal(box.bottom - box.top, scene->tuning->tansy.height / 2);
}

static void she_jumps_up_through_a_board_and_drops_down_through_it(void **state)
{
    Scene *scene = scene_from(state, "=====.", ".", "..T", "###");
    scene_hold(scene, BUTTON_JUMP, 22);
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_tansy(scene)->body.at.y, FLOOR_Y - 3 * TILE);
    scene_hold(scene, BUTTON_DUCK | BUTTON_JUMP, seconds(1));
    assert_int_equal(scene_tansy(scene)->body.at.y, FLOOR_Y);
    assert_int_equal(scene_count(scene, EVENT_JUMP), 1);
}

static void the_view_leads_her_and_stops_at_the_end_of_the_stage(void **state)
{
    Scene *scene =
        scene_from(state, "..T", "################################################################");
    scene_hold(scene, BUTTON_RIGHT, seconds(4));
    assert_between(scene_tansy(scene)->body.at.x - scene_tableau(scene)->view.x, PX(450), PX(600));
    scene_hold(scene, BUTTON_RIGHT, seconds(6));
    assert_int_equal(scene_tableau(scene)->view.x, 64 * TILE - VIEW_WIDTH);
    assert_int_equal(scene_tableau(scene)->view.y, 0);
}

static void there_is_no_late_jump_after_dropping_through_a_board(void **state)
{
    Scene *scene = scene_from(state, "..T", "=====.", ".", ".", "###");
    scene_wait(scene, 1);
    scene_hold(scene, BUTTON_DUCK | BUTTON_JUMP, 1);
    scene_wait(scene, 1);
    assert_int_equal(scene_tansy(scene)->body.footing, FOOTING_AIR);
    scene_hold(scene, BUTTON_JUMP, 1);
    assert_int_equal(scene_count(scene, EVENT_JUMP), 0);
}

static void the_parasol_opens_only_past_the_top_of_a_jump(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_hold(scene, BUTTON_JUMP, 10);
    scene_wait(scene, 1);
    while (scene_tansy(scene)->body.speed.y < 0)
        scene_hold(scene, BUTTON_JUMP, 1);
    assert_int_equal(scene_count(scene, EVENT_GLIDE), 0);
    scene_hold(scene, BUTTON_JUMP, 1);
    assert_int_equal(scene_count(scene, EVENT_GLIDE), 1);
}

enum { TO_THE_TOP_TICKS = 22, GLIDING_TICKS = 3 * TICKS_PER_SECOND };

// From a run, jumping as her middle passes the brink.
static bool clears_a_gap(void **state, int tiles, int32_t jump_ticks, int weapon)
{
    char floor[] = "################################";
    memset(floor + 5, '.', (size_t)tiles);
    Scene *scene = scene_from(state, "..T", floor);
    scene_hold(scene, weapon, 1);
    while (scene_tansy(scene)->body.at.x < 5 * TILE)
        scene_hold(scene, BUTTON_RIGHT, 1);
    scene_hold(scene, BUTTON_RIGHT | BUTTON_JUMP, jump_ticks);
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    return scene_count(scene, EVENT_FELL) == 0;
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
