// Fights between closed curtains: getting in, getting out, waves and booing.
#include "support/scenario.h"

#include "sim/booing.h"
#include "sim/glove.h"
#include "sim/save_state.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum { LEFT = 16, WIDTH = 28, RIGHT = LEFT + WIDTH };

static const char GROUND[] = "################################################################";
static const char WAY[] = "..T.......x.................................................E";

// The row is drawn 200 pixels up, which is higher than she can jump.
static Scenario *arena_under(void **state, const char *row)
{
    Scenario *scenario = scenario_from(state, row, ".", ".", ".", WAY, GROUND);
    scenario_add_set_piece(scenario, LEFT, WIDTH, "{}");
    return scenario;
}

static Scenario *arena(void **state)
{
    return arena_under(state, ".");
}

static void add_puppet(Scenario *scenario, const char *type, int column, int wave)
{
    scenario_add(scenario, type, column, 13, 1, 1, "{'wave':%d}", wave);
}

// Until the first wave is on its feet. She cannot be hurt.
static void walk_in(Scenario *scenario)
{
    scenario_tableau(scenario)->invulnerable = true;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FIGHT_BEGAN);
    scenario_hold_until(scenario, 0, EVENT_WAVE);
    while (scenario_tableau(scenario)->actors[0].pose == POSE_ENTER)
        scenario_wait(scenario, 1);
}

static int32_t boo_ticks(const Scenario *scenario)
{
    return scenario->tuning->set_piece.boo_ticks;
}

static void running_and_jumping_gets_her_neither_past_nor_back_out(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    walk_in(scenario);
    const int ways[] = {BUTTON_RIGHT, BUTTON_LEFT};
    for (int at = 0; at < COUNT_OF(ways); at++) {
        for (int32_t tick = 0; tick < seconds(20); tick++)
            scenario_hold(scenario, ways[at] | (tick % 50 < 40 ? BUTTON_JUMP : 0), 1);
        Box own = tansy_box(&scenario->rules, scenario_tansy(scenario));
        assert_int_equal(at == 0 ? own.right : own.left, (at == 0 ? RIGHT : LEFT) * TILE);
    }
    assert_true(fight_is_on(scenario_tableau(scenario)));
}

static void the_view_holds_with_the_whole_floor_in_sight(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    walk_in(scenario);
    scenario_wait(scenario, seconds(2));
    Point held = scenario_tableau(scenario)->view;
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, seconds(3));
    assert_memory_equal(&scenario_tableau(scenario)->view, &held, sizeof held);
    Box open = view_open_box(scenario_tableau(scenario));
    assert_true(open.left <= LEFT * TILE && open.right >= RIGHT * TILE && open.bottom >= FLOOR_Y);
}

static void folding_them_all_opens_the_curtains_for_good(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    walk_in(scenario);
    int32_t saves = scenario_tableau(scenario)->match.save_count;
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_FIGHT_WON), 1);
    assert_int_equal(scenario->latest[EVENT_FIGHT_WON].value, scenario->tuning->set_piece.applause);
    assert_int_not_equal(scenario_tableau(scenario)->match.save_count, saves);
    scenario_hold(scenario, BUTTON_LEFT, seconds(2));
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_ACT_CLEARED);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_BEGAN), 1);
}

static void a_set_piece_can_end_the_stage(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", GROUND);
    scenario_add_set_piece(scenario, LEFT, WIDTH, "{'ends_stage':true}");
    add_puppet(scenario, "clacker", 36, 1);
    walk_in(scenario);
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_WON);
}

static void the_next_wave_comes_when_one_puppet_is_left(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 34, 1);
    add_puppet(scenario, "corker", 38, 1);
    add_puppet(scenario, "hobbyhorse", 40, 3);
    assert_null(scenario_find(scenario, "clacker"));
    walk_in(scenario);
    scenario_wait(scenario, seconds(10));
    assert_null(scenario_find(scenario, "hobbyhorse"));
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_WAVE), 1);
    assert_int_equal(scenario_actor(scenario, "hobbyhorse")->pose, POSE_ENTER);
    scenario_fold(scenario, scenario_actor(scenario, "corker"));
    scenario_wait(scenario, seconds(3));
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_WON), 0);
}

