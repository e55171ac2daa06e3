// Stages that only the server has.
#include "checks.h"

#include "game/replay_verify.h"
#include "harness/raw_client.h"
#include "net/stage_transfer.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <zstd.h>

// The first act with one tile gone (another for each variant), and `padding` bytes of white space after it
// that do not compress well.
static Level *custom_stage(const Content *content, const char *name, int variant, size_t padding)
{
    const Blob *source = &content->playlist.acts[0]->source;
    json_t *map = json_loadb(source->bytes, source->size, 0, NULL);
    json_t *tiles = NULL;
    for (size_t layer = 0; !tiles; layer++)
        tiles = json_object_get(json_array_get(json_object_get(map, "layers"), layer), "data");
    size_t solid = json_array_size(tiles);
    for (int skipped = 0; skipped <= variant;)
        skipped += json_integer_value(json_array_get(tiles, --solid)) != 0;
    json_array_set_new(tiles, solid, json_integer(0));
    size_t size = json_dumpb(map, NULL, 0, JSON_COMPACT);
    char *text = calloc(size + padding + 1, 1);
    json_dumpb(map, text, size, JSON_COMPACT);
    Random random = {1};
    for (size_t i = 0; i < padding; i++)
        text[size + i] = " \t\r\n"[random_below(&random, 4)];
    Error error = {""};
    Level *level = level_parse(name, text, size + padding, &content->cast, &error);
    assert_string_equal(error.text, "");
    free(text);
    json_decref(map);
    return level;
}

static void note_progress(NetFixture *net)
{
    float share = 0;
    if (net_client_fetching(net->players[0].client, &share) && share > 0.2F && share < 0.8F)
        ++*(int *)net->data;
}

static void a_stage_is_fetched_by_whoever_lacks_it_or_has_another_version(void **state)
{
    Error error = {""};
    Content *offered = content_fork(*state, NULL, &error);
    Content *outdated = content_fork(*state, NULL, &error);
    assert_true(content_add_stage(offered, custom_stage(offered, "moor", 0, 300000), &error));
    assert_true(content_add_stage(outdated, custom_stage(outdated, "moor", 1, 0), &error));
    const Level *own = content_find(outdated, "moor");
    NetFixture *net = net_fixture_open((HostOptions){.content = offered, .max_rooms = 1});
    int halfway = 0;
    net->data = &halfway;
    net->after_tick = note_progress;
    TestPlayer *players[] = {
        net_fixture_await_join(
            net, net_fixture_join_with(net, *state, (JoinOptions){.stage_name = "moor"}, BAD_NETWORK)),
        net_fixture_await_join(
            net,
            net_fixture_join_with(net, outdated, join_options_for(outdated, SEAT_CHOICE_UNDERSTUDY, "moor"),
                                  BAD_NETWORK))};
    net_fixture_rebind(players[0]);
    net_fixture_run(net, SECONDS(9));
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_int_equal(net_client_state(players[i]->client), NET_CLIENT_PLAYING);
        const Level *played = players[i]->frame->rules.level;
        assert_int_equal(played->hash, content_find(offered, "moor")->hash);
        assert_ptr_not_equal(played, content_find(offered, "moor"));
    }
    assert_int_equal(net_fixture_server_state(net)->match.phase, PHASE_PLAY);
    assert_true(halfway > 0 && content_find(outdated, "moor") == own && !content_find(*state, "moor"));
    assert_int_equal(host_stats(net->host).stages_sent, 2);
    net_fixture_close(net);
    content_destroy(offered);
    content_destroy(outdated);
}

