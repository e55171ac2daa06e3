// The first boss, its steam, and the pop-ups that it presses.
#include "support/scenario.h"

#include "sim/behaviour.h"
#include "sim/keys.h"
#include "sim/lingering.h"
#include "sim/machinery.h"
#include "support/fairness.h"

enum { POP_UP = 2 }; // the thing that `arena` adds after the start and the Iron
enum { BOUNCES_TO_WOOL = 2, BOUNCES_TO_LINEN = 4 };

static Scenario *arena(void **state, int32_t bounces)
{
    Scenario *scenario = scenario_from(state, "##....T.......................##", "###");
    scenario_add(scenario, "flat-iron", 2, 10, 28, 4, "{}");
    scenario_add(scenario, "pop-up", 8, 11, 4, 3, "{}");
    scenario_tableau(scenario)->invulnerable = true;
    scenario_actor(scenario, "flat-iron")->card -= bounces * scenario->tuning->parasol.damage;
    return scenario;
}

static Actor *iron_of(Scenario *scenario)
{
    return scenario_actor(scenario, "flat-iron");
}

static bool pop_up_stands(Scenario *scenario)
{
    return machine_supports(&scenario->rules, scenario_tableau(scenario), POP_UP, false);
}

static void wait_until_it_cools(Scenario *scenario)
{
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, seconds(0.5));
}

static int keys_toward(Scenario *scenario, Fixed x)
{
    Fixed across = x - scenario_tansy(scenario)->body.at.x;
    return intent_toward(abs_i32(across) > TILE / 2 ? across : 0).held;
}

// She glides to it from where she is, and plunges. Returns whether that hurt it.
static bool glide_and_bounce(Scenario *scenario)
{
    const Actor *iron = iron_of(scenario);
    const Body *her = &scenario_tansy(scenario)->body;
    int32_t card = iron->card;
    for (int32_t tick = 0;
         tick < seconds(4) && (iron->pose == POSE_HURT || abs_i32(iron->body.at.x - her->at.x) > 2 * TILE);
         tick++)
        scenario_hold(scenario, BUTTON_JUMP | keys_toward(scenario, iron->body.at.x), 1);
    for (int32_t tick = 0; tick < seconds(1) && iron->card == card; tick++)
        scenario_hold(scenario, BUTTON_DUCK | BUTTON_ATTACK, 1);
    return iron->card < card;
}

static void ride_the_steam(Scenario *scenario)
{
    const Actor *steam =
        lingering_nearest_lift(&scenario->rules, scenario_tableau(scenario), iron_of(scenario)->body.at.x);
    assert_non_null(steam);
    scenario_put_tansy(scenario, steam->body.at.x, FLOOR_Y);
    scenario_hold(scenario, BUTTON_JUMP, seconds(1.2));
}

static void at_every_heat_its_steam_lifts_her_glide_to_its_nose(void **state)
{
    for (int32_t bounces = 0; bounces <= BOUNCES_TO_LINEN + 1; bounces++) {
        Scenario *scenario = arena(state, bounces);
        wait_until_it_cools(scenario);
        ride_the_steam(scenario);
        assert_true(glide_and_bounce(scenario));
        scenario_tear_down(state);
    }
}

static void a_jump_from_the_floor_does_not_reach_its_nose(void **state)
{
    Scenario *scenario = arena(state, 0);
    wait_until_it_cools(scenario);
    scenario_put_tansy(scenario, iron_of(scenario)->body.at.x, FLOOR_Y);
    scenario_hold(scenario, BUTTON_JUMP, 20);
    assert_false(glide_and_bounce(scenario));
}