static void a_puppet_can_neither_hurt_nor_be_struck_while_it_comes_on(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "corker", LEFT + 5, 1);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FIGHT_BEGAN);
    scenario_hold_until(scenario, 0, EVENT_WAVE);
    const Actor *corker = scenario_actor(scenario, "corker");
    assert_true(box_overlaps(actor_box(&scenario->rules, corker),
                             tansy_box(&scenario->rules, scenario_tansy(scenario))));
    scenario_hold(scenario, BUTTON_ATTACK, seconds(0.5));
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK) + scenario_count(scenario, EVENT_HURT), 0);
}

static void left_to_themselves_they_attack_in_turn(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "corker", LEFT + 1, 1);
    add_puppet(scenario, "corker", 28, 1);
    add_puppet(scenario, "kite", 32, 1);
    walk_in(scenario);
    const Actor *actors = scenario_tableau(scenario)->actors;
    for (int32_t tick = 0; tick < seconds(20); tick++) {
        scenario_wait(scenario, 1);
        int32_t busy = 0;
        for (int32_t slot = 0; slot < 3; slot++)
            busy += actors[slot].pose == POSE_WARN || actors[slot].pose == POSE_ATTACK;
        assert_between(busy, 0, 1);
    }
    for (int32_t slot = 0; slot < 3; slot++)
        assert_true(actors[slot].attacks > 0);
}

static void her_buttons_come_back_only_during_the_fight(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    const SetPieceTuning *tuning = &scenario->tuning->set_piece;
    scenario_run(scenario)->buttons = 0;
    scenario_wait(scenario, 2 * tuning->button_ticks);
    assert_int_equal(scenario_run(scenario)->buttons, 0);
    walk_in(scenario);
    scenario_wait(scenario, (tuning->buttons + 2) * tuning->button_ticks);
    assert_int_equal(scenario_run(scenario)->buttons, tuning->buttons);
}

static void doors_exits_marks_and_prompters_wait_until_it_is_won(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 42, 1);
    int32_t door = scenario_add(scenario, "door", 58, 11, 1, 3, "{'to':7}");
    assert_int_equal(scenario_add(scenario, "door", 26, 11, 2, 3, "{'to':%d}", door), 7);
    scenario_add(scenario, "prompter", 26, 12, 2, 2, "{'text':'Psst.'}");
    scenario_add(scenario, "chalk-mark", 24, 13, 1, 1, "{}");
    scenario_add(scenario, "exit", 26, 11, 2, 3, "{}");
    walk_in(scenario);
    int32_t mark = scenario_tableau(scenario)->chalk_mark;
    scenario_tansy(scenario)->card = 1;
    while (scenario_tansy(scenario)->body.at.x < 26 * TILE + TILE / 2)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_CONTEXT, seconds(3));
    assert_int_equal(scenario_count(scenario, EVENT_DOOR) + scenario_count(scenario, EVENT_ACT_CLEARED), 0);
    assert_int_equal(scenario_tableau(scenario)->chalk_mark, mark);
    assert_int_equal(scenario_tansy(scenario)->card, 1);
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    scenario_hold_until(scenario, 0, EVENT_ACT_CLEARED);
}

static void a_deck_does_not_carry_her_through_a_curtain(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", LEFT + 1, 1);
    scenario_add(scenario, "deck", 38, 11, 3, 1, "{'drive':'weight','travel_x':400,'period':240}");
    walk_in(scenario);
    scenario_put_tansy(scenario, 39 * TILE, 11 * TILE - PX(2));
    scenario_wait(scenario, seconds(6));
    assert_int_equal(tansy_box(&scenario->rules, scenario_tansy(scenario)).right, RIGHT * TILE);
}

static void a_puppet_that_a_deck_has_carried_outside_is_not_waited_for(void **state)
{
    Scenario *scenario = arena(state);
    int32_t deck =
        scenario_add(scenario, "deck", 40, 10, 3, 1, "{'drive':'clock','travel_x':600,'period':1200}");
    scenario_add(scenario, "corker", 41, 9, 1, 1, "{'wave':1,'rides':%d,'temperament':'patrol'}", deck);
    scenario_wait(scenario, seconds(6));
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_FIGHT_WON);
}

static void a_hole_to_a_lower_floor_is_a_pit_while_the_curtains_are_closed(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    // The set piece's floor is a shelf, well above the ground.
    json_t *objects = json_object_get(json_array_get(json_object_get(scenario->map, "layers"), 1), "objects");
    json_object_set_new(json_array_get(objects, 3), "height", json_integer(8 * TILE_PIXELS));
    json_object_set_new(json_array_get(objects, 4), "y", json_integer(7 * TILE_PIXELS));
    scenario_add(scenario, "deck", 34, 8, 5, 1, "{}");
    scenario_put_tansy(scenario, 25 * TILE, 7 * TILE);
    scenario_hold_until(scenario, 0, EVENT_FIGHT_BEGAN);
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    assert_false(fight_is_on(scenario_tableau(scenario)));
}

