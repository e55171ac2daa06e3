// The hook and its rings.
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/scenario.h"

enum { RING_COLUMN = 12, RING_ROW = 7, RUN_AND_JUMP = BUTTON_RIGHT | BUTTON_JUMP };

static Scenario *stage_with_ring(void **state)
{
    Scenario *scenario =
        scenario_from(state, "....T.......................................................", "#");
    scenario_add(scenario, "ring", RING_COLUMN, RING_ROW, 1, 1, "{}");
    return scenario;
}

static void run_and_catch(Scenario *scenario)
{
    scenario_hold(scenario, BUTTON_RIGHT, 20);
    scenario_hold_until(scenario, RUN_AND_JUMP, EVENT_HOOKED);
}

static void catch_from_below(Scenario *scenario)
{
    scenario_put_tansy(scenario, RING_COLUMN * TILE + TILE / 2, FLOOR_Y);
    scenario_wait(scenario, 2);
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_HOOKED);
}

// From the pivot to her middle.
static Point arm_of(Scenario *scenario)
{
    const Tansy *tansy = scenario_tansy(scenario);
    assert_true(tansy_is_hooked(tansy));
    return point_minus(box_centre(tansy_box(&scenario->rules, tansy)),
                       ring_pivot(&scenario->rules, scenario_tableau(scenario), tansy->hook.ring));
}

static void pump_once(Scenario *scenario)
{
    scenario_hold(scenario,
                  BUTTON_JUMP | (scenario_tansy(scenario)->hook.speed < 0 ? BUTTON_LEFT : BUTTON_RIGHT), 1);
}

static int32_t swing_percent(Scenario *scenario)
{
    return hook_swing_percent(&scenario->rules, scenario_tableau(scenario));
}

static void a_ring_is_caught_only_while_jump_is_held(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    scenario_put_tansy(scenario, RING_COLUMN * TILE, 6 * TILE);
    scenario_hold_until(scenario, 0, EVENT_LAND);
    assert_int_equal(scenario_count(scenario, EVENT_HOOKED), 0);
    catch_from_below(scenario);
    scenario_hold(scenario, BUTTON_JUMP, seconds(10));
    assert_int_equal(arm_of(scenario).x, 0);
}

static void a_running_catch_swings_on_and_dies_down(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    run_and_catch(scenario);
    assert_true(scenario_tansy(scenario)->body.speed.x >= scenario->tuning->tansy.run_speed);
    Fixed left = 0;
    Fixed right = 0;
    for (int32_t tick = 0; tick < seconds(2); tick++) {
        scenario_hold(scenario, BUTTON_JUMP, 1);
        left = min_i32(left, arm_of(scenario).x);
        right = max_i32(right, arm_of(scenario).x);
    }
    assert_true(right > 3 * TILE && -left > 3 * TILE && -left < right);
    scenario_hold(scenario, BUTTON_JUMP, seconds(15));
    assert_true(abs_i32(arm_of(scenario).x) < TILE / 4);
}

static void pumping_reaches_the_highest_swing_on_a_taut_cord(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    catch_from_below(scenario);
    scenario_hold(scenario, BUTTON_JUMP, seconds(1));
    int64_t length = arm_of(scenario).y;
    for (int32_t tick = 0; tick < seconds(10); tick++) {
        pump_once(scenario);
        Point arm = arm_of(scenario);
        assert_true(arm.y > 0);
        assert_in_range(((int64_t)arm.x * arm.x + (int64_t)arm.y * arm.y) / length, length - PX(2),
                        length + PX(2));
        if (tick == seconds(4))
            assert_true(swing_percent(scenario) >= 90);
    }
}

