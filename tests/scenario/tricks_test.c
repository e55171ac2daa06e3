// What each trick from an interval changes.
#include "support/scenario.h"

#include "sim/actor.h"

static Scenario *knowing(Scenario *scenario, Trick trick)
{
    scenario_run(scenario)->tricks = 1 << trick;
    return scenario;
}

static int32_t ticks_to_glide_down(Scenario *scenario)
{
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y - 6 * TILE);
    return scenario_hold_until(scenario, BUTTON_JUMP, EVENT_LAND);
}

static void a_long_glide_keeps_her_up_half_as_long_again(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t usual = ticks_to_glide_down(scenario);
    assert_between(ticks_to_glide_down(knowing(scenario, TRICK_LONG_GLIDE)), usual * 14 / 10,
                   usual * 16 / 10);
}

static void a_quick_swing_is_over_sooner(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "..T", "###"), TRICK_QUICK_SWING);
    scenario_hold(scenario, BUTTON_ATTACK, scenario->tuning->parasol.swing_ticks * 3 / 4);
    assert_int_equal(scenario_count(scenario, EVENT_SWING), 1);
    assert_int_equal(scenario_tansy(scenario)->swing, SWING_NONE);
}

static void a_wide_reach_folds_a_clacker_that_she_would_miss(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..K", "###");
    scenario_hold(scenario, BUTTON_ATTACK, 1);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 0);
    scenario_hold(knowing(scenario, TRICK_WIDE_REACH), BUTTON_ATTACK, 2);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
}

static void ricochet_buttons_spare_the_harmless_and_come_back(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "......m", "K..T....K", "###"), TRICK_RICOCHET);
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_run(scenario)->jeers, 0);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 2);
}

static void a_button_ricochets_off_one_wall_and_stops_at_the_next(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, ".#....#.", ".#.T..#.", "###"), TRICK_RICOCHET);
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_RICOCHET), 1);
    assert_int_equal(scenario_count(scenario, EVENT_BUTTON_STOPPED), 1);
}

static void thick_card_can_be_pasted_up_to_sixteen(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "..T.p.p.p", "###"), TRICK_THICK_CARD);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1.5));
    assert_int_equal(scenario_tansy(scenario)->card, 16);
}

static void deep_pockets_hold_fifty_buttons(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "button-card", 4, 13, 1, 1, "{}");
    scenario_run(knowing(scenario, TRICK_DEEP_POCKETS))->buttons = 47;
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scenario_run(scenario)->buttons, 50);
}

static void a_quick_study_waits_a_quarter_less_for_each_cue(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "..T", "###"), TRICK_QUICK_STUDY);
    scenario_glove(scenario, 0, 1);
    scenario_hold_until(scenario, 0, EVENT_CUE_GAINED);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_CUE_GAINED),
                     scenario->tuning->glove.refill_ticks * 3 / 4);
}

static void a_deep_cuff_holds_two_more_cues(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "..T", "###"), TRICK_DEEP_CUFF);
    scenario_glove(scenario, 0, 10 * scenario->tuning->glove.refill_ticks);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.cues + 2);
}

static bool steps_in_from(Scenario *scenario, Fixed distance)
{
    const Actor *clacker = scenario_actor(scenario, "clacker");
    Box body = actor_box(&scenario->rules, clacker);
    scenario_put_glove(scenario, (Point){body.right + distance, box_centre(body).y});
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    return scenario_tableau(scenario)->glove.body_id != 0;
}

static void only_a_long_wire_steps_in_from_beyond_the_gloves_reach(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......K", "###");
    assert_false(steps_in_from(scenario, scenario->tuning->glove.reach));
    assert_true(steps_in_from(knowing(scenario, TRICK_LONG_WIRE), scenario->tuning->glove.reach));
}

static void an_old_hand_steps_in_for_nothing(void **state)
{
    Scenario *scenario = knowing(scenario_from(state, "..T.......K", "###"), TRICK_OLD_HAND);
    scenario_tableau(scenario)->glove.cues = 0;
    assert_true(steps_in_from(scenario, 0));
    assert_int_equal(scenario_tableau(scenario)->glove.cues, 0);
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
