#include "support/scenario.h"

#include "sim/machinery.h"
#include "sim/safety_curtain.h"
#include "sim/stage.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/fairness.h"

enum { FIRST_COLUMN = 8, SECTION_TILES = 4, SECTION_COUNT_IN_RUN = 16, MARK_COLUMN = 42 };

static Scenario *corridor(void **state)
{
    Scenario *scenario = scenario_from(
        state, "##..T.....................................x.......................................##", "###");
    for (int section = 0; section < SECTION_COUNT_IN_RUN; section++)
        scenario_add(scenario, "safety-curtain", FIRST_COLUMN + SECTION_TILES * section, 0, SECTION_TILES,
                     FLOOR_ROW, "{}");
    return scenario;
}

static void run_to(Scenario *scenario, int column)
{
    for (int32_t tick = 0; tick < seconds(30) && scenario_tansy(scenario)->body.at.x < column * TILE; tick++)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    assert_true(scenario_tansy(scenario)->body.at.x >= column * TILE);
}

// The right edge of what is down, or 0.
static Fixed iron_edge(Scenario *scenario)
{
    const Tableau *tableau = scenario_tableau(scenario);
    const Level *level = scenario->rules.level;
    Fixed edge = 0;
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (level->things[thing].kind == THING_SAFETY_CURTAIN &&
            curtain_state(&scenario->rules, tableau, thing).phase == CURTAIN_DOWN)
            edge = max_i32(edge, level->things[thing].box.right);
    return edge;
}

static void it_stays_in_view_behind_her_and_never_catches_her_running(void **state)
{
    Scenario *scenario = corridor(state);
    run_to(scenario, 24);
    for (int column = 25; column < 70; column++) {
        run_to(scenario, column);
        assert_between(iron_edge(scenario), view_box(scenario_tableau(scenario)).left,
                       scenario_tansy(scenario)->body.at.x);
    }
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void caught_she_loses_card_and_is_thrown_on_after_a_fair_warning(void **state)
{
    Scenario *scenario = corridor(state);
    run_to(scenario, 21);
    Tansy *tansy = scenario_tansy(scenario);
    int32_t card = tansy->card;
    scenario_hold_until(scenario, 0, EVENT_HURT);
    Fixed caught_at = tansy->body.at.x;
    assert_true(scenario->latest[EVENT_HURT].tick - scenario->latest[EVENT_MACHINE_WARNING].tick >=
                seconds(0.5));
    assert_between(tansy->card, card / 2, card - 1);
    scenario_wait(scenario, seconds(0.5));
    assert_true(tansy->body.at.x > caught_at + 2 * TILE);
    assert_int_equal(scenario_run(scenario)->takes, scenario->tuning->tansy.takes);
}

static void it_never_gets_ahead_of_her_however_she_dawdles(void **state)
{
    Scenario *scenario = corridor(state);
    scenario_tableau(scenario)->invulnerable = true;
    run_to(scenario, 21);
    for (int32_t tick = 0; tick < seconds(20); tick++) {
        scenario_hold(scenario, tick / 50 % 3 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        assert_true(iron_edge(scenario) <= tansy_box(&scenario->rules, scenario_tansy(scenario)).left);
    }
}

static void after_a_lost_take_it_waits_at_her_chalk_mark_until_she_leaves(void **state)
{
    Scenario *scenario = corridor(state);
    run_to(scenario, MARK_COLUMN + 3);
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    int32_t hits = scenario_count(scenario, EVENT_HURT);
    scenario_wait(scenario, seconds(10));
    assert_int_equal(iron_edge(scenario), 0);
    run_to(scenario, 60);
    assert_true(iron_edge(scenario) > MARK_COLUMN * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), hits);
}

static void her_client_predicts_a_catch(void **state)
{
    Scenario *scenario = corridor(state);
    run_to(scenario, 21);
    Tableau predicted = *scenario_tableau(scenario);
    for (int32_t tick = 0; tick < seconds(4); tick++)
        stage_predict_tansy(&scenario->rules, &predicted, (Intent){0}, &(RewindFrame){0});
    scenario_wait(scenario, seconds(4));
    assert_true(scenario_count(scenario, EVENT_HURT) > 0);
    assert_memory_equal(&predicted.chase, &scenario_tableau(scenario)->chase, sizeof(Chase));
    assert_memory_equal(&predicted.tansy, scenario_tansy(scenario), sizeof(Tansy));
}

static void a_cued_section_earns_a_notice_and_goes_back_up(void **state)
{
    Scenario *scenario = scenario_from(state, "##........T...................##", "###");
    int32_t id = scenario_add(scenario, "safety-curtain", 9, 0, SECTION_TILES, FLOOR_ROW, "{}");
    scenario_glove(scenario, 0, 1);
    scenario_put_glove(scenario, (Point){11 * TILE, 7 * TILE});
    scenario_glove(scenario, BUTTON_CUE, 1);
    FairnessWatch watch = {0};
    for (int32_t tick = 0; tick < seconds(2); tick++) {
        scenario_wait(scenario, 1);
        fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 0);
    }
    assert_int_equal(watch.harms, 1);
    assert_int_equal(scenario_run(scenario)->notices, scenario->tuning->glove.hit_notices);
    assert_int_equal(
        curtain_state(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, id)).phase,
        CURTAIN_UP);
}