static void a_fetch_goes_on_after_each_change_of_source_port(void **state)
{
    Content *offered = content_fork(*state, NULL, &(Error){""});
    assert_true(content_add_stage(offered, custom_stage(offered, "moor", 0, 300000), &(Error){""}));
    for (int unlisted = 0; unlisted < 2; unlisted++) {
        NetFixture *net = net_fixture_open((HostOptions){.content = offered, .max_rooms = 1});
        JoinOptions options = {.seat = SEAT_CHOICE_HERO, .stage_name = "moor", .unlisted = unlisted};
        TestPlayer *player = net_fixture_join_with(net, *state, options, BAD_NETWORK);
        int32_t changes = 0;
        for (const Link *dead = NULL; net_client_state(player->client) == NET_CLIENT_JOINING;) {
            float share = 0;
            if (changes < 3 && player->link != dead && net_client_fetching(player->client, &share) &&
                share > 0.3F && share < 0.9F) {
                dead = player->link;
                net_fixture_rebind(player);
                changes++;
            }
            net_fixture_run(net, MILLISECONDS(10));
        }
        assert_string_equal(net_client_error_message(player->client), "");
        assert_int_equal(changes, 3);
        assert_int_equal(net_client_frame(player->client)->rules.level->hash,
                         content_find(offered, "moor")->hash);
        assert_int_equal(host_stats(net->host).rooms_opened, 1);
        net_fixture_close(net);
    }
    content_destroy(offered);
}

static void a_stage_that_is_not_as_announced_or_too_big_is_refused(void **state)
{
    Content *offered = content_fork(*state, NULL, &(Error){""});
    Level *stage = custom_stage(offered, "moor", 0, 0);
    assert_true(content_add_stage(offered, stage, &(Error){""}));
    stage->hash++;
    NetFixture *net = net_fixture_open((HostOptions){.content = offered, .max_rooms = 2});
    JoinOptions request = {.stage_name = "moor"};
    TestPlayer *player =
        net_fixture_await_join(net, net_fixture_join_with(net, *state, request, PERFECT_NETWORK));
    assert_says(net_client_error_message(player->client), "not the stage that was announced");

    blob_free(&stage->source);
    stage->source = (Blob){calloc(STAGE_SOURCE_LIMIT + 1, 1), STAGE_SOURCE_LIMIT + 1};
    net_fixture_restart(net);
    player = net_fixture_await_join(net, net_fixture_join_with(net, *state, request, PERFECT_NETWORK));
    assert_says(net_client_error_message(player->client), "too big to fetch");

    Link *greedy = raw_client_join(net, join_for(*state, SEAT_CHOICE_HERO, "pit"));
    Packet packet;
    fetch_write(&packet, 0, ACT_REHEARSAL);
    for (int twice = 0; twice < 2; twice++)
        packet_send(&packet, greedy, 0, RELIABLE);
    net_fixture_run(net, MILLISECONDS(50));
    assert_int_equal(raw_client_read_disconnect(greedy).cause, DISCONNECT_MALFORMED);
    net_fixture_close(net);
    content_destroy(offered);
}

// That is more than one Welcome packet holds.
static void a_show_with_the_most_acts_is_fetched_played_and_recorded(void **state)
{
    Error error = {""};
    Content *offered = content_fork(*state, NULL, &error);
    for (int act = 0; act < ACT_CAP; act++) {
        Level *stage = custom_stage(*state, path_format("%0*d", NAME_SIZE - 1, act).text, act, 0);
        assert_true(content_add_stage(offered, stage, &error));
        offered->playlist.acts[act] = stage;
    }
    offered->playlist.act_count = ACT_CAP;
    const Level *last = offered->playlist.acts[ACT_CAP - 1];
    Path folder = scratch_create();
    Path path = path_format("%s/long.replay", folder.text);
    NetFixture *net = net_fixture_open((HostOptions){.content = offered, .max_rooms = 1});
    JoinOptions options = {.stage_name = last->name, .record_path = path.text};
    TestPlayer *hero =
        net_fixture_await_join(net, net_fixture_join_with(net, *state, options, PERFECT_NETWORK));
    net_fixture_run(net, SECONDS(2));
    assert_string_equal(net_client_error_message(hero->client), "");
    assert_int_equal(hero->frame->tableau.match.act, ACT_CAP - 1);
    assert_int_equal(hero->frame->rules.level->hash, last->hash);
    assert_int_equal(host_stats(net->host).stages_sent, ACT_CAP);
    net_fixture_close(net);

    Replay *replay = replay_load(path.text, NULL, &error);
    json_t *report = NULL;
    assert_true(replay && verify_replay(replay, &report, &error));
    assert_string_equal(report_string(report, "stage"), last->name);
    json_decref(report);
    replay_destroy(replay);
    scratch_remove(&folder);
    content_destroy(offered);
}

