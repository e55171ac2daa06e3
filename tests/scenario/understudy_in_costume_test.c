#include "support/scenario.h"

#include "sim/boss_entrance.h"
#include "sim/double.h"
#include "sim/hook.h"
#include "support/fairness.h"
#include "support/scenario_actors.h"

#define BOSS "understudy-in-costume"

enum { HER_COLUMN = 7, ITS_COLUMN = 17, ROUNDS = 3 };

static Actor *boss_of(Scenario *scenario)
{
    return scenario_actor(scenario, BOSS);
}

// Each has a ring three tiles to the right, and a shelf at the wall.
static Scenario *dressing_room(void **state)
{
    Scenario *scenario =
        scenario_from(state, "##===......................===##", "##............................##",
                      "##............................##", "##.....T......................##", "###");
    scenario_add(scenario, BOSS, ITS_COLUMN, FLOOR_ROW - 2, 1, 2, "{}");
    scenario_add(scenario, "ring", HER_COLUMN + 3, 6, 1, 1, "{'cord': 120}");
    scenario_add(scenario, "ring", ITS_COLUMN + 3, 6, 1, 1, "{'cord': 120}");
    return scenario;
}

static void wait_until_open(Scenario *scenario)
{
    scenario_wait(scenario, 1);
    for (int32_t tick = 0;
         tick < seconds(5) && actor_boss_condition(&scenario->rules, boss_of(scenario)).is_untouchable;
         tick++)
        scenario_wait(scenario, 1);
}

// From 0.
static void begin_round(Scenario *scenario, int round)
{
    boss_of(scenario)->card = scenario_type(scenario, BOSS)->card * (ROUNDS - round) / ROUNDS;
}

static void skip_to_round(Scenario *scenario, int round)
{
    begin_round(scenario, round);
    wait_until_open(scenario);
}

static void take_it_over(Scenario *scenario)
{
    scenario_glove(scenario, 0, 2);
    scenario_glove(scenario, BUTTON_DUCK, 1);
    scenario_glove(scenario, 0, 20);
    assert_true(actor_is_played(scenario_tableau(scenario), boss_of(scenario)));
}

static Reply strike(Scenario *scenario, BlowKind kind)
{
    Actor *boss = boss_of(scenario);
    Blow blow = {.kind = kind,
                 .damage = scenario->tuning->parasol.damage,
                 .way = -boss->facing,
                 .pose = boss->pose,
                 .facing = boss->facing};
    return actor_strike(&scenario->rules, scenario_tableau(scenario), boss, blow);
}

static void the_same_keys_move_it_as_they_move_her(void **state)
{
    static const struct {
        int keys;
        int32_t ticks;
    } STEPS[] = {{BUTTON_JUMP, 6},
                 {0, 30},
                 {BUTTON_JUMP | BUTTON_LEFT, 10},
                 {BUTTON_JUMP, 30},
                 {BUTTON_RIGHT, 14},
                 {BUTTON_JUMP | BUTTON_RIGHT, 50},
                 {BUTTON_JUMP | BUTTON_LEFT, 12},
                 {0, 8}};
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    Tansy *tansy = scenario_tansy(scenario);
    Point apart = {(ITS_COLUMN - HER_COLUMN) * TILE, 0};
    scenario_put_tansy(scenario, boss_of(scenario)->body.at.x - apart.x, FLOOR_Y);
    scenario_wait(scenario, 2);
    bool hooked = false;
    for (int step = 0; step < COUNT_OF(STEPS); step++) {
        scenario_both(scenario, STEPS[step].keys, STEPS[step].keys, STEPS[step].ticks);
        assert_int_equal(boss_of(scenario)->body.at.x, tansy->body.at.x + apart.x);
        assert_int_equal(boss_of(scenario)->body.at.y, tansy->body.at.y + apart.y);
        hooked |= double_is_hooked(boss_of(scenario));
    }
    assert_true(hooked);
}

