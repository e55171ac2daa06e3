// Never write the files in kept/ again: they stand for those that players already have.
#include "home/profile_fixture.h"

#include "game/replay_verify.h"
#include "local/replay_report.h"
#include "profile/replay_list.h"

static SavedRun kept_save(const Content *content, const char *name)
{
    home_put_kept("save.json", name);
    Path before = home_text("save.json");
    SavedRun saved = home_slot(content, 1);
    assert_string_equal(home_text("save.json").text, before.text);
    assert_string_equal(saved.stage->name, "sea");
    return saved;
}

static void the_first_releases_save_is_the_first_slot(void **state)
{
    SaveState save_state = kept_save(*state, "save-1.json").bookmark;
    assert_int_equal(save_state.run.applause, 4210);
    assert_int_equal(save_state.run.tricks, 1 << TRICK_LONG_GLIDE | 1 << TRICK_OLD_HAND);
    assert_int_equal(save_state.run.items, 1 << ITEM_TIN_KEY);
    assert_int_equal(save_state.run_at_start.applause, 3900);
    assert_int_equal(save_state.condition.card, 0);
}

static void a_save_made_on_the_ferry_opens(void **state)
{
    SavedRun saved = kept_save(*state, "save-1-with-condition.json");
    ProfileFixture *fixture = profile_fixture_open(
        *state, (ProfileFixtureOptions){
                    .opening = {.stage = saved.stage, .resumed = true, .bookmark = saved.bookmark}});
    const Tableau *tableau = profile_fixture_tableau(fixture);
    assert_true(tableau->run.applause == 4805 && tableau->tansy.card == 11 && tableau->glove.cues == 4);
    assert_int_equal(tableau->decks[saved.stage->things[tableau->tansy.body.deck].slot].progress, 154);
    profile_fixture_close(fixture);
}

static void the_first_releases_bests_open_and_are_added_to(void **state)
{
    home_put_kept("bests.json", "bests-1.json");
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    Bests bests = home_bests(*state);
    assert_true(bests.won && bests.furthest_act == 3 && bests.acts[3].applause == 2500 &&
                bests.acts[0].ticks > 0);
}

static void bests_medals_and_the_shelf_open(void **state)
{
    home_put_kept("bests.json", "bests-1-with-replays.json");
    home_put_kept("medals.json", "medals-1.json");
    home_put_kept("replays/shelf.json", "shelf-1.json");
    home_put("replays/2026-12-25-145329-01.replay", "");
    Bests bests = home_bests(*state);
    assert_true(bests.show.applause == 11990 && bests.show.ticks == 29995);
    assert_int_equal(bests.acts[1].replays[BEST_FASTEST_UNINTERRUPTED].epoch, 3);
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.count, 12);
    assert_string_equal(medals.dates[MEDAL_STRICT_TIME], "2026-12-25");
    ReplayList shelf;
    replay_list_load(PROFILE_PLAYER, &shelf);
    assert_true(shelf.count == 1 && shelf.entries->shows_best &&
                shelf.entries->summary.outcome == OUTCOME_WON);
    replay_list_free(&shelf);
}

// Once the rules have changed, being watched is all that is asked of it.
static Tableau kept_replay(const Content *content, const char *name, double seconds)
{
    Error error = {""};
    ReplayPlayer *watch = replay_player_open(path_format(KEPT_DIR "/%s", name).text, content, &error);
    assert_string_equal(error.text, "");
    json_t *report = NULL;
    if (replay_player_replay(watch)->rules_version == RULES_VERSION &&
        !verify_replay(replay_player_replay(watch), &report, &error))
        fail_msg("%s", error.text);
    json_decref(report);
    Tableau tableau = replay_player_frame(watch, seconds, ROLE_HERO, &error)->tableau;
    replay_player_close(watch);
    return tableau;
}

static void replays_are_watched_and_verified(void **state)
{
    Tableau end = kept_replay(*state, "first-release.replay", 20);
    assert_true(end.tick == 1200 && fixed_to_pixels(end.tansy.body.at.x) == 5567 && end.run.possessions == 4);
    Tableau start = kept_replay(*state, "resumed.replay", 0.5);
    assert_true(start.run.applause == 4805 && start.tansy.card == 11);
}

static void a_replay_of_other_rules_is_watched_on_its_own_stage(void **state)
{
    Error error = {""};
    Replay *replay = replay_load(KEPT_DIR "/first-release.replay", *state, &error);
    replay->rules_version = RULES_VERSION + 1;
    // As if the Tableau had since lost a member.
    replay->column_words[offsetof(Tableau, run.possessions) / sizeof(int32_t)] = -1;
    ReplayPlayer *watch = replay_player_create(replay, &error);
    assert_ptr_not_equal(replay_player_frame(watch, 1, ROLE_HERO, &error)->rules.level,
                         content_find(*state, "sea"));
    json_t *report = replay_report(watch, 20);
    assert_int_equal(json_integer_value(json_object_get(report, "x")), 5567);
    assert_int_equal(json_integer_value(json_object_get(report, "possessions")), 0);
    assert_non_null(json_object_get(report, "state_hash"));
    json_decref(report);
    replay_player_close(watch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_first_releases_save_is_the_first_slot),
        AT_HOME(a_save_made_on_the_ferry_opens),
        AT_HOME(the_first_releases_bests_open_and_are_added_to),
        AT_HOME(bests_medals_and_the_shelf_open),
        AT_HOME(replays_are_watched_and_verified),
        AT_HOME(a_replay_of_other_rules_is_watched_on_its_own_stage),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
