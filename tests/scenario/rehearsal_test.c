// The Understudy's rehearsal: its rooms, and what its stand-in and its puppets do.
#include "support/scenario.h"

#include "sim/behaviour.h"
#include "sim/casting.h"
#include "sim/glove.h"
#include "sim/rehearsal.h"
#include "sim/set_piece.h"

static Scenario *rehearse(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->input.present[0] = false;
    scenario_glove(scenario, 0, 1);
    return scenario;
}

static void tap(Scenario *scenario, int buttons)
{
    scenario_glove(scenario, buttons, 1);
    scenario_glove(scenario, 0, 1);
}

static void follow_sign(Scenario *scenario, int32_t way)
{
    scenario_glove(scenario, BUTTON_JUMP | (way < 0 ? BUTTON_LEFT : BUTTON_RIGHT), seconds(3));
    tap(scenario, BUTTON_CONTEXT);
}

static void the_signs_lead_past_every_playable_puppet_and_back(void **state)
{
    Scenario *scenario = rehearse(state);
    const Tableau *tableau = scenario_tableau(scenario);
    Rules rules = show_rules(&scenario->show);
    bool offered[BEHAVIOUR_COUNT] = {false};
    for (int32_t room = 0; room < rules.level->room_count; room++, follow_sign(scenario, 1)) {
        assert_int_equal(tableau->room, room);
        assert_int_equal(scenario_count(scenario, EVENT_CUE_REFUSED), 0);
        for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
            if (glove_check_body(&rules, tableau, slot).refusal == REFUSAL_NONE)
                offered[actor_type(&rules, &tableau->actors[slot])->behaviour] = true;
    }
    for (int32_t type = 0; type < rules.cast->count; type++)
        assert_true(offered[rules.cast->types[type].behaviour] || !rules.cast->types[type].playable);
    for (int32_t room = rules.level->room_count - 2; room >= 0; room--) {
        follow_sign(scenario, -1);
        assert_int_equal(tableau->room, room);
    }
    assert_int_equal(tableau->match.save_count, 0);
}

static void puppets_leave_the_stand_in_alone_until_they_are_played(void **state)
{
    Scenario *scenario = rehearse(state);
    follow_sign(scenario, 1);
    scenario_glove(scenario, 0, seconds(10));
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 0);
    tap(scenario, BUTTON_NEXT_BODY);
    tap(scenario, BUTTON_ATTACK);
    scenario_glove(scenario, 0, seconds(2));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 1);
}

static void closing_the_casting_starts_a_fight_with_that_cast_and_it_can_be_cast_again(void **state)
{
    Scenario *scenario = rehearse(state);
    const Tableau *tableau = scenario_tableau(scenario);
    Rules rules = show_rules(&scenario->show);
    for (int32_t room = 0; room < rules.level->room_count && tableau->casting.piece == NO_THING; room++)
        follow_sign(scenario, 1);
    assert_true(casting_coins_left(&rules, tableau) > 0);
    int32_t ready_made = set_piece_tally(&rules, tableau).count;
    tap(scenario, BUTTON_SECOND_MOVE);
    tap(scenario, BUTTON_RIGHT);
    tap(scenario, BUTTON_JUMP);
    assert_false(fight_is_on(tableau));
    tap(scenario, BUTTON_ATTACK);
    assert_true(fight_is_on(tableau));
    assert_int_equal(set_piece_tally(&rules, tableau).count, ready_made + 1);

    for (int32_t second = 0; second < 120 && fight_is_on(tableau); second++)
        scenario_glove(scenario, 0, seconds(1));
    tap(scenario, BUTTON_SECOND_MOVE);
    assert_true(tableau->casting.open);
    assert_int_equal(tableau->match.phase, PHASE_REHEARSAL);
}

static void nothing_runs_out(void **state)
{
    Scenario *scenario = rehearse(state);
    Tableau *tableau = scenario_tableau(scenario);
    tableau->glove.cues = 0;
    tableau->tansy.card = tableau->run.takes = 1;
    scenario_glove(scenario, 0, seconds(3));
    assert_int_equal(tableau->glove.cues, scenario->tuning->glove.cues);
    assert_int_equal(tableau->tansy.card, scenario->tuning->tansy.card);
    assert_int_equal(tableau->run.takes, scenario->tuning->tansy.takes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_signs_lead_past_every_playable_puppet_and_back),
        SCENARIO(puppets_leave_the_stand_in_alone_until_they_are_played),
        SCENARIO(closing_the_casting_starts_a_fight_with_that_cast_and_it_can_be_cast_again),
        SCENARIO(nothing_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
