// The prover, on small and random stages. PROVER_ROUNDS multiplies the seeds, and the effort that is
// spent on what cannot be won.
#include "bot/prover/prover.h"
#include "bot_tests/sample_stages.h"

#include <stdlib.h>

enum { TWIN_EFFORT = 30000, RANDOM_STAGES = 2 };

static uint32_t rounds(void)
{
    const char *text = getenv("PROVER_ROUNDS");
    return text ? (uint32_t)strtoul(text, NULL, 10) : 1;
}

static Prover *begin(Scenario *scenario, uint32_t seed, int64_t effort_ticks)
{
    scenario_tableau(scenario);
    Prover *prover = prover_create(scenario->content, scenario->rules.level,
                                   (ProverOptions){seed, effort_ticks}, &(Error){0});
    assert_non_null(prover);
    return prover;
}

// Plays the attempt as a person would, in the scenario's own match, and checks it against its trail.
static void assert_attempt_replays(Scenario *scenario, const Prover *prover)
{
    ProverAttempt attempt = prover_attempt(prover);
    for (int32_t tick = 0; tick < attempt.tick_count; tick++) {
        scenario_hold(scenario, attempt.intents[tick].held, 1);
        assert_memory_equal(&scenario_tansy(scenario)->body.at, &attempt.trail[tick], sizeof(Point));
    }
    assert_int_equal(scenario_tableau(scenario)->match.outcome == OUTCOME_WON,
                     prover_progress(prover).state == PROVER_FOUND);
}

typedef struct {
    bool found;
    int32_t column, percent, wanted_kind;
} ProofResult;

static ProofResult prove(Scenario *scenario, uint32_t seed, bool winnable)
{
    scenario->setup.seed = seed;
    Prover *prover = begin(scenario, seed, winnable ? 0 : (int64_t)TWIN_EFFORT * rounds());
    prover_work(prover, INT32_MAX);
    assert_attempt_replays(scenario, prover);
    ProverProgress progress = prover_progress(prover);
    ProofResult result = {progress.state == PROVER_FOUND, tile_of(progress.furthest.x),
                          progress.route_percent,
                          scenario->rules.level->things[prover_attempt(prover).objective].kind};
    prover_destroy(prover);
    return result;
}

static void each_mechanism_is_proved_and_its_twin_is_not(void **state)
{
    for (const SampleStage *sample = SAMPLE_STAGES; sample < SAMPLE_STAGES + SAMPLE_STAGE_COUNT; sample++) {
        for (uint32_t seed = 1; seed <= rounds(); seed++)
            if (!prove(sample->draw(state, true), seed, true).found)
                fail_msg("\"%s\" was not proved with seed %u", sample->name, seed);
        if (prove(sample->draw(state, false), 1, false).found)
            fail_msg("the twin of \"%s\" was proved", sample->name);
    }
}

// By the best play there is: a jump at the last moment past the edge, and a glide from its top.
static bool can_be_glided(void **state, int tiles)
{
    Scenario *scenario = sample_stage_with_gap(state, tiles);
    while (scenario_tansy(scenario)->body.footing != FOOTING_AIR)
        scenario_hold(scenario, BUTTON_RIGHT, 1);
    scenario_hold(scenario, BUTTON_RIGHT, scenario->tuning->tansy.late_jump_ticks - 1);
    scenario_hold(scenario, BUTTON_RIGHT | BUTTON_JUMP, seconds(4));
    return scenario_count(scenario, EVENT_FELL) == 0;
}

static void the_widest_gap_is_proved_and_one_tile_more_ends_over_it(void **state)
{
    int widest = 10;
    while (can_be_glided(state, widest + 1))
        widest++;
    assert_true(prove(sample_stage_with_gap(state, widest), 1, true).found);
    ProofResult result = prove(sample_stage_with_gap(state, widest + 1), 1, false);
    assert_false(result.found);
    assert_between(result.column, SAMPLE_GAP_COLUMN + widest - 2, SAMPLE_GAP_COLUMN + widest);
    assert_between(result.percent, 50, 80);
    assert_int_equal(result.wanted_kind, THING_EXIT);
}

