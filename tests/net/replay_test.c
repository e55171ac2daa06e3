// Replays: run again, watched, damaged, and kept from an earlier release.
#include "checks.h"

#include "client/net/replay_player.h"
#include "game/replay_verify.h"
#include "local/offline_room.h"
#include "support/scratch.h"
#include "udp/udp_dialer.h"

#include <stdlib.h>

enum { SHOW_TICKS = 12 * TICKS_PER_SECOND + 7 };

typedef struct {
    Path folder, path;
    json_t *report;
    Tableau at_four_seconds;
    int32_t events;
} Recording;

static Recording *record_offline(const Content *content)
{
    Recording *made = test_calloc(1, sizeof *made);
    made->folder = scratch_create();
    made->path = path_format("%s/show.replay", made->folder.text);
    OfflineRoomOptions options = {{.stage = content_find(content, "orchard")}, 5, true, made->path.text};
    Error error = {""};
    OfflineRoom *offline = offline_room_open(content, &options, &error);
    Random random = {1};
    Intent intents[SEAT_COUNT] = {0};
    for (int tick = 1; tick <= SHOW_TICKS; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            intents[seat] = random_intent(&random, intents[seat]);
        offline_room_step(offline, intents[0], intents[1]);
        if (tick == 4 * TICKS_PER_SECOND)
            made->at_four_seconds = *offline_room_tableau(offline);
    }
    made->report = offline_room_report(offline);
    made->events = offline_room_tableau(offline)->events.count;
    assert_true(offline_room_close(offline, &error));
    return made;
}

static void discard(Recording *recording)
{
    json_decref(recording->report);
    scratch_remove(&recording->folder);
    test_free(recording);
}

static Replay *load(const char *path)
{
    Error error = {""};
    Replay *replay = replay_load(path, NULL, &error);
    assert_string_equal(error.text, "");
    return replay;
}

// Destroys it.
static Error fault_of(Replay *replay)
{
    Error error = {""};
    json_t *report = NULL;
    bool faithful = verify_replay(replay, &report, &error);
    assert_int_equal(faithful, error.text[0] == '\0');
    json_decref(report);
    replay_destroy(replay);
    return error;
}

static void a_replay_runs_again_to_the_same_report(void **state)
{
    Recording *recording = record_offline(*state);
    Replay *replay = load(recording->path.text);
    json_t *report = NULL;
    assert_true(verify_replay(replay, &report, &(Error){""}));
    assert_true(json_equal(report, recording->report));
    assert_int_equal(report_integer(report, "ticks"), SHOW_TICKS);
    assert_int_equal(strlen(report_string(report, "state_hash")), 16);
    json_decref(report);
    replay_destroy(replay);
    discard(recording);
}

static void the_first_second_that_diverges_is_named(void **state)
{
    Recording *recording = record_offline(*state);
    Replay *replay = load(recording->path.text);
    JournalInputs run;
    assert_true(journal_read_inputs(replay->pages[3].bytes, replay->pages[3].size, &run));
    for (int32_t i = 0; i < run.count; i++)
        run.ticks[i].intents[0].held ^= BUTTON_LEFT | BUTTON_RIGHT;
    JournalPage forged;
    journal_write_inputs(&forged, &run);
    replay->pages[3] = (ReplayChunk){forged.bytes, forged.size};
    assert_says(fault_of(replay).text, "diverges in second 3");

    replay = load(recording->path.text);
    replay->rules_version++;
    assert_says(fault_of(replay).text, "can only be watched");
    discard(recording);
}

static void watching_shows_the_same_stage_and_each_event_once(void **state)
{
    Recording *recording = record_offline(*state);
    Error error = {""};
    ReplayPlayer *player = replay_player_open(recording->path.text, *state, &error);
    assert_float_equal(replay_player_duration_seconds(player), SHOW_TICKS / 60.0, 0.001);
    int32_t events = 0;
    for (int frame = 0; frame < 13 * 144; frame++)
        events += replay_player_frame(player, frame / 144.0, ROLE_HERO, &error)->event_count;
    assert_int_equal(events, recording->events);
    const Frame *sought = replay_player_frame(player, 4, ROLE_UNDERSTUDY, &error);
    assert_memory_equal(&sought->tableau, &recording->at_four_seconds, sizeof(Tableau));
    assert_int_equal(sought->event_count, 0);
    replay_player_close(player);
    discard(recording);
}

