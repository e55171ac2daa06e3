#include "support/scenario.h"

#include "sim/boss_entrance.h"

static Scenario *finale(void **state)
{
    Scenario *scenario = scenario_from(state, "##....T...............M.......##", "###");
    scenario_tableau(scenario)->invulnerable = true;
    return scenario;
}

// From its back if `side` is -1, or its front.
static void swing_at_metronome(Scenario *scenario, int32_t side)
{
    const Actor *metronome = scenario_actor(scenario, "metronome");
    int32_t way = side * metronome->facing;
    scenario_put_tansy(scenario, metronome->body.at.x + way * PX(70), FLOOR_Y);
    scenario_tansy(scenario)->facing = -way;
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_ATTACK, 2);
    scenario_wait(scenario, scenario->tuning->parasol.swing_ticks);
}

static void land_a_blow(Scenario *scenario)
{
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    swing_at_metronome(scenario, -1);
}

static void in_andante_it_rolls_after_her_and_parries_everything(void **state)
{
    Scenario *scenario = finale(state);
    scenario_wait(scenario, ENTRANCE_TICKS + seconds(1));
    assert_true(scenario_actor(scenario, "metronome")->body.speed.x < 0);
    swing_at_metronome(scenario, -1);
    scenario_hold(scenario, BUTTON_SLING | BUTTON_ATTACK, 5);
    assert_int_equal(scenario_count(scenario, EVENT_PARRIED), 2);
    assert_int_equal(scenario_actor(scenario, "metronome")->card, 15);
}

static int32_t hits_beside_it(void **state, Fixed height)
{
    Scenario *scenario = finale(state);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_put_tansy(scenario, scenario_actor(scenario, "metronome")->body.at.x - PX(80), FLOOR_Y - height);
    scenario_wait(scenario, 2);
    return scenario_count(scenario, EVENT_HURT);
}

static void the_air_beside_its_narrow_top_does_not_hurt(void **state)
{
    assert_int_equal(hits_beside_it(state, 0), 1);
    assert_int_equal(hits_beside_it(state, PX(200)), 0);
}

static void it_counts_in_for_a_bar_and_is_untouchable_in_presto(void **state)
{
    Scenario *scenario = finale(state);
    const Beat *beat = &scenario_tableau(scenario)->beat;
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ATTACK), BEATS_PER_BAR * beat->length_ticks);
    assert_int_equal(beat->count % BEATS_PER_BAR, 0);
    swing_at_metronome(scenario, -1);
    assert_int_equal(scenario_count(scenario, EVENT_PARRIED) + scenario_count(scenario, EVENT_STRUCK), 0);
}

static void in_fermata_only_a_parasol_blow_on_its_back_lands(void **state)
{
    Scenario *scenario = finale(state);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    swing_at_metronome(scenario, 1);
    scenario_hold(scenario, BUTTON_SLING, 1);
    swing_at_metronome(scenario, -1);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 0);
    scenario_hold(scenario, BUTTON_PARASOL, 1);
    swing_at_metronome(scenario, -1);
    swing_at_metronome(scenario, -1);
    assert_int_equal(scenario_actor(scenario, "metronome")->card, 12);
    assert_int_equal(scenario_tableau(scenario)->beat.section, SECTION_ANDANTE);
}

static void a_fermata_runs_out_after_two_bars(void **state)
{
    Scenario *scenario = finale(state);
    const Beat *beat = &scenario_tableau(scenario)->beat;
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, 2 * BEATS_PER_BAR * beat->length_ticks - 1);
    assert_int_equal(beat->section, SECTION_FERMATA);
    scenario_wait(scenario, 1);
    assert_int_equal(beat->section, SECTION_ANDANTE);
}

static void each_blow_raises_the_tempo_and_the_third_brings_ripples_on_the_downbeat(void **state)
{
    Scenario *scenario = finale(state);
    const Beat *beat = &scenario_tableau(scenario)->beat;
    scenario_wait(scenario, 1);
    for (int blow = 1; blow <= 3; blow++) {
        int32_t length = beat->length_ticks;
        land_a_blow(scenario);
        scenario_wait(scenario, length);
        assert_true(beat->length_ticks < length);
    }
    assert_int_equal(scenario_count(scenario, EVENT_ATTACK), 3);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    assert_int_equal(scenario->latest[EVENT_ATTACK].subject, cast_find(scenario->rules.cast, "ripple"));
    assert_int_equal(beat->since, scenario_tableau(scenario)->tick);
    assert_int_equal(beat->count % BEATS_PER_BAR, 0);
}

