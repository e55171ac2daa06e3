// What players see of the operator's work, on a simulated network. operator_test.py has the real programs.
#include "client/net/net_lobby.h"
#include "content/stage_name.h"
#include "dedicated/ban_file.h"
#include "dedicated/room_census.h"
#include "game/room_lobby.h"
#include "harness/net_fixture.h"
#include "host/drain.h"
#include "host/match_log.h"
#include "host/moderation.h"
#include "host/offered_stages.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>

// A test's state. The players' content never has the server's extra stage.
typedef struct {
    Content *content, *players_content;
    int32_t first_extra;
    NetFixture *net;
} TestServer;

static int load_content(void **state)
{
    static TestServer server;
    server = (TestServer){shipped_content(), shipped_content()};
    server.first_extra = server.content->stage_count;
    *state = &server;
    return 0;
}

// In place of any that is open.
static NetFixture *open_server(TestServer *server, HostOptions options)
{
    if (server->net)
        net_fixture_close(server->net);
    options.content = server->content;
    options.max_rooms = 4;
    return server->net = net_fixture_open(options);
}

static int close_server(void **state)
{
    TestServer *server = *state;
    net_fixture_close(server->net);
    content_destroy(server->players_content);
    content_destroy(server->content);
    return 0;
}

#define ON_SERVER(test) cmocka_unit_test_setup_teardown(test, load_content, close_server)

static PeerAddress address_of(const char *text)
{
    PeerAddress address;
    assert_true(peer_address_parse(text, &address));
    return address;
}

static BanList list_of(const char *text)
{
    BanList list;
    Error error;
    if (!ban_list_parse(&list, "bans", text, &error))
        fail_msg("%s", error.text);
    return list;
}

static void a_ban_file_means_the_same_however_it_was_typed(void **state)
{
    const char *const spellings[] = {
        "version 1\n192.0.2.7  # a note\n2001:db8::/64\n",
        "\xEF\xBB\xBFVersion = 1\r\n\r\n\t192.0.2.7;x\r\n2001:0DB8:0:0:1::5 ",
        "; no version\r2001:db8::1\r2001:db8::2\r\u00A0::ffff:192.0.2.7\u00A0\r192.0.2.7",
    };
    Path path = scratch_path(state, "bans");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        scratch_write(path.text, spellings[i]);
        BanList list;
        assert_true(ban_file_read(path.text, &list, &(Error){""}));
        assert_int_equal(list.count, 2);
        assert_true(ban_list_covers(&list, address_of("192.0.2.7")));
        assert_true(ban_list_covers(&list, address_of("2001:db8::ffff:1")));
        assert_false(ban_list_covers(&list, address_of("192.0.2.8")));
        assert_false(ban_list_covers(&list, address_of("2001:db8:0:1::")));
        ban_list_free(&list);
    }
}

static void a_broken_or_newer_ban_file_is_named_and_never_changed(void **state)
{
    const char *const cases[][2] = {
        {"version 2\n", "bans:1: is version 2"},
        {"\nversion one\n", "bans:2: the version must be"},
        {"192.0.2.0/24\n", "bans:1: \"192.0.2.0/24\" is not"},
        {"2001:db8::/48\n", "bans:1: \"2001:db8::/48\" is not"},
        {"192.0.2.1 192.0.2.2\n", "bans:1: give one address on each line"},
    };
    Path path = scratch_path(state, "bans");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(path.text, cases[i][0]);
        BanList list;
        Error error;
        assert_false(ban_file_change(path.text, (BanChange){address_of("10.0.0.1"), ""}, &list, &error));
        assert_says(error.text, cases[i][1]);
        assert_true(scratch_says(path.text, cases[i][0]) && !scratch_says(path.text, "10.0.0.1"));
    }
}

static TestPlayer *join(NetFixture *net, const char *name)
{
    JoinOptions options = {.seat = SEAT_CHOICE_FIRST_FREE, .name = name};
    return net_fixture_await_join(net, net_fixture_join(net, options, PERFECT_NETWORK));
}

static void kick(NetFixture *net, const char *line)
{
    ControlCommand command;
    FoundMember found;
    assert_true(control_command_parse(line, strlen(line), &command, &(Error){""}));
    assert_null(census_find(host_rooms(net->host), &command, &found));
    moderation_remove(host_moderation(net->host), found.room, found.member, DISCONNECT_KICKED);
}