static void her_lever_drops_a_section_on_a_puppet(void **state)
{
    Scenario *scenario = scenario_from(state, "##..T...............K.........##", "###");
    int32_t id = scenario_add(scenario, "safety-curtain", 19, 0, SECTION_TILES, FLOOR_ROW, "{}");
    scenario_add(scenario, "lever", 4, FLOOR_ROW - 1, 1, 1, "{'pulls': %d}", id);
    scenario_hold(scenario, BUTTON_CONTEXT, 1);
    scenario_hold_until(scenario, 0, EVENT_FOLDED);
    assert_true(scenario_run(scenario)->applause > 0);
}

static void the_chase_folds_what_she_leaves_standing_and_pays_nothing(void **state)
{
    Scenario *scenario = corridor(state);
    scenario_add(scenario, "hobbyhorse", 21, FLOOR_ROW - 3, 1, 3, "{'temperament': 'stickler'}");
    scenario_tableau(scenario)->invulnerable = true;
    run_to(scenario, 40);
    assert_null(scenario_find(scenario, "hobbyhorse"));
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 1);
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void a_cued_section_that_takes_her_last_card_earns_the_take(void **state)
{
    Scenario *scenario = scenario_from(state, "##........T...................##", "###");
    scenario_add(scenario, "safety-curtain", 9, 0, SECTION_TILES, FLOOR_ROW, "{}");
    scenario_glove(scenario, 0, 1);
    scenario_tansy(scenario)->card = 1;
    scenario_put_glove(scenario, (Point){11 * TILE, 7 * TILE});
    scenario_both_until(scenario, 0, BUTTON_CUE, EVENT_KNOCKED_OUT);
    const GloveTuning *tuning = &scenario->tuning->glove;
    assert_int_equal(scenario_run(scenario)->notices, tuning->hit_notices + tuning->take_notices);
}

static void the_chase_earns_nothing_with_a_section_that_was_cued_before(void **state)
{
    Scenario *scenario = corridor(state);
    scenario_glove(scenario, 0, 1);
    scenario_put_glove(scenario, (Point){14 * TILE, 7 * TILE});
    scenario_both_until(scenario, 0, BUTTON_CUE, EVENT_MACHINE_STARTED);
    scenario_wait(scenario, CURTAIN_RISE_TICKS);
    scenario_put_tansy(scenario, 14 * TILE, FLOOR_Y);
    scenario_hold_until(scenario, 0, EVENT_HURT);
    int32_t cued = scenario->latest[EVENT_CUE_SPENT].subject;
    assert_int_equal(scenario_tableau(scenario)->chase.rebound.section, cued);
    assert_true(machine_state(&scenario->rules, scenario_tableau(scenario), cued).triggered);
    assert_int_equal(scenario_run(scenario)->notices, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(it_stays_in_view_behind_her_and_never_catches_her_running),
        SCENARIO(caught_she_loses_card_and_is_thrown_on_after_a_fair_warning),
        SCENARIO(it_never_gets_ahead_of_her_however_she_dawdles),
        SCENARIO(after_a_lost_take_it_waits_at_her_chalk_mark_until_she_leaves),
        SCENARIO(her_client_predicts_a_catch),
        SCENARIO(a_cued_section_earns_a_notice_and_goes_back_up),
        SCENARIO(her_lever_drops_a_section_on_a_puppet),
        SCENARIO(the_chase_folds_what_she_leaves_standing_and_pays_nothing),
        SCENARIO(a_cued_section_that_takes_her_last_card_earns_the_take),
        SCENARIO(the_chase_earns_nothing_with_a_section_that_was_cued_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