static void each_of_a_players_three_moves_warns_and_then_reaches_her(void **state)
{
    static const struct {
        int keys;
        Fixed distance;
    } MOVES[] = {
        {BUTTON_ATTACK, 3 * TILE}, {BUTTON_DUCK | BUTTON_ATTACK, TILE / 2}, {BUTTON_SECOND_MOVE, 9 * TILE}};
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    FairnessWatch watch = {0};
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        scenario_put_tansy(scenario, boss_of(scenario)->body.at.x - MOVES[move].distance, FLOOR_Y);
        for (int32_t tick = 0; tick < seconds(2.5); tick++) {
            scenario_glove(scenario, tick == 0 ? MOVES[move].keys | BUTTON_LEFT : 0, 1);
            fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 0);
        }
        assert_int_equal(scenario->latest[EVENT_ATTACK].tick - scenario->latest[EVENT_WARNING].tick,
                         seconds(2) / 3);
        assert_int_equal(watch.harms, move + 1);
        assert_int_equal(scenario_run(scenario)->notices, move + 1);
    }
}

static void running_into_her_does_no_harm(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    scenario_glove(scenario, BUTTON_LEFT, seconds(2));
    assert_true(boss_of(scenario)->body.at.x < scenario_tansy(scenario)->body.at.x);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void a_player_who_only_hangs_from_a_ring_dries_on_the_floor(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    scenario_glove(scenario, BUTTON_JUMP | BUTTON_RIGHT, 30);
    assert_true(double_is_hooked(boss_of(scenario)));
    assert_true(scenario_both_until(scenario, 0, BUTTON_JUMP, EVENT_RUN_DOWN) < seconds(8));
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void the_step_key_feints_and_never_leaves_the_costume(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    scenario_glove(scenario, BUTTON_CONTEXT, 2);
    scenario_glove(scenario, BUTTON_ATTACK, 10);
    scenario_glove(scenario, BUTTON_CONTEXT, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_FEINT), 1);
    assert_int_equal(scenario_count(scenario, EVENT_ATTACK), 0);
    assert_true(actor_is_played(scenario_tableau(scenario), boss_of(scenario)));
}

static void at_first_it_mirrors_her_and_gives_back_her_attack(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_wait(scenario, ENTRANCE_TICKS);
    scenario_hold(scenario, BUTTON_RIGHT, 30);
    scenario_wait(scenario, 30);
    Fixed sum = boss_of(scenario)->body.at.x + scenario_tansy(scenario)->body.at.x;
    assert_between(sum, VIEW_WIDTH - TILE, VIEW_WIDTH + TILE);
    // From this far, it would choose its sling.
    assert_true(scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_WARNING) < 5);
    assert_int_equal(boss_of(scenario)->aim, AIM_HIGH);
}

static void then_it_parries_on_its_feet_and_is_open_after_a_miss(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    scenario_wait(scenario, 2);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_MISSED);
    skip_to_round(scenario, 1);
    Actor *boss = boss_of(scenario);
    for (int32_t tick = 0;
         tick < seconds(5) && (boss->pose != POSE_STAND || boss->body.footing == FOOTING_AIR); tick++)
        scenario_wait(scenario, 1);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_PARRIED);
    assert_int_equal(strike(scenario, BLOW_BUTTON), REPLY_PARRIED);
    for (int32_t tick = 0; tick < seconds(5) && boss->pose != POSE_RECOVER; tick++)
        scenario_wait(scenario, 1);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void stand_it_on_guard(Scenario *scenario)
{
    wait_until_open(scenario);
    scenario_glove(scenario, 0, 30);
    assert_int_equal(boss_of(scenario)->pose, POSE_STAND);
}

static void she_cannot_win_by_bouncing_on_its_head_again_and_again(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    assert_int_equal(strike(scenario, BLOW_PLUNGE), REPLY_STAGGERED);
    stand_it_on_guard(scenario);
    assert_string_equal(actor_boss_condition(&scenario->rules, boss_of(scenario)).animation, "shelter");
    assert_int_equal(strike(scenario, BLOW_PLUNGE), REPLY_PARRIED);
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 2);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
    stand_it_on_guard(scenario);
    assert_int_equal(strike(scenario, BLOW_PLUNGE), REPLY_STAGGERED);
}