static void foes_outside_stay_out_of_it(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 36, 1);
    scenario_add(scenario, "corker", RIGHT + 1, 13, 1, 1, "{'facing':'left'}");
    walk_in(scenario);
    scenario_hold(scenario, BUTTON_RIGHT, seconds(8));
    assert_null(scenario_find(scenario, "corker"));
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    scenario_wait(scenario, seconds(0.5));
    assert_non_null(scenario_find(scenario, "corker"));
}

static Scenario *after_a_take_lost_half_way(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 34, 1);
    add_puppet(scenario, "corker", 38, 1);
    walk_in(scenario);
    scenario_fold(scenario, scenario_actor(scenario, "clacker"));
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    return scenario;
}

static void a_lost_take_opens_the_curtains_and_the_folded_stay_folded(void **state)
{
    Scenario *scenario = after_a_take_lost_half_way(state);
    assert_false(fight_is_on(scenario_tableau(scenario)));
    assert_null(scenario_find(scenario, "corker"));
    walk_in(scenario);
    assert_null(scenario_find(scenario, "clacker"));
    scenario_fold(scenario, scenario_actor(scenario, "corker"));
    scenario_hold_until(scenario, 0, EVENT_FIGHT_WON);
}

static void resume(Scenario *scenario)
{
    SaveState save;
    save_state_capture(&scenario->rules, scenario_tableau(scenario), &save);
    assert_true(save_state_is_valid(&scenario->rules, &save));
    stage_begin(&scenario->rules, &scenario->show.stage, 1);
    save_state_restore(&scenario->rules, &scenario->show.stage, &save);
}

static void a_save_keeps_who_is_folded_and_which_fights_are_won(void **state)
{
    Scenario *scenario = after_a_take_lost_half_way(state);
    resume(scenario);
    walk_in(scenario);
    assert_null(scenario_find(scenario, "clacker"));
    scenario_fold(scenario, scenario_actor(scenario, "corker"));
    scenario_hold_until(scenario, 0, EVENT_FIGHT_WON);
    resume(scenario);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_ACT_CLEARED);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_BEGAN), 2);
}

static void a_second_house_adds_its_own_puppets_to_the_cast(void **state)
{
    for (int32_t second = 0; second <= 1; second++) {
        Scenario *scenario = arena(state);
        scenario->setup.second_house = second;
        add_puppet(scenario, "clacker", 34, 1);
        scenario_add(scenario, "corker", 38, 13, 1, 1, "{'wave':1,'second_house':true}");
        walk_in(scenario);
        assert_int_equal(scenario_find(scenario, "corker") != NULL, second);
        assert_int_equal(set_piece_tally(&scenario->rules, scenario_tableau(scenario)).count, 1 + second);
    }
}

static Actor *take_over(Scenario *scenario, const char *name)
{
    walk_in(scenario);
    return scenario_step_into(scenario, name);
}

static void a_puppet_kept_away_is_booed_off_and_earns_her_nothing(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "clacker", 42, 1);
    take_over(scenario, "clacker");
    assert_int_equal(scenario_both_until(scenario, 0, BUTTON_RIGHT, EVENT_BOOED), seconds(8));
    assert_int_equal(scenario_run(scenario)->applause, 0);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_FIGHT_WON), 1);
}

// Presses `buttons` once in every `period` ticks, until the body is booed off. Returns how long that took.
static int32_t ticks_until_booed(Scenario *scenario, int buttons, int32_t period)
{
    int32_t ticks = 0;
    for (; scenario_count(scenario, EVENT_BOOED) == 0; ticks++) {
        assert_true(ticks <= BOO_LIMIT_TIMES * boo_ticks(scenario));
        scenario_glove(scenario, (scenario_tableau(scenario)->tick + 1) % period == 0 ? buttons : 0, 1);
    }
    return ticks;
}

