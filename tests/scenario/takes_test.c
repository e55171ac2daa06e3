#include "sim/tansy.h"
#include "support/scenario.h"

static void a_trapdoor_costs_a_take_and_she_starts_again_at_the_chalk_mark(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...x", "##########.....#");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_NEW_TAKE);
    assert_int_equal(scenario_run(scenario)->takes, 2);
    assert_int_equal(scenario_tansy(scenario)->body.at.x, 6 * TILE + TILE / 2);
}

static void water_swallows_like_a_trapdoor(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#####~~~~~#");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FELL);
    assert_between(scenario_tansy(scenario)->body.at.y, FLOOR_Y, FLOOR_Y + 2 * TILE);
}

static void a_new_take_restores_her_and_the_foes_past_the_mark_and_keeps_the_rest(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.K...x....K.......K", "###");
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_FOLDED);
    while (scenario_tansy(scenario)->body.at.x < 11 * TILE)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold_until(scenario, BUTTON_RIGHT | BUTTON_ATTACK, EVENT_FOLDED);
    *scenario_run(scenario) =
        (Run){.applause = 700, .jeers = 20, .takes = 3, .buttons = 1, .tricks = 1, .items = 2};
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_KNOCKED_OUT);
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);

    Run kept = {.applause = 700,
                .jeers = 20,
                .takes = 2,
                .buttons = 6,
                .tricks = 1,
                .items = 2,
                .hits_taken = 1,
                .takes_lost_to_hits = 1};
    run_meet(&kept, scenario_actor(scenario, "clacker")->type);
    assert_memory_equal(scenario_run(scenario), &kept, sizeof kept);
    assert_int_equal(scenario_tansy(scenario)->card, 12);
    assert_int_equal(scenario_actor(scenario, "clacker")->body.at.x, 13 * TILE + TILE / 2);
}

static void her_third_fall_ends_the_run_and_she_can_start_the_act_over(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...x", "##########.....#");
    for (int fall = 0; fall < 3; fall++)
        scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FELL);
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_OUT_OF_TAKES);
    scenario_order(scenario, 0, ORDER_AGAIN);
    assert_int_equal(scenario_tableau(scenario)->match.phase, PHASE_PLAY);
    assert_int_equal(scenario_run(scenario)->takes, 3);
    assert_int_equal(scenario_tableau(scenario)->chalk_mark, NO_THING);
}

static void a_chalk_mark_cannot_be_jumped_over_and_an_earlier_one_does_not_win_back(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..x.......x", "###");
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, seconds(3));
    int32_t furthest = scenario_tableau(scenario)->chalk_mark;
    scenario_hold(scenario, BUTTON_LEFT, seconds(3));
    assert_int_equal(scenario_count(scenario, EVENT_CHALK_MARK), 2);
    assert_int_equal(scenario_tableau(scenario)->chalk_mark, furthest);
}

static void a_chalk_mark_is_not_reached_through_a_floor(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "##########.", ".", ".", ".....x", "###");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_true(scenario_tansy(scenario)->body.at.x > 6 * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_CHALK_MARK), 0);
}

static void take_again(Scenario *scenario)
{
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_NEW_TAKE);
}

static void a_new_take_leaves_her_the_buttons_that_she_has_saved(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "....#");
    scenario_run(scenario)->buttons = 20;
    take_again(scenario);
    assert_int_equal(scenario_run(scenario)->buttons, 20);
}

static void a_new_take_smooths_out_a_creased_foe(void **state)
{
    Scenario *scenario = scenario_from(state, "......T...K", "....#");
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
    take_again(scenario);
    assert_int_equal(scenario_actor(scenario, "clacker")->card, 3);
}

static void a_new_take_begins_with_two_seconds_of_grace(void **state)
{
    Scenario *scenario = scenario_from(state, "......T...K", "....#");
    take_again(scenario);
    scenario_put_tansy(scenario, scenario_actor(scenario, "clacker")->body.at.x, FLOOR_Y);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_HURT), seconds(2));
}

static void a_fall_counts_as_a_hit_only_within_a_second_of_one(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "....#");
    int32_t clacker = cast_find(scenario->content->playlist.cast, "clacker");
    for (int32_t late = 0; late <= 1; late++) {
        scenario_wait(scenario, seconds(2.5));
        Tansy *tansy = scenario_tansy(scenario);
        assert_true(tansy_hurt(&scenario->rules, scenario_tableau(scenario), clacker, 0, 0));
        scenario_wait(scenario, late * seconds(1));
        scenario_put_tansy(scenario, 2 * TILE, tansy->body.at.y);
        scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
        assert_int_equal(scenario_run(scenario)->takes_lost_to_hits, 1);
        assert_int_equal(scenario_run(scenario)->takes_lost_to_falls, late);
    }
}

static void gliding_into_a_pit_counts_as_a_hit_in_a_headwind_but_not_in_a_tailwind(void **state)
{
    Scenario *scenario = scenario_from(state, "...............T", "...............#.");
    scenario_add(scenario, "wind", 0, 4, 32, 14, "{'always': true, 'speed_x': -60}");
    scenario_hold_until(scenario, BUTTON_LEFT | BUTTON_JUMP, EVENT_FELL);
    assert_int_equal(scenario_run(scenario)->takes_lost_to_falls, 1);
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    scenario_hold_until(scenario, BUTTON_RIGHT | BUTTON_JUMP, EVENT_FELL);
    assert_int_equal(scenario_run(scenario)->takes_lost_to_hits, 1);
}

static void starting_over_eases_the_jeers_to_short_of_the_darts_and_never_raises_them(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    Tableau *tableau = scenario_tableau(scenario);
    const HouseTuning *house = &scenario->tuning->house;
    const int32_t openings[] = {house->curtain_jeers - 1, 5};
    for (int at = 0; at < COUNT_OF(openings); at++) {
        tableau->run_at_start.jeers = openings[at];
        tableau->run.jeers = house->curtain_jeers;
        scenario_wait_for_phase(scenario, PHASE_ENDING);
        scenario_order(scenario, 0, ORDER_AGAIN);
        assert_between(tableau->run.jeers, 5, min_i32(openings[at], house->dart_jeers - 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_trapdoor_costs_a_take_and_she_starts_again_at_the_chalk_mark),
        SCENARIO(water_swallows_like_a_trapdoor),
        SCENARIO(a_fall_counts_as_a_hit_only_within_a_second_of_one),
        SCENARIO(gliding_into_a_pit_counts_as_a_hit_in_a_headwind_but_not_in_a_tailwind),
        SCENARIO(starting_over_eases_the_jeers_to_short_of_the_darts_and_never_raises_them),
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