static void a_key_behind_its_own_door_is_named(void **state)
{
    ProofResult result = prove(sample_stage_named(state, "key and door", false), 1, false);
    assert_between(result.column, 16, 17);
    assert_int_equal(result.wanted_kind, THING_PICKUP);
}

static void a_proof_folds_the_whole_cast_of_a_set_piece(void **state)
{
    Scenario *scenario = sample_stage_named(state, "set piece", true);
    assert_true(prove(scenario, 1, true).found);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_WON), 1);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 4);
}

static void random_stages_are_proved_up_to_any_wall(void **state)
{
    for (uint32_t seed = 1; seed <= RANDOM_STAGES * rounds(); seed++) {
        int wall;
        if (!prove(sample_stage_random(state, seed, true, &wall), seed, true).found)
            fail_msg("random stage %u was not proved", seed);
        Scenario *scenario = sample_stage_random(state, seed, false, &wall);
        scenario->setup.seed = seed;
        Prover *prover = begin(scenario, seed, 0);
        while (tile_of(prover_progress(prover).furthest.x) < wall - 1)
            assert_int_equal(prover_work(prover, TWIN_EFFORT), PROVER_SEARCHING);
        assert_int_equal(prover_work(prover, TWIN_EFFORT), PROVER_SEARCHING);
        prover_cancel(prover);
        assert_int_equal(tile_of(prover_progress(prover).furthest.x), wall - 1);
        assert_attempt_replays(scenario, prover);
        prover_destroy(prover);
    }
}

static void slices_change_nothing(void **state)
{
    Scenario *scenario = sample_stage_named(state, "prop room", true);
    Prover *whole = begin(scenario, 7, 0);
    Prover *sliced = begin(scenario, 7, 0);
    prover_work(whole, INT32_MAX);
    int32_t slices = 0;
    for (; prover_work(sliced, 100) == PROVER_SEARCHING; slices++)
        assert_between(prover_progress(sliced).route_percent, 0, 99);
    ProverAttempt attempt = prover_attempt(whole);
    assert_true(slices > 10);
    assert_int_equal(prover_progress(sliced).route_percent, 100);
    assert_int_equal(prover_attempt(sliced).tick_count, attempt.tick_count);
    assert_memory_equal(prover_attempt(sliced).trail, attempt.trail,
                        (size_t)attempt.tick_count * sizeof(Point));
    prover_destroy(whole);
    prover_destroy(sliced);
}

static void cancelling_before_it_begins_leaves_her_at_the_start(void **state)
{
    Scenario *scenario = sample_stage_named(state, "glide", true);
    Prover *prover = begin(scenario, 1, 0);
    prover_cancel(prover);
    assert_int_equal(prover_work(prover, INT32_MAX), PROVER_CANCELLED);
    assert_int_equal(prover_attempt(prover).tick_count, 0);
    assert_int_equal(prover_progress(prover).furthest.x, scenario_tansy(scenario)->body.at.x);
    prover_destroy(prover);
}

static void a_start_over_nothing_gives_up(void **state)
{
    assert_false(
        prove(scenario_from(state, "T..........................E", "...........................#"), 1, false)
            .found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(each_mechanism_is_proved_and_its_twin_is_not),
        SCENARIO(the_widest_gap_is_proved_and_one_tile_more_ends_over_it),
        SCENARIO(a_key_behind_its_own_door_is_named),
        SCENARIO(a_proof_folds_the_whole_cast_of_a_set_piece),
        SCENARIO(random_stages_are_proved_up_to_any_wall),
        SCENARIO(slices_change_nothing),
        SCENARIO(cancelling_before_it_begins_leaves_her_at_the_start),
        SCENARIO(a_start_over_nothing_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
