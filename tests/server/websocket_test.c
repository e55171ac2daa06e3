// The real client over a real WebSocket, in one room with a player on ENet.
#include "harness/net_fixture.h"
#include "support/testing.h"
#include "web/websocket.h"
#include "web/websocket_link.h"

#include <string.h>
#include <sys/socket.h>

static const NetConditions BROWSER = {.by_websocket = true};

typedef struct {
    Content *content;
    RealNetwork *real;
    NetFixture *net;
    TestPlayer *native, *browser;
} MixedRoom;

#define RUN_UNTIL(net, condition)                                                                            \
    for (Micros deadline = (net)->now + SECONDS(60); !(condition); net_fixture_run(net, MILLISECONDS(10)))   \
    assert_true((net)->now < deadline)

static TestPlayer *join(MixedRoom *room, SeatChoice seat, NetConditions conditions)
{
    return net_fixture_await_join(
        room->net, net_fixture_join(room->net, join_options_for(room->content, seat, "orchard"), conditions));
}

static int open_room(void **state)
{
    static MixedRoom room;
    room = (MixedRoom){shipped_content(), real_network_create()};
    room.net = net_fixture_open_on((HostOptions){.content = room.content, .max_rooms = 1}, room.real);
    room.native = join(&room, SEAT_CHOICE_UNDERSTUDY, PERFECT_NETWORK);
    room.browser = join(&room, SEAT_CHOICE_HERO, BROWSER);
    *state = &room;
    return net_client_state(room.browser->client) != NET_CLIENT_PLAYING;
}

static int close_room(void **state)
{
    MixedRoom *room = *state;
    net_fixture_close(room->net);
    real_network_destroy(room->real);
    content_destroy(room->content);
    return 0;
}

static int64_t web_count(const MixedRoom *room, WebStat stat)
{
    return real_network_listening(room->real)->web_stats->counts[stat];
}

static const Tableau *seen_by(const TestPlayer *player)
{
    return net_client_confirmed(player->client);
}

static void a_native_player_sees_the_browsers_hero_run_and_then_leave(void **state)
{
    MixedRoom *room = *state;
    RUN_UNTIL(room->net,
              seen_by(room->native)->match.act == 0 && seen_by(room->native)->match.phase == PHASE_PLAY);
    Fixed start = seen_by(room->native)->tansy.body.at.x;
    room->browser->intent.held = BUTTON_RIGHT;
    RUN_UNTIL(room->net, seen_by(room->native)->tansy.body.at.x > start + PX(100));
    assert_int_equal(web_count(room, WEB_SOCKETS), 1);

    TestPlayer *third = join(room, SEAT_CHOICE_UNDERSTUDY, BROWSER);
    assert_int_equal(net_client_error(third->client)->kind, JOIN_ERROR_SEAT_TAKEN);
    net_fixture_leave(room->browser);
    RUN_UNTIL(room->net, web_count(room, WEB_SOCKETS) == 0);
    assert_int_equal(host_stats(room->net->host).held_seats, 0);
}

static void a_stalled_reader_is_sent_no_backlog_and_gets_its_seat_back(void **state)
{
    MixedRoom *room = *state;
    int64_t snapshots = net_client_stats(room->browser->client)->snapshots;
    room->browser->frozen_until = INT64_MAX;
    RUN_UNTIL(room->net, host_stats(room->net->host).held_seats == 1);
    assert_int_equal(web_count(room, WEB_SOCKETS_UNRESPONSIVE), 1);
    assert_true(web_count(room, WEB_SNAPSHOTS_REPLACED) > 0);
    assert_int_equal(net_client_state(room->native->client), NET_CLIENT_PLAYING);

    room->browser->frozen_until = 0;
    RUN_UNTIL(room->net, net_client_state(room->browser->client) == NET_CLIENT_RECONNECTING);
    assert_in_range(net_client_stats(room->browser->client)->snapshots - snapshots, 0, 3 * TICKS_PER_SECOND);
    RUN_UNTIL(room->net, net_client_state(room->browser->client) == NET_CLIENT_PLAYING);
    assert_int_equal(host_stats(room->net->host).resumes, 1);
}

static void count_closed(void *count)
{
    ++*(int *)count;
}