static void only_a_bounce_hurts_it_and_only_while_it_cools(void **state)
{
    Scenario *scenario = arena(state, 0);
    Actor *iron = iron_of(scenario);
    scenario_put_tansy(scenario, iron->body.at.x, FLOOR_Y - PX(260));
    assert_false(glide_and_bounce(scenario));
    assert_true(scenario_count(scenario, EVENT_PARRIED) > 0);
    wait_until_it_cools(scenario);
    for (BlowKind kind = BLOW_PARASOL; kind <= BLOW_SANDBAG; kind++)
        if (kind != BLOW_PLUNGE)
            assert_int_equal(actor_strike(&scenario->rules, scenario_tableau(scenario), iron,
                                          (Blow){.kind = kind, .damage = 1, .pose = iron->pose}),
                             REPLY_PARRIED);
}

static void it_does_not_come_down_on_her_after_a_bounce(void **state)
{
    Scenario *scenario = arena(state, 0);
    wait_until_it_cools(scenario);
    ride_the_steam(scenario);
    assert_true(glide_and_bounce(scenario));
    scenario_tableau(scenario)->invulnerable = false;
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void at_linen_three_bounces_without_landing_clear_the_stage(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_LINEN);
    wait_until_it_cools(scenario);
    ride_the_steam(scenario);
    int32_t landings = scenario_count(scenario, EVENT_LAND);
    for (int bounce = 0; bounce < 3; bounce++)
        assert_true(glide_and_bounce(scenario));
    assert_int_equal(scenario_count(scenario, EVENT_LAND), landings);
    assert_int_equal(scenario_count(scenario, EVENT_ACT_CLEARED), 1);
}

static void a_press_lays_a_pop_up_flat_and_it_throws_her_as_it_springs_back(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_true(pop_up_stands(scenario));
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_false(pop_up_stands(scenario));
    scenario_put_tansy(scenario, 10 * TILE, FLOOR_Y);
    scenario_hold_until(scenario, 0, EVENT_JUMP);
    assert_true(pop_up_stands(scenario));
    assert_true(-scenario_tansy(scenario)->body.speed.y > scenario->tuning->tansy.jump_speed);
}

static void at_linen_the_pop_ups_stay_flat_until_it_is_folded(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_LINEN + 2);
    scenario_wait(scenario, seconds(1));
    for (int32_t tick = 0; tick < seconds(15); tick++) {
        assert_false(pop_up_stands(scenario));
        scenario_wait(scenario, 1);
    }
    wait_until_it_cools(scenario);
    ride_the_steam(scenario);
    assert_true(glide_and_bounce(scenario));
    scenario_wait(scenario, seconds(1.1));
    assert_true(pop_up_stands(scenario));
}

static void at_wool_a_stamp_lands_where_she_was_and_leaves_a_scorch(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_WOOL);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    Fixed was = scenario_tansy(scenario)->body.at.x;
    scenario_tableau(scenario)->invulnerable = false;
    scenario_wait(scenario, seconds(0.4)); // a beginner's reaction
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_SLAM);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    assert_int_equal(iron_of(scenario)->body.at.x, was);
    assert_int_equal(scenario_actor(scenario, "scorch")->body.at.x, was);
}

static void nowhere_is_safe_and_every_attack_warns(void **state)
{
    static const int32_t PLACES[] = {PX(98), PX(400), PX(1182)};
    for (int place = 0; place < COUNT_OF(PLACES); place++)
        for (int32_t bounces = 0; bounces <= BOUNCES_TO_LINEN; bounces += BOUNCES_TO_WOOL) {
            Scenario *scenario = arena(state, bounces);
            FairnessWatch watch = {0};
            scenario_tableau(scenario)->invulnerable = false;
            scenario_put_tansy(scenario, PLACES[place], FLOOR_Y);
            for (int32_t tick = 0; tick < seconds(9); tick++) {
                scenario_hold(scenario, BUTTON_DUCK, 1);
                fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 1);
            }
            assert_true(watch.attacks >= 2 && watch.harms > 0);
            scenario_tear_down(state);
        }
}