static void it_bows_for_a_swing_that_lands_and_she_can_answer(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    Actor *boss = boss_of(scenario);
    scenario_put_tansy(scenario, boss->body.at.x + boss->facing * 2 * TILE, FLOOR_Y);
    int32_t card = scenario_tansy(scenario)->card;
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    for (int32_t tick = 0; tick < seconds(3) && boss->pose != POSE_RECOVER; tick++)
        scenario_glove(scenario, 0, 1);
    assert_true(scenario_tansy(scenario)->card < card);
    scenario_glove(scenario, 0, seconds(1));
    assert_string_equal(actor_boss_condition(&scenario->rules, boss).instead, "bow");
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void a_delayed_swing_needs_no_bow_and_still_fits_a_snapshot(void **state)
{
    enum { LARGEST_STATE_WORD = 1 << 29 };
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    strike(scenario, BLOW_PLUNGE);
    stand_it_on_guard(scenario);
    Actor *boss = boss_of(scenario);
    scenario_put_tansy(scenario, boss->body.at.x + boss->facing * 2 * TILE, FLOOR_Y);
    int32_t card = scenario_tansy(scenario)->card;
    scenario_glove(scenario, BUTTON_ATTACK, seconds(1));
    for (int32_t tick = 0; tick < seconds(3) && boss->pose != POSE_RECOVER; tick++)
        scenario_glove(scenario, 0, 1);
    assert_true(scenario_tansy(scenario)->card < card);
    assert_null(actor_boss_condition(&scenario->rules, boss).instead);
    assert_between(boss->state[DOUBLE_STATE_WORDS], 0, LARGEST_STATE_WORD);
}

static void once_it_has_learnt_her_part_mashing_hurts_only_her(void **state)
{
    Scenario *scenario = dressing_room(state);
    skip_to_round(scenario, 1);
    Tansy *tansy = scenario_tansy(scenario);
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y);
    int32_t card = boss_of(scenario)->card;
    for (int32_t tick = 0; tick < seconds(60) && tansy->state == TANSY_ON_STAGE; tick++) {
        int toward = boss_of(scenario)->body.at.x < tansy->body.at.x ? BUTTON_LEFT : BUTTON_RIGHT;
        scenario_hold(scenario, toward | (tick % 4 ? 0 : BUTTON_ATTACK), 1);
    }
    assert_int_equal(tansy->state, TANSY_KNOCKED_OUT);
    assert_true(boss_of(scenario)->card > card / 2);
}

static void last_it_swings_from_the_rings_and_plunges_from_them(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    skip_to_round(scenario, 2);
    int32_t hooked_ticks = 0;
    int32_t airborne_ticks = 0;
    for (int32_t tick = 0; tick < seconds(30); tick++) {
        scenario_hold(scenario, tick / 70 % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        hooked_ticks += double_is_hooked(boss_of(scenario));
        airborne_ticks += boss_of(scenario)->body.footing == FOOTING_AIR;
    }
    assert_true(airborne_ticks > seconds(24));
    assert_true(hooked_ticks > seconds(6));
    assert_true(scenario_count(scenario, EVENT_SLAM) > 0);
}

static void no_corner_or_shelf_is_safe_in_any_round_and_every_attack_warns(void **state)
{
    static const Point SPOTS[] = {{TILE * 5 / 2, FLOOR_Y},
                                  {TILE * 5 / 2, FLOOR_Y - 4 * TILE},
                                  {16 * TILE, FLOOR_Y},
                                  {TILE * 59 / 2, FLOOR_Y}};
    for (int trial = 0; trial < ROUNDS * COUNT_OF(SPOTS); trial++) {
        Scenario *scenario = dressing_room(state);
        begin_round(scenario, trial % ROUNDS);
        scenario_put_tansy(scenario, SPOTS[trial / ROUNDS].x, SPOTS[trial / ROUNDS].y);
        FairnessWatch watch = {0};
        for (int32_t tick = 0; tick < seconds(15) && scenario_count(scenario, EVENT_HURT) == 0; tick++) {
            scenario_hold(scenario, BUTTON_DUCK, 1);
            fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 0);
        }
        if (scenario_count(scenario, EVENT_HURT) == 0)
            fail_msg("she can crouch at spot %d in round %d", trial / ROUNDS, trial % ROUNDS);
        scenario_tear_down(state);
        *state = NULL;
    }
}

