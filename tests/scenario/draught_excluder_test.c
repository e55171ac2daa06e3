#include "support/scenario.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "support/fairness.h"
#include "support/scenario_actors.h"

// The things that `arena` adds, after the start.
enum { COIL = 2, FIRST_RING, SECOND_RING };

static Actor *head_of(Scenario *scenario)
{
    return scenario_actor(scenario, "draught-excluder");
}

static void wait_for_pose(Scenario *scenario, Pose pose)
{
    for (int32_t tick = 0; tick < seconds(10) && head_of(scenario)->pose != (int32_t)pose; tick++)
        scenario_wait(scenario, 1);
    assert_int_equal(head_of(scenario)->pose, pose);
}

static Scenario *arena(void **state, int rings)
{
    Scenario *scenario = scenario_from(state, "##....T.......................##", "###");
    scenario_add(scenario, "draught-excluder", 2, 3, 28, 11, "{}");
    scenario_add(scenario, "coil", 8, 15, 4, 1, "{'travel_x': 480, 'travel_y': -300, 'period': 360}");
    for (int ring = 0; ring < rings; ring++)
        scenario_add(scenario, "ring", 12 + 7 * ring, 4, 1, 1, "{'cord': 100}");
    scenario_tableau(scenario)->invulnerable = true;
    scenario_wait(scenario, 2);
    wait_for_pose(scenario, POSE_STAND);
    return scenario;
}

// Whether it hurt. It then waits for the head to come up again.
static bool strike(Scenario *scenario, BlowKind kind)
{
    Actor *head = head_of(scenario);
    int32_t card = head->card;
    Blow blow = {.kind = kind,
                 .damage = scenario->tuning->parasol.damage,
                 .way = 1,
                 .pose = head->pose,
                 .facing = head->facing};
    actor_strike(&scenario->rules, scenario_tableau(scenario), head, blow);
    bool hurt = head->card < card;
    if (actor_active(head))
        wait_for_pose(scenario, POSE_STAND);
    return hurt;
}

static int count_blows_that_land(Scenario *scenario, BlowKind kind)
{
    int count = 0;
    while (scenario_find(scenario, "draught-excluder") && strike(scenario, kind))
        count++;
    return count;
}

static int32_t foothold(Scenario *scenario)
{
    const Actor *head = head_of(scenario);
    return actor_behaviour(&scenario->rules, head)
        ->foothold(&scenario->rules, scenario_tableau(scenario), head);
}

static void a_coil_scoops_her_up_and_carries_her_within_a_swing_of_its_eye(void **state)
{
    Scenario *scenario = arena(state, 2);
    head_of(scenario)->ready_at = seconds(60);
    scenario_put_tansy(scenario, head_of(scenario)->body.at.x - PX(110), FLOOR_Y);
    scenario_hold(scenario, BUTTON_JUMP, 18);
    scenario_hold_until(scenario, BUTTON_JUMP | BUTTON_ATTACK, EVENT_LAND);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 0);

    scenario_put_tansy(scenario, 4 * TILE, FLOOR_Y);
    scenario_wait(scenario, 360 - scenario_tableau(scenario)->tick);
    scenario_put_tansy(scenario, 13 * TILE, FLOOR_Y);
    scenario_wait(scenario, 180);
    assert_int_equal(scenario_tansy(scenario)->body.deck, COIL);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_STRUCK);
}

static void each_phase_yields_to_a_different_means(void **state)
{
    Scenario *scenario = arena(state, 2);
    assert_false(strike(scenario, BLOW_BUTTON));
    assert_int_equal(count_blows_that_land(scenario, BLOW_PARASOL), 3);
    assert_int_equal(count_blows_that_land(scenario, BLOW_PLUNGE), 3);
    assert_false(strike(scenario, BLOW_PARASOL));
    assert_in_range(foothold(scenario), FIRST_RING, SECOND_RING);
}

static void hang_from(Scenario *scenario, int32_t ring)
{
    Box box = thing_box(&scenario->rules, scenario_tableau(scenario), ring);
    head_of(scenario)->ready_at = scenario_tableau(scenario)->tick + seconds(60);
    scenario_wait(scenario, seconds(2));
    scenario_put_tansy(scenario, box_centre(box).x, box.bottom + PX(80));
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_HOOKED);
    assert_int_equal(scenario_tansy(scenario)->hook.ring, ring);
    scenario_hold(scenario, BUTTON_JUMP, seconds(2.5));
}

