#include "support/scenario.h"

#include "sim/actor.h"

static void swing(Scenario *scenario)
{
    scenario_hold(scenario, BUTTON_ATTACK, 1);
    scenario_wait(scenario, scenario->tuning->parasol.swing_ticks);
}

static void one_swing_folds_a_clacker_in_reach_and_none_beyond(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.K...K", "###");
    swing(scenario);
    swing(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
    assert_int_equal(scenario_run(scenario)->applause, 50);
}

static void a_swing_strikes_once_and_knocks_a_corker_back(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.C", "###");
    Fixed before = scenario_actor(scenario, "corker")->body.at.x;
    swing(scenario);
    assert_int_equal(scenario_actor(scenario, "corker")->card, 3);
    assert_true(scenario_actor(scenario, "corker")->body.at.x > before + 2 * TILE);
}

static void a_swing_does_not_stop_a_cork(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    while (scenario_actor(scenario, "cork")->body.at.x > 5 * TILE)
        scenario_wait(scenario, 1);
    swing(scenario);
    assert_int_equal(scenario_tansy(scenario)->card, scenario->tuning->tansy.card - 2);
}

static void a_plunge_bounces_her_off_what_it_hits(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.....K", "###");
    scenario_put_tansy(scenario, scenario_actor(scenario, "clacker")->body.at.x, FLOOR_Y - 6 * TILE);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_int_equal(scenario_tansy(scenario)->body.speed.y, -scenario->tuning->parasol.bounce_speed);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    assert_int_equal(scenario_tableau(scenario)->multiplier, 2);
}

static void the_sling_has_one_button_in_the_air_and_reaches_far(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...........K", "###");
    assert_int_equal(scenario_run(scenario)->buttons, 12);
    scenario_hold(scenario, BUTTON_SLING, 1);
    for (int press = 0; press < 10; press++) {
        scenario_hold(scenario, BUTTON_ATTACK, 1);
        scenario_wait(scenario, 1);
    }
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_run(scenario)->buttons, 11);
    assert_int_equal(scenario_actor(scenario, "clacker")->card, 2);
}

static void an_empty_sling_only_twangs(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_run(scenario)->buttons = 0;
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, 5);
    assert_int_equal(scenario_count(scenario, EVENT_SLING_EMPTY), 1);
    assert_int_equal(scenario_tansy(scenario)->shot.until, 0);
}

static void a_hit_knocks_her_back_and_gives_a_second_of_grace(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K", "###");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scenario_tansy(scenario)->card, 11);
    assert_true(scenario_tansy(scenario)->body.speed.x < 0);
    int32_t ticks = 0;
    for (; scenario_count(scenario, EVENT_HURT) == 1; ticks++) {
        scenario_tansy(scenario)->body.at = scenario_actor(scenario, "clacker")->body.at;
        scenario_wait(scenario, 1);
    }
    assert_int_equal(ticks, seconds(1));
}

static Scenario *under_fire(void **state, Aim aim)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario_cue_cork(scenario, (int32_t)aim);
    return scenario;
}

