// The Understudy's purse, and the cast that it buys.
#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/casting.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/set_piece.h"

enum { CLACKER_SLOT, SPARE_SLOT, CORKER_SLOT, SANDBAG_SLOT };

static void tap(Scenario *scenario, int buttons)
{
    scenario_glove(scenario, buttons, 1);
    scenario_glove(scenario, 0, 1);
}

static int32_t type_of(const Scenario *scenario, const char *name)
{
    return cast_find(&scenario->content->cast, name);
}

// With the casting open, and a second set piece further on.
static Scenario *casting_with(void **state, int32_t purse)
{
    Scenario *scenario = scenario_from(
        state, "..T...x", "########################################################################");
    scenario_add_set_piece(scenario, 16, 24, "{}");
    scenario_add(scenario, "clacker", 30, 13, 1, 1, "{'wave':1}");
    scenario_add(scenario, "clacker", 34, 13, 1, 1, "{'wave':1,'spare':true}");
    scenario_add(scenario, "corker", 37, 13, 1, 1, "{'wave':2}");
    scenario_add(scenario, "sandbag", 18, 7, 1, 1, "{'spare':true}");
    scenario_add_set_piece(scenario, 50, 16, "{}");
    scenario_add(scenario, "hobbyhorse", 62, 13, 1, 1, "{'wave':1}");
    scenario_run(scenario)->purse = purse;
    scenario_glove(scenario, 0, 1);
    tap(scenario, BUTTON_SECOND_MOVE);
    assert_true(scenario_tableau(scenario)->casting.open);
    return scenario;
}

static void go_to(Scenario *scenario, int32_t slot)
{
    while (scenario_tableau(scenario)->casting.cursor != slot)
        tap(scenario, BUTTON_RIGHT);
}

static int32_t puppet_in(Scenario *scenario, int32_t slot)
{
    return casting_puppet(&scenario->rules, scenario_tableau(scenario), slot);
}

// False if it is not among the choices.
static bool choose(Scenario *scenario, int32_t slot, int32_t type)
{
    go_to(scenario, slot);
    for (int32_t tried = 0; tried <= scenario->content->cast.count && puppet_in(scenario, slot) != type;
         tried++)
        tap(scenario, BUTTON_JUMP);
    return puppet_in(scenario, slot) == type;
}

static void begin_fight(Scenario *scenario)
{
    scenario_tableau(scenario)->invulnerable = true;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_WAVE);
}

static void win_fight(Scenario *scenario)
{
    Tableau *tableau = scenario_tableau(scenario);
    for (; fight_is_on(tableau); scenario_wait(scenario, 1))
        for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
            if (actor_active(actor) && actor_is_in_cast(&scenario->rules, actor))
                scenario_fold(scenario, actor);
}

static void with_an_empty_purse_they_can_only_trade(void **state)
{
    Scenario *scenario = casting_with(state, 0);
    assert_false(choose(scenario, SPARE_SLOT, type_of(scenario, "corker")));
    assert_int_equal(scenario->latest[EVENT_CUE_REFUSED].subject, REFUSAL_PURSE);
    assert_true(choose(scenario, CORKER_SLOT, NO_ACTOR_TYPE));
    assert_true(choose(scenario, SPARE_SLOT, type_of(scenario, "corker")));
}

static void only_puppets_that_have_been_met_are_offered(void **state)
{
    Scenario *scenario = casting_with(state, 20);
    assert_false(choose(scenario, SPARE_SLOT, type_of(scenario, "kite")));
    const char *const names[] = {"kite", "metronome", "moth", "cork"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        run_meet(scenario_run(scenario), type_of(scenario, names[at]));
        assert_int_equal(choose(scenario, SPARE_SLOT, type_of(scenario, names[at])), at == 0);
    }
}

static void every_puppet_comes_on_in_a_walkers_slot_and_goes_for_her(void **state)
{
    for (int32_t type = 0; type < casting_with(state, 0)->content->cast.count; type++) {
        Scenario *scenario = casting_with(state, 20);
        run_meet(scenario_run(scenario), type);
        if (scenario->content->cast.types[type].cost == 0)
            continue;
        assert_true(choose(scenario, CLACKER_SLOT, type) && choose(scenario, CORKER_SLOT, NO_ACTOR_TYPE));
        begin_fight(scenario);
        const Actor *puppet = scenario_actor(scenario, scenario->content->cast.names[type]);
        assert_false(level_blocks(scenario->rules.level, actor_box(&scenario->rules, puppet)));
        scenario_tableau(scenario)->invulnerable = false;
        scenario_hold_until(scenario, 0, EVENT_HURT);
        assert_true(puppet->attacks > 0);
        assert_int_equal(scenario_run(scenario)->notices, 0);
    }
}

