#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/machinery.h"

#include <string.h>

static void a_timed_trapdoor_bears_her_until_it_has_warned_and_opened(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "####.....#");
    scenario_add(scenario, "trapdoor", 4, 14, 5, 1, "{'period':300,'on':100,'phase':100}");
    assert_between(scenario_hold_until(scenario, 0, EVENT_FELL), 200, 230);
    assert_int_equal(scenario->latest[EVENT_MACHINE_STARTED].tick -
                         scenario->latest[EVENT_MACHINE_WARNING].tick,
                     scenario->tuning->machinery.warn_ticks);
}

static void a_deck_carries_her_without_slipping_in_any_direction(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###.");
    int32_t id = scenario_add(scenario, "deck", 6, 13, 4, 1,
                              "{'drive':'clock','travel_x':500,'travel_y':-300,'period':200}");
    scenario_put_tansy(scenario, 8 * TILE, 13 * TILE);
    for (int32_t tick = 0; tick < 450; tick++) {
        scenario_wait(scenario, 1);
        Box deck = thing_box(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, id));
        assert_int_equal(scenario_tansy(scenario)->body.at.y, deck.top);
        assert_between(scenario_tansy(scenario)->body.at.x - box_centre(deck).x, -PX(1), PX(1));
    }
}

static Fixed top_of(Scenario *scenario, int32_t id)
{
    return thing_box(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, id)).top;
}

static void her_weight_moves_a_lift_and_its_partner_and_they_come_back_at_half_the_speed(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t lift =
        scenario_add(scenario, "deck", 6, 13, 3, 1, "{'drive':'weight','travel_y':-200,'period':60}");
    int32_t partner =
        scenario_add(scenario, "deck", 12, 5, 3, 1, "{'drive':'weight','travel_y':120,'partner':%d}", lift);
    scenario_put_tansy(scenario, 7 * TILE, 13 * TILE);
    scenario_wait(scenario, 70);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, 8 * TILE);
    assert_int_equal(top_of(scenario, partner), 8 * TILE);
    scenario_put_tansy(scenario, 2 * TILE, FLOOR_Y);
    scenario_wait(scenario, 60);
    assert_int_equal(top_of(scenario, lift), 10 * TILE + TILE / 2);
    scenario_wait(scenario, 60);
    assert_int_equal(top_of(scenario, lift), 13 * TILE);
}

static void a_lift_never_pushes_her_into_a_ceiling(void **state)
{
    Scenario *scenario = scenario_from(state, "#", ".", ".", ".", ".", "..T", "###");
    scenario_add(scenario, "deck", 6, 13, 3, 1, "{'drive':'weight','travel_y':-300,'period':60}");
    scenario_put_tansy(scenario, 7 * TILE, 13 * TILE);
    for (int32_t tick = 0; tick < seconds(3); tick++) {
        scenario_wait(scenario, 1);
        assert_true(scenario_tansy(scenario)->body.at.y >= 9 * TILE + scenario->tuning->tansy.height);
    }
}

static void wind_carries_her_only_with_the_parasol_open(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "###");
    scenario_add(scenario, "wind", 4, 4, 20, 10, "{'always':true,'speed_y':-300,'speed_x':100}");
    scenario_hold(scenario, BUTTON_JUMP, 10);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->body.at.x, 6 * TILE + TILE / 2);
    scenario_hold(scenario, BUTTON_JUMP, seconds(2));
    assert_true(scenario_tansy(scenario)->body.at.y < 7 * TILE);
    assert_true(scenario_tansy(scenario)->body.at.x > 8 * TILE);
}

static void a_sandbag_warns_when_she_comes_under_it_and_then_drops(void **state)
{
    Scenario *scenario = scenario_from(state, "......T", "###");
    scenario_add(scenario, "sandbag", 6, 4, 1, 2, "{'always':true}");
    assert_true(scenario_hold_until(scenario, 0, EVENT_HURT) > scenario->tuning->machinery.warn_ticks);
    assert_int_equal(scenario_tansy(scenario)->card, 9);
}

static void a_struck_sandbag_flattens_a_puppet(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "####.", ".", ".", "........K", "###");
    scenario_add(scenario, "sandbag", 8, 8, 1, 2, "{}");
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_FOLDED);
    assert_int_equal(scenario_run(scenario)->applause, 50);
}

typedef struct {
    Scenario *scenario;
    int32_t ferry, crank;
} Crossing;

static Crossing crossing(void **state)
{
    Scenario *scenario =
        scenario_from(state, "..T", "####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~########");
    int32_t ferry =
        scenario_add(scenario, "deck", 4, 14, 18, 1, "{'drive':'ferry','travel_x':1200,'period':900}");
    return (Crossing){scenario, ferry, scenario_add(scenario, "crank", 12, 12, 1, 2, "{'rides':%d}", ferry)};
}

static void the_ferry_waits_for_her_and_carries_her_jumps_and_all_to_its_dock(void **state)
{
    Scenario *scenario = crossing(state).scenario;
    scenario_wait(scenario, seconds(2));
    assert_int_equal(scenario_tableau(scenario)->decks[0].progress, 0);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    scenario_wait(scenario, seconds(0.5));
    Fixed aboard =
        scenario_tansy(scenario)->body.at.x - thing_offset(&scenario->rules, scenario_tableau(scenario), 1).x;
    scenario_hold_until(scenario, BUTTON_JUMP, EVENT_FERRY_DOCKED);
    assert_int_equal(scenario_tansy(scenario)->body.at.x, aboard + PX(1200));
}

