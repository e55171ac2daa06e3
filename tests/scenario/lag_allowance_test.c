// What the Understudy is given back for the hero's lag, and what they are not.
#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/lag_allowance.h"

// What a played Corker does, far from her.
typedef struct {
    Fixed walk_speed, cork_speed;
    int32_t warn_ticks, reload_ticks;
} Pace;

static Pace corker_pace(void **state, uint8_t hero_lag, uint8_t understudy_lag)
{
    Scenario *scenario = scenario_from(state, "..T...................C", "###");
    const Actor *corker = scenario_step_into(scenario, "corker");
    const Tableau *tableau = scenario_tableau(scenario);
    scenario->input.intents[0].lag_ticks = hero_lag;
    scenario->input.intents[1].lag_ticks = understudy_lag;
    scenario_wait(scenario, scenario->tuning->played.sprint_ticks);
    scenario_glove(scenario, BUTTON_LEFT, 1);
    Pace pace = {.walk_speed = -corker->body.speed.x};
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    pace.warn_ticks = scenario_hold_until(scenario, 0, EVENT_ATTACK);
    pace.cork_speed = -scenario_actor(scenario, "cork")->body.speed.x;
    while (corker->pose == POSE_ATTACK)
        scenario_wait(scenario, 1);
    pace.reload_ticks = corker->ready_at - tableau->tick;
    return pace;
}

static void assert_same_pace(Pace a, Pace b)
{
    assert_memory_equal(&a, &b, sizeof a);
}

static void her_lag_makes_a_played_body_quicker_but_its_warning_no_shorter(void **state)
{
    Pace offline = corker_pace(state, 1, 0);
    assert_int_equal(offline.cork_speed, scenario_type(*state, "cork")->speed);
    assert_int_equal(offline.reload_ticks, scenario_type(*state, "corker")->reload_ticks);
    Pace online = corker_pace(state, 14, 0);
    assert_int_equal(online.walk_speed, offline.walk_speed * 126 / 100);
    assert_int_equal(online.cork_speed, offline.cork_speed * 152 / 100);
    assert_int_equal(online.reload_ticks, offline.reload_ticks * 100 / 230);
    assert_int_equal(online.warn_ticks, offline.warn_ticks);
}

static void the_allowance_has_a_limit(void **state)
{
    assert_same_pace(corker_pace(state, UINT8_MAX, 0), corker_pace(state, LAG_ALLOWANCE_LIMIT + 1, 0));
}

static void lag_that_the_understudy_claims_earns_nothing(void **state)
{
    assert_same_pace(corker_pace(state, 1, UINT8_MAX), corker_pace(state, 1, 0));
}

static void a_puppet_that_nobody_plays_is_no_quicker(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..........C", "###");
    scenario->input.intents[0].lag_ticks = 14;
    scenario_glove(scenario, 0, 1);
    scenario_cue_cork(scenario, AIM_HIGH);
    while (!scenario_find(scenario, "cork"))
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_int_equal(scenario_tableau(scenario)->glove.lag_ticks, 13);
    assert_int_equal(abs_i32(scenario_actor(scenario, "cork")->body.speed.x),
                     scenario_type(scenario, "cork")->speed);
}

static void the_empty_seat_and_a_contest_have_no_allowance(void **state)
{
    (void)state;
    const Tableau cases[] = {
        {.glove = {.present = true, .automatic = true}},
        {.glove.present = true, .match.duel.round = 1},
        {.glove.present = true, .match.double_bill = 1},
    };
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Tableau tableau = cases[at];
        lag_allowance_set(&tableau, 14);
        assert_int_equal(tableau.glove.lag_ticks, 0);
    }
}

static void an_attack_that_aims_itself_leads_her_by_her_lag(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...................C", "###");
    const Actor *corker = scenario_step_into(scenario, "corker");
    const Tableau *tableau = scenario_tableau(scenario);
    scenario->input.intents[0].lag_ticks = 14;
    scenario_hold(scenario, BUTTON_RIGHT, seconds(0.3));
    Point target = lag_allowance_target(&scenario->rules, tableau, corker);
    scenario_hold(scenario, BUTTON_RIGHT, 13);
    assert_int_equal(target.x, tableau->tansy.body.at.x);
    assert_int_equal(target.y, tableau->tansy.body.at.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(her_lag_makes_a_played_body_quicker_but_its_warning_no_shorter),
        SCENARIO(the_allowance_has_a_limit),
        SCENARIO(lag_that_the_understudy_claims_earns_nothing),
        SCENARIO(a_puppet_that_nobody_plays_is_no_quicker),
        SCENARIO(the_empty_seat_and_a_contest_have_no_allowance),
        SCENARIO(an_attack_that_aims_itself_leads_her_by_her_lag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