static void the_view_holds_still_while_she_pumps_and_turns_when_she_does(void **state)
{
    Scenario *scenario =
        scenario_from(state, "......................T.....................................", "#");
    scenario_add(scenario, "ring", 30, RING_ROW, 1, 1, "{}");
    run_and_catch(scenario);
    for (int32_t tick = 0; tick < seconds(3); tick++)
        pump_once(scenario);
    Point view = scenario_tableau(scenario)->view;
    assert_true(view.x + VIEW_WIDTH / 2 > 34 * TILE);
    for (int32_t tick = 0; tick < seconds(4); tick++) {
        pump_once(scenario);
        assert_int_equal(scenario_tableau(scenario)->view.x, view.x);
        assert_true(
            box_contains(view_open_box(scenario_tableau(scenario)), scenario_tansy(scenario)->body.at));
    }
    scenario_hold(scenario, RUN_AND_JUMP, 1);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_LEFT, seconds(1.6));
    assert_int_equal(scenario_tableau(scenario)->view.x, view.x);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_LEFT, seconds(0.1));
    assert_true(scenario_tableau(scenario)->view.x < view.x);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_LEFT, seconds(2));
    assert_true(scenario_tableau(scenario)->view.x + VIEW_WIDTH / 2 < 27 * TILE);
}

// How many moments of letting go, in her first swing, carry her to a second ring with one more press.
static void a_chain_forgives_a_third_of_a_second(void **state)
{
    int32_t caught = 0;
    for (int32_t hold = 5; hold < 60; hold++) {
        Scenario *scenario = stage_with_ring(state);
        int32_t next = scenario_add(scenario, "ring", RING_COLUMN + 16, RING_ROW, 1, 1, "{}");
        run_and_catch(scenario);
        scenario_hold(scenario, RUN_AND_JUMP, hold);
        scenario_hold(scenario, BUTTON_RIGHT, 10);
        const Tansy *tansy = scenario_tansy(scenario);
        while (tansy->body.footing == FOOTING_AIR && !tansy_is_hooked(tansy))
            scenario_hold(scenario, RUN_AND_JUMP, 1);
        caught += tansy->hook.ring == scenario_thing(scenario, next);
        scenario_tear_down(state);
    }
    assert_true(caught >= TICKS_PER_SECOND / 3);
}

static void letting_go_flings_her_and_the_same_ring_does_not_snag_her(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    run_and_catch(scenario);
    while (arm_of(scenario).x < 0)
        scenario_hold(scenario, RUN_AND_JUMP, 1);
    scenario_hold(scenario, BUTTON_RIGHT, 1);
    const Body *body = &scenario_tansy(scenario)->body;
    assert_true(body->speed.y < 0);
    scenario_hold(scenario, RUN_AND_JUMP, 20);
    assert_true(body->speed.x > scenario->tuning->tansy.run_speed * 3 / 2);
    scenario_hold_until(scenario, RUN_AND_JUMP, EVENT_LAND);
    assert_int_equal(scenario_count(scenario, EVENT_HOOKED), 1);
    scenario_wait(scenario, seconds(1));
    catch_from_below(scenario);
}

static void she_rebounds_from_a_wall_and_keeps_her_hold(void **state)
{
    Scenario *scenario = scenario_from(state, "...............#.", "...............#.", "...............#.",
                                       "...............#.", "...............#.", "...............#.",
                                       "....T..........#.", "#");
    scenario_add(scenario, "ring", RING_COLUMN, RING_ROW, 1, 1, "{}");
    run_and_catch(scenario);
    bool touched = false;
    for (int32_t tick = 0; tick < seconds(4); tick++) {
        pump_once(scenario);
        Box box = tansy_box(&scenario->rules, scenario_tansy(scenario));
        assert_false(level_blocks(scenario->rules.level, box));
        if (!touched && box.right == 15 * TILE)
            assert_true(scenario_tansy(scenario)->hook.speed < 0);
        touched |= box.right == 15 * TILE;
    }
    assert_true(touched);
    assert_int_equal(scenario_count(scenario, EVENT_UNHOOKED), 0);
}

static void a_swing_that_meets_the_floor_lands_her(void **state)
{
    Scenario *scenario = scenario_from(state, "....T", "#");
    scenario_add(scenario, "ring", RING_COLUMN, FLOOR_ROW - 3, 1, 1, "{}");
    run_and_catch(scenario);
    scenario_hold_until(scenario, RUN_AND_JUMP, EVENT_UNHOOKED);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y);
    assert_int_equal(scenario_tansy(scenario)->body.footing, FOOTING_SOLID);
}

