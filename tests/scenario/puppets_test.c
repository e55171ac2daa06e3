#include "support/scenario.h"

#include "sim/actor.h"

typedef struct {
    Fixed least, most;
} Span;

static Span span_walked(Scenario *scenario, const char *name, int32_t ticks)
{
    Span span = {INT32_MAX, 0};
    while (ticks-- > 0) {
        scenario_wait(scenario, 1);
        Fixed x = scenario_actor(scenario, name)->body.at.x;
        span = (Span){min_i32(span.least, x), max_i32(span.most, x)};
    }
    return span;
}

static void a_clacker_patrols_between_its_marks(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "clacker", 10, 13, 6, 1, "{}");
    Span span = span_walked(scenario, "clacker", seconds(8));
    assert_between(span.least, 10 * TILE, 11 * TILE);
    assert_between(span.most, 15 * TILE, 16 * TILE);
}

static void a_patrol_turns_back_at_a_trapdoor_and_at_a_wall(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...............#.", "########....#");
    scenario_add(scenario, "bobbin", 6, 13, 18, 1, "{}");
    Span span = span_walked(scenario, "bobbin", seconds(8));
    assert_between(span.least, 12 * TILE, 13 * TILE);
    assert_between(span.most, 17 * TILE, 18 * TILE);
}

static void a_moth_keeps_to_its_flutter(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "moth", 10, 8, 4, 2, "{}");
    Span span = span_walked(scenario, "moth", seconds(20));
    assert_between(span.least, 10 * TILE, 11 * TILE);
    assert_between(span.most, 13 * TILE, 14 * TILE);
    assert_between(scenario_actor(scenario, "moth")->body.at.y, 8 * TILE, 11 * TILE);
}

static void the_harmless_take_buttons_but_no_card(void **state)
{
    Scenario *scenario = scenario_from(state, ".....m", "..T.......b", "###");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(2));
    assert_int_equal(scenario_run(scenario)->buttons, 12 - 1 - 3);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void a_corker_fizzes_before_it_fires_both_high_and_low(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario_tableau(scenario)->invulnerable = true;
    int32_t aims[AIM_COUNT] = {0};
    for (int shot = 0; shot < 12; shot++) {
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
        Event fizz = scenario->latest[EVENT_WARNING];
        assert_int_equal(scenario->latest[EVENT_ATTACK].tick - fizz.tick,
                         scenario_type(scenario, "corker")->warn_ticks);
        assert_int_equal(scenario_actor(scenario, "cork")->aim, fizz.value);
        aims[fizz.value]++;
    }
    assert_true(aims[AIM_HIGH] > 0 && aims[AIM_LOW] > 0);
}

static int32_t attacks_in(Scenario *scenario, int32_t ticks)
{
    scenario_tableau(scenario)->invulnerable = true;
    scenario_wait(scenario, ticks);
    return scenario_count(scenario, EVENT_ATTACK);
}

static void a_corker_holds_fire_unless_she_is_ahead_in_range_and_in_sight(void **state)
{
    assert_int_equal(attacks_in(scenario_from(state, "....C.......T", "###"), seconds(4)), 0);
    assert_int_equal(attacks_in(scenario_from(state, "..T....................C", "###"), seconds(4)), 0);
    assert_int_equal(attacks_in(scenario_from(state, "......#.", "..T...#...C", "###"), seconds(4)), 0);
}

static void a_corker_behind_the_curtain_holds_fire(void **state)
{
    assert_int_equal(attacks_in(scenario_from(state, "........................T.....C.", "###"), seconds(4)),
                     0);
}

static void a_veteran_and_a_second_house_fire_faster(void **state)
{
    int32_t usual = attacks_in(scenario_from(state, "..T.......C", "###"), seconds(30));
    assert_true(attacks_in(scenario_from(state, "..T.......V", "###"), seconds(30)) > usual);
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario->setup.second_house = true;
    assert_true(attacks_in(scenario, seconds(30)) > usual);
}

static void a_hobbyhorse_paws_then_gallops_into_her(void **state)
{
    Scenario *scenario = scenario_from(state, "....T.......H", "###");
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_true(scenario->latest[EVENT_ATTACK].tick - scenario->latest[EVENT_WARNING].tick >= seconds(0.5));
    assert_int_equal(scenario_tansy(scenario)->card, 9);
}

static void a_baited_hobbyhorse_skids_over_the_ledge_for_a_flourish(void **state)
{
    Scenario *scenario = scenario_from(state, "..........T.......H", "###.....#");
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_ACTOR_FELL);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
    assert_int_equal(scenario_run(scenario)->applause, 2 * 250);
}

static void an_echo_goes_where_she_was_two_seconds_ago(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "###");
    scenario_add(scenario, "clacker", 3, 13, 1, 1, "{'temperament':'echo'}");
    scenario_actor(scenario, "clacker")->ready_at = INT32_MAX;
    scenario_put_tansy(scenario, 16 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(1.8));
    assert_between(scenario_actor(scenario, "clacker")->body.at.x, 6 * TILE, 7 * TILE);
    scenario_wait(scenario, seconds(1));
    assert_true(scenario_actor(scenario, "clacker")->body.at.x > 8 * TILE);
}