static void no_damaged_replay_passes_and_one_cut_short_can_still_be_watched(void **state)
{
    Recording *recording = record_offline(*state);
    Blob file;
    Error error = {""};
    assert_true(file_read(recording->path.text, 1 << 20, &file, &error));
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        char *byte = &file.bytes[round < 20 ? round : random_below(&random, (int32_t)file.size)];
        *byte = (char)~*byte;
        Replay *replay = replay_parse("broken", &file, NULL, &error);
        assert_string_not_equal(replay ? fault_of(replay).text : error.text, "");
        *byte = (char)~*byte;
    }
    assert_true(file_write(recording->path.text, file.bytes, file.size - 100, &error));
    assert_says(fault_of(load(recording->path.text)).text, "cut short");
    ReplayPlayer *player = replay_player_open(recording->path.text, *state, &error);
    assert_true(replay_player_duration_seconds(player) > 9);
    replay_player_close(player);
    blob_free(&file);
    discard(recording);
}

static void junk_in_a_track_stays_in_bounds(void **state)
{
    Recording *recording = record_offline(*state);
    Replay *replay = load(recording->path.text);
    TrackBlock *block = test_malloc(sizeof *block);
    Schema schema;
    schema_build(&schema, NULL);
    Random random = {3};
    int32_t refused = 0;
    for (int round = 0; round < 200; round++) {
        uint8_t *byte = &replay->blocks->bytes[random_below(&random, (int32_t)replay->blocks->size)];
        uint8_t honest = *byte;
        *byte = (uint8_t)random_next(&random);
        refused += !replay_read_block(replay, &schema, 0, block);
        *byte = honest;
    }
    assert_in_range(refused, 20, 199);
    test_free(block);
    replay_destroy(replay);
    discard(recording);
}

static void a_joined_client_records_the_whole_show_unless_it_comes_very_late(void **state)
{
    Path folder = scratch_create();
    Path paths[2] = {path_format("%s/early.replay", folder.text), path_format("%s/late.replay", folder.text)};
    NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1});
    TestPlayer *hero =
        net_fixture_join(net, join_options_for(*state, SEAT_CHOICE_HERO, "orchard"), BAD_NETWORK);
    net_fixture_mash_keys(net, hero);
    for (int late = 0; late < 2; late++) {
        net_fixture_run(net, SECONDS(6));
        if (late)
            journal_tail_skip(&net_fixture_room(net)->tail);
        net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE, .record_path = paths[late].text},
                         BAD_NETWORK);
    }
    net_fixture_run(net, SECONDS(3));
    net_fixture_close(net);

    Replay *early = load(paths[0].text);
    assert_true(early->page_count > 13);
    assert_string_equal(fault_of(early).text, "");
    assert_says(fault_of(load(paths[1].text)).text, "can only be watched");
    ReplayPlayer *player = replay_player_open(paths[1].text, *state, &(Error){""});
    assert_true(replay_player_duration_seconds(player) > 2);
    replay_player_close(player);
    scratch_remove(&folder);
}

static void a_replay_that_cannot_be_written_is_named(void **state)
{
    Error error = {""};
    assert_null(net_client_join(*state, "127.0.0.1:9", UDP_DIALER,
                                &(JoinOptions){.record_path = "/no/such/folder/a"}, &error));
    assert_says(error.text, "/no/such/folder/a: No such file");
    assert_null(offline_room_open(*state, &(OfflineRoomOptions){.record_path = "/dev/full"}, &error));
    assert_says(error.text, "No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_runs_again_to_the_same_report),
        cmocka_unit_test(the_first_second_that_diverges_is_named),
        cmocka_unit_test(watching_shows_the_same_stage_and_each_event_once),
        cmocka_unit_test(no_damaged_replay_passes_and_one_cut_short_can_still_be_watched),
        cmocka_unit_test(junk_in_a_track_stays_in_bounds),
        cmocka_unit_test(a_joined_client_records_the_whole_show_unless_it_comes_very_late),
        cmocka_unit_test(a_replay_that_cannot_be_written_is_named),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