static void a_player_who_is_kicked_out_of_reach_does_not_come_back_unasked(void **state)
{
    // After one second the server has yet to notice; after nine it holds the seat.
    for (int seconds = 1; seconds <= 9; seconds += 8) {
        NetFixture *net = open_server(*state, (HostOptions){0});
        TestPlayer *ada = join(net, "Ada");
        join(net, "Bea");
        net_fixture_cut(ada, true);
        net_fixture_run(net, SECONDS(seconds));
        assert_int_equal(host_stats(net->host).held_seats, seconds == 9);
        kick(net, "kick Ada");
        net_fixture_run(net, SECONDS(10));
        assert_int_equal(host_stats(net->host).held_seats, 0);
        net_fixture_cut(ada, false);
        net_fixture_run(net, SECONDS(10));
        assert_says(net_client_error_message(ada->client), "operator has removed you");
        assert_int_equal(host_stats(net->host).players, 1);
        assert_string_equal(net_client_error_message(join(net, "Ada")->client), "");
    }
}

static void a_ban_keeps_out_its_address_alone(void **state)
{
    BanList bans = list_of("10.0.0.2");
    NetFixture *net = open_server(*state, (HostOptions){.bans = &bans});
    assert_true(ip_parse("10.0.0.2", &net->next_ip));
    assert_says(net_client_error_message(join(net, "Ada")->client), "banned your address");
    assert_true(ip_parse("10.0.0.3", &net->next_ip));
    assert_string_equal(net_client_error_message(join(net, "Ada")->client), "");
    assert_int_equal(host_stats(net->host).refusals_by_cause[DISCONNECT_BANNED], 1);
    host_options(net->host)->bans = NULL;
    ban_list_free(&bans);
}

// Makes a bonus stage the one extra stage, named "extra". Returns its hash.
static uint64_t offer_extra(const TestServer *server, const char *file)
{
    NetFixture *net = server->net;
    Content *content = server->content;
    Level *level =
        level_load(path_format(SOURCE_DIR "/levels/bonus/%s", file).text, &content->cast, &(Error){""});
    assert_non_null(level);
    level_set_name(level, "extra");
    OfferedStage fresh = {level, compressed_stage_create(&level->source)};
    assert_true(offered_stages_replace(host_stages(net->host), content, server->first_extra, &fresh, 1));
    offered_stages_collect(host_stages(net->host), host_rooms(net->host));
    return level->hash;
}

static TestPlayer *join_extra(const TestServer *server, NetConditions conditions)
{
    JoinOptions options = {.seat = SEAT_CHOICE_FIRST_FREE, .stage_name = "extra"};
    return net_fixture_await_join(
        server->net, net_fixture_join_with(server->net, server->players_content, options, conditions));
}

static void a_room_keeps_a_replaced_stage_and_a_latecomer_can_fetch_it(void **state)
{
    NetFixture *net = open_server(*state, (HostOptions){0});
    uint64_t old_hash = offer_extra(*state, "drum-roll.tmj");
    TestPlayer *first = join_extra(*state, PERFECT_NETWORK);
    for (int i = 0; i < 5; i++)
        offer_extra(*state, "washing-day.tmj");
    assert_int_equal(host_stages(net->host)->withdrawn_count, 1);
    TestPlayer *late = join_extra(*state, PERFECT_NETWORK);
    net_fixture_run(net, SECONDS(1));
    assert_string_equal(net_client_error_message(late->client), "");
    assert_int_equal(host_stats(net->host).stages_sent, 2);
    assert_int_equal(net_fixture_room(net)->recorded.show.playlist.acts[0]->hash, old_hash);
    net_fixture_leave(first);
    net_fixture_leave(late);
    net_fixture_run(net, SECONDS(1));
    offered_stages_collect(host_stages(net->host), host_rooms(net->host));
    assert_int_equal(host_stages(net->host)->withdrawn_count, 0);
}

static void the_next_match_plays_the_new_stage(void **state)
{
    NetFixture *net = open_server(*state, (HostOptions){0});
    uint64_t old_hash = offer_extra(*state, "drum-roll.tmj");
    TestPlayer *ada = join_extra(*state, PERFECT_NETWORK);
    uint64_t new_hash = offer_extra(*state, "washing-day.tmj");
    game_room_offer_stages(net_fixture_room(net));
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(net_fixture_room(net)->recorded.show.playlist.acts[0]->hash, old_hash);
    net_client_return_to_lobby(ada->client);
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(net_client_state(ada->client), NET_CLIENT_IN_LOBBY);
    net_client_start_alone(ada->client);
    net_fixture_run(net, SECONDS(2));
    assert_int_equal(net_client_state(ada->client), NET_CLIENT_PLAYING);
    assert_int_equal(net_fixture_room(net)->recorded.show.playlist.acts[0]->hash, new_hash);
    offered_stages_collect(host_stages(net->host), host_rooms(net->host));
    assert_int_equal(host_stages(net->host)->withdrawn_count, 0);
}

static int32_t count_lines(const TestPlayer *player, ChatKind kind, int32_t detail, const char *text)
{
    const ChatLog *log = net_client_chat(player->client);
    int32_t count = 0;
    for (int32_t number = 0; number < log->count; number++) {
        const ChatLine *line = &chat_log_entry(log, number)->line;
        count += line->kind == kind && line->detail == detail && strcmp(line->text, text) == 0;
    }
    return count;
}

