// Players who bring their own stages to a server.
#include "checks.h"

#include "base/disk.h"
#include "client/net/net_lobby.h"
#include "harness/raw_client.h"
#include "host/uploads.h"
#include "support/scratch.h"
#include "support/stage_maker.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <zstd.h>

typedef struct {
    const Content *shipped;
    Content *own; // the maker's
    NetFixture *net;
} Evening;

static int set_up(void **state)
{
    Evening *evening = calloc(1, sizeof *evening);
    *evening = (Evening){.shipped = *state, .own = content_fork(*state, NULL, &(Error){0})};
    *state = evening;
    // A thread would not keep to the simulated clock.
    return setenv("PAPER_MATINEE_THREADS", "0", true);
}

static int tear_down(void **state)
{
    Evening *evening = *state;
    if (evening->net)
        net_fixture_close(evening->net);
    content_destroy(evening->own);
    free(evening);
    return 0;
}

static NetFixture *open_server(Evening *evening, HostOptions options)
{
    options.content = evening->shipped;
    options.max_rooms = 8;
    evening->net = net_fixture_open(options);
    evening->net->next_ip = htonl(0xC6336401); // 198.51.100.1, since loopback has no limits
    return evening->net;
}

// Takes the map.
static const Level *add_stage(Evening *evening, const char *name, json_t *map)
{
    Level *level = level_from_document(name, map, &evening->own->cast, NULL, &(Error){0});
    assert_true(level && content_add_stage(evening->own, level, &(Error){0}));
    json_decref(map);
    return level;
}

static const Level *make_stage(Evening *evening, const char *name, const char *title, int32_t width)
{
    json_t *map = stage_document_blank(width, 18);
    maker_set_property(map, "title", json_string(title));
    maker_set_property(map, "author", json_string("Ada"));
    return add_stage(evening, name, map);
}

// Random tiles, so that it takes several batches of pieces.
static const Level *make_large_stage(Evening *evening, int32_t width)
{
    static const Tile TILES[] = {TILE_EMPTY, TILE_VEIL, TILE_DROP};
    json_t *map = stage_document_blank(width, 200);
    Random random = {1};
    for (int32_t at = 0; at < width * 190; at++)
        maker_paint(map, (Box){at % width, at / width, at % width + 1, at / width + 1},
                    TILES[random_below(&random, COUNT_OF(TILES))]);
    return add_stage(evening, "large", map);
}

static TestPlayer *join_with_stage(Evening *evening, const char *room, const Level *stage)
{
    JoinOptions options = {.room = room, .setup.stage = stage};
    return net_fixture_await_join(
        evening->net, net_fixture_join_with(evening->net, evening->own, options, PERFECT_NETWORK));
}

static TestPlayer *join_lobby(Evening *evening, SeatChoice seat)
{
    JoinOptions options = {.seat = seat, .in_lobby = true};
    return net_fixture_await_join(evening->net, net_fixture_join(evening->net, options, BAD_NETWORK));
}

// The refusal, or "".
static const char *bring(Evening *evening, const TestPlayer *player, const Level *stage)
{
    const StageUploader *uploader = net_client_uploader(player->client);
    assert_true(net_client_bring_stage(player->client, stage, &(Error){0}));
    while (uploader->phase == UPLOADER_SENDING)
        net_fixture_run(evening->net, MILLISECONDS(20));
    return uploader->refusal.text;
}

static void expect_playing(const TestPlayer *player, const Level *stage)
{
    assert_string_equal(net_client_error_message(player->client), "");
    assert_int_equal(net_client_state(player->client), NET_CLIENT_PLAYING);
    const Level *played = net_client_frame(player->client)->rules.level;
    assert_int_equal(played->hash, stage->hash);
    assert_string_equal(stage_title(played), stage_title(stage));
}

static void a_join_brings_its_stage_over_a_bad_line_and_a_friend_fetches_it(void **state)
{
    Evening *evening = *state;
    NetFixture *net = open_server(evening, (HostOptions){.max_brought_rooms = 1});
    const Level *stage = make_large_stage(evening, 400);
    TestPlayer *maker = net_fixture_await_join(
        net, net_fixture_join_with(net, evening->own, (JoinOptions){.setup.stage = stage}, BAD_NETWORK));
    TestPlayer *friend = join_lobby(evening, SEAT_CHOICE_UNDERSTUDY);
    expect_playing(maker, stage);
    expect_playing(friend, stage);
    assert_true(net_fixture_room(net)->brought.stages[0].compressed.size >
                (size_t)PIECES_PER_FETCH * PIECE_SIZE);
    assert_int_equal(host_stats(net->host).stages_sent, 1);

    net_fixture_restart(net);
    net_fixture_run(net, SECONDS(20));
    expect_playing(maker, stage);
    expect_playing(friend, stage);
    net_fixture_leave(maker);
    net_fixture_leave(friend);
    net_fixture_run(net, SECONDS(2));
    assert_int_equal(host_stats(net->host).brought_rooms, 0);
}

