#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/view.h"

static void the_glove_flies_anywhere_within_her_view(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_glove(scenario, BUTTON_LEFT | BUTTON_JUMP, seconds(3));
    Point corner = glove_position(scenario_tableau(scenario));
    assert_true(box_contains(view_box(scenario_tableau(scenario)), corner));
    assert_true(corner.x < 3 * TILE && corner.y < 3 * TILE);
}

static void a_played_corker_fires_as_told_with_the_same_warning_and_wins_a_notice(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...........................", "###");
    scenario_add(scenario, "corker", 12, 13, 1, 1, "{'facing':'right'}");
    scenario_step_into(scenario, "corker");
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues - 1);
    scenario_glove(scenario, BUTTON_LEFT | BUTTON_DUCK | BUTTON_ATTACK, 1);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ATTACK),
                     scenario_type(scenario, "corker")->warn_ticks);
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_HURT);
    assert_int_equal(scenario_run(scenario)->notices, 1);
    assert_int_equal(scenario_run(scenario)->possessions, 1);
}

static void hammering_the_key_fires_no_sooner_than_the_ai(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario_tableau(scenario)->invulnerable = true;
    scenario_wait(scenario, seconds(20));
    int32_t by_itself = scenario_count(scenario, EVENT_ATTACK);
    scenario = scenario_from(state, "..T.......C", "###");
    scenario_tableau(scenario)->invulnerable = true;
    scenario_step_into(scenario, "corker");
    for (int32_t tick = 0; tick < seconds(20); tick++)
        scenario_glove(scenario, tick % 2 ? BUTTON_ATTACK : 0, 1);
    assert_between(scenario_count(scenario, EVENT_ATTACK), by_itself - 1, by_itself);
}

static void when_its_player_leaves_a_body_carries_on_by_itself(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "clacker", 10, 13, 8, 1, "{}");
    const Actor *clacker = scenario_step_into(scenario, "clacker");
    scenario_glove(scenario, 0, 5);
    assert_int_equal(clacker->body.speed.x, 0);
    scenario->input.present[1] = false;
    scenario_wait(scenario, seconds(1));
    assert_int_not_equal(clacker->body.speed.x, 0);
    assert_false(scenario_tableau(scenario)->glove.present);
}

static void when_the_body_folds_they_are_the_glove_again_and_stale_presses_fall_away(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.K..K", "###");
    scenario_step_into(scenario, "clacker");
    scenario_actor(scenario, "clacker")->card = 1;
    uint8_t control = (uint8_t)scenario_tableau(scenario)->glove.control;
    scenario_hold(scenario, BUTTON_ATTACK, 3);
    assert_int_equal(scenario_tableau(scenario)->glove.body_id, 0);

    scenario_put_glove(scenario, scenario_actor(scenario, "clacker")->body.at);
    ShowInput stale = scenario->input;
    stale.intents[1] = (Intent){.pressed = BUTTON_CONTEXT, .control = control};
    show_step(&scenario->show, &stale);
    assert_int_equal(scenario_tableau(scenario)->glove.body_id, 0);
}

static void a_body_walked_into_a_trapdoor_earns_her_nothing_even_if_abandoned_on_the_way_down(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......K", "############.....#");
    const Actor *clacker = scenario_step_into(scenario, "clacker");
    scenario_glove(scenario, BUTTON_RIGHT | BUTTON_ATTACK, 1);
    while (clacker->body.at.y == FLOOR_Y)
        scenario_glove(scenario, BUTTON_RIGHT, 1);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    scenario_hold_until(scenario, 0, EVENT_ACTOR_FELL);
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void the_harmless_cannot_be_played(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......b", "###");
    scenario_put_glove(scenario, scenario_actor(scenario, "bobbin")->body.at);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_REFUSED), 1);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues);
}

static void with_no_cues_they_gather_a_card_or_wait_and_rejoining_gains_nothing(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..........K", "###");
    Glove *glove = &scenario_tableau(scenario)->glove;
    glove->cues = 1;
    scenario_step_into(scenario, "clacker");
    scenario_glove(scenario, 0, 1);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    scenario_glove(scenario, 0, 1);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_NO_CUES);
    scenario->input.present[1] = false;
    scenario_wait(scenario, 1);
    scenario_glove(scenario, 0, seconds(2));
    assert_int_equal(glove->cues, 0);

    assert_int_not_equal(glove->card.x, 0);
    scenario_put_glove(scenario, point_plus(glove->card, scenario_tableau(scenario)->view));
    scenario_glove(scenario, 0, 1);
    assert_int_equal(glove->cues, 1);
    scenario_glove(scenario, 0, 10 * scenario->tuning->glove.refill_ticks);
    assert_int_equal(glove->cues, scenario->tuning->glove.cues);
}