static void it_unravels_only_while_she_hangs_from_its_loose_end(void **state)
{
    Scenario *scenario = arena(state, 2);
    count_blows_that_land(scenario, BLOW_PLUNGE);
    int32_t card = head_of(scenario)->card;
    hang_from(scenario, FIRST_RING + SECOND_RING - foothold(scenario));
    assert_int_equal(head_of(scenario)->card, card);
    for (int row = 0; row < 2; row++) {
        int32_t ring = foothold(scenario);
        hang_from(scenario, ring);
        assert_int_not_equal(foothold(scenario), ring);
    }
    hang_from(scenario, foothold(scenario));
    assert_int_equal(scenario_tansy(scenario)->state, TANSY_BOWING);
}

static void in_a_stage_with_no_ring_bounces_finish_it(void **state)
{
    Scenario *scenario = arena(state, 0);
    count_blows_that_land(scenario, BLOW_PLUNGE);
    assert_int_equal(scenario_tansy(scenario)->state, TANSY_BOWING);
}

static void a_lost_take_keeps_the_eye_that_she_has_loosened(void **state)
{
    Scenario *scenario = arena(state, 2);
    count_blows_that_land(scenario, BLOW_PARASOL);
    int32_t card = head_of(scenario)->card;
    assert_true(strike(scenario, BLOW_PLUNGE));
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_NEW_TAKE);
    wait_for_pose(scenario, POSE_ENTER);
    wait_for_pose(scenario, POSE_STAND);
    assert_int_equal(head_of(scenario)->card, card);
    assert_false(strike(scenario, BLOW_PARASOL));
    assert_true(strike(scenario, BLOW_PLUNGE));
}

static void a_player_who_never_attacks_must_lunge_and_lie_open(void **state)
{
    Scenario *scenario = arena(state, 2);
    count_blows_that_land(scenario, BLOW_PARASOL);
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y);
    scenario_both_until(scenario, 0, BUTTON_DUCK, EVENT_SLAM);
    scenario_glove(scenario, BUTTON_DUCK, seconds(1));
    assert_int_equal(head_of(scenario)->body.at.y, FLOOR_Y);
    assert_true(strike(scenario, BLOW_PLUNGE));
}

static void there_is_nowhere_on_the_floor_to_crouch_in_safety(void **state)
{
    for (int column = 2; column < 30; column += 9) {
        Scenario *scenario = arena(state, 2);
        scenario_tableau(scenario)->invulnerable = false;
        scenario_put_tansy(scenario, column * TILE + TILE / 2, FLOOR_Y);
        scenario_hold_until(scenario, BUTTON_DUCK, EVENT_HURT);
    }
}

static void running_either_way_once_it_has_taken_aim_escapes_a_lunge(void **state)
{
    for (int way = -1; way <= 1; way += 2) {
        Scenario *scenario = arena(state, 2);
        scenario_tableau(scenario)->invulnerable = false;
        scenario_put_tansy(scenario, 7 * TILE, FLOOR_Y);
        scenario_glove(scenario, 0, head_of(scenario)->ready_at - scenario_tableau(scenario)->tick - 5);
        scenario_glove(scenario, BUTTON_DUCK, 6);
        scenario_glove(scenario, 0, 1);
        scenario_both_until(scenario, 0, BUTTON_ATTACK, EVENT_WARNING);
        scenario_glove(scenario, 0, seconds(0.4));
        scenario_both_until(scenario, way < 0 ? BUTTON_LEFT : BUTTON_RIGHT, 0, EVENT_SLAM);
        assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    }
}