static void each_edit_is_played_with_no_reconnection(void **state)
{
    Evening *evening = *state;
    NetFixture *net = open_server(evening, (HostOptions){.max_brought_rooms = 1});
    TestPlayer *players[] = {join_lobby(evening, SEAT_CHOICE_HERO),
                             join_lobby(evening, SEAT_CHOICE_UNDERSTUDY)};
    // The second edit leaves the hash alone.
    const Level *edits[] = {
        make_stage(evening, "moor", "The Moor", 40), make_stage(evening, "moor", "The Moor", 50),
        make_stage(evening, "moor", "The Heath", 50), make_stage(evening, "moor", "The Moor", 40)};
    for (int edit = 0; edit < COUNT_OF(edits); edit++) {
        const TestPlayer *maker = players[edit % 2];
        assert_string_equal(bring(evening, maker, edits[edit]), "");
        net_client_choose(maker->client, &(RoomSetup){0}, &net_client_uploader(maker->client)->id);
        net_fixture_run(net, SECONDS(2));
        const StageLabel *label = &net_client_lobby(players[1 - edit % 2]->client)->choice.stage;
        assert_string_equal(label->title, stage_title(edits[edit]));
        assert_string_equal(label->author, "Ada");
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            net_client_set_ready(players[seat]->client, true);
        net_fixture_run(net, SECONDS(4));
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            expect_playing(players[seat], edits[edit]);
            net_client_propose(players[seat]->client, PROPOSAL_ABANDON);
        }
        net_fixture_run(net, SECONDS(2));
    }
    assert_true(host_stats(net->host).joins == 2 && host_stats(net->host).resumes == 0);
}

static void a_join_puts_its_stage_forward_in_a_lobby(void **state)
{
    Evening *evening = *state;
    open_server(evening, (HostOptions){.max_brought_rooms = 1});
    TestPlayer *friend = join_lobby(evening, SEAT_CHOICE_UNDERSTUDY);
    join_with_stage(evening, NULL, make_stage(evening, "moor", "The Moor", 40));
    net_fixture_run(evening->net, SECONDS(2));
    assert_string_equal(net_client_lobby(friend->client)->choice.stage.title, "The Moor");
}

static void a_stage_belongs_to_its_room_and_hides_none_of_the_servers(void **state)
{
    Evening *evening = *state;
    NetFixture *net = open_server(evening, (HostOptions){.max_brought_rooms = 2});
    const Level *forged = make_stage(evening, "orchard", "Not the Orchard", 40);
    expect_playing(join_with_stage(evening, "a", forged), forged);
    const Level *moor = make_stage(evening, "moor", "The Moor", 41);
    expect_playing(join_with_stage(evening, "b", moor), moor);
    JoinOptions by_name = {.room = "c", .stage_name = "orchard"};
    expect_playing(net_fixture_await_join(net, net_fixture_join(net, by_name, PERFECT_NETWORK)),
                   content_find(evening->shipped, "orchard"));

    TestPlayer *stranger = join_lobby(evening, SEAT_CHOICE_HERO);
    StageId secret = stage_id(host_room(net->host, 1)->brought.stages[0].level);
    net_client_choose(stranger->client, &(RoomSetup){0}, &secret);
    net_fixture_run(net, SECONDS(2));
    assert_string_equal(net_client_lobby(stranger->client)->choice.stage.id.name, "");
    const StageOffer *offer = net_client_stage_offer(stranger->client);
    assert_int_equal(offer->count, evening->shipped->stage_count - 1);
}

static bool count_file(const char *path, const char *name, void *count)
{
    (void)path, (void)name;
    return ++*(int *)count;
}

static void it_runs_no_scene_and_is_not_recorded(void **state)
{
    Evening *evening = *state;
    Path folder = scratch_create();
    NetFixture *net =
        open_server(evening, (HostOptions){.max_brought_rooms = 1, .record_folder = folder.text});
    json_t *map = stage_document_blank(40, 18);
    maker_set_property(map, "scene", json_string(evening->shipped->playlist.acts[0]->scene));
    JoinOptions options = {.setup = {.stage = add_stage(evening, "moor", map), .with_scene = true}};
    assert_string_not_equal(options.setup.stage->scene, "");
    net_fixture_await_join(net, net_fixture_join_with(net, evening->own, options, PERFECT_NETWORK));
    assert_int_equal(net_fixture_server_state(net)->match.phase, PHASE_PLAY);
    join_with_stage(evening, "other", evening->shipped->playlist.acts[0]);
    net_fixture_run(net, SECONDS(2));
    assert_true(host_close(net->host, &(Error){0}));
    int files = 0;
    assert_true(folder_walk(folder.text, count_file, &files, &(Error){0}));
    assert_int_equal(files, 1);
    scratch_remove(&folder);
}

