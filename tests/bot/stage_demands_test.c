// What each stage of the shipped show asks of a player, on one seed. `./run bench balance` tries more.
#include "bot_tests/match_record.h"
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"

enum {
    DULL_TICKS = 8 * TICKS_PER_SECOND,
    STAGE_TICKS = 300 * TICKS_PER_SECOND,
    FIGHT_TICKS = 60 * TICKS_PER_SECOND
};

// The record lasts until the next call.
static const StageRecord *play(const ShowFixture *fixture, const Level *level, Style style)
{
    static MatchRecord record;
    RecordOptions options = {.match = {.room = {.setup = {.stage = level, .one_stage = true}, .seed = 1},
                                       .hero = SKILL_EXPERT,
                                       .style = style},
                             .stage_limit_ticks = STAGE_TICKS,
                             .fight_limit_ticks = style == STYLE_CAREFUL ? 0 : FIGHT_TICKS,
                             .finds_stretches = style == STYLE_CAREFUL};
    Error error;
    if (!match_record_play(&record, fixture->content, fixture->nav_cache, &options, &error))
        fail_msg("%s", error.text);
    return &record.stages[record.last_stage];
}

static void no_eight_seconds_ask_only_for_one_held_key(void **state)
{
    const ShowFixture *fixture = *state;
    const Playlist *show = &fixture->content->playlist;
    for (int32_t stage = 0; stage < show->act_count; stage++) {
        const StageRecord *run = play(fixture, show->acts[stage], STYLE_CAREFUL);
        const Stretch *longest = &run->longest_stretch;
        if (!run->cleared || run->searches > 0)
            fail_msg("the expert did not clear %s by its graph", show->acts[stage]->name);
        if (longest->ticks >= DULL_TICKS)
            fail_msg("in %s one key takes her from tile %d,%d to %d,%d, for %d ticks",
                     show->acts[stage]->name, tile_of(longest->from.x), tile_of(longest->from.y),
                     tile_of(longest->to.x), tile_of(longest->to.y), longest->ticks);
    }
}

static void a_pacifist_clears_no_stage_with_a_fight(void **state)
{
    const ShowFixture *fixture = *state;
    const Playlist *show = &fixture->content->playlist;
    int32_t tried = 0;
    for (int32_t stage = 0; stage < show->act_count; stage++) {
        const Level *level = show->acts[stage];
        if (level->set_piece_count == 0 && !stage_has_boss(&fixture->content->cast, level))
            continue;
        tried++;
        if (play(fixture, level, STYLE_PACIFIST)->cleared)
            fail_msg("the pacifist cleared %s", level->name);
    }
    assert_true(tried > 0);
}

static void a_masher_beats_no_boss(void **state)
{
    const ShowFixture *fixture = *state;
    const Playlist *show = &fixture->content->playlist;
    int32_t tried = 0;
    for (int32_t stage = 0; stage < show->act_count; stage++) {
        if (!stage_has_boss(&fixture->content->cast, show->acts[stage]))
            continue;
        tried++;
        if (play(fixture, show->acts[stage], STYLE_MASHER)->cleared)
            fail_msg("the masher cleared %s", show->acts[stage]->name);
    }
    assert_true(tried > 0);
}

// In a corridor of 80 tiles, which takes her over 10 s.
static int32_t longest_stretch_ticks(void **state, bool with_pit)
{
    Scenario *scenario = scenario_from(
        state, "..T.................................................................................E.", "#");
    if (with_pit)
        paint_tiles(scenario, '.', 40, FLOOR_ROW, 4, 4);
    scenario_tableau(scenario);
    ShowFixture fixture = {.content = scenario->content, .nav_cache = nav_cache_create()};
    int32_t ticks = play(&fixture, scenario->rules.level, STYLE_CAREFUL)->longest_stretch.ticks;
    nav_cache_destroy(fixture.nav_cache);
    return ticks;
}

static void a_plain_corridor_is_one_stretch_and_a_pit_halves_it(void **state)
{

    assert_between(longest_stretch_ticks(state, false), seconds(10), seconds(11));
    assert_between(longest_stretch_ticks(state, true), seconds(4), seconds(6));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_eight_seconds_ask_only_for_one_held_key),
        cmocka_unit_test(a_pacifist_clears_no_stage_with_a_fight),
        cmocka_unit_test(a_masher_beats_no_boss),
    };
    const struct CMUnitTest of_the_measure[] = {
        SCENARIO(a_plain_corridor_is_one_stretch_and_a_pit_halves_it)};
    return cmocka_run_group_tests(of_the_measure, NULL, NULL) +
           cmocka_run_group_tests(tests, show_fixture_open, show_fixture_close);
}