static void twitching_or_attacking_the_air_does_not_put_off_the_booing(void **state)
{
    static const struct {
        const char *name;
        int buttons;
    } cases[] = {{"clacker", BUTTON_LEFT},
                 {"clacker", BUTTON_RIGHT | BUTTON_ATTACK},
                 {"corker", BUTTON_RIGHT | BUTTON_ATTACK},
                 {"kite", BUTTON_SECOND_MOVE},
                 {"tea-tray", BUTTON_SECOND_MOVE},
                 {"concertina", BUTTON_SECOND_MOVE}};
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Scenario *scenario = arena(state);
        add_puppet(scenario, cases[at].name, 33, 1);
        take_over(scenario, cases[at].name);
        assert_between(ticks_until_booed(scenario, cases[at].buttons, 30), boo_ticks(scenario),
                       boo_ticks(scenario) * 11 / 10);
    }
}

static void shooting_from_where_she_cannot_reach_only_delays_it(void **state)
{
    Scenario *scenario = arena_under(state, "...........................===.");
    scenario_add(scenario, "corker", 28, 8, 1, 1, "{'wave':1}");
    take_over(scenario, "corker");
    assert_true(ticks_until_booed(scenario, BUTTON_SECOND_MOVE, 30) > 2 * boo_ticks(scenario));
}

static void a_puppet_cast_where_she_cannot_reach_is_booed_off_unplayed(void **state)
{
    Scenario *scenario = arena_under(state, "...........................###.");
    scenario_add(scenario, "clacker", 28, 8, 1, 1, "{'wave':1,'temperament':'patrol'}");
    scenario_tableau(scenario)->casting.slots[0] = cast_find(&scenario->content->cast, "corker") + 1;
    walk_in(scenario);
    ticks_until_booed(scenario, 0, 1);
}

static void one_that_keeps_after_her_is_never_booed_however_she_runs(void **state)
{
    Scenario *scenario = arena(state);
    add_puppet(scenario, "pincushion", 42, 1);
    const Actor *body = take_over(scenario, "pincushion");
    for (int32_t tick = 0; tick < 2 * BOO_LIMIT_TIMES * boo_ticks(scenario); tick++) {
        int flees = tick / seconds(7) % 2 ? BUTTON_RIGHT : BUTTON_LEFT;
        scenario_both(
            scenario, flees,
            actor_direction_to_tansy(scenario_tableau(scenario), body) < 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
    }
    assert_int_equal(scenario_count(scenario, EVENT_BOOED), 0);
}

static void she_cannot_wait_out_the_stages_own_cast(void **state)
{
    Scenario *scenario = arena(state);
    scenario_add(scenario, "clacker", 42, 13, 1, 1, "{'wave':1,'temperament':'patrol'}");
    walk_in(scenario);
    scenario_glove(scenario, 0, 2 * BOO_LIMIT_TIMES * boo_ticks(scenario));
    assert_true(fight_is_on(scenario_tableau(scenario)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(running_and_jumping_gets_her_neither_past_nor_back_out),
        SCENARIO(the_view_holds_with_the_whole_floor_in_sight),
        SCENARIO(folding_them_all_opens_the_curtains_for_good),
        SCENARIO(a_set_piece_can_end_the_stage),
        SCENARIO(the_next_wave_comes_when_one_puppet_is_left),
        SCENARIO(a_puppet_can_neither_hurt_nor_be_struck_while_it_comes_on),
        SCENARIO(left_to_themselves_they_attack_in_turn),
        SCENARIO(her_buttons_come_back_only_during_the_fight),
        SCENARIO(doors_exits_marks_and_prompters_wait_until_it_is_won),
        SCENARIO(a_deck_does_not_carry_her_through_a_curtain),
        SCENARIO(a_puppet_that_a_deck_has_carried_outside_is_not_waited_for),
        SCENARIO(a_hole_to_a_lower_floor_is_a_pit_while_the_curtains_are_closed),
        SCENARIO(foes_outside_stay_out_of_it),
        SCENARIO(a_lost_take_opens_the_curtains_and_the_folded_stay_folded),
        SCENARIO(a_save_keeps_who_is_folded_and_which_fights_are_won),
        SCENARIO(a_second_house_adds_its_own_puppets_to_the_cast),
        SCENARIO(a_puppet_kept_away_is_booed_off_and_earns_her_nothing),
        SCENARIO(twitching_or_attacking_the_air_does_not_put_off_the_booing),
        SCENARIO(shooting_from_where_she_cannot_reach_only_delays_it),
        SCENARIO(a_puppet_cast_where_she_cannot_reach_is_booed_off_unplayed),
        SCENARIO(one_that_keeps_after_her_is_never_booed_however_she_runs),
        SCENARIO(she_cannot_wait_out_the_stages_own_cast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