static void a_ham_rushes_to_where_she_won_applause(void **state)
{
    Scenario *scenario = scenario_from(state, "............T", "###");
    scenario_add(scenario, "bouquet", 10, 13, 1, 1, "{}");
    scenario_add(scenario, "clacker", 22, 13, 1, 1, "{'temperament':'ham'}");
    scenario_wait(scenario, seconds(2));
    assert_true(scenario_actor(scenario, "clacker")->body.at.x > 21 * TILE);
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_PICKUP);
    Fixed applauded = scenario_tansy(scenario)->body.at.x;
    scenario_hold(scenario, BUTTON_LEFT, seconds(5));
    assert_between(scenario_actor(scenario, "clacker")->body.at.x, applauded - TILE, applauded + TILE);
}

static void a_stickler_meets_her_at_the_edge_of_its_patch_and_goes_no_further(void **state)
{
    const char *const names[] = {"clacker", "hobbyhorse"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        Scenario *scenario = scenario_from(state, "........T", "###");
        scenario_add(scenario, names[at], 10, 13, 14, 1, "{'temperament':'stickler'}");
        assert_between(span_walked(scenario, names[at], seconds(15)).least, 10 * TILE, 11 * TILE);
    }
}

static Scenario *claque_of(void **state, int count)
{
    Scenario *scenario = scenario_from(state, "....T", "###");
    for (int at = 0; at < count; at++)
        scenario_add(scenario, "clacker", 14 + 2 * at, 13, 1, 1, "{'temperament':'claque'}");
    return scenario;
}

static void a_claque_hangs_back_until_two_others_are_near_and_then_all_charge_on_one_beat(void **state)
{
    assert_true(span_walked(claque_of(state, 2), "clacker", seconds(5)).least >= 14 * TILE);
    Scenario *scenario = claque_of(state, 3);
    const Actor *actors = scenario_tableau(scenario)->actors;
    while (actors[0].body.speed.x == 0)
        scenario_wait(scenario, 1);
    assert_true(actors[0].body.speed.x < 0 && actors[1].body.speed.x < 0 && actors[2].body.speed.x < 0);
    assert_int_equal(scenario_count(scenario, EVENT_HOP), 3);
}

static void a_walker_finds_its_way_round_a_wall_too_high_to_hop(void **state)
{
    Scenario *scenario = scenario_from(state, "........##.", "........##.", "........##===.", "........##.",
                                       "..T.....##.", "###");
    scenario_add(scenario, "clacker", 15, 13, 1, 1, "{'temperament':'echo'}");
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_true(scenario_actor(scenario, "clacker")->body.at.x < 8 * TILE);
}

static void of_two_walkers_the_nearer_moves_first(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "clacker", 15, 13, 1, 1, "{'temperament':'echo'}");
    scenario_add(scenario, "clacker", 14, 13, 1, 1, "{'temperament':'echo'}");
    scenario_wait(scenario, 4);
    const Actor *actors = scenario_tableau(scenario)->actors;
    assert_int_equal(actors[0].body.speed.x, 0);
    assert_true(actors[1].body.speed.x < 0);
}

static void every_attack_warns_for_half_a_second(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    const char *const attackers[] = {"clacker", "corker", "veteran", "hobbyhorse", "dart", "ripple"};
    for (int at = 0; at < COUNT_OF(attackers); at++)
        assert_true(scenario_type(scenario, attackers[at])->warn_ticks >= seconds(0.5));
    // Machines are drawn at her predicted tick, so a bad line eats into their warning.
    assert_true(scenario->tuning->machinery.warn_ticks - scenario->tuning->stage.rewind_ticks >=
                seconds(0.5));
}

static void a_second_house_warns_for_just_as_long(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......C", "###");
    scenario->setup.second_house = true;
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_int_equal(scenario->latest[EVENT_ATTACK].tick - scenario->latest[EVENT_WARNING].tick,
                     scenario_type(scenario, "corker")->warn_ticks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_clacker_patrols_between_its_marks),
        SCENARIO(a_patrol_turns_back_at_a_trapdoor_and_at_a_wall),
        SCENARIO(a_moth_keeps_to_its_flutter),
        SCENARIO(the_harmless_take_buttons_but_no_card),
        SCENARIO(a_corker_fizzes_before_it_fires_both_high_and_low),
        SCENARIO(a_corker_holds_fire_unless_she_is_ahead_in_range_and_in_sight),
        SCENARIO(a_corker_behind_the_curtain_holds_fire),
        SCENARIO(a_veteran_and_a_second_house_fire_faster),
        SCENARIO(a_hobbyhorse_paws_then_gallops_into_her),
        SCENARIO(a_baited_hobbyhorse_skids_over_the_ledge_for_a_flourish),
        SCENARIO(an_echo_goes_where_she_was_two_seconds_ago),
        SCENARIO(a_ham_rushes_to_where_she_won_applause),
        SCENARIO(a_stickler_meets_her_at_the_edge_of_its_patch_and_goes_no_further),
        SCENARIO(a_claque_hangs_back_until_two_others_are_near_and_then_all_charge_on_one_beat),
        SCENARIO(a_walker_finds_its_way_round_a_wall_too_high_to_hop),
        SCENARIO(of_two_walkers_the_nearer_moves_first),
        SCENARIO(every_attack_warns_for_half_a_second),
        SCENARIO(a_second_house_warns_for_just_as_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