static void an_operator_can_forbid_it(void **state)
{
    Evening *evening = *state;
    open_server(evening, (HostOptions){.max_brought_rooms = 0});
    const Level *stage = make_stage(evening, "moor", "The Moor", 40);
    assert_says(net_client_error_message(join_with_stage(evening, "a", stage)->client),
                "does not let players bring");
    TestPlayer *player = join_lobby(evening, SEAT_CHOICE_HERO);
    assert_says(bring(evening, player, stage), "does not let players bring");
    assert_int_equal(net_client_state(player->client), NET_CLIENT_IN_LOBBY);
}

static void only_a_player_may_and_only_within_the_limits_unless_hosting(void **state)
{
    Evening *evening = *state;
    Ticket own = ticket_make();
    NetFixture *net = open_server(
        evening, (HostOptions){.max_brought_rooms = 1, .listen_server = true, .own_ticket = &own});
    TestPlayer *host = net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.in_lobby = true, .ticket = &own}, PERFECT_NETWORK));
    TestPlayer *guest = join_lobby(evening, SEAT_CHOICE_UNDERSTUDY);
    const Level *large = make_large_stage(evening, 401);
    assert_says(bring(evening, join_lobby(evening, SEAT_CHOICE_AUDIENCE), large), "Only a player");
    assert_says(bring(evening, guest, large), "over 80000 tiles");
    assert_string_equal(bring(evening, host, large), "");

    json_t *map = stage_document_blank(40, 18);
    maker_set_property(map, "set", json_string("no-such-scenery"));
    assert_says(bring(evening, guest, add_stage(evening, "odd", map)), "could not be read");
    assert_int_equal(net_client_state(guest->client), NET_CLIENT_IN_LOBBY);
}

static const char *refusal_of_room(Evening *evening, int32_t number)
{
    const Level *stage = make_stage(evening, "moor", "The Moor", 40 + number);
    return net_client_error_message(join_with_stage(evening, path_format("%d", number).text, stage)->client);
}

static void rooms_are_limited_for_each_address_and_in_all(void **state)
{
    Evening *evening = *state;
    NetFixture *net = open_server(evening, (HostOptions){.max_brought_rooms = BROUGHT_ROOMS_PER_ADDRESS + 1});
    for (int32_t room = 0; room < BROUGHT_ROOMS_PER_ADDRESS; room++)
        assert_string_equal(refusal_of_room(evening, room), "");
    assert_says(refusal_of_room(evening, 10), "from your address");
    net->next_ip = htonl(0xC6336402);
    assert_string_equal(refusal_of_room(evening, 11), "");
    assert_says(refusal_of_room(evening, 12), "no space");
    net_fixture_leave(&net->players[0]);
    net_fixture_run(net, SECONDS(1));
    assert_string_equal(refusal_of_room(evening, 13), "");
}

static void an_address_must_pause_between_uploads(void **state)
{
    Evening *evening = *state;
    NetFixture *net = open_server(evening, (HostOptions){.max_brought_rooms = 1});
    TestPlayer *player =
        net_fixture_await_join(net, net_fixture_join(net, (JoinOptions){.in_lobby = true}, PERFECT_NETWORK));
    const Level *stage = make_stage(evening, "moor", "The Moor", 40);
    for (int upload = 0; upload < UPLOAD_BURST; upload++)
        assert_string_equal(bring(evening, player, stage), "");
    assert_says(bring(evening, player, stage), "Too many stages");
    net_fixture_run(net, UPLOAD_EVERY);
    assert_string_equal(bring(evening, player, stage), "");
}

static UploadReply last_reply(Link *link)
{
    UploadReply reply = {.status = UPLOAD_STATUS_COUNT};
    for (LinkEvent event; link->next(link, &event);) {
        BitReader in = reader_on(event.bytes, event.size);
        if (event.kind == LINK_PACKET && packet_kind(&in) == SERVER_UPLOAD_REPLY)
            assert_true(upload_reply_read(&in, &reply));
    }
    return reply;
}

static const StageId ANNOUNCED = {"moor", .hash = 1, .edition = 1};

