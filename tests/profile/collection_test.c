// Stars and pages: what earns them, and that they are kept.
#include "home/profile_fixture.h"

#include "profile/stars.h"

static Collection stored(const Content *content, ProfileOwner owner)
{
    Collection collection;
    Error notice;
    assert_true(collection_load(content, owner, &collection, &notice));
    return collection;
}

static void each_star_is_won_at_its_par_and_lost_just_past_it(void **state)
{
    (void)state;
    const Par par = {.seconds = 90, .applause = 5000, .hits = 2};
    const StageResult just = {.ticks = 91 * TICKS_PER_SECOND - 1, .applause = 5000, .hits_taken = 2};
    assert_int_equal(stars_won(par, &just), 5);
    assert_int_equal(star_nearest(par, &just), STAR_COUNT);
    for (Star star = STAR_TAKES; star < STAR_COUNT; star++) {
        StageResult missed = just;
        missed.takes_lost += star == STAR_TAKES;
        missed.hits_taken += star == STAR_HITS;
        missed.ticks += star == STAR_TIME;
        missed.applause -= star == STAR_APPLAUSE;
        assert_int_equal(stars_won(par, &missed), 4);
        assert_int_equal(star_nearest(par, &missed), star);
        assert_int_equal(star_shortfall(star, par, &missed), 1);
    }
    StageResult poor = {.ticks = 93 * TICKS_PER_SECOND, .hits_taken = 12, .takes_lost = 2};
    assert_int_equal(stars_won(par, &poor), 1);
    assert_int_equal(star_nearest(par, &poor), STAR_TIME);
}

static void every_stage_of_the_show_hides_one_page_and_names_its_pars(void **state)
{
    const Playlist *show = &((const Content *)*state)->playlist;
    for (int32_t stage = 0; stage < show->act_count; stage++) {
        const Level *level = show->acts[stage];
        int32_t pages = 0;
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
            pages += thing->kind == THING_PICKUP && thing->pickup == PICKUP_PAGE;
        if (pages != 1 || level->par.seconds == 0 || level->par.applause == 0)
            fail_msg("%s has %d pages, and pars of %d s and %d Applause", level->name, pages,
                     level->par.seconds, level->par.applause);
    }
}

static void take_page(ProfileFixture *fixture)
{
    profile_fixture_put_tansy(fixture, show_stage_page(show_rules(&fixture->show).level));
    profile_fixture_wait(fixture, 2);
}

static void play_sea(const Content *content, ProfileFixtureOptions options, bool well)
{
    options.setup.stage = content_find(content, "sea");
    ProfileFixture *fixture = profile_fixture_open(content, options);
    Run *run = &profile_fixture_tableau(fixture)->run;
    if (well)
        take_page(fixture);
    run->applause += well ? options.setup.stage->par.applause : 0;
    run->hits_taken += well ? 0 : options.setup.stage->par.hits + 1;
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
}

static void a_worse_performance_takes_away_neither_stars_nor_page(void **state)
{
    int32_t sea = show_stage(*state, "sea");
    play_sea(*state, (ProfileFixtureOptions){0}, false);
    assert_int_equal(stored(*state, PROFILE_PLAYER).stages[sea].stars, 3);
    assert_false(stored(*state, PROFILE_PLAYER).stages[sea].page);
    play_sea(*state, (ProfileFixtureOptions){0}, true);
    play_sea(*state, (ProfileFixtureOptions){0}, false);
    Collection collection = stored(*state, PROFILE_PLAYER);
    assert_int_equal(collection.stages[sea].stars, 5);
    assert_int_equal(collection_stars(&collection), 5);
    assert_true(collection.stages[sea].page);
}

static void a_page_is_kept_though_the_stage_is_left_unfinished(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_stage(*state, "orchard");
    take_page(fixture);
    profile_fixture_close(fixture);
    assert_true(stored(*state, PROFILE_PLAYER).stages[0].page);
    assert_int_equal(stored(*state, PROFILE_PLAYER).stages[0].stars, 0);
}

static void the_understudy_shares_the_page_but_not_the_stars(void **state)
{
    play_sea(*state, (ProfileFixtureOptions){.seat = 1, .understudy = true}, true);
    StageCollection sea = stored(*state, PROFILE_PLAYER).stages[show_stage(*state, "sea")];
    assert_true(sea.page);
    assert_int_equal(sea.stars, 0);
}

static void developer_keys_spectators_and_autoplay_add_nothing_to_the_players(void **state)
{
    play_sea(*state, (ProfileFixtureOptions){.setup.dev = true}, true);
    play_sea(*state, (ProfileFixtureOptions){.seat = -1}, true);
    play_sea(*state, (ProfileFixtureOptions){.progress.owner = PROFILE_AUTOPLAY}, true);
    assert_false(home_has("collection.json"));
    assert_int_equal(stored(*state, PROFILE_AUTOPLAY).stages[show_stage(*state, "sea")].stars, 5);
}

static void one_stage_played_for_its_stars_leaves_the_saved_run_alone(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_stage(*state, "orchard");
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);
    SavedRun before = home_slot(*state, 1);
    assert_non_null(before.stage);
    play_sea(*state, (ProfileFixtureOptions){.setup.one_stage = true}, true);
    SavedRun after = home_slot(*state, 1);
    assert_ptr_equal(after.stage, before.stage);
    assert_memory_equal(&after.save_state, &before.save_state, sizeof before.save_state);
    assert_int_equal(stored(*state, PROFILE_PLAYER).stages[show_stage(*state, "sea")].stars, 5);
}

static void another_shows_stages_are_kept_and_damage_is_named(void **state)
{
    home_put("collection.json", "{\"version\": 1, \"stages\": {\"belfry\": {\"stars\": 4}}}");
    play_sea(*state, (ProfileFixtureOptions){0}, true);
    assert_says(home_text("collection.json").text, "belfry");
    home_put("collection.json", "{\"version\": 1, \"stages\": {\"sea\": {\"stars\": 6}}}");
    Collection collection;
    Error notice;
    assert_false(collection_load(*state, PROFILE_PLAYER, &collection, &notice));
    assert_says(notice.text, "stars");
    assert_true(home_has("collection.json.unread-1"));
}

static void a_bot_that_plays_tansy_here_finds_the_player_no_page_and_saves_no_run(void **state)
{
    ProfileFixture *fixture = profile_fixture_open(
        *state, (ProfileFixtureOptions){.setup.stage = content_find(*state, "orchard"), .seat = 1});
    fixture->session.occupants[0] = OCCUPANT_LOCAL_BOT;
    profile_fixture_reach_mark(fixture);
    take_page(fixture);
    profile_fixture_close(fixture);
    assert_false(home_has("collection.json"));
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        assert_null(home_slot(*state, slot).stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_star_is_won_at_its_par_and_lost_just_past_it),
        cmocka_unit_test(every_stage_of_the_show_hides_one_page_and_names_its_pars),
        AT_HOME(a_worse_performance_takes_away_neither_stars_nor_page),
        AT_HOME(a_page_is_kept_though_the_stage_is_left_unfinished),
        AT_HOME(the_understudy_shares_the_page_but_not_the_stars),
        AT_HOME(developer_keys_spectators_and_autoplay_add_nothing_to_the_players),
        AT_HOME(one_stage_played_for_its_stars_leaves_the_saved_run_alone),
        AT_HOME(another_shows_stages_are_kept_and_damage_is_named),
        AT_HOME(a_bot_that_plays_tansy_here_finds_the_player_no_page_and_saves_no_run),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