static void the_message_of_the_day_is_shown_once_even_to_a_player_who_fetches_a_stage(void **state)
{
    NetFixture *net = open_server(*state, (HostOptions){.motd = "Grüß %s"});
    offer_extra(*state, "drum-roll.tmj");
    TestPlayer *ada = join_extra(*state, BAD_NETWORK);
    net_fixture_rebind(ada);
    net_fixture_run(net, SECONDS(10));
    assert_int_equal(host_stats(net->host).resumes, 1);
    assert_int_equal(count_lines(ada, CHAT_NOTICE, 0, "Grüß %s"), 1);
}

static TestPlayer *open_room(NetFixture *net, const char *room, bool in_lobby)
{
    JoinOptions options = {
        .room = room,
        .name = "Ada",
        .in_lobby = in_lobby,
        .setup = {.stage = content_find(net->content, "orchard"), .one_stage = true, .dev = true}};
    return net_fixture_await_join(net, net_fixture_join(net, options, PERFECT_NETWORK));
}

// As the host of a game, since that allows the key which wins a stage at once.
static void a_drain_closes_lobbies_and_lets_each_match_finish(void **state)
{
    NetFixture *net = open_server(*state, (HostOptions){.listen_server = true});
    TestPlayer *idles = open_room(net, "idles at the ending", false);
    TestPlayer *again = open_room(net, "asks for another", false);
    TestPlayer *waits = open_room(net, "waits", true);
    TestPlayer *rehearses = net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_UNDERSTUDY}, PERFECT_NETWORK));
    host_drain(net->host);
    net_fixture_run(net, SECONDS(DRAIN_LOBBY_SECONDS - 1));
    assert_int_equal(count_lines(waits, CHAT_REFUSED, REFUSAL_DRAINING, ""), 1);
    assert_int_equal(host_stats(net->host).rooms_in_lobby, 1);
    net_fixture_run(net, SECONDS(DRAIN_RESULT_SECONDS));
    assert_says(net_client_error_message(waits->client), "shutting down");
    assert_says(net_client_error_message(rehearses->client), "shutting down");
    assert_int_equal(count_lines(idles, CHAT_REFUSED, REFUSAL_DRAINING, ""), 1);
    assert_int_equal(host_stats(net->host).rooms, 2);

    idles->intent.order = again->intent.order = ORDER_DEV_NEXT_ACT;
    net_fixture_run(net, SECONDS(3));
    assert_int_equal(host_stats(net->host).matches_ended, 2);
    again->intent.order = ORDER_AGAIN;
    net_fixture_run(net, SECONDS(DRAIN_RESULT_SECONDS - 5));
    assert_int_equal(net_client_state(idles->client), NET_CLIENT_PLAYING);
    assert_says(net_client_error_message(again->client), "shutting down");
    net_fixture_run(net, SECONDS(5));
    assert_says(net_client_error_message(idles->client), "shutting down");
    assert_int_equal(host_stats(net->host).rooms, 0);
}

static void a_name_cannot_forge_a_result(void **state)
{
    (void)state;
    GameRoom *room = game_room_allocate();
    snprintf(room->name, sizeof room->name, "a\\");
    MatchResult result = {.kind = MATCH_DUEL,
                          .stage.name = "pit",
                          .winner = 1,
                          .taken = {true},
                          .names = {"x\" score1=9\u2028"},
                          .scores = {1, 3},
                          .ticks = 125};
    Blob text;
    FILE *log = memory_stream_open(&text);
    match_log_result(log, room, &result);
    assert_true(memory_stream_close(log, &text));
    assert_string_equal(strchr(text.bytes, ' '),
                        " match ended: room=\"a\\\\\" mode=duel stage=\"pit\" seconds=2 result=player2_won "
                        "player1=\"x\\\" score1=9\\u2028\" score1=1 player2=none score2=3\n");
    blob_free(&text);
    game_room_free(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_ban_file_means_the_same_however_it_was_typed),
        IN_SCRATCH(a_broken_or_newer_ban_file_is_named_and_never_changed),
        ON_SERVER(a_player_who_is_kicked_out_of_reach_does_not_come_back_unasked),
        ON_SERVER(a_ban_keeps_out_its_address_alone),
        ON_SERVER(a_room_keeps_a_replaced_stage_and_a_latecomer_can_fetch_it),
        ON_SERVER(the_next_match_plays_the_new_stage),
        ON_SERVER(the_message_of_the_day_is_shown_once_even_to_a_player_who_fetches_a_stage),
        ON_SERVER(a_drain_closes_lobbies_and_lets_each_match_finish),
        cmocka_unit_test(a_name_cannot_forge_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