static void a_boarder_stalls_the_ferry_at_its_crank_until_knocked_off(void **state)
{
    Crossing sea = crossing(state);
    Scenario *scenario = sea.scenario;
    scenario_add(scenario, "wing-door", 18, 4, 2, 2,
                 "{'rides':%d,'crank':%d,'sends':'clacker','flown':true,'period':9000}", sea.ferry,
                 sea.crank);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    scenario_hold_until(scenario, 0, EVENT_FERRY_STALLED);
    int32_t progress = scenario_tableau(scenario)->decks[0].progress;
    scenario_wait(scenario, seconds(3));
    assert_int_equal(scenario_tableau(scenario)->decks[0].progress, progress);
    scenario_put_tansy(scenario, scenario_actor(scenario, "clacker")->body.at.x - 2 * TILE, FLOOR_Y);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_FERRY_STARTED);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
}

static void a_chalk_mark_rides_the_ferry(void **state)
{
    Crossing sea = crossing(state);
    Scenario *scenario = sea.scenario;
    int32_t mark = scenario_add(scenario, "chalk-mark", 8, 13, 1, 1, "{'rides':%d}", sea.ferry);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scenario_wait(scenario, seconds(5));
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_NEW_TAKE);
    Box place = thing_box(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, mark));
    assert_true(place.left > 16 * TILE);
    assert_int_equal(scenario_tansy(scenario)->body.at.x, box_centre(place).x);
}

static void a_ferry_without_her_mark_comes_back_for_her(void **state)
{
    Scenario *scenario = crossing(state).scenario;
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    scenario_wait(scenario, seconds(5));
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_NEW_TAKE);
    assert_int_equal(scenario_tableau(scenario)->decks[0].progress, 0);
}

static void a_ferry_that_she_has_left_waits_within_a_jump(void **state)
{
    Crossing sea = crossing(state);
    Scenario *scenario = sea.scenario;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FERRY_STARTED);
    scenario_put_tansy(scenario, 3 * TILE, FLOOR_Y);
    scenario_wait(scenario, seconds(5));
    Box deck = thing_box(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, sea.ferry));
    assert_between(deck.left, 5 * TILE, 7 * TILE);
}

static void a_stall_is_settled_further_ahead_than_her_client_predicts(void **state)
{
    Crossing sea = crossing(state);
    Scenario *scenario = sea.scenario;
    scenario_add(scenario, "clacker", 12, 13, 1, 1, "{'rides':%d}", sea.ferry);
    const Tableau *tableau = scenario_tableau(scenario);
    for (int tick = 0; tick < 2 && tableau->stall_since == 0; tick++)
        scenario_wait(scenario, 1);
    assert_true(tableau->stall_since >= tableau->tick + scenario->tuning->stage.rewind_ticks);
}

static bool list_has(ThingList list, int32_t thing)
{
    for (int32_t at = 0; at < list.count; at++)
        if (list.things[at] == thing)
            return true;
    return false;
}

static void far_decks_are_not_looked_at_and_no_near_one_is_missed(void **state)
{
    enum { DECKS = 400, COLUMNS = 2000 };
    static char floor[COLUMNS + 1];
    Scenario *scenario = scenario_from(state, "..T", memset(floor, '#', COLUMNS));
    scenario_add_travelling_decks(scenario, DECKS);
    scenario_put_tansy(scenario, COLUMNS / 2 * TILE, FLOOR_Y);
    int32_t met = 0;
    for (int32_t tick = 0; tick < seconds(10); tick++) {
        scenario_hold(scenario, BUTTON_RIGHT | (tick % 50 < 30 ? BUTTON_JUMP : 0), 1);
        Rules rules = scenario->rules;
        rules.nearby = &scenario->show.stage.nearby;
        Point feet = scenario_tansy(scenario)->body.at;
        ThingList close = broad_phase_close(&rules, feet);
        assert_true(level_things_close(rules.level, feet).count == DECKS && close.count < DECKS / 8);
        for (int32_t deck = 1; deck < rules.level->thing_count; deck++) {
            Box box = thing_box(&rules, scenario_tableau(scenario), deck);
            bool is_close = box_contains(box_grown(box, CLOSE_RADIUS, CLOSE_RADIUS), feet);
            assert_true(!is_close || list_has(close, deck));
            met += is_close;
        }
    }
    assert_true(met > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_timed_trapdoor_bears_her_until_it_has_warned_and_opened),
        SCENARIO(a_deck_carries_her_without_slipping_in_any_direction),
        SCENARIO(her_weight_moves_a_lift_and_its_partner_and_they_come_back_at_half_the_speed),
        SCENARIO(far_decks_are_not_looked_at_and_no_near_one_is_missed),
        SCENARIO(a_lift_never_pushes_her_into_a_ceiling),
        SCENARIO(wind_carries_her_only_with_the_parasol_open),
        SCENARIO(a_sandbag_warns_when_she_comes_under_it_and_then_drops),
        SCENARIO(a_struck_sandbag_flattens_a_puppet),
        SCENARIO(the_ferry_waits_for_her_and_carries_her_jumps_and_all_to_its_dock),
        SCENARIO(a_boarder_stalls_the_ferry_at_its_crank_until_knocked_off),
        SCENARIO(a_chalk_mark_rides_the_ferry),
        SCENARIO(a_ferry_without_her_mark_comes_back_for_her),
        SCENARIO(a_ferry_that_she_has_left_waits_within_a_jump),
        SCENARIO(a_stall_is_settled_further_ahead_than_her_client_predicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
