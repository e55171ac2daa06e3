#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/keys.h"
#include "support/fairness.h"

#define UNDER_BAG PX(280)
#define AT_LEVER PX(540)

// It swings in the middle, and the sandbag hangs to the left of that.
static Scenario *moons_room(void **state)
{
    Scenario *scenario = scenario_from(state, "##.T..........................##", "###");
    scenario_add(scenario, "moon", 10, 4, 12, 5, "{}");
    int32_t bag = scenario_add(scenario, "sandbag", 6, 3, 2, 2, "{}");
    scenario_add(scenario, "lever", 13, 12, 1, 2, "{'pulls':%d}", bag);
    return scenario;
}

static Actor *moon_of(Scenario *scenario)
{
    return scenario_actor(scenario, "moon");
}

// The second player makes that move as soon as it can, and it has begun its warning.
static void ask_for(Scenario *scenario, int buttons)
{
    scenario_glove(scenario, BUTTON_RIGHT, 10);
    while (moon_of(scenario)->pose != POSE_STAND ||
           scenario_tableau(scenario)->tick < moon_of(scenario)->ready_at)
        scenario_glove(scenario, 0, 1);
    scenario_glove(scenario, buttons, 1);
    assert_int_equal(moon_of(scenario)->pose, POSE_WARN);
}

static int32_t hits_from(void **state, int move, int answer)
{
    Scenario *scenario = moons_room(state);
    scenario_put_tansy(scenario, UNDER_BAG, FLOOR_Y);
    ask_for(scenario, move);
    scenario_wait(scenario, seconds(0.3));
    scenario_hold(scenario, answer, seconds(2.5));
    assert_int_equal(scenario_run(scenario)->notices, scenario_count(scenario, EVENT_HURT));
    return scenario_count(scenario, EVENT_HURT);
}

static void she_ducks_its_swoop_and_runs_from_its_fall_and_its_stars(void **state)
{
    assert_true(hits_from(state, BUTTON_DUCK | BUTTON_ATTACK, 0) > 0);
    assert_int_equal(hits_from(state, BUTTON_DUCK | BUTTON_ATTACK, BUTTON_DUCK), 0);
    assert_true(hits_from(state, BUTTON_ATTACK, BUTTON_DUCK) > 0);
    assert_int_equal(hits_from(state, BUTTON_ATTACK, BUTTON_LEFT), 0);
    assert_int_equal(hits_from(state, BUTTON_ATTACK, BUTTON_RIGHT), 0);
    assert_true(hits_from(state, BUTTON_SECOND_MOVE, BUTTON_DUCK) > 0);
    assert_int_equal(hits_from(state, BUTTON_SECOND_MOVE, BUTTON_RIGHT), 0);
}

static void its_player_can_attack_with_their_first_key(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_glove(scenario, 0, 2);
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 1);
}

static void it_reaches_her_in_a_corner_without_entering_the_wall(void **state)
{
    Scenario *scenario =
        scenario_from(state, "##............................##", "##............................##",
                      "##T...........................##", "###");
    scenario_add(scenario, "moon", 10, 4, 12, 5, "{}");
    scenario_hold(scenario, BUTTON_LEFT, 10);
    ask_for(scenario, BUTTON_ATTACK);
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_SANDBAG_LANDED);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
    assert_false(level_blocks(scenario->rules.level, actor_box(&scenario->rules, moon_of(scenario))));
}

static void lured_under_a_sandbag_three_times_it_folds(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    for (int drop = 1; drop <= 3; drop++) {
        scenario_put_tansy(scenario, UNDER_BAG, FLOOR_Y);
        while (moon_of(scenario)->pose != POSE_RECOVER)
            scenario_wait(scenario, 1);
        // She need not even start for the lever until it has landed.
        while (scenario_tansy(scenario)->body.at.x < AT_LEVER - TILE / 2)
            scenario_hold(scenario, BUTTON_RIGHT, 1);
        scenario_hold_until(scenario, BUTTON_CONTEXT, EVENT_STRUCK);
    }
    assert_null(scenario_find(scenario, "moon"));
    assert_int_equal(scenario_run(scenario)->applause, 1500);
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

static void her_weapons_do_not_hurt_it_even_where_it_lies(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    scenario_put_tansy(scenario, AT_LEVER, FLOOR_Y);
    while (moon_of(scenario)->pose != POSE_RECOVER)
        scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_PARRIED);
    assert_int_equal(moon_of(scenario)->card, scenario_type(scenario, "moon")->card);
}