static Link *raw_join(NetFixture *net)
{
    Join join = join_for(net->content, SEAT_CHOICE_HERO, "pit");
    join.stage = ANNOUNCED;
    return raw_client_join(net, join);
}

static void uploads_at_once_are_limited_and_stalled_ones_end(void **state)
{
    NetFixture *net = open_server(*state, (HostOptions){.max_brought_rooms = 1});
    Link *first = raw_join(net);
    assert_int_equal(last_reply(raw_join(net)).status, UPLOAD_WANTED);
    assert_int_equal(last_reply(raw_join(net)).status, UPLOAD_TOO_OFTEN);
    for (uint32_t more = 2; more <= UPLOAD_CAP; more++) {
        net->next_ip = htonl(0xC6336400 + more);
        assert_int_equal(last_reply(raw_join(net)).status, more < UPLOAD_CAP ? UPLOAD_WANTED : UPLOAD_BUSY);
    }
    net_fixture_run(net, SECONDS(9));
    assert_int_equal(last_reply(first).status, UPLOAD_TOO_SLOW);
    assert_int_equal(host_stats(net->host).connections, 0);
    assert_string_equal(refusal_of_room(*state, 0), "");
}

static StageVerdict verdict_on(NetFixture *net, const void *text, size_t size)
{
    uint8_t packed[PIECE_SIZE];
    CompressedStage compressed = {.bytes = packed,
                                  .size = ZSTD_compress(packed, sizeof packed, text, size, 1)};
    assert_false(ZSTD_isError(compressed.size));
    Link *link = raw_join(net);
    Packet packet;
    upload_offer_write(&packet, &(UploadOffer){ANNOUNCED, (int32_t)compressed.size});
    packet_send(&packet, link, 0, RELIABLE);
    upload_piece_write(&packet, &compressed);
    packet_send(&packet, link, 0, RELIABLE);
    net_fixture_run(net, SECONDS(1));
    UploadReply reply = last_reply(link);
    assert_int_equal(reply.status, UPLOAD_BAD_STAGE);
    return reply.verdict;
}

static void bombs_junk_and_lies_are_refused(void **state)
{
    enum { BOMB = 8 << 20 };
    NetFixture *net = open_server(*state, (HostOptions){.max_brought_rooms = 1});
    char *zeros = calloc(BOMB, 1);
    assert_int_equal(verdict_on(net, zeros, BOMB), STAGE_LIMIT_BYTES);
    assert_int_equal(verdict_on(net, zeros, 100), STAGE_NOT_PLAYABLE);
    free(zeros);
    const Blob *source = &make_stage(*state, "moor", "The Moor", 40)->source;
    assert_int_equal(verdict_on(net, source->bytes, source->size), STAGE_NOT_PLAYABLE); // it has another hash

    Link *link = raw_join(net);
    Packet packet;
    upload_offer_write(&packet, &(UploadOffer){ANNOUNCED, stage_limit(STAGE_LIMIT_BYTES) + 1});
    packet_send(&packet, link, 0, RELIABLE);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(last_reply(link).verdict, STAGE_LIMIT_BYTES);
    assert_int_equal(host_stats(net->host).rooms_opened, 0);
}

static void a_thread_checks_a_stage_with_no_help_from_the_loop(void **state)
{
    Evening *evening = *state;
    unsetenv("PAPER_MATINEE_THREADS");
    const Level *level = make_stage(evening, "moor", "The Moor", 40);
    UploadCheckOptions options = {.cast = &evening->shipped->cast,
                                  .id = {"moor", level->hash, level->edition}};
    BroughtStage stage;
    assert_int_equal(
        upload_check_end(upload_check_begin(&options, compressed_stage_create(&level->source)), &stage),
        STAGE_WITHIN_LIMITS);
    assert_int_equal(stage.level->hash, level->hash);
    brought_stage_free(&stage);
}

#define EVENING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        EVENING(a_join_brings_its_stage_over_a_bad_line_and_a_friend_fetches_it),
        EVENING(each_edit_is_played_with_no_reconnection),
        EVENING(a_join_puts_its_stage_forward_in_a_lobby),
        EVENING(a_stage_belongs_to_its_room_and_hides_none_of_the_servers),
        EVENING(it_runs_no_scene_and_is_not_recorded),
        EVENING(an_operator_can_forbid_it),
        EVENING(only_a_player_may_and_only_within_the_limits_unless_hosting),
        EVENING(rooms_are_limited_for_each_address_and_in_all),
        EVENING(an_address_must_pause_between_uploads),
        EVENING(uploads_at_once_are_limited_and_stalled_ones_end),
        EVENING(bombs_junk_and_lies_are_refused),
        EVENING(a_thread_checks_a_stage_with_no_help_from_the_loop),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