static void they_can_nudge_and_heckle_but_not_without_pause(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    scenario_order(scenario, 1, ORDER_HECKLE + 2);
    scenario_order(scenario, 1, ORDER_HECKLE + 1);
    assert_int_equal(scenario_count(scenario, EVENT_NUDGE), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HECKLE), 1);
    assert_int_equal(scenario_tableau(scenario)->glove.placard, 2);
}

static void they_follow_her_through_a_door_and_keep_the_cue(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......K",
                                       "################################################################");
    int32_t next = scenario_add(scenario, "door", 2, 11, 1, 3, "{'to':4}") + 1;
    assert_int_equal(scenario_add(scenario, "door", 60, 11, 1, 3, "{'to':3}"), next);
    scenario_step_into(scenario, "clacker");
    scenario_hold(scenario, BUTTON_CONTEXT, seconds(0.5));
    assert_true(glove_position(scenario_tableau(scenario)).x > 32 * TILE);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues);
}

static void their_prediction_of_a_body_is_what_the_server_makes(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.................H", "###");
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    Tableau predicted = *scenario_tableau(scenario);
    const int script[] = {BUTTON_RIGHT, BUTTON_JUMP, 0, BUTTON_LEFT | BUTTON_ATTACK, 0, BUTTON_RIGHT, 0};
    for (int32_t tick = 0; tick < 30 * COUNT_OF(script); tick++) {
        uint16_t held = (uint16_t)script[tick / 30];
        stage_predict_understudy(&scenario->rules, &predicted,
                                 (Intent){.held = held, .pressed = tick % 30 ? 0 : held});
        scenario_glove(scenario, held, 1);
        assert_memory_equal(&predicted.actors[0], horse, sizeof *horse);
    }
    assert_int_equal(scenario_count(scenario, EVENT_SKID), 1);
}

static void the_glove_is_no_quicker_on_a_diagonal(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_glove(scenario, BUTTON_LEFT | BUTTON_DUCK, seconds(0.25));
    Point speed = scenario_tableau(scenario)->glove.speed;
    Fixed top = scenario->tuning->glove.speed;
    assert_between(scale_i32(speed.x, speed.x, top) + scale_i32(speed.y, speed.y, top), top * 95 / 100,
                   top * 105 / 100);
}

static void a_played_body_cannot_attack_from_behind_the_curtain(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........................C", "###");
    const Actor *corker = scenario_step_into(scenario, "corker");
    while (corker->body.at.x < 31 * TILE)
        scenario_glove(scenario, BUTTON_RIGHT, 1);
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 0);
}

static void a_body_that_is_walked_out_of_her_view_is_lost(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........................K",
                                       "################################################");
    const Actor *clacker = scenario_step_into(scenario, "clacker");
    while (clacker->body.at.x < 35 * TILE && scenario_count(scenario, EVENT_STEPPED_OUT) == 0)
        scenario_glove(scenario, BUTTON_RIGHT, 1);
    assert_int_equal(scenario_tableau(scenario)->glove.body_id, 0);
    assert_true(clacker->body.at.x > VIEW_WIDTH);
}

static void a_hit_that_was_not_their_doing_wins_no_notice(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...K", "###");
    scenario_glove(scenario, 0, 1);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scenario_run(scenario)->notices, 0);
}

static void they_have_four_placards_to_heckle_with(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    for (int32_t placard = 0; placard < 4; placard++) {
        scenario_glove(scenario, 0, scenario->tuning->glove.heckle_ticks);
        scenario_order(scenario, 1, (Order)(ORDER_HECKLE + placard));
        assert_int_equal(scenario_count(scenario, EVENT_HECKLE), placard + 1);
        assert_int_equal(scenario_tableau(scenario)->glove.placard, placard);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_glove_flies_anywhere_within_her_view),
        SCENARIO(a_played_corker_fires_as_told_with_the_same_warning_and_wins_a_notice),
        SCENARIO(hammering_the_key_fires_no_sooner_than_the_ai),
        SCENARIO(when_its_player_leaves_a_body_carries_on_by_itself),
        SCENARIO(when_the_body_folds_they_are_the_glove_again_and_stale_presses_fall_away),
        SCENARIO(a_body_walked_into_a_trapdoor_earns_her_nothing_even_if_abandoned_on_the_way_down),
        SCENARIO(the_harmless_cannot_be_played),
        SCENARIO(with_no_cues_they_gather_a_card_or_wait_and_rejoining_gains_nothing),
        SCENARIO(they_can_nudge_and_heckle_but_not_without_pause),
        SCENARIO(they_follow_her_through_a_door_and_keep_the_cue),
        SCENARIO(their_prediction_of_a_body_is_what_the_server_makes),
        SCENARIO(the_glove_is_no_quicker_on_a_diagonal),
        SCENARIO(a_played_body_cannot_attack_from_behind_the_curtain),
        SCENARIO(a_body_that_is_walked_out_of_her_view_is_lost),
        SCENARIO(a_hit_that_was_not_their_doing_wins_no_notice),
        SCENARIO(they_have_four_placards_to_heckle_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