static void a_hit_knocks_her_off_and_she_can_catch_it_again(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    catch_from_below(scenario);
    scenario_hold(scenario, BUTTON_JUMP, seconds(1));
    const Tansy *tansy = scenario_tansy(scenario);
    int32_t clacker = (int32_t)(scenario_type(scenario, "clacker") - scenario->rules.cast->types);
    assert_true(tansy_hurt(&scenario->rules, scenario_tableau(scenario), clacker, tansy->body.at.x + 1, 0));
    scenario_hold(scenario, BUTTON_JUMP, 10);
    assert_false(tansy_is_hooked(tansy));
    while (tansy->body.footing == FOOTING_AIR && !tansy_is_hooked(tansy))
        scenario_hold(scenario, RUN_AND_JUMP, 1);
    assert_true(tansy_is_hooked(tansy));
}

// She is kept just right of the ring, going at `speed`, with jump held. Gives up after two seconds.
static int32_t ticks_to_catch_again(Scenario *scenario, Fixed speed)
{
    Tansy *tansy = scenario_tansy(scenario);
    int32_t ticks = 0;
    for (; ticks < seconds(2) && !tansy_is_hooked(tansy); ticks++) {
        tansy->body = (Body){.at = {(RING_COLUMN + 1) * TILE, (RING_ROW + 3) * TILE}, .speed.x = speed};
        scenario_hold(scenario, BUTTON_JUMP, 1);
    }
    return ticks;
}

static void she_cannot_sit_out_a_fight_on_a_ring(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    scenario_add_set_piece(scenario, 6, 24, "{}");
    scenario_add(scenario, "corker", 27, 11, 1, 3, "{'wave': 1}");
    scenario_tableau(scenario)->invulnerable = true;
    catch_from_below(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_BEGAN), 1);
    assert_int_equal(scenario_hold_until(scenario, BUTTON_JUMP, EVENT_UNHOOKED), seconds(3));
    assert_int_equal(ticks_to_catch_again(scenario, 0), seconds(2));
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scenario_count(scenario, EVENT_HOOKED), 1);
    catch_from_below(scenario);
}

static void a_ring_on_a_deck_carries_her_and_adds_its_speed(void **state)
{
    Scenario *scenario =
        scenario_from(state, "....T.......................................................", "#");
    int32_t deck = scenario_add(scenario, "deck", RING_COLUMN - 1, 1, 3, 1,
                                "{'drive': 'clock', 'travel_x': 1200, 'period': 1200}");
    scenario_add(scenario, "ring", RING_COLUMN, RING_ROW, 1, 1, "{'rides': %d}", deck);
    catch_from_below(scenario);
    scenario_hold(scenario, BUTTON_JUMP, seconds(5));
    const Body *body = &scenario_tansy(scenario)->body;
    assert_true(body->at.x > (RING_COLUMN + 10) * TILE);
    assert_true(abs_i32(arm_of(scenario).x) < TILE);
    scenario_hold(scenario, BUTTON_RIGHT, 1);
    assert_true(body->speed.x > PX(2));
}

static void letting_go_with_duck_held_drops_her_with_no_fling(void **state)
{
    for (int ducks = 0; ducks <= 1; ducks++) {
        Scenario *scenario = stage_with_ring(state);
        run_and_catch(scenario);
        while (arm_of(scenario).x < 0)
            scenario_hold(scenario, RUN_AND_JUMP, 1);
        scenario_hold_until(scenario, ducks ? BUTTON_DUCK : 0, EVENT_UNHOOKED);
        assert_int_equal(scenario_tansy(scenario)->body.speed.y < -PX(3), !ducks);
        assert_int_equal(scenario_tansy(scenario)->hook.flung, !ducks);
    }
}

static void she_catches_a_ring_by_its_cord(void **state)
{
    Scenario *scenario = scenario_from(state, "....T", "#");
    scenario_add(scenario, "ring", RING_COLUMN, 10, 1, 1, "{'cord': 280}");
    scenario_put_tansy(scenario, RING_COLUMN * TILE, 7 * TILE);
    assert_int_equal(scenario_hold_until(scenario, BUTTON_JUMP, EVENT_HOOKED), 1);
}

