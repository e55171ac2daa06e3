// The Understudy that plays when nobody has the seat.
#include "support/scenario.h"

#include "sim/attack.h"
#include "sim/glove.h"
#include "sim/glove_remarks.h"

#define LONG_FLOOR "############################################################"

static const char *const MANNERS[] = {"gentle", "keen", "earnest"};

static Scenario *with_empty_seat(Scenario *scenario, const char *manner)
{
    json_object_set_new(scenario->map, "properties",
                        json_pack("[{s:s,s:i},{s:s,s:s}]", "name", "version", "value", 2, "name",
                                  "empty_seat", "value", manner));
    return scenario;
}

static Scenario *under_a_sandbag(void **state, const char *manner)
{
    Scenario *scenario = with_empty_seat(scenario_from(state, "..T", LONG_FLOOR), manner);
    scenario_add(scenario, "sandbag", 40, 5, 1, 2, "{}");
    return scenario;
}

static void a_stage_that_does_not_ask_for_it_has_no_glove(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "absent");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(7));
    assert_false(scenario_tableau(scenario)->glove.present);
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 0);
}

static void in_earnest_it_drops_a_sandbag_on_her_but_earns_nothing(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "earnest");
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_MACHINE_WARNING);
    assert_true(scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT) >= FAIR_WARNING_TICKS);
    assert_int_equal(scenario_run(scenario)->notices, 0);
    assert_int_equal(scenario_run(scenario)->purse, 0);
}

static void a_gentle_one_drops_it_just_ahead_of_her(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "gentle");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(7));
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 1);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void only_in_earnest_does_it_open_a_trapdoor(void **state)
{

    for (int manner = 0; manner < COUNT_OF(MANNERS); manner++) {
        Scenario *scenario = with_empty_seat(
            scenario_from(state, "..T", "######################################.....#################"),
            MANNERS[manner]);
        scenario_add(scenario, "trapdoor", 38, FLOOR_ROW, 5, 1, "{}");
        scenario_hold(scenario, BUTTON_RIGHT, seconds(7));
        assert_int_equal(scenario_count(scenario, EVENT_FELL), manner == 2);
    }
}

static Scenario *before_a_clacker(void **state)
{
    return with_empty_seat(scenario_from(state, "..T...........K", "###"), "keen");
}

static void it_steps_into_a_puppet_and_attacks_with_it(void **state)
{
    Scenario *scenario = before_a_clacker(state);
    scenario_hold_until(scenario, 0, EVENT_STEPPED_IN);
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_true(scenario_hold_until(scenario, 0, EVENT_HURT) >= FAIR_WARNING_TICKS);
    assert_int_equal(scenario_run(scenario)->possessions, 0);
}

static void a_friend_takes_the_glove_over_and_earns_nothing_by_what_it_had_begun(void **state)
{
    Scenario *scenario = before_a_clacker(state);
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    scenario_glove(scenario, 0, seconds(3));
    const Glove *glove = &scenario_tableau(scenario)->glove;
    assert_true(glove_has_player(glove));
    assert_int_equal(glove->body_id, 0);
    assert_true(scenario_count(scenario, EVENT_HURT) > 0);
    assert_int_equal(scenario_run(scenario)->notices, 0);
    assert_int_equal(scenario_count(scenario, EVENT_STEPPED_IN), 1);

    scenario->input.present[1] = false;
    scenario_wait(scenario, 1);
    assert_true(glove->present && glove->automatic);
}

static int32_t next_remark(Scenario *scenario, uint16_t held)
{
    scenario_hold_until(scenario, held, EVENT_HECKLE);
    return scenario->latest[EVENT_HECKLE].subject;
}

static void it_greets_her_and_tells_her_to_speak_up_once_when_she_stands_about(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "gentle");
    assert_int_equal(next_remark(scenario, 0), REMARK_DONT_MIND_ME);
    scenario_wait(scenario, seconds(45));
    assert_int_equal(scenario_count(scenario, EVENT_HECKLE), 2);
    assert_int_equal(scenario->latest[EVENT_HECKLE].subject, PLACARD_SPEAK_UP);
}

// Far enough into the stage that the greeting is over, and not so far that she is told to speak up.
static Scenario *greeted(Scenario *scenario)
{
    next_remark(scenario, 0);
    scenario_wait(scenario, seconds(5));
    return scenario;
}

static void it_gloats_when_its_sandbag_hits_her(void **state)
{
    assert_int_equal(next_remark(greeted(under_a_sandbag(state, "earnest")), BUTTON_RIGHT), PLACARD_OFF_BOOK);
}