static void a_high_cork_passes_over_a_ducking_tansy(void **state)
{
    Scenario *scenario = under_fire(state, AIM_HIGH);
    scenario_hold(scenario, BUTTON_DUCK, seconds(2));
    assert_int_equal(scenario_count(scenario, EVENT_CORK_DUCKED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void a_low_cork_hits_a_ducking_tansy_and_passes_under_a_jumping_one(void **state)
{
    Scenario *scenario = under_fire(state, AIM_LOW);
    scenario_hold(scenario, BUTTON_DUCK, seconds(2));
    assert_int_equal(scenario_tansy(scenario)->card, 10);

    scenario = under_fire(state, AIM_LOW);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    scenario_hold(scenario, BUTTON_JUMP, seconds(1.2));
    assert_int_equal(scenario_count(scenario, EVENT_CORK_JUMPED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

// She ducks only `late` ticks after the cork has really reached her.
static int32_t hits_when_ducking_late(void **state, int32_t late, uint8_t lag_ticks)
{
    Scenario *scenario = under_fire(state, AIM_HIGH);
    int32_t arrival = scenario_hold_until(scenario, 0, EVENT_HURT);
    scenario = under_fire(state, AIM_HIGH);
    scenario->input.intents[0].lag_ticks = lag_ticks;
    scenario_wait(scenario, arrival + late - 1);
    scenario_hold(scenario, BUTTON_DUCK, seconds(0.8));
    return scenario_count(scenario, EVENT_HURT);
}

static void a_duck_counts_if_it_was_in_time_on_her_screen(void **state)
{
    assert_int_equal(hits_when_ducking_late(state, 10, 1), 1);
    assert_int_equal(hits_when_ducking_late(state, 10, 12), 0);
}

static void time_is_rewound_only_so_far(void **state)
{
    int32_t limit = scenario_of_show(state)->tuning->stage.rewind_ticks;
    assert_int_equal(hits_when_ducking_late(state, limit - 1, 255), 0);
    assert_int_equal(hits_when_ducking_late(state, limit, 255), 1);
}

static int32_t folds_when_it_has_just_left_reach(void **state, uint8_t lag_ticks)
{
    Scenario *scenario = scenario_from(state, "..T.K", "###");
    scenario_wait(scenario, seconds(1));
    scenario_actor(scenario, "clacker")->body.at.x += 5 * TILE;
    scenario_wait(scenario, 4);
    scenario->input.intents[0].lag_ticks = lag_ticks;
    swing(scenario);
    return scenario_count(scenario, EVENT_FOLDED);
}

static void a_blow_lands_where_she_saw_the_foe(void **state)
{
    assert_int_equal(folds_when_it_has_just_left_reach(state, 1), 0);
    assert_int_equal(folds_when_it_has_just_left_reach(state, 12), 1);
}

static void a_foe_that_she_has_folded_cannot_hurt_her_from_the_past(void **state)
{
    Scenario *scenario = scenario_from(state, "..T......K", "###");
    scenario->input.intents[0].lag_ticks = 18;
    while (scenario_tansy(scenario)->body.at.x < 8 * TILE)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void her_prediction_of_a_bounce_is_what_the_server_makes(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.....K", "###");
    scenario_put_tansy(scenario, scenario_actor(scenario, "clacker")->body.at.x, FLOOR_Y - 6 * TILE);
    scenario_wait(scenario, 1);
    Tableau predicted = *scenario_tableau(scenario);
    RewindFrame seen;
    rewind_frame_capture(&scenario->rules, &predicted, &seen);
    for (int32_t tick = 0; tick < seconds(1); tick++) {
        Intent intent = {.held = BUTTON_DUCK | BUTTON_ATTACK,
                         .pressed = tick ? 0 : BUTTON_DUCK | BUTTON_ATTACK};
        stage_predict_tansy(&scenario->rules, &predicted, intent, &seen);
        scenario_hold(scenario, intent.held, 1);
        assert_memory_equal(&predicted.tansy, scenario_tansy(scenario), sizeof(Tansy));
    }
    assert_int_equal(scenario_count(scenario, EVENT_BOUNCE), 1);
}

static void a_foe_that_she_has_staggered_cannot_hurt_her_from_the_past(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "corker", 9, 13, 1, 1, "{'facing':'right'}");
    scenario->input.intents[0].lag_ticks = 18;
    while (scenario_tansy(scenario)->body.at.x < 8 * TILE)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_ATTACK, 18);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void a_cork_that_has_since_met_a_wall_still_hits_where_she_saw_it(void **state)
{
    Scenario *scenario = scenario_from(state, ".#.", ".#.", ".#T.......C", "###");
    scenario_cue_cork(scenario, AIM_HIGH);
    scenario->input.intents[0].lag_ticks = 18;
    scenario_hold_until(scenario, 0, EVENT_MISSILE_STOPPED);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    scenario_wait(scenario, 18);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
}

static void she_cannot_swing_while_she_reels_from_a_hit(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K", "###");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
    scenario_hold(scenario, BUTTON_ATTACK, scenario->tuning->tansy.stagger_ticks - 1);
    assert_int_equal(scenario_count(scenario, EVENT_SWING), 0);
}

static void a_cork_that_goes_through_her_in_her_grace_was_not_dodged(void **state)
{
    Scenario *scenario = under_fire(state, AIM_HIGH);
    scenario_tansy(scenario)->grace_until = seconds(10);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    while (scenario_actor(scenario, "cork")->body.at.x > scenario_tansy(scenario)->body.at.x + PX(10))
        scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_DUCK, seconds(0.5));
    assert_int_equal(scenario_count(scenario, EVENT_CORK_DUCKED), 0);
}

static void her_parasol_creases_a_galloping_hobbyhorse_but_does_not_stop_it(void **state)
{
    Scenario *scenario = scenario_from(state, "....T.......H", "###");
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    const Actor *horse = scenario_actor(scenario, "hobbyhorse");
    while (horse->body.at.x > 8 * TILE)
        scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_STRUCK);
    assert_int_equal(horse->card, 6);
    assert_int_equal(horse->pose, POSE_ATTACK);
}

static void she_can_bounce_with_the_sling_in_her_hand(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.....K", "###");
    scenario_hold(scenario, BUTTON_SLING, 1);
    scenario_put_tansy(scenario, scenario_actor(scenario, "clacker")->body.at.x, FLOOR_Y - 6 * TILE);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_int_equal(scenario_count(scenario, EVENT_SLING), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(one_swing_folds_a_clacker_in_reach_and_none_beyond),
        SCENARIO(a_swing_strikes_once_and_knocks_a_corker_back),
        SCENARIO(a_swing_does_not_stop_a_cork),
        SCENARIO(a_plunge_bounces_her_off_what_it_hits),
        SCENARIO(the_sling_has_one_button_in_the_air_and_reaches_far),
        SCENARIO(an_empty_sling_only_twangs),
        SCENARIO(a_hit_knocks_her_back_and_gives_a_second_of_grace),
        SCENARIO(a_high_cork_passes_over_a_ducking_tansy),
        SCENARIO(a_low_cork_hits_a_ducking_tansy_and_passes_under_a_jumping_one),
        SCENARIO(a_duck_counts_if_it_was_in_time_on_her_screen),
        SCENARIO(time_is_rewound_only_so_far),
        SCENARIO(a_blow_lands_where_she_saw_the_foe),
        SCENARIO(a_foe_that_she_has_folded_cannot_hurt_her_from_the_past),
        SCENARIO(her_prediction_of_a_bounce_is_what_the_server_makes),
        SCENARIO(a_foe_that_she_has_staggered_cannot_hurt_her_from_the_past),
        SCENARIO(a_cork_that_has_since_met_a_wall_still_hits_where_she_saw_it),
        SCENARIO(she_cannot_swing_while_she_reels_from_a_hit),
        SCENARIO(a_cork_that_goes_through_her_in_her_grace_was_not_dodged),
        SCENARIO(her_parasol_creases_a_galloping_hobbyhorse_but_does_not_stop_it),
        SCENARIO(she_can_bounce_with_the_sling_in_her_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