static void request_pieces(NetFixture *net, Link *client, CompressedStage *stage)
{
    Packet packet;
    fetch_write(&packet, 0, 0);
    packet_send(&packet, client, 0, RELIABLE);
    net_fixture_run(net, MILLISECONDS(50));
    for (LinkEvent event; client->next(client, &event);) {
        BitReader in = reader_on(event.bytes, event.size);
        assert_int_equal(event.kind, LINK_PACKET);
        if (packet_kind(&in) == SERVER_PIECE)
            assert_true(piece_read(&in, stage));
    }
}

// The server cannot tell that the first connection is dead, and the client repeats its Join unchanged.
static void a_client_whose_port_changes_during_a_fetch_keeps_its_seat_and_gets_the_stage(void **state)
{
    Content *offered = content_fork(*state, NULL, &(Error){""});
    Level *moor = custom_stage(offered, "moor", 0, 200000);
    assert_true(content_add_stage(offered, moor, &(Error){""}));
    for (int unlisted = 0; unlisted < 2; unlisted++) {
        NetFixture *net = net_fixture_open((HostOptions){.content = offered, .max_rooms = 1});
        Join join = join_for(offered, SEAT_CHOICE_HERO, "moor");
        join.unlisted = unlisted;
        CompressedStage stage = {0};
        request_pieces(net, raw_client_join(net, join), &stage);
        assert_in_range(stage.transferred, 1, stage.size - 1);
        compressed_stage_free(&stage);

        Link *again = raw_client_join(net, join);
        for (int fetches = 0; fetches < 20 && (!stage.bytes || stage.transferred < stage.size); fetches++)
            request_pieces(net, again, &stage);
        Blob source;
        assert_true(compressed_stage_decompress(&stage, &source));
        assert_string_equal(source.bytes, moor->source.bytes);
        HostStats stats = host_stats(net->host);
        assert_true(stats.rooms == 1 && stats.players == 1 && stats.connections == 1 && stats.resumes == 1);
        blob_free(&source);
        compressed_stage_free(&stage);
        net_fixture_close(net);
    }
    content_destroy(offered);
}

static void a_small_download_that_would_decompress_past_the_limit_is_refused(void **unused)
{
    (void)unused;
    char *zeros = calloc(STAGE_SOURCE_LIMIT + 1, 1);
    uint8_t packed[2 * PIECE_SIZE];
    for (size_t size = STAGE_SOURCE_LIMIT; size <= STAGE_SOURCE_LIMIT + 1; size++) {
        CompressedStage compressed = {.bytes = packed,
                                      .size = ZSTD_compress(packed, sizeof packed, zeros, size, 1)};
        assert_false(ZSTD_isError(compressed.size));
        Blob source;
        assert_int_equal(compressed_stage_decompress(&compressed, &source), size == STAGE_SOURCE_LIMIT);
        blob_free(&source);
    }
    free(zeros);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_fetched_by_whoever_lacks_it_or_has_another_version),
        cmocka_unit_test(a_fetch_goes_on_after_each_change_of_source_port),
        cmocka_unit_test(a_stage_that_is_not_as_announced_or_too_big_is_refused),
        cmocka_unit_test(a_show_with_the_most_acts_is_fetched_played_and_recorded),
        cmocka_unit_test(a_client_whose_port_changes_during_a_fetch_keeps_its_seat_and_gets_the_stage),
        cmocka_unit_test(a_small_download_that_would_decompress_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