static void its_player_cannot_keep_it_from_falling(void **state)
{
    static const int MOVES[] = {0, BUTTON_DUCK | BUTTON_ATTACK, BUTTON_SECOND_MOVE};
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        Scenario *scenario = moons_room(state);
        Tableau *tableau = scenario_tableau(scenario);
        FairnessWatch watch = {0};
        tableau->invulnerable = true;
        while (tableau->tick < seconds(40)) {
            scenario_glove(scenario, BUTTON_LEFT | (tableau->tick % 2 ? MOVES[move] : 0), 1);
            fairness_watch(&watch, &scenario->rules, tableau, 1);
        }
        assert_true(scenario_count(scenario, EVENT_SANDBAG_LANDED) >= 2);
    }
}

static void a_sandbag_also_hurts_it_in_mid_swing(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "moon", 14, 9, 6, 5, "{}");
    int32_t bag = scenario_add(scenario, "sandbag", 16, 3, 2, 2, "{}");
    scenario_add(scenario, "lever", 2, 12, 1, 2, "{'pulls':%d}", bag);
    scenario_hold_until(scenario, BUTTON_CONTEXT, EVENT_STRUCK);
    assert_int_equal(scenario_count(scenario, EVENT_ATTACK), 0);
}

static void it_has_no_more_than_three_moths_out(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    scenario_wait(scenario, 6 * scenario_type(scenario, "moon")->reload_ticks);
    assert_int_equal(scenario_count(scenario, EVENT_ENTERED), 3);
}

// In half a second, with its player pushing along its swing (1), against it (-1) or not at all.
static Fixed distance_swung(void **state, int32_t push)
{
    Scenario *scenario = moons_room(state);
    scenario_glove(scenario, 0, 5);
    Body before = moon_of(scenario)->body;
    scenario_glove(scenario, intent_toward(push * before.speed.x).held, seconds(0.5));
    return abs_i32(moon_of(scenario)->body.at.x - before.at.x);
}

static void its_player_can_hurry_or_slow_its_swing(void **state)
{
    Fixed usual = distance_swung(state, 0);
    assert_true(distance_swung(state, 1) > usual * 5 / 4);
    assert_true(distance_swung(state, -1) < usual * 3 / 4);
}

static void after_two_other_attacks_it_falls_whatever_is_asked(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    for (int attack = 1; attack <= 6; attack++) {
        ask_for(scenario, BUTTON_SECOND_MOVE);
        assert_int_equal(moon_of(scenario)->aim, attack % 3 ? AIM_SECOND : AIM_HIGH);
    }
}

static void it_falls_by_itself_after_three_seconds_of_waiting(void **state)
{
    Scenario *scenario = moons_room(state);
    scenario_both_until(scenario, 0, BUTTON_DUCK, EVENT_WARNING);
    assert_int_equal(scenario_tableau(scenario)->tick - moon_of(scenario)->ready_at, seconds(3));
    assert_int_equal(moon_of(scenario)->aim, AIM_HIGH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(she_ducks_its_swoop_and_runs_from_its_fall_and_its_stars),
        SCENARIO(its_player_can_attack_with_their_first_key),
        SCENARIO(it_reaches_her_in_a_corner_without_entering_the_wall),
        SCENARIO(lured_under_a_sandbag_three_times_it_folds),
        SCENARIO(her_weapons_do_not_hurt_it_even_where_it_lies),
        SCENARIO(its_player_cannot_keep_it_from_falling),
        SCENARIO(a_sandbag_also_hurts_it_in_mid_swing),
        SCENARIO(it_has_no_more_than_three_moths_out),
        SCENARIO(its_player_can_hurry_or_slow_its_swing),
        SCENARIO(after_two_other_attacks_it_falls_whatever_is_asked),
        SCENARIO(it_falls_by_itself_after_three_seconds_of_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