static void a_lost_take_goes_back_only_to_the_start_of_the_round(void **state)
{
    Scenario *scenario = dressing_room(state);
    skip_to_round(scenario, 1);
    int32_t card = boss_of(scenario)->card;
    boss_of(scenario)->card -= scenario->tuning->parasol.damage;
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    assert_int_equal(boss_of(scenario)->card, card);
}

static void folded_in_the_air_it_drops_and_the_stage_is_cleared(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    Actor *boss = boss_of(scenario);
    scenario_glove(scenario, BUTTON_JUMP, 15);
    boss->card = 1;
    strike(scenario, BLOW_PARASOL);
    scenario_wait(scenario, seconds(1.5));
    assert_int_equal(scenario_tansy(scenario)->state, TANSY_BOWING);
    assert_int_equal(boss->body.at.y, FLOOR_Y);
}

static void the_mirror_turns_her_buttons_aside(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_wait(scenario, 2);
    assert_int_equal(strike(scenario, BLOW_BUTTON), REPLY_PARRIED);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void in_the_second_round_it_is_open_only_after_two_misses(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_tableau(scenario)->invulnerable = true;
    skip_to_round(scenario, 1);
    Actor *boss = boss_of(scenario);
    do
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
    while (boss->aim != AIM_HIGH);
    assert_true(scenario_hold_until(scenario, 0, EVENT_WARNING) <=
                scenario_type(scenario, BOSS)->attack_ticks);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_PARRIED);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    scenario_wait(scenario, scenario_type(scenario, BOSS)->attack_ticks + 1);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void a_button_drops_it_from_its_ring_and_leaves_it_open(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    scenario_glove(scenario, BUTTON_JUMP | BUTTON_RIGHT, 30);
    assert_true(double_is_hooked(boss_of(scenario)));
    assert_int_equal(strike(scenario, BLOW_BUTTON), REPLY_SHRUGGED);
    scenario_glove(scenario, BUTTON_JUMP, seconds(1));
    assert_int_equal(boss_of(scenario)->body.at.y, FLOOR_Y);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
}

static void a_players_swing_costs_more_if_delayed_and_while_they_are_losing(void **state)
{
    static const struct {
        int32_t held_ticks, card_lost, damage;
    } SWINGS[] = {{1, 0, 2}, {60, 0, 3}, {1, 3, 4}, {60, 3, 5}};
    for (int swing = 0; swing < COUNT_OF(SWINGS); swing++) {
        Scenario *scenario = dressing_room(state);
        take_it_over(scenario);
        Actor *boss = boss_of(scenario);
        boss->card -= SWINGS[swing].card_lost;
        scenario_put_tansy(scenario, boss->body.at.x + boss->facing * 2 * TILE, FLOOR_Y);
        scenario_glove(scenario, BUTTON_ATTACK, SWINGS[swing].held_ticks);
        scenario_both_until(scenario, 0, 0, EVENT_HURT);
        assert_int_equal(scenario->latest[EVENT_HURT].value, SWINGS[swing].damage);
        scenario_tear_down(state);
        *state = NULL;
    }
}

static void she_keeps_a_round_that_she_has_won_from_a_player_too(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    begin_round(scenario, 1);
    Actor *boss = boss_of(scenario);
    int32_t card = boss->card;
    scenario_glove(scenario, 0, seconds(3));
    scenario_tansy(scenario)->card = 1;
    scenario_put_tansy(scenario, boss->body.at.x + boss->facing * 2 * TILE, FLOOR_Y);
    scenario_both_until(scenario, 0, BUTTON_ATTACK, EVENT_NEW_TAKE);
    assert_int_equal(boss_of(scenario)->card, card);
}

static void the_next_body_key_does_not_leave_the_costume_either(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_add(scenario, "clacker", 26, FLOOR_ROW - 1, 1, 1, "{}");
    take_it_over(scenario);
    scenario_glove(scenario, BUTTON_NEXT_BODY, 2);
    assert_true(actor_is_played(scenario_tableau(scenario), boss_of(scenario)));
}

static void after_a_blow_it_cannot_be_hurt_for_about_a_second(void **state)
{
    Scenario *scenario = dressing_room(state);
    scenario_wait(scenario, 2);
    assert_int_equal(strike(scenario, BLOW_PARASOL), REPLY_STAGGERED);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(strike(scenario, BLOW_PLUNGE), REPLY_MISSED);
    scenario_wait(scenario, seconds(0.25));
    assert_int_equal(strike(scenario, BLOW_PLUNGE), REPLY_STAGGERED);
}

static void the_mirror_gives_back_her_plunge_and_her_sling_too(void **state)
{
    for (int slings = 0; slings <= 1; slings++) {
        Scenario *scenario = dressing_room(state);
        scenario_wait(scenario, ENTRANCE_TICKS);
        scenario_hold(scenario, slings ? BUTTON_SLING : BUTTON_JUMP, 5);
        int keys = slings ? BUTTON_ATTACK : BUTTON_DUCK | BUTTON_ATTACK;
        assert_true(scenario_hold_until(scenario, keys, EVENT_WARNING) < 5);
        assert_int_equal(boss_of(scenario)->aim, slings ? AIM_SECOND : AIM_LOW);
    }
}

static void its_back_is_open_except_just_after_she_has_swung_at_nothing(void **state)
{
    static const struct {
        int keys;
        double wait_seconds;
        Reply reply;
    } CASES[] = {{0, 0.5, REPLY_STAGGERED},
                 {BUTTON_ATTACK, 0.5, REPLY_PARRIED},
                 {BUTTON_ATTACK, 1.5, REPLY_STAGGERED}};
    for (int at = 0; at < COUNT_OF(CASES); at++) {
        Scenario *scenario = dressing_room(state);
        take_it_over(scenario);
        skip_to_round(scenario, 1);
        scenario_hold(scenario, CASES[at].keys, seconds(CASES[at].wait_seconds));
        Actor *boss = boss_of(scenario);
        Blow blow = actor_blow_at(&scenario->rules, boss, BLOW_PARASOL, 1);
        blow.way = boss->facing;
        assert_int_equal(actor_strike(&scenario->rules, scenario_tableau(scenario), boss, blow),
                         CASES[at].reply);
    }
}

static void only_in_the_last_round_does_it_sling_three_at_once(void **state)
{
    for (int round = 0; round < ROUNDS; round++) {
        Scenario *scenario = dressing_room(state);
        take_it_over(scenario);
        skip_to_round(scenario, round);
        scenario_both_until(scenario, 0, BUTTON_SECOND_MOVE, EVENT_ATTACK);
        assert_int_equal(scenario_count_actors(scenario, "collar-stud", 0), round == 2 ? 3 : 1);
    }
}

static void in_the_last_round_its_plunge_sends_two_ripples_across_the_room(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    skip_to_round(scenario, 2);
    boss_of(scenario)->body.at.x = 25 * TILE;
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y);
    scenario_both_until(scenario, 0, BUTTON_DUCK | BUTTON_ATTACK, EVENT_SLAM);
    assert_true(scenario_has_a_ripple_each_way(scenario));
    scenario_hold_until(scenario, 0, EVENT_HURT);
}

