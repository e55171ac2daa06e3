// What the Understudy's cues set off, and what they cost.
#include "support/scenario.h"

#include "sim/glove.h"

static void cue(Scenario *scenario, int32_t id)
{
    int32_t thing = scenario_thing(scenario, id);
    scenario_put_glove(scenario, glove_handle(&scenario->rules, scenario_tableau(scenario), thing));
    scenario_glove(scenario, BUTTON_CUE, 1);
}

static void a_cued_trapdoor_warns_then_takes_a_take_and_wins_notices(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "####.....#");
    cue(scenario, scenario_add(scenario, "trapdoor", 4, 14, 5, 1, "{}"));
    assert_int_equal(scenario_count(scenario, EVENT_MACHINE_WARNING), 1);
    assert_true(scenario_hold_until(scenario, 0, EVENT_FELL) > scenario->tuning->machinery.warn_ticks);
    assert_int_equal(scenario_run(scenario)->notices, scenario->tuning->glove.take_notices);
}

static void a_gust_shoves_her_on_foot_unless_she_ducks(void **state)
{
    for (int ducks = 0; ducks < 2; ducks++) {
        Scenario *scenario = scenario_from(state, "............T", "###");
        cue(scenario, scenario_add(scenario, "wind", 4, 10, 14, 4, "{'facing':'left'}"));
        scenario_hold(scenario, ducks ? BUTTON_DUCK : 0, seconds(3));
        assert_int_equal(scenario_tansy(scenario)->body.at.x > 10 * TILE, ducks);
    }
}

static void a_called_corker_comes_on_harmless_after_a_warning(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t door = scenario_add(scenario, "wing-door", 2, 11, 1, 3, "{}");
    scenario_tableau(scenario)->glove.cues = scenario->tuning->glove.call_cues;
    cue(scenario, door);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, 0);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ENTERED), scenario->tuning->machinery.warn_ticks);
    scenario_wait(scenario, seconds(3));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(0.5));
    scenario_hold_until(scenario, 0, EVENT_HURT);
}

static void nothing_can_be_cued_or_stepped_into_at_a_chalk_mark(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........x..K", "########....#");
    cue(scenario, scenario_add(scenario, "trapdoor", 8, 14, 4, 1, "{}"));
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_CHALK_MARK);
    scenario_put_glove(scenario, scenario_actor(scenario, "clacker")->body.at);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_REFUSED), 2);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues);
}

static void a_sandbag_that_would_land_at_a_chalk_mark_cannot_be_cued(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........x", "###");
    cue(scenario, scenario_add(scenario, "sandbag", 12, 3, 1, 2, "{}"));
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_CHALK_MARK);
}

static void a_puppet_that_a_cued_sandbag_folds_earns_her_nothing(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........K", "###");
    cue(scenario, scenario_add(scenario, "sandbag", 12, 3, 1, 2, "{}"));
    scenario_hold_until(scenario, 0, EVENT_FOLDED);
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void a_trapdoor_rests_before_it_can_be_cued_again(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "########....#");
    int32_t trapdoor = scenario_add(scenario, "trapdoor", 8, 14, 4, 1, "{}");
    cue(scenario, trapdoor);
    scenario_hold_until(scenario, 0, EVENT_MACHINE_STOPPED);
    cue(scenario, trapdoor);
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_BUSY);
    scenario_wait(scenario, scenario->tuning->machinery.rest_ticks);
    cue(scenario, trapdoor);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 2);
}

static void no_third_corker_can_be_called_from_one_door(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t door = scenario_add(scenario, "wing-door", 24, 11, 1, 3, "{}");
    for (int call = 0; call < 3; call++) {
        scenario_tableau(scenario)->glove.cues = scenario->tuning->glove.call_cues;
        cue(scenario, door);
        scenario_wait(scenario, seconds(5));
    }
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 2);
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_BUSY);
}

static void time_with_a_full_cuff_does_not_count_toward_the_next_cue(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "########....#");
    int32_t trapdoor = scenario_add(scenario, "trapdoor", 8, 14, 4, 1, "{}");
    scenario_glove(scenario, 0, 10 * scenario->tuning->glove.refill_ticks);
    cue(scenario, trapdoor);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_CUE_GAINED),
                     scenario->tuning->glove.refill_ticks);
}

static void a_cue_card_adds_nothing_to_a_full_cuff(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    Glove *glove = &scenario_tableau(scenario)->glove;
    glove->cues = 0;
    scenario_glove(scenario, BUTTON_DUCK, 10 * scenario->tuning->glove.refill_ticks);
    scenario_put_glove(scenario, point_plus(glove->card, scenario_tableau(scenario)->view));
    scenario_glove(scenario, 0, 1);
    assert_true(scenario->latest[EVENT_CUE_GAINED].value);
    assert_int_equal(glove->cues, scenario->tuning->glove.cues);
}

static void a_cue_that_is_still_warning_when_she_takes_a_door_is_given_back(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "########....#");
    int32_t trapdoor = scenario_add(scenario, "trapdoor", 8, 14, 4, 1, "{}");
    scenario_add(scenario, "door", 2, 11, 1, 3, "{'to':%d}", trapdoor + 2);
    scenario_add(scenario, "door", 28, 11, 1, 3, "{'to':%d}", trapdoor + 1);
    cue(scenario, trapdoor);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues - 1);
    scenario_hold(scenario, BUTTON_CONTEXT, seconds(0.5));
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues);
}

static void a_cued_pop_up_warns_and_then_drops_her(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t pop_up = scenario_add(scenario, "pop-up", 8, 11, 4, 3, "{}");
    scenario_put_tansy(scenario, 10 * TILE, 10 * TILE);
    scenario_hold_until(scenario, 0, EVENT_LAND);
    cue(scenario, pop_up);
    assert_true(scenario_hold_until(scenario, 0, EVENT_LAND) > scenario->tuning->machinery.warn_ticks);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y);
}

static void in_a_set_piece_a_chalk_mark_is_no_shelter(void **state)
{
    Scenario *scenario = scenario_from(state, "............T...x", "###");
    scenario_add_set_piece(scenario, 2, 28, "{}");
    scenario_add(scenario, "clacker", 27, 13, 1, 1, "{'wave':1}");
    int32_t bag = scenario_add(scenario, "sandbag", 16, 6, 1, 2, "{}");
    scenario_wait(scenario, 2);
    cue(scenario, bag);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 1);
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
        SCENARIO(a_cued_pop_up_warns_and_then_drops_her),
        SCENARIO(in_a_set_piece_a_chalk_mark_is_no_shelter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
