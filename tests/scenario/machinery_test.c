#include "support/scenario.h"

#include "content/stage_load.h"
#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/save_state.h"
#include "sim/tansy.h"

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

// How far above where she is now her next flight goes.
static Fixed height_of_flight(Scenario *scenario, int buttons)
{
    const Body *body = &scenario_tansy(scenario)->body;
    while (body->speed.y < 0)
        scenario_hold(scenario, buttons, 1);
    return PX(scenario->latest[EVENT_SPRUNG].y) - body->at.y;
}

static void a_drum_throws_her_as_high_as_it_says_whatever_she_holds_and_higher_for_a_bounce(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "drum", 6, 13, 3, 1, "{'throw': 200}");
    scenario_put_tansy(scenario, 7 * TILE, 10 * TILE);
    const int held[] = {0, BUTTON_JUMP, BUTTON_DUCK};
    for (int at = 0; at < COUNT_OF(held); at++) {
        scenario_hold_until(scenario, held[at], EVENT_SPRUNG);
        assert_between(height_of_flight(scenario, held[at]), PX(200), PX(220));
    }
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_SPRUNG);
    assert_between(height_of_flight(scenario, 0), PX(300), PX(325));
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void she_falls_past_a_pear_unless_she_bounces_on_it(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "pear", 6, 10, 2, 2, "{'throw': 160}");
    scenario_put_tansy(scenario, 7 * TILE, 6 * TILE);
    scenario_hold_until(scenario, 0, EVENT_LAND);
    assert_int_equal(scenario_count(scenario, EVENT_SPRUNG), 0);
    // From above it, and then late, when she is beside it.
    for (Fixed y = 6 * TILE; y <= 11 * TILE; y += 5 * TILE) {
        scenario_put_tansy(scenario, 7 * TILE, y);
        scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_SPRUNG);
        assert_between(height_of_flight(scenario, 0), PX(160), PX(180));
    }
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void only_a_button_tears_a_target_and_she_is_lent_one_if_she_has_none(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "paper", 5, 6, 2, 8, "{'target': true}");
    scenario_run(scenario)->buttons = 0;
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    scenario_hold(scenario, BUTTON_ATTACK, seconds(3));
    assert_int_equal(scenario_count(scenario, EVENT_BUTTON_STOPPED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_TORN), 0);
    assert_int_equal(scenario_run(scenario)->buttons, 1);
    scenario_hold(scenario, BUTTON_SLING, 1);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_TORN);
    scenario_wait(scenario, seconds(3));
    assert_int_equal(scenario_run(scenario)->buttons, 0);
}

static void she_walks_past_a_drum_on_the_floor(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "drum", 6, 13, 3, 1, "{}");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(2));
    assert_true(scenario_tansy(scenario)->body.at.x > 10 * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_SPRUNG), 0);
}

static MachinePhase phase_of(Scenario *scenario, int32_t id)
{
    return machine_state(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, id)).phase;
}

static void one_lever_works_several_machines_though_one_is_busy(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t busy = scenario_add(scenario, "wind", 20, 4, 2, 2, "{'always': true}");
    int32_t bag = scenario_add(scenario, "sandbag", 10, 6, 1, 1, "{}");
    int32_t flat = scenario_add(scenario, "flat", 12, 9, 4, 1, "{}");
    int32_t other = scenario_add(scenario, "sandbag", 16, 6, 1, 1, "{}");
    scenario_add(scenario, "lever", 2, 12, 1, 2, "{'pulls': %d, 'pulls_2': %d, 'pulls_5': %d}", busy, bag,
                 flat);
    scenario_hold(scenario, BUTTON_CONTEXT, 2);
    assert_int_equal(scenario_count(scenario, EVENT_LEVER), 1);
    assert_int_equal(phase_of(scenario, bag), MACHINE_WARNING);
    assert_int_equal(phase_of(scenario, flat), MACHINE_WARNING);
    assert_int_equal(phase_of(scenario, other), MACHINE_IDLE);
}