static void a_player_has_three_moves_at_once_and_each_can_earn_a_notice(void **state)
{
    static const int KEYS[AIM_COUNT] = {[AIM_HIGH] = BUTTON_ATTACK,
                                        [AIM_LOW] = BUTTON_DUCK | BUTTON_ATTACK,
                                        [AIM_SECOND] = BUTTON_SECOND_MOVE};
    for (int32_t aim = 0; aim < AIM_COUNT; aim++) {
        Scenario *scenario = arena(state, 0);
        scenario_tableau(scenario)->invulnerable = false;
        scenario_glove(scenario, 0, 2);
        scenario_glove(scenario, KEYS[aim], 1);
        assert_int_equal(iron_of(scenario)->pose, POSE_WARN);
        assert_int_equal(iron_of(scenario)->aim, aim);
        scenario_both_until(scenario, 0, 0, EVENT_NOTICE);
        assert_string_equal(scenario->rules.cast->names[scenario->latest[EVENT_HURT].subject],
                            aim == AIM_LOW ? "cinder" : "flat-iron");
        scenario_tear_down(state);
    }
}

static void a_player_who_never_attacks_cannot_keep_it_hot_and_earns_nothing(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_glove(scenario, 0, 2);
    assert_true(scenario_both_until(scenario, 0, BUTTON_DUCK, EVENT_RUN_DOWN) < seconds(12));
    assert_true(scenario_count(scenario, EVENT_HURT) > 0);
    assert_int_equal(scenario_run(scenario)->notices, 0);
}

static void a_player_who_only_spits_still_gives_her_steam(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_LINEN);
    scenario_glove(scenario, 0, 2);
    for (int32_t tick = 0; tick < seconds(20) && iron_of(scenario)->pose != POSE_RECOVER; tick++)
        scenario_glove(scenario, BUTTON_DUCK | (tick % 2 ? BUTTON_ATTACK : 0), 1);
    ride_the_steam(scenario);
    assert_true(glide_and_bounce(scenario));
}