static void the_fifth_blow_stops_the_beat_and_ends_the_show(void **state)
{
    Scenario *scenario = finale(state);
    for (int blow = 1; blow <= 5; blow++)
        land_a_blow(scenario);
    assert_int_equal(scenario_tableau(scenario)->beat.section, SECTION_SILENT);
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_WON);
    assert_int_equal(scenario_run(scenario)->applause, 2500);
}

static int32_t beats_before_presto(void **state, int buttons)
{
    Scenario *scenario = finale(state);
    scenario_put_glove(scenario, scenario_actor(scenario, "metronome")->body.at);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    scenario_glove(scenario, buttons, 1);
    scenario_hold_until(scenario, 0, EVENT_ATTACK);
    int32_t beats = scenario_tableau(scenario)->beat.count;
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    assert_int_equal(scenario_count(scenario, EVENT_STEPPED_OUT), 0);
    return beats;
}

static void its_player_chooses_the_bar_but_must_break_by_the_eighth_and_run_down(void **state)
{
    assert_int_equal(beats_before_presto(state, BUTTON_ATTACK), 2 * BEATS_PER_BAR);
    assert_int_equal(beats_before_presto(state, 0), 8 * BEATS_PER_BAR);
}

static void a_bounce_that_it_parries_earns_nothing(void **state)
{
    Scenario *scenario = finale(state);
    scenario_put_tansy(scenario, scenario_actor(scenario, "metronome")->body.at.x, FLOOR_Y - 8 * TILE);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_int_equal(scenario_count(scenario, EVENT_PARRIED), 1);
    assert_int_equal(scenario_run(scenario)->applause, 0);
}

static void in_andante_it_never_pins_her_to_a_wall(void **state)
{
    Scenario *scenario = scenario_from(state, "##.", "##T.........M.................##", "###");
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_true(scenario_actor(scenario, "metronome")->body.at.x < 8 * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void walking_into_it_again_and_again_does_not_cost_a_take_in_seconds(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.first_act = scenario->content->playlist.act_count - 1;
    const Tableau *tableau = scenario_tableau(scenario);
    while (tableau->tick < seconds(30) && tableau->tansy.state == TANSY_ON_STAGE) {
        const Actor *metronome = scenario_actor(scenario, "metronome");
        scenario_hold(scenario, metronome->body.at.x > tableau->tansy.body.at.x ? BUTTON_RIGHT : BUTTON_LEFT,
                      1);
    }
    assert_true(tableau->run.hits_taken >= 5);
    assert_true(tableau->tick >= seconds(7));
}

static void run_down_it_is_safe_to_touch(void **state)
{
    Scenario *scenario = finale(state);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, 1);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_put_tansy(scenario, scenario_actor(scenario, "metronome")->body.at.x, FLOOR_Y);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(in_andante_it_rolls_after_her_and_parries_everything),
        SCENARIO(the_air_beside_its_narrow_top_does_not_hurt),
        SCENARIO(it_counts_in_for_a_bar_and_is_untouchable_in_presto),
        SCENARIO(in_fermata_only_a_parasol_blow_on_its_back_lands),
        SCENARIO(a_fermata_runs_out_after_two_bars),
        SCENARIO(each_blow_raises_the_tempo_and_the_third_brings_ripples_on_the_downbeat),
        SCENARIO(the_fifth_blow_stops_the_beat_and_ends_the_show),
        SCENARIO(its_player_chooses_the_bar_but_must_break_by_the_eighth_and_run_down),
        SCENARIO(a_bounce_that_it_parries_earns_nothing),
        SCENARIO(in_andante_it_never_pins_her_to_a_wall),
        SCENARIO(walking_into_it_again_and_again_does_not_cost_a_take_in_seconds),
        SCENARIO(run_down_it_is_safe_to_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