static void a_flat_of_either_sort_warns_before_it_drops_her(void **state)
{
    for (int waits_out = 0; waits_out < 2; waits_out++) {
        Scenario *scenario = scenario_from(state, "..T", "#");
        scenario_add(scenario, "flat", 6, 10, 4, 1,
                     "{'period': 400, 'on': 200, 'phase': %d, 'waits_out': %s}", waits_out ? 0 : 200,
                     waits_out ? "true" : "false");
        scenario_put_tansy(scenario, 8 * TILE, 10 * TILE);
        while (scenario_tableau(scenario)->tick < 199) {
            scenario_wait(scenario, 1);
            assert_int_equal(scenario_tansy(scenario)->body.at.y, 10 * TILE);
        }
        assert_int_equal(scenario_count(scenario, EVENT_MACHINE_WARNING), 1);
        assert_int_equal(scenario->latest[EVENT_MACHINE_WARNING].tick,
                         200 - scenario->tuning->machinery.warn_ticks);
        scenario_wait(scenario, 1);
        assert_int_equal(scenario_tansy(scenario)->body.footing, FOOTING_AIR);
    }
}

static void a_flat_that_comes_in_while_she_is_in_the_air_catches_her(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "flat", 1, 11, 4, 1, "{'period': 400, 'on': 20}");
    scenario_hold(scenario, BUTTON_JUMP, 22);
    scenario_hold_until(scenario, 0, EVENT_LAND);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, 11 * TILE);
}

static void the_understudy_can_pull_a_flat_out_but_not_bring_one_in(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t floor = scenario_add(scenario, "flat", 10, 10, 4, 1, "{}");
    int32_t bridge = scenario_add(scenario, "flat", 22, 10, 4, 1, "{'waits_out': true}");
    scenario_glove(scenario, 0, 2);
    for (int column = 12; column <= 24; column += 12) {
        scenario_put_glove(scenario, (Point){column * TILE, 10 * TILE});
        scenario_glove(scenario, BUTTON_CUE, 1);
        scenario_glove(scenario, 0, 1);
    }
    assert_int_equal(phase_of(scenario, floor), MACHINE_WARNING);
    assert_int_equal(phase_of(scenario, bridge), MACHINE_IDLE);
}

static void a_paper_wall_stops_her_until_a_swing_tears_it_and_a_lost_take_does_not_mend_it(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "############.");
    scenario_add(scenario, "paper", 6, 8, 1, 6, "{}");
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, seconds(3));
    assert_int_equal(tansy_box(&scenario->rules, scenario_tansy(scenario)).right, 6 * TILE);
    scenario_hold_until(scenario, BUTTON_RIGHT | BUTTON_ATTACK, EVENT_FELL);
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FELL);
    assert_int_equal(scenario_count(scenario, EVENT_TORN), 1);
}

static void a_button_tears_one_paper_and_stops(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t first = scenario_add(scenario, "paper", 8, 10, 1, 4, "{}");
    scenario_add(scenario, "paper", 10, 10, 1, 4, "{}");
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_TORN), 1);
    assert_true(thing_spent(scenario_tableau(scenario), scenario_thing(scenario, first)));
}

static void a_paper_floor_bears_her_and_her_swings_until_she_bounces_through(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "paper", 6, 9, 4, 1, "{}");
    scenario_put_tansy(scenario, 8 * TILE, 6 * TILE);
    scenario_hold_until(scenario, 0, EVENT_LAND);
    scenario_hold(scenario, BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->body.at.y, 9 * TILE);
    scenario_hold(scenario, BUTTON_JUMP, 20);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_LAND);
    assert_int_equal(scenario_tansy(scenario)->body.at.y, FLOOR_Y);
}

static void paper_holds_back_a_puppet(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "paper", 8, 6, 1, 8, "{}");
    scenario_add(scenario, "clacker", 4, 12, 14, 2, "{'temperament': 'hunter'}");
    scenario_wait(scenario, seconds(6));
    assert_true(scenario_actor(scenario, "clacker")->body.at.x > 9 * TILE);
    assert_int_equal(scenario_run(scenario)->hits_taken, 0);
}