// She lets go once she has swung `past` the pivot. Returns how far she gets, and how high.
static Point reach_of_fling(void **state, Fixed past)
{
    Scenario *scenario = stage_with_ring(state);
    const Tansy *tansy = scenario_tansy(scenario);
    run_and_catch(scenario);
    while (arm_of(scenario).x < past && tansy->hook.speed > PX(3))
        scenario_hold(scenario, RUN_AND_JUMP, 1);
    Fixed height = 0;
    while (tansy->body.footing == FOOTING_AIR) {
        scenario_hold(scenario, BUTTON_RIGHT, 1);
        height = max_i32(height, FLOOR_Y - tansy->body.at.y);
    }
    return (Point){tansy->body.at.x, height};
}

static void letting_go_early_flings_her_far_and_letting_go_late_high(void **state)
{
    Point early = reach_of_fling(state, 2 * TILE);
    Point late = reach_of_fling(state, 10 * TILE);
    assert_true(early.x > late.x + TILE);
    assert_true(late.y > early.y);
}

static void she_keeps_a_flings_speed_unless_she_steers_against_it(void **state)
{
    static const int KEYS[] = {BUTTON_RIGHT, 0, BUTTON_LEFT};
    for (int at = 0; at < COUNT_OF(KEYS); at++) {
        Scenario *scenario = stage_with_ring(state);
        run_and_catch(scenario);
        while (arm_of(scenario).x < 0)
            scenario_hold(scenario, RUN_AND_JUMP, 1);
        scenario_hold(scenario, KEYS[at], seconds(0.3));
        assert_int_equal(scenario_tansy(scenario)->body.speed.x > scenario->tuning->tansy.run_speed,
                         KEYS[at] != BUTTON_LEFT);
    }
}

static void the_ring_just_left_ignores_her_for_two_thirds_of_a_second_and_while_she_flies_away(void **state)
{
    for (int away = 0; away <= 1; away++) {
        Scenario *scenario = stage_with_ring(state);
        catch_from_below(scenario);
        scenario_hold_until(scenario, 0, EVENT_UNHOOKED);
        assert_int_equal(ticks_to_catch_again(scenario, away ? PX(4) : -PX(4)),
                         away ? seconds(2) : seconds(2) / 3);
    }
}

static void she_cannot_attack_from_a_ring(void **state)
{
    Scenario *scenario = stage_with_ring(state);
    catch_from_below(scenario);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_ATTACK, seconds(0.5));
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_SLING, 1);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_ATTACK, seconds(0.5));
    assert_int_equal(scenario_count(scenario, EVENT_SWING) + scenario_count(scenario, EVENT_SLING), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_ring_is_caught_only_while_jump_is_held),
        SCENARIO(a_running_catch_swings_on_and_dies_down),
        SCENARIO(pumping_reaches_the_highest_swing_on_a_taut_cord),
        SCENARIO(the_view_holds_still_while_she_pumps_and_turns_when_she_does),
        SCENARIO(a_chain_forgives_a_third_of_a_second),
        SCENARIO(letting_go_flings_her_and_the_same_ring_does_not_snag_her),
        SCENARIO(she_rebounds_from_a_wall_and_keeps_her_hold),
        SCENARIO(a_swing_that_meets_the_floor_lands_her),
        SCENARIO(a_hit_knocks_her_off_and_she_can_catch_it_again),
        SCENARIO(she_cannot_sit_out_a_fight_on_a_ring),
        SCENARIO(a_ring_on_a_deck_carries_her_and_adds_its_speed),
        SCENARIO(letting_go_with_duck_held_drops_her_with_no_fling),
        SCENARIO(she_catches_a_ring_by_its_cord),
        SCENARIO(letting_go_early_flings_her_far_and_letting_go_late_high),
        SCENARIO(she_keeps_a_flings_speed_unless_she_steers_against_it),
        SCENARIO(the_ring_just_left_ignores_her_for_two_thirds_of_a_second_and_while_she_flies_away),
        SCENARIO(she_cannot_attack_from_a_ring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