static void each_of_a_players_three_moves_warns_and_then_reaches_her(void **state)
{
    static const struct {
        int buttons;
        EventKind result;
    } MOVES[] = {{BUTTON_ATTACK, EVENT_HURT},
                 {BUTTON_DUCK | BUTTON_ATTACK, EVENT_PUSHED},
                 {BUTTON_SECOND_MOVE, EVENT_TANGLED}};
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        Scenario *scenario = arena(state, 2);
        scenario_tableau(scenario)->invulnerable = false;
        FairnessWatch watch = {0};
        for (int32_t tick = 0; tick < seconds(8) && scenario_count(scenario, MOVES[move].result) == 0;
             tick++) {
            scenario_glove(scenario, tick % 2 ? MOVES[move].buttons : BUTTON_JUMP, 1);
            fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 0);
        }
        assert_int_equal(scenario_count(scenario, MOVES[move].result), 1);
        assert_int_equal(scenario_count(scenario, EVENT_WARNING), 1);
        assert_int_equal(scenario_run(scenario)->notices, MOVES[move].result == EVENT_HURT);
    }
}

static void a_cue_from_its_head_drops_her_through_a_coil(void **state)
{
    Scenario *scenario = arena(state, 2);
    scenario_glove(scenario, BUTTON_JUMP, 360 - scenario_tableau(scenario)->tick);
    scenario_put_tansy(scenario, 11 * TILE, FLOOR_Y);
    scenario_glove(scenario, 0, 100);
    assert_int_equal(scenario_tansy(scenario)->body.deck, COIL);
    scenario_both_until(scenario, 0, BUTTON_CUE, EVENT_MACHINE_STARTED);
    assert_int_equal(scenario_tansy(scenario)->body.footing, FOOTING_AIR);
}

static void a_lunge_at_the_floor_sends_a_ripple_each_way(void **state)
{
    Scenario *scenario = arena(state, 2);
    scenario_hold_until(scenario, 0, EVENT_SLAM);
    assert_true(scenario_has_a_ripple_each_way(scenario));
}

static void only_a_swing_that_misses_its_eye_catches_in_the_knitting(void **state)
{
    Scenario *scenario = arena(state, 2);
    for (int swing = 0; swing <= 3; swing++) {
        assert_int_equal(strike(scenario, BLOW_PARASOL), swing < 3);
        assert_int_equal(scenario_tansy(scenario)->tangled_until > 0, swing == 3);
    }
}

static void with_one_eye_it_follows_her_though_its_player_hangs_back(void **state)
{
    for (int one_eyed = 0; one_eyed <= 1; one_eyed++) {
        Scenario *scenario = arena(state, 2);
        if (one_eyed)
            count_blows_that_land(scenario, BLOW_PARASOL);
        head_of(scenario)->ready_at = seconds(600);
        scenario_glove(scenario, BUTTON_RIGHT, seconds(6));
        assert_int_equal(head_of(scenario)->body.at.x - scenario_tansy(scenario)->body.at.x < 7 * TILE,
                         one_eyed);
    }
}

static void against_a_player_a_lost_take_keeps_no_eye(void **state)
{
    Scenario *scenario = arena(state, 2);
    count_blows_that_land(scenario, BLOW_PARASOL);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_both_until(scenario, BUTTON_DUCK, 0, EVENT_NEW_TAKE);
    assert_int_equal(head_of(scenario)->card, scenario_type(scenario, "draught-excluder")->card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_coil_scoops_her_up_and_carries_her_within_a_swing_of_its_eye),
        SCENARIO(each_phase_yields_to_a_different_means),
        SCENARIO(it_unravels_only_while_she_hangs_from_its_loose_end),
        SCENARIO(in_a_stage_with_no_ring_bounces_finish_it),
        SCENARIO(a_lost_take_keeps_the_eye_that_she_has_loosened),
        SCENARIO(a_player_who_never_attacks_must_lunge_and_lie_open),
        SCENARIO(there_is_nowhere_on_the_floor_to_crouch_in_safety),
        SCENARIO(running_either_way_once_it_has_taken_aim_escapes_a_lunge),
        SCENARIO(each_of_a_players_three_moves_warns_and_then_reaches_her),
        SCENARIO(a_cue_from_its_head_drops_her_through_a_coil),
        SCENARIO(a_lunge_at_the_floor_sends_a_ripple_each_way),
        SCENARIO(only_a_swing_that_misses_its_eye_catches_in_the_knitting),
        SCENARIO(with_one_eye_it_follows_her_though_its_player_hangs_back),
        SCENARIO(against_a_player_a_lost_take_keeps_no_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