static void it_calls_a_miss_a_warning(void **state)
{
    assert_int_equal(next_remark(greeted(under_a_sandbag(state, "gentle")), BUTTON_RIGHT), REMARK_A_WARNING);
}

static void it_is_sorry_when_its_sandbag_folds_a_puppet(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "gentle");
    scenario_add(scenario, "pincushion", 40, FLOOR_ROW - 1, 1, 1, "{\"temperament\": \"stickler\"}");
    greeted(scenario);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_CUE_SPENT);
    assert_int_equal(next_remark(scenario, 0), REMARK_NOT_YOU);
}

static void a_gentle_one_spares_her_while_she_stands_and_takes_no_body_before_her_first_mark(void **state)
{
    Scenario *scenario = with_empty_seat(scenario_from(state, "..T...........K", "###"), "gentle");
    scenario_add(scenario, "sandbag", 2, 5, 1, 2, "{}");
    scenario_wait(scenario, seconds(8));
    assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), 0);
    assert_int_equal(scenario_count(scenario, EVENT_STEPPED_IN), 0);
}

static void it_moves_away_from_a_sign_that_it_would_hide(void **state)
{
    Scenario *scenario = with_empty_seat(scenario_from(state, "..T", LONG_FLOOR), "gentle");
    scenario_add(scenario, "sign", 24, 6, 2, 2, "{\"title\": \"Read me\", \"text\": \"Do.\"}");
    scenario_wait(scenario, seconds(3));
    const Tableau *tableau = scenario_tableau(scenario);
    Point card = {25 * TILE, 8 * TILE - PX(140)};
    assert_true(point_distance(glove_position(tableau), card) > PX(120));
}

static void it_begins_nothing_while_she_reads_a_sign(void **state)
{
    Scenario *scenario = before_a_clacker(state);
    scenario_add(scenario, "sign", 2, 12, 1, 2, "{'text': 'Take your time.'}");
    scenario_hold_until(scenario, BUTTON_CONTEXT, EVENT_READ);
    scenario_wait(scenario, seconds(10));
    assert_int_equal(scenario_count(scenario, EVENT_STEPPED_IN), 0);
    assert_true(scenario_hold_until(scenario, BUTTON_CONTEXT, EVENT_STEPPED_IN) < seconds(3));
}

static void it_is_gentle_in_the_first_act_keen_in_the_second_and_then_in_earnest(void **state)
{
    const Playlist *show = &scenario_of_show(state)->content->playlist;
    for (int32_t stage = 0; stage < show->act_count; stage++)
        assert_int_equal(show->acts[stage]->empty_seat, stage < 3   ? EMPTY_SEAT_GENTLE
                                                        : stage < 6 ? EMPTY_SEAT_KEEN
                                                                    : EMPTY_SEAT_EARNEST);
}

// She is well past her first chalk mark, and cannot be hurt.
static Scenario *before_a_corker(void **state, const char *manner)
{
    Scenario *scenario = with_empty_seat(scenario_from(state, "..Tx..................C", "###"), manner);
    scenario_tableau(scenario)->invulnerable = true;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scenario_put_tansy(scenario, 14 * TILE, FLOOR_Y);
    return scenario;
}

static void the_keener_it_is_the_longer_it_stays_in_a_puppet_and_the_less_it_rests(void **state)
{
    static const double STAYS[] = {3, 5, 8}, RESTS[] = {7, 3.5, 1};
    for (int manner = 0; manner < COUNT_OF(MANNERS); manner++) {
        Scenario *scenario = before_a_corker(state, MANNERS[manner]);
        scenario_actor(scenario, "corker")->ready_at = seconds(600); // or it would stay to finish an attack
        scenario_hold_until(scenario, 0, EVENT_STEPPED_IN);
        assert_int_equal(scenario_hold_until(scenario, 0, EVENT_STEPPED_OUT), seconds(STAYS[manner]) + 1);
        // It must also fly back to the puppet.
        assert_between(scenario_hold_until(scenario, 0, EVENT_STEPPED_IN), seconds(RESTS[manner]),
                       seconds(RESTS[manner] + 1));
    }
}

static void the_keener_it_is_the_longer_it_may_delay_a_blow(void **state)
{
    static const double LEAST[] = {0, 0.1, 0.6}, MOST[] = {0, 0.4, 0.9};
    for (int manner = 0; manner < COUNT_OF(MANNERS); manner++) {
        Scenario *scenario = before_a_corker(state, MANNERS[manner]);
        int32_t longest = 0;
        for (int attack = 0; attack < 60; attack++) {
            scenario_hold_until(scenario, 0, EVENT_WARNING);
            longest = max_i32(longest, scenario_hold_until(scenario, 0, EVENT_ATTACK));
        }
        assert_between(longest - scenario_type(scenario, "corker")->warn_ticks, seconds(LEAST[manner]),
                       seconds(MOST[manner]));
    }
}