static void torn_paper_is_still_torn_when_a_save_is_resumed(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t paper = scenario_add(scenario, "paper", 4, 10, 1, 4, "{}");
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_TORN);
    SaveState saved;
    save_state_capture(&scenario->rules, scenario_tableau(scenario), &saved);
    assert_true(save_state_is_valid(&scenario->rules, &saved));
    static StageState resumed;
    resumed.tableau.run = saved.run;
    stage_begin(&scenario->rules, &resumed, 1);
    assert_true(machine_supports(&scenario->rules, &resumed.tableau, scenario_thing(scenario, paper), false));
    save_state_restore(&scenario->rules, &resumed, &saved);
    assert_false(
        machine_supports(&scenario->rules, &resumed.tableau, scenario_thing(scenario, paper), false));
}

static void a_lever_that_also_pulls_something_else_is_reported_by_name(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    int32_t bag = scenario_add(scenario, "sandbag", 10, 6, 1, 1, "{}");
    int32_t drum = scenario_add(scenario, "drum", 14, 13, 3, 1, "{}");
    scenario_add(scenario, "lever", 2, 12, 1, 2, "{'pulls': %d, 'pulls_3': %d}", bag, drum);
    char *text = scenario_map_text(scenario);
    Error error = {0};
    Level *level = level_parse("lever.tmj", text, strlen(text), &scenario->content->cast, &error);
    assert_true(stage_has_ignored_value(level, &scenario->content->cast, &error));
    level_destroy(level);
    assert_non_null(strstr(error.text, "pulls_3: must link to a machine"));
    free(text);
}

static void her_client_predicts_paper_a_drum_and_a_flat_exactly(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#");
    scenario_add(scenario, "paper", 4, 10, 1, 4, "{}");
    scenario_add(scenario, "drum", 7, FLOOR_ROW, 3, 1, "{}");
    scenario_add(scenario, "flat", 8, 10, 24, 1, "{'period': 240, 'on': 120, 'phase': 120}");
    Tableau predicted = *scenario_tableau(scenario);
    bool stood_on_flat = false;
    for (int32_t tick = 0; tick < seconds(3); tick++) {
        Intent intent = {.held = BUTTON_RIGHT | BUTTON_ATTACK};
        intent.pressed = tick == 0 ? intent.held : 0;
        stage_predict_tansy(&scenario->rules, &predicted, intent, &(RewindFrame){0});
        scenario_hold(scenario, intent.held, 1);
        assert_memory_equal(&predicted.tansy, scenario_tansy(scenario), sizeof predicted.tansy);
        stood_on_flat |= predicted.tansy.body.footing == FOOTING_DECK;
    }
    assert_true(stood_on_flat && predicted.tansy.body.at.y == FLOOR_Y);
    assert_int_equal(scenario_count(scenario, EVENT_TORN), 1);
    assert_int_equal(scenario_count(scenario, EVENT_SPRUNG), 1);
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
        SCENARIO(a_drum_throws_her_as_high_as_it_says_whatever_she_holds_and_higher_for_a_bounce),
        SCENARIO(she_walks_past_a_drum_on_the_floor),
        SCENARIO(she_falls_past_a_pear_unless_she_bounces_on_it),
        SCENARIO(only_a_button_tears_a_target_and_she_is_lent_one_if_she_has_none),
        SCENARIO(one_lever_works_several_machines_though_one_is_busy),
        SCENARIO(a_flat_of_either_sort_warns_before_it_drops_her),
        SCENARIO(a_flat_that_comes_in_while_she_is_in_the_air_catches_her),
        SCENARIO(the_understudy_can_pull_a_flat_out_but_not_bring_one_in),
        SCENARIO(a_paper_wall_stops_her_until_a_swing_tears_it_and_a_lost_take_does_not_mend_it),
        SCENARIO(a_button_tears_one_paper_and_stops),
        SCENARIO(a_paper_floor_bears_her_and_her_swings_until_she_bounces_through),
        SCENARIO(paper_holds_back_a_puppet),
        SCENARIO(a_lever_that_also_pulls_something_else_is_reported_by_name),
        SCENARIO(her_client_predicts_paper_a_drum_and_a_flat_exactly),
        SCENARIO(torn_paper_is_still_torn_when_a_save_is_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