static void a_player_recovers_from_an_attack_sooner(void **state)
{
    int32_t ticks[2] = {0};
    for (int played = 0; played <= 1; played++) {
        Scenario *scenario = dressing_room(state);
        if (played) {
            take_it_over(scenario);
            scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
        }
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
        assert_int_equal(boss_of(scenario)->aim, AIM_SECOND);
        for (; boss_of(scenario)->pose != POSE_STAND; ticks[played]++)
            scenario_wait(scenario, 1);
    }
    assert_true(ticks[1] < ticks[0]);
}

// It has lost a little card, so its player is losing until she has lost a take.
static void a_players_plunge_costs_more_while_they_are_losing_over_all_her_takes(void **state)
{
    for (int32_t takes_lost = 0; takes_lost <= 1; takes_lost++) {
        Scenario *scenario = dressing_room(state);
        take_it_over(scenario);
        boss_of(scenario)->card -= 3;
        scenario_run(scenario)->takes -= takes_lost;
        scenario_put_tansy(scenario, boss_of(scenario)->body.at.x - TILE / 2, FLOOR_Y);
        scenario_glove(scenario, BUTTON_DUCK | BUTTON_ATTACK, 1);
        scenario_hold_until(scenario, 0, EVENT_HURT);
        assert_int_equal(scenario->latest[EVENT_HURT].value, takes_lost ? 2 : 4);
    }
}