static void the_last_puppet_cannot_be_taken_out(void **state)
{
    Scenario *scenario = casting_with(state, 0);
    assert_true(choose(scenario, CORKER_SLOT, NO_ACTOR_TYPE));
    assert_false(choose(scenario, CLACKER_SLOT, NO_ACTOR_TYPE));
}

static void a_puppet_can_be_carried_to_another_slot_but_not_a_machines(void **state)
{
    Scenario *scenario = casting_with(state, 0);
    go_to(scenario, CORKER_SLOT);
    tap(scenario, BUTTON_CONTEXT);
    tap(scenario, BUTTON_RIGHT);
    tap(scenario, BUTTON_CONTEXT);
    tap(scenario, BUTTON_RIGHT);
    assert_int_equal(puppet_in(scenario, CLACKER_SLOT), type_of(scenario, "corker"));
    assert_int_equal(puppet_in(scenario, CORKER_SLOT), type_of(scenario, "clacker"));
    assert_int_equal(scenario_tableau(scenario)->casting.slots[SANDBAG_SLOT], SLOT_EMPTY);
}

static void the_cast_is_paid_for_when_it_is_beaten_and_a_repeat_costs_more(void **state)
{
    Scenario *scenario = casting_with(state, 10);
    const PurseTuning *tuning = &scenario->tuning->purse;
    assert_true(choose(scenario, SPARE_SLOT, type_of(scenario, "clacker")));
    int32_t price = scenario_type(scenario, "clacker")->cost + tuning->repeat_cost;
    assert_int_equal(casting_coins_left(&scenario->rules, scenario_tableau(scenario)), 10 - price);
    begin_fight(scenario);
    win_fight(scenario);
    assert_int_equal(scenario_run(scenario)->purse,
                     10 - price + tuning->per_chalk_mark + tuning->per_set_piece);
    assert_int_equal(puppet_in(scenario, 0), type_of(scenario, "hobbyhorse"));
}

static void a_cheaper_cast_puts_nothing_in_the_purse(void **state)
{
    Scenario *scenario = casting_with(state, 0);
    const PurseTuning *tuning = &scenario->tuning->purse;
    assert_true(choose(scenario, CORKER_SLOT, NO_ACTOR_TYPE));
    begin_fight(scenario);
    win_fight(scenario);
    assert_int_equal(scenario_run(scenario)->purse, tuning->per_chalk_mark + tuning->per_set_piece);
}

static void notices_fill_the_purse_up_to_its_limit_and_are_never_spent(void **state)
{
    Scenario *scenario = casting_with(state, 0);
    const PurseTuning *tuning = &scenario->tuning->purse;
    score_add_notices(&scenario->rules, scenario_tableau(scenario), 1);
    assert_int_equal(scenario_run(scenario)->purse, tuning->per_notice);
    score_add_notices(&scenario->rules, scenario_tableau(scenario), tuning->limit);
    assert_int_equal(scenario_run(scenario)->purse, tuning->limit);
    assert_true(choose(scenario, SPARE_SLOT, type_of(scenario, "corker")));
    begin_fight(scenario);
    win_fight(scenario);
    assert_int_equal(scenario_run(scenario)->notices, 1 + tuning->limit);
}

static void casting_never_stops_her_and_ends_as_she_walks_in(void **state)
{
    Scenario *scenario = casting_with(state, 10);
    begin_fight(scenario);
    Casting before = scenario_tableau(scenario)->casting;
    assert_false(before.open);
    tap(scenario, BUTTON_SECOND_MOVE);
    tap(scenario, BUTTON_JUMP | BUTTON_RIGHT);
    assert_memory_equal(&scenario_tableau(scenario)->casting, &before, sizeof before);
}

static void a_machine_is_there_only_if_cast_and_cannot_vanish_in_mid_warning(void **state)
{
    Scenario *scenario = casting_with(state, 10);
    Tableau *tableau = scenario_tableau(scenario);
    int32_t bag = casting_thing(&scenario->rules, tableau, SANDBAG_SLOT);
    assert_false(machine_trigger(&scenario->rules, tableau, bag, true));
    go_to(scenario, SANDBAG_SLOT);
    tap(scenario, BUTTON_JUMP);
    assert_true(machine_trigger(&scenario->rules, tableau, bag, true));
    tap(scenario, BUTTON_JUMP);
    assert_true(thing_enabled(&scenario->rules, tableau, bag));
}

static void after_a_lost_take_a_folded_puppet_cannot_be_sold_or_brought_back(void **state)
{
    Scenario *scenario = casting_with(state, 10);
    begin_fight(scenario);
    scenario_wait(scenario, seconds(1));
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    tap(scenario, BUTTON_SECOND_MOVE);
    assert_false(choose(scenario, CLACKER_SLOT, NO_ACTOR_TYPE));
    tap(scenario, BUTTON_CONTEXT);
    tap(scenario, BUTTON_RIGHT);
    assert_int_equal(puppet_in(scenario, SPARE_SLOT), NO_ACTOR_TYPE);
    assert_true(choose(scenario, SPARE_SLOT, type_of(scenario, "corker")));
}

