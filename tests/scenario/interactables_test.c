#include "support/scenario.h"

#include "sim/interactables.h"
#include "sim/view.h"

static Verb verb_here(Scenario *scenario)
{
    scenario_wait(scenario, 1);
    return interactables_nearest(&scenario->rules, scenario_tableau(scenario)).verb;
}

static void pickups_top_her_up_to_what_she_can_carry(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.p.p", "###");
    for (int card = 0; card < 4; card++)
        scenario_add(scenario, "button-card", 8 + 2 * card, 13, 1, 1, "{}");
    scenario_tansy(scenario)->card = 7;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_PICKUP);
    assert_int_equal(scenario_tansy(scenario)->card, 10);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(2));
    assert_int_equal(scenario_tansy(scenario)->card, 12);
    assert_int_equal(scenario_run(scenario)->buttons, 30);
    assert_int_equal(scenario_count(scenario, EVENT_PICKUP), 2 + 3);
}

static void standing_still_in_a_prompters_box_mends_her_slowly(void **state)
{
    Scenario *scenario = scenario_from(state, "....T", "###");
    scenario_add(scenario, "prompter", 2, 12, 5, 2, "{}");
    scenario_tansy(scenario)->card = 5;
    for (int turn = 0; turn < 8; turn++)
        scenario_hold(scenario, turn % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 15);
    assert_int_equal(scenario_tansy(scenario)->card, 5);
    scenario_wait(scenario, 2 * scenario->tuning->tansy.mend_ticks + 15);
    assert_int_equal(scenario_tansy(scenario)->card, 7);
    assert_int_equal(verb_here(scenario), VERB_TALK);
}

static void she_reads_a_sign_until_she_walks_off(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t sign = scenario_add(scenario, "sign", 2, 12, 1, 2, "{'text':'Mind the moths.'}");
    assert_int_equal(verb_here(scenario), VERB_READ);
    scenario_hold(scenario, BUTTON_CONTEXT, 5);
    assert_int_equal(scenario_tansy(scenario)->using, scenario_thing(scenario, sign));
    scenario_hold(scenario, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scenario_tansy(scenario)->using, NO_THING);
    assert_int_equal(verb_here(scenario), VERB_NONE);
}

static void go_through(Scenario *scenario)
{
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_CONTEXT, seconds(0.5));
}

static void a_key_opens_a_prop_room_that_stays_as_she_left_it(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...................................K.K",
                                       "##########....##################################################");
    scenario_add(scenario, "room", 0, 0, 32, 18, "{}");
    scenario_add(scenario, "room", 32, 0, 32, 18, "{}");
    int32_t key = scenario_add(scenario, "brass-key", 5, 13, 1, 1, "{}");
    scenario_add(scenario, "door", 2, 11, 1, 3, "{'needs':'brass-key','to':%d}", key + 2);
    scenario_add(scenario, "door", 36, 11, 1, 3, "{'to':%d}", key + 1);
    assert_int_equal(verb_here(scenario), VERB_LOCKED);
    go_through(scenario);
    assert_int_equal(scenario_tableau(scenario)->room, 0);
    assert_null(scenario_find(scenario, "clacker"));

    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_PICKUP);
    scenario_put_tansy(scenario, 2 * TILE, FLOOR_Y);
    go_through(scenario);
    assert_int_equal(scenario_tableau(scenario)->view.x, 32 * TILE);
    assert_int_equal(scenario_run(scenario)->items, 0);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_FOLDED);
    go_through(scenario);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_NEW_TAKE);
    go_through(scenario);
    assert_int_equal(scenario_actor(scenario, "clacker")->body.at.x, 40 * TILE + TILE / 2);
}

static void a_folded_bearer_drops_its_key(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    int32_t bearer = scenario_add(scenario, "clacker", 4, 13, 1, 1, "{}");
    scenario_add(scenario, "tin-key", 2, 13, 1, 1, "{'bearer':%d}", bearer);
    scenario_hold(scenario, BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_run(scenario)->items, 0);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_PICKUP);
    assert_true(run_has_item(scenario_run(scenario), ITEM_TIN_KEY));
}

static void a_key_that_falls_returns_to_its_place(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "#####.....#");
    int32_t bearer = scenario_add(scenario, "corker", 4, 13, 1, 1, "{}");
    scenario_add(scenario, "tin-key", 2, 13, 1, 1, "{'bearer':%d}", bearer);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_ACTOR_FELL);
    assert_int_equal(scenario_run(scenario)->items, 0);
    scenario_wait(scenario, 1);
    assert_true(run_has_item(scenario_run(scenario), ITEM_TIN_KEY));
}

static void a_secret_is_found_once(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "secret", 4, 12, 6, 2, "{}");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(2));
    assert_int_equal(scenario_run(scenario)->secrets, 1);
    assert_int_equal(scenario_run(scenario)->applause, scenario->tuning->house.secret_applause);
}

static void the_dark_hides_only_what_is_out_of_her_line_of_sight(void **state)
{
    for (int dark = 0; dark < 2; dark++) {
        Scenario *scenario = scenario_from(state, "......#.", "......#.", "..T...#.", "###");
        scenario_add(scenario, "room", 0, 0, 32, 18, "{'dark':%s}", dark ? "true" : "false");
        const Tableau *tableau = scenario_tableau(scenario);
        assert_true(view_lit(&scenario->rules, tableau, (Point){9 * TILE, 4 * TILE}));
        assert_int_equal(view_lit(&scenario->rules, tableau, (Point){9 * TILE, 13 * TILE}), !dark);
    }
}

static void a_page_is_taken_at_a_touch_and_wins_applause(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "page", 5, 13, 1, 1, "{}");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_PICKUP);
    assert_int_equal(scenario_run(scenario)->applause, 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(pickups_top_her_up_to_what_she_can_carry),
        SCENARIO(standing_still_in_a_prompters_box_mends_her_slowly),
        SCENARIO(she_reads_a_sign_until_she_walks_off),
        SCENARIO(a_key_opens_a_prop_room_that_stays_as_she_left_it),
        SCENARIO(a_folded_bearer_drops_its_key),
        SCENARIO(a_key_that_falls_returns_to_its_place),
        SCENARIO(a_secret_is_found_once),
        SCENARIO(the_dark_hides_only_what_is_out_of_her_line_of_sight),
        SCENARIO(a_page_is_taken_at_a_touch_and_wins_applause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
