// Saves, best results and replays with as many acts and actor types as the rules allow.
#include "home/profile_fixture.h"

#include "base/json_document.h"
#include "replay/replay.h"
#include "replay/replay_writer.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <unistd.h>

enum { LAST_ACT = ACT_CAP - 1, LAST_TYPE = ACTOR_TYPE_CAP - 1 };

static void link_shipped(const Path *share, const char *name, const char *shipped)
{
    assert_int_equal(symlink(path_shipped(shipped).text, path_format("%s/%s", share->text, name).text), 0);
}

static void write_data(const Path *share, const char *name, json_t *root)
{
    assert_true(document_save(path_format("%s/data/%s", share->text, name).text, root, &(Error){""}));
    json_decref(root);
}

static int load_largest_content(void **state)
{
    Path share = scratch_create();
    Error error = {""};
    assert_true(folder_make(path_format("%s/data", share.text).text, &error));
    assert_true(folder_make(path_format("%s/levels", share.text).text, &error));
    link_shipped(&share, "art", "art");
    link_shipped(&share, "data/tuning.json", "data/tuning.json");
    link_shipped(&share, "levels/rehearsal.tmj", "levels/rehearsal.tmj");
    json_t *acts = json_array();
    for (int32_t act = 0; act < ACT_CAP; act++) {
        link_shipped(&share, path_format("levels/act-%d.tmj", act).text, "levels/orchard.tmj");
        json_array_append_new(acts, json_sprintf("act-%d", act));
    }
    write_data(&share, "show.json",
               json_pack("{si so ss}", "version", 1, "acts", acts, "rehearsal", "rehearsal"));
    json_t *cast = document_load(path_shipped("data/cast.json").text, &error);
    json_t *types = json_object_get(cast, "parts");
    for (size_t type = json_object_size(types); type < ACTOR_TYPE_CAP; type++)
        json_object_set(types, path_format("type-%zu", type).text, json_object_get(types, "clacker"));
    write_data(&share, "cast.json", cast);

    setenv("PAPER_MATINEE_SHARE", share.text, 1);
    *state = content_load(&error);
    unsetenv("PAPER_MATINEE_SHARE");
    scratch_remove(&share);
    assert_string_equal(error.text, "");
    return 0;
}

static void the_last_act_is_saved_resumed_and_has_its_own_best(void **state)
{
    const Content *content = *state;
    ProfileFixture *fixture = profile_fixture_open_act(content, LAST_ACT);
    profile_fixture_tableau(fixture)->run.applause = 70;
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);
    SavedRun saved = home_slot(content, 1);
    assert_ptr_equal(saved.stage, content->playlist.acts[LAST_ACT]);

    fixture = profile_fixture_open(content, profile_fixture_resuming(&saved));
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    Bests bests = home_bests(content);
    assert_true(bests.won && bests.furthest_act == LAST_ACT);
    assert_true(bests.acts[LAST_ACT].applause == 70 && bests.acts[LAST_ACT - 1].ticks == 0);
}

static void a_replay_holds_the_last_act_the_rehearsal_and_the_last_actor_type(void **state)
{
    const Content *content = *state;
    ProfileFixture *fixture = profile_fixture_open_act(content, LAST_ACT);
    Tableau recorded[2] = {*profile_fixture_tableau(fixture)};
    profile_fixture_close(fixture);
    recorded[0].actors[0] = (Actor){.id = 1, .type = LAST_TYPE};
    recorded[1].match = (MatchState){.act = ACT_REHEARSAL, .clock = recorded[0].match.clock + 2};
    Path path = path_player_data("largest.replay");
    Error error = {""};
    ReplayWriter *writer = replay_writer_open(path.text, content, &content->playlist, &error);
    for (int at = 0; at < COUNT_OF(recorded); at++)
        replay_writer_add_tableau(writer, &recorded[at]);
    assert_true(replay_writer_close(writer, &error));

    Replay *replay = replay_load(path.text, NULL, &error);
    assert_string_equal(error.text, "");
    assert_int_equal(replay->playlist.act_count, ACT_CAP);
    assert_int_equal(replay->content->cast.count, ACTOR_TYPE_CAP);
    static Schema schema;
    static TrackBlock block;
    schema_build(&schema, NULL);
    assert_true(replay_read_block(replay, &schema, 0, &block));
    assert_memory_equal(block.frames, recorded, sizeof recorded);
    replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_last_act_is_saved_resumed_and_has_its_own_best),
        AT_HOME(a_replay_holds_the_last_act_the_rehearsal_and_the_last_actor_type),
    };
    return cmocka_run_group_tests(tests, load_largest_content, content_tear_down);
}