static void no_keys_buy_more_than_the_purse_holds_or_a_puppet_not_met(void **state)
{
    for (uint32_t purse = 0; purse < 8; purse++) {
        Scenario *scenario = casting_with(state, (int32_t)purse);
        Random random = {purse};
        run_meet(scenario_run(scenario), type_of(scenario, "veteran"));
        for (int32_t tick = 0; tick < 3000; tick++) {
            scenario->input.intents[1] =
                (Intent){.held = (uint16_t)random_next(&random), .pressed = (uint16_t)random_next(&random)};
            show_step(&scenario->show, &scenario->input);
            assert_true(casting_coins_left(&scenario->rules, scenario_tableau(scenario)) >= 0);
            assert_true(set_piece_tally(&scenario->rules, scenario_tableau(scenario)).count > 0);
            for (int32_t slot = 0; slot < SANDBAG_SLOT; slot++) {
                int32_t type = puppet_in(scenario, slot);
                assert_true(type == NO_ACTOR_TYPE || type == type_of(scenario, "clacker") ||
                            type == type_of(scenario, "corker") || type == type_of(scenario, "veteran"));
            }
        }
        assert_int_equal(scenario_run(scenario)->purse, purse);
    }
}

static void left_undoes_right_and_down_undoes_up(void **state)
{
    Scenario *scenario = casting_with(state, 10);
    go_to(scenario, CORKER_SLOT);
    tap(scenario, BUTTON_LEFT);
    assert_int_equal(scenario_tableau(scenario)->casting.cursor, SPARE_SLOT);
    tap(scenario, BUTTON_JUMP);
    assert_int_not_equal(puppet_in(scenario, SPARE_SLOT), NO_ACTOR_TYPE);
    tap(scenario, BUTTON_DUCK);
    assert_int_equal(puppet_in(scenario, SPARE_SLOT), NO_ACTOR_TYPE);
}

// The map lists the waves backward, and a Clacker stands outside.
static Scenario *before_three_waves(void **state)
{
    Scenario *scenario =
        scenario_from(state, "..T.......K", "################################################");
    scenario_add_set_piece(scenario, 16, 24, "{}");
    for (int wave = 3; wave >= 1; wave--)
        scenario_add(scenario, "corker", 36 - 2 * wave, 13, 1, 1, "{'wave':%d}", wave);
    scenario_glove(scenario, 0, 1);
    return scenario;
}

static void the_places_come_wave_by_wave(void **state)
{
    Scenario *scenario = before_three_waves(state);
    const Tableau *tableau = scenario_tableau(scenario);
    tap(scenario, BUTTON_SECOND_MOVE);
    for (int wave = 1; wave <= 3; wave++, tap(scenario, BUTTON_RIGHT))
        assert_int_equal(casting_slot_thing(&scenario->rules, tableau, tableau->casting.cursor)->wave, wave);
}

static void they_must_step_out_to_cast(void **state)
{
    Scenario *scenario = before_three_waves(state);
    const Actor *clacker = scenario_step_into(scenario, "clacker");
    tap(scenario, BUTTON_SECOND_MOVE);
    assert_false(scenario_tableau(scenario)->casting.open);
    assert_int_equal(clacker->pose, POSE_WARN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(with_an_empty_purse_they_can_only_trade),
        SCENARIO(only_puppets_that_have_been_met_are_offered),
        SCENARIO(every_puppet_comes_on_in_a_walkers_slot_and_goes_for_her),
        SCENARIO(the_last_puppet_cannot_be_taken_out),
        SCENARIO(a_puppet_can_be_carried_to_another_slot_but_not_a_machines),
        SCENARIO(the_cast_is_paid_for_when_it_is_beaten_and_a_repeat_costs_more),
        SCENARIO(a_cheaper_cast_puts_nothing_in_the_purse),
        SCENARIO(notices_fill_the_purse_up_to_its_limit_and_are_never_spent),
        SCENARIO(casting_never_stops_her_and_ends_as_she_walks_in),
        SCENARIO(a_machine_is_there_only_if_cast_and_cannot_vanish_in_mid_warning),
        SCENARIO(after_a_lost_take_a_folded_puppet_cannot_be_sold_or_brought_back),
        SCENARIO(no_keys_buy_more_than_the_purse_holds_or_a_puppet_not_met),
        SCENARIO(left_undoes_right_and_down_undoes_up),
        SCENARIO(the_places_come_wave_by_wave),
        SCENARIO(they_must_step_out_to_cast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