static void a_press_that_carries_her_to_the_wall_hurts_her_once(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_hold_until(scenario, 0, EVENT_HURT);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_true(scenario_tansy(scenario)->body.at.x < 4 * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
}

// Makes the played Iron stamp, and waits until it lands.
static void stamp(Scenario *scenario)
{
    for (int32_t tick = 0; tick < seconds(2) && iron_of(scenario)->pose != POSE_WARN; tick++)
        scenario_glove(scenario, tick % 2 ? BUTTON_SECOND_MOVE : 0, 1);
    scenario_both_until(scenario, 0, 0, EVENT_SLAM);
}

static void a_player_steers_a_stamp_but_she_can_outrun_it(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_glove(scenario, 0, 2);
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    scenario_both_until(scenario, 0, 0, EVENT_ATTACK);
    Fixed was = scenario_tansy(scenario)->body.at.x;
    scenario_both_until(scenario, BUTTON_RIGHT, BUTTON_RIGHT, EVENT_SLAM);
    assert_true(iron_of(scenario)->body.at.x > was + TILE);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void a_player_who_only_stamps_must_cool_after_two(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_WOOL);
    scenario_glove(scenario, 0, 2);
    stamp(scenario);
    stamp(scenario);
    scenario_glove(scenario, 0, seconds(0.5));
    assert_int_equal(iron_of(scenario)->pose, POSE_RECOVER);
}

static void a_lost_take_keeps_each_heat_that_she_has_won(void **state)
{
    static const int32_t KEPT[] = {
        0, 0, BOUNCES_TO_WOOL, BOUNCES_TO_WOOL, BOUNCES_TO_LINEN, BOUNCES_TO_LINEN, BOUNCES_TO_LINEN};
    for (int32_t bounces = 1; bounces < COUNT_OF(KEPT); bounces++) {
        Scenario *scenario = arena(state, bounces - 1);
        wait_until_it_cools(scenario);
        ride_the_steam(scenario);
        assert_true(glide_and_bounce(scenario));
        scenario_tableau(scenario)->invulnerable = false;
        scenario_tansy(scenario)->card = 1;
        scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
        scenario_wait(scenario, seconds(4));
        const Actor *iron = iron_of(scenario);
        assert_int_equal(actor_type(&scenario->rules, iron)->card - iron->card,
                         KEPT[bounces] * scenario->tuning->parasol.damage);
        scenario_tear_down(state);
    }
}

static void a_change_of_move_costs_her_no_more_from_a_boss(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_glove(scenario, 0, 2);
    stamp(scenario);
    scenario_put_tansy(scenario, 20 * TILE, FLOOR_Y);
    scenario_tableau(scenario)->invulnerable = false;
    for (int32_t tick = 0; tick < seconds(2) && iron_of(scenario)->pose != POSE_WARN; tick++)
        scenario_glove(scenario, tick % 2 ? BUTTON_ATTACK : 0, 1);
    scenario_both_until(scenario, 0, 0, EVENT_NOTICE);
    assert_int_equal(scenario->latest[EVENT_HURT].value, scenario_type(scenario, "flat-iron")->touch_damage);
}

static void it_presses_from_wall_to_wall(void **state)
{
    Scenario *scenario = arena(state, 0);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_int_equal(actor_box(&scenario->rules, iron_of(scenario)).left, 2 * TILE);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    assert_int_equal(actor_box(&scenario->rules, iron_of(scenario)).right, 30 * TILE);
}

static void only_at_linen_does_it_run_from_a_bounce(void **state)
{
    for (int32_t bounces = 0; bounces <= BOUNCES_TO_LINEN; bounces += BOUNCES_TO_WOOL) {
        Scenario *scenario = arena(state, bounces);
        wait_until_it_cools(scenario);
        ride_the_steam(scenario);
        assert_true(glide_and_bounce(scenario));
        Fixed x = iron_of(scenario)->body.at.x;
        scenario_wait(scenario, seconds(0.7));
        assert_int_equal(abs_i32(iron_of(scenario)->body.at.x - x) > 8 * TILE, bounces == BOUNCES_TO_LINEN);
    }
}

static void against_a_player_a_lost_take_keeps_no_heat(void **state)
{
    Scenario *scenario = arena(state, BOUNCES_TO_LINEN);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_both_until(scenario, 0, 0, EVENT_NEW_TAKE);
    assert_int_equal(iron_of(scenario)->card, scenario_type(scenario, "flat-iron")->card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(at_every_heat_its_steam_lifts_her_glide_to_its_nose),
        SCENARIO(a_jump_from_the_floor_does_not_reach_its_nose),
        SCENARIO(only_a_bounce_hurts_it_and_only_while_it_cools),
        SCENARIO(it_does_not_come_down_on_her_after_a_bounce),
        SCENARIO(at_linen_three_bounces_without_landing_clear_the_stage),
        SCENARIO(a_press_lays_a_pop_up_flat_and_it_throws_her_as_it_springs_back),
        SCENARIO(at_linen_the_pop_ups_stay_flat_until_it_is_folded),
        SCENARIO(at_wool_a_stamp_lands_where_she_was_and_leaves_a_scorch),
        SCENARIO(nowhere_is_safe_and_every_attack_warns),
        SCENARIO(a_player_has_three_moves_at_once_and_each_can_earn_a_notice),
        SCENARIO(a_player_who_never_attacks_cannot_keep_it_hot_and_earns_nothing),
        SCENARIO(a_player_who_only_spits_still_gives_her_steam),
        SCENARIO(a_player_steers_a_stamp_but_she_can_outrun_it),
        SCENARIO(a_player_who_only_stamps_must_cool_after_two),
        SCENARIO(a_press_that_carries_her_to_the_wall_hurts_her_once),
        SCENARIO(a_lost_take_keeps_each_heat_that_she_has_won),
        SCENARIO(a_change_of_move_costs_her_no_more_from_a_boss),
        SCENARIO(it_presses_from_wall_to_wall),
        SCENARIO(only_at_linen_does_it_run_from_a_bounce),
        SCENARIO(against_a_player_a_lost_take_keeps_no_heat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