static void it_dries_seven_seconds_after_its_last_attack(void **state)
{
    Scenario *scenario = dressing_room(state);
    take_it_over(scenario);
    scenario_both_until(scenario, 0, BUTTON_SECOND_MOVE, EVENT_ATTACK);
    assert_between(scenario_hold_until(scenario, 0, EVENT_RUN_DOWN), seconds(7), seconds(7.2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_same_keys_move_it_as_they_move_her),
        SCENARIO(each_of_a_players_three_moves_warns_and_then_reaches_her),
        SCENARIO(running_into_her_does_no_harm),
        SCENARIO(a_player_who_only_hangs_from_a_ring_dries_on_the_floor),
        SCENARIO(the_step_key_feints_and_never_leaves_the_costume),
        SCENARIO(at_first_it_mirrors_her_and_gives_back_her_attack),
        SCENARIO(then_it_parries_on_its_feet_and_is_open_after_a_miss),
        SCENARIO(she_cannot_win_by_bouncing_on_its_head_again_and_again),
        SCENARIO(it_bows_for_a_swing_that_lands_and_she_can_answer),
        SCENARIO(a_delayed_swing_needs_no_bow_and_still_fits_a_snapshot),
        SCENARIO(once_it_has_learnt_her_part_mashing_hurts_only_her),
        SCENARIO(last_it_swings_from_the_rings_and_plunges_from_them),
        SCENARIO(no_corner_or_shelf_is_safe_in_any_round_and_every_attack_warns),
        SCENARIO(a_lost_take_goes_back_only_to_the_start_of_the_round),
        SCENARIO(the_mirror_turns_her_buttons_aside),
        SCENARIO(in_the_second_round_it_is_open_only_after_two_misses),
        SCENARIO(a_button_drops_it_from_its_ring_and_leaves_it_open),
        SCENARIO(a_players_swing_costs_more_if_delayed_and_while_they_are_losing),
        SCENARIO(she_keeps_a_round_that_she_has_won_from_a_player_too),
        SCENARIO(folded_in_the_air_it_drops_and_the_stage_is_cleared),
        SCENARIO(the_next_body_key_does_not_leave_the_costume_either),
        SCENARIO(after_a_blow_it_cannot_be_hurt_for_about_a_second),
        SCENARIO(the_mirror_gives_back_her_plunge_and_her_sling_too),
        SCENARIO(its_back_is_open_except_just_after_she_has_swung_at_nothing),
        SCENARIO(only_in_the_last_round_does_it_sling_three_at_once),
        SCENARIO(in_the_last_round_its_plunge_sends_two_ripples_across_the_room),
        SCENARIO(a_player_recovers_from_an_attack_sooner),
        SCENARIO(a_players_plunge_costs_more_while_they_are_losing_over_all_her_takes),
        SCENARIO(it_dries_seven_seconds_after_its_last_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