static void a_browser_past_the_cap_is_told_that_the_server_is_full(void **unused)
{
    (void)unused;
    WebStats stats = {0};
    Link *link = websocket_link_create(&stats);
    int crowd[2], last[2], opened = 0, closed = 0;
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, crowd) | socketpair(AF_UNIX, SOCK_STREAM, 0, last),
                     0);
    for (int i = 0; i < WEBSOCKET_PLACES; i++)
        assert_true(
            websocket_link_adopt(link, i == WEBSOCKET_CAP ? last[0] : crowd[0], (PeerAddress){0}, &closed));
    assert_false(websocket_link_has_place(link));
    for (LinkEvent event; link->next(link, &event);)
        opened += event.kind == LINK_OPENED;
    assert_int_equal(opened, WEBSOCKET_CAP);

    link->flush(link);
    char frame[16] = "";
    assert_int_equal(recv(last[1], frame, sizeof frame - 1, MSG_DONTWAIT), 5);
    assert_string_equal(frame, path_format("\x88\3\3\xE8%d", DISCONNECT_SERVER_FULL).text);
    websocket_link_reclaim(link, true, count_closed);
    assert_int_equal(closed, WEBSOCKET_PLACES);
    link->destroy(link);
    for (int end = 0; end < 2; end++) {
        socket_close(crowd[end]);
        socket_close(last[end]);
    }
}

// ---- One WebSocket, with no socket

static const uint8_t PONG[] = {0x8A, 0x80, 0, 0, 0, 0};

static void assert_output(WebSocket *websocket, const char *expected, size_t size)
{
    const uint8_t *bytes = NULL;
    assert_int_equal(websocket_output(websocket, &bytes), size);
    if (size > 0)
        assert_memory_equal(bytes, expected, size);
    websocket_output_sent(websocket, size);
}

static void only_the_newest_snapshot_waits_and_reliable_packets_all_do(void **unused)
{
    (void)unused;
    WebSocket *websocket = websocket_create(0);
    websocket_run_timers(websocket, SECONDS(1));
    assert_output(websocket, "\x89\0", 2);
    websocket_run_timers(websocket, SECONDS(2));
    assert_true(websocket_send(websocket, (const uint8_t *)"x", 1, UNRELIABLE));
    websocket_send(websocket, (const uint8_t *)"R", 1, RELIABLE);
    assert_false(websocket_send(websocket, (const uint8_t *)"y", 1, UNRELIABLE));
    assert_output(websocket, "\x82\1R", 3);
    assert_false(websocket_has_output(websocket));
    websocket_feed(websocket, PONG, sizeof PONG, SECONDS(2));
    assert_output(websocket, "\x82\1y", 3);

    websocket_send(websocket, (const uint8_t *)"S", 1, RELIABLE);
    websocket_close(websocket, INT32_MAX);
    assert_output(websocket,
                  "\x82\1S\x88\x0C\3\xE8"
                  "2147483647",
                  17);
    websocket_destroy(websocket);
}

static void reliable_packets_that_are_never_read_end_the_connection(void **unused)
{
    (void)unused;
    WebSocket *websocket = websocket_create(0);
    static const uint8_t PACKET[1022];
    for (int sent = 0; sent < WEBSOCKET_RELIABLE_CAP / 1024; sent++)
        websocket_send(websocket, PACKET, sizeof PACKET, RELIABLE);
    assert_int_equal(websocket_state(websocket), WEBSOCKET_OPEN);
    websocket_send(websocket, PACKET, sizeof PACKET, RELIABLE);
    assert_int_equal(websocket_state(websocket), WEBSOCKET_UNRESPONSIVE);
    websocket_destroy(websocket);
}

static void a_close_frame_carries_a_reason_of_31_bits(void **unused)
{
    (void)unused;
    static const struct {
        const char *text;
        int32_t reason;
    } CASES[] = {{"2147483647", INT32_MAX}, {"2147483648", 0}, {"-1", 0}, {"12 o'clock", 0}, {"", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        size_t length = strlen(CASES[i].text);
        uint8_t frame[32] = {0x88, (uint8_t)(0x82 + length), [6] = 0x03, 0xE8};
        memcpy(frame + 8, CASES[i].text, length);
        WebSocket *websocket = websocket_create(0);
        websocket_feed(websocket, frame, 8 + length, 0);
        assert_int_equal(websocket_state(websocket), WEBSOCKET_CLOSED);
        assert_int_equal(websocket_client_reason(websocket), CASES[i].reason);
        websocket_destroy(websocket);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_native_player_sees_the_browsers_hero_run_and_then_leave, open_room,
                                        close_room),
        cmocka_unit_test_setup_teardown(a_stalled_reader_is_sent_no_backlog_and_gets_its_seat_back, open_room,
                                        close_room),
        cmocka_unit_test(a_browser_past_the_cap_is_told_that_the_server_is_full),
        cmocka_unit_test(only_the_newest_snapshot_waits_and_reliable_packets_all_do),
        cmocka_unit_test(reliable_packets_that_are_never_read_end_the_connection),
        cmocka_unit_test(a_close_frame_carries_a_reason_of_31_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