static void a_keen_one_aims_its_sandbag(void **state)
{
    Scenario *scenario = under_a_sandbag(state, "keen");
    scenario_hold(scenario, BUTTON_RIGHT, seconds(7));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
}

static void only_a_gentle_one_leaves_the_wind_alone(void **state)
{
    for (int manner = 0; manner < COUNT_OF(MANNERS); manner++) {
        Scenario *scenario = with_empty_seat(scenario_from(state, "..T", LONG_FLOOR), MANNERS[manner]);
        scenario_add(scenario, "wind", 36, 10, 8, 4, "{'facing':'left'}");
        scenario_hold(scenario, BUTTON_RIGHT, seconds(7));
        assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), manner > 0);
    }
}

static void it_leaves_the_cast_as_it_is(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.......K", LONG_FLOOR);
    scenario_add_set_piece(scenario, 30, 28, "{}");
    scenario_add(scenario, "corker", 50, 13, 1, 1, "{'wave':1}");
    Tableau *tableau = scenario_tableau(with_empty_seat(scenario, "earnest"));
    tableau->invulnerable = true;
    tableau->run.purse = 10;
    Casting before = tableau->casting;
    for (int32_t tick = 0; tick < seconds(30); tick++) {
        scenario_wait(scenario, 1);
        assert_memory_equal(&tableau->casting, &before, sizeof before);
    }
    assert_true(scenario_count(scenario, EVENT_STEPPED_IN) > 0);
}

static void in_a_set_piece_even_a_gentle_one_steps_in_before_her_first_mark(void **state)
{
    Scenario *scenario = scenario_from(state, "............T", "###");
    scenario_add_set_piece(scenario, 2, 28, "{}");
    scenario_add(scenario, "corker", 24, 13, 1, 1, "{'wave':1}");
    scenario_wait(with_empty_seat(scenario, "gentle"), seconds(5));
    assert_int_equal(scenario_count(scenario, EVENT_STEPPED_IN), 1);
}

static void it_cues_a_wing_door_but_not_in_a_set_piece(void **state)
{
    for (int in_fight = 0; in_fight <= 1; in_fight++) {
        Scenario *scenario = scenario_from(state, "............T", "###");
        scenario_add(scenario, "wing-door", 24, 11, 1, 3, "{}");
        if (in_fight) {
            scenario_add_set_piece(scenario, 2, 28, "{}");
            scenario_add(scenario, "corker", 20, 13, 1, 1, "{'wave':1}");
        }
        scenario_wait(with_empty_seat(scenario, "earnest"), seconds(6));
        assert_int_equal(scenario_count(scenario, EVENT_CUE_SPENT), !in_fight);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_stage_that_does_not_ask_for_it_has_no_glove),
        SCENARIO(in_earnest_it_drops_a_sandbag_on_her_but_earns_nothing),
        SCENARIO(a_gentle_one_drops_it_just_ahead_of_her),
        SCENARIO(only_in_earnest_does_it_open_a_trapdoor),
        SCENARIO(it_steps_into_a_puppet_and_attacks_with_it),
        SCENARIO(a_friend_takes_the_glove_over_and_earns_nothing_by_what_it_had_begun),
        SCENARIO(it_greets_her_and_tells_her_to_speak_up_once_when_she_stands_about),
        SCENARIO(it_gloats_when_its_sandbag_hits_her),
        SCENARIO(it_calls_a_miss_a_warning),
        SCENARIO(it_is_sorry_when_its_sandbag_folds_a_puppet),
        SCENARIO(a_gentle_one_spares_her_while_she_stands_and_takes_no_body_before_her_first_mark),
        SCENARIO(it_moves_away_from_a_sign_that_it_would_hide),
        SCENARIO(it_begins_nothing_while_she_reads_a_sign),
        SCENARIO(it_is_gentle_in_the_first_act_keen_in_the_second_and_then_in_earnest),
        SCENARIO(the_keener_it_is_the_longer_it_stays_in_a_puppet_and_the_less_it_rests),
        SCENARIO(the_keener_it_is_the_longer_it_may_delay_a_blow),
        SCENARIO(a_keen_one_aims_its_sandbag),
        SCENARIO(only_a_gentle_one_leaves_the_wind_alone),
        SCENARIO(it_leaves_the_cast_as_it_is),
        SCENARIO(in_a_set_piece_even_a_gentle_one_steps_in_before_her_first_mark),
        SCENARIO(it_cues_a_wing_door_but_not_in_a_set_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
