// Discovery, on loopback alone. tests/long/lan-and-router tries real broadcasts.
#include "base/ip.h"
#include "lan/responder.h"
#include "lan/scanner.h"
#include "support/testing.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { TIMEOUT_MS = 60000 };

typedef struct {
    LanResponder responder;
    LanServerInfo info;
    LanReply reply;
} TestServer;

static void describe(void *owner, LanServerInfo *info)
{
    *info = ((TestServer *)owner)->info;
}

static void test_server_init(TestServer *server)
{
    *server =
        (TestServer){{describe, server, 42}, {.name = "Grenier Ωμέγα", .protocol = 3, .opens_rooms = true}};
    LanRoom *room = lan_server_info_add_room(&server->info, "чердак", 1, MATCH_DUEL);
    room->in_lobby = room->free[ROLE_HERO] = true;
    strcpy(room->players[ROLE_UNDERSTUDY], "Zoë");
}

static size_t ask(TestServer *server, const char *sender, size_t size, Micros now)
{
    uint8_t query[LAN_DATAGRAM_SIZE];
    uint8_t reply[LAN_DATAGRAM_SIZE];
    lan_query_write(query, 99);
    size_t reply_size = lan_respond(&server->responder, inet_addr(sender), query, size, now, reply);
    assert_true(reply_size == 0 || lan_reply_read(reply, reply_size, &server->reply));
    return reply_size;
}

static void only_local_senders_are_answered(void **unused)
{
    (void)unused;
    const char *const near[] = {"10.0.0.1",    "172.16.0.1",  "172.31.255.254",
                                "192.168.1.9", "169.254.3.4", "127.0.0.1"};
    const char *const far[] = {"11.0.0.1",   "172.15.255.255", "172.32.0.1", "192.169.0.1",
                               "100.64.0.1", "0.0.0.0",        "224.0.0.1",  "203.0.113.5"};
    TestServer server;
    test_server_init(&server);
    for (int i = 0; i < COUNT_OF(near); i++)
        assert_true(ask(&server, near[i], LAN_DATAGRAM_SIZE, SECONDS(i)) > 0);
    for (int i = 0; i < COUNT_OF(far); i++)
        assert_int_equal(ask(&server, far[i], LAN_DATAGRAM_SIZE, SECONDS(10 + i)), 0);
    assert_int_equal(ip_kind(inet_addr("100.127.255.255")), IP_SHARED);
    assert_int_equal(ip_kind(inet_addr("100.128.0.0")), IP_PUBLIC);
}

static void a_reply_says_what_is_played_unless_the_asker_is_too_old_to_read_it(void **unused)
{
    (void)unused;
    enum { VERSION_BYTE = 10 };
    TestServer server;
    test_server_init(&server);
    for (int32_t version = 1; version <= LAN_VERSION + 1; version++) {
        uint8_t query[LAN_DATAGRAM_SIZE];
        uint8_t reply[LAN_DATAGRAM_SIZE];
        lan_query_write(query, 99);
        query[VERSION_BYTE] = (uint8_t)version;
        size_t size = lan_respond(&server.responder, inet_addr("127.0.0.1"), query, sizeof query,
                                  SECONDS(version), reply);
        assert_true(lan_reply_read(reply, size, &server.reply));
        assert_int_equal(reply[VERSION_BYTE], min_i32(version, LAN_VERSION));
        assert_int_equal(server.reply.info.rooms[0].kind, version == 1 ? MATCH_SHOW : MATCH_DUEL);
        const LanRoom *room = &server.reply.info.rooms[0];
        assert_int_equal(room->in_lobby && room->free[ROLE_HERO] && !room->free[ROLE_UNDERSTUDY],
                         version > 2);
        assert_string_equal(room->players[ROLE_UNDERSTUDY], version > 2 ? "Zoë" : "");
    }
}

static void no_reply_is_larger_than_its_query(void **unused)
{
    (void)unused;
    TestServer server;
    test_server_init(&server);
    char longest[DISPLAY_NAME_SIZE] = "";
    memset(longest, 'x', DISPLAY_NAME_SIZE - 1);
    memcpy(server.info.name, longest, DISPLAY_NAME_SIZE);
    for (int i = 1; i < 2000; i++)
        lan_server_info_add_room(&server.info, longest, 1, MATCH_SHOW);
    for (size_t size = 0; size < LAN_DATAGRAM_SIZE; size++)
        assert_int_equal(ask(&server, "10.0.0.1", size, 0), 0);
    assert_between(ask(&server, "10.0.0.1", LAN_DATAGRAM_SIZE, 0), 1000, LAN_DATAGRAM_SIZE);
    assert_int_equal(server.reply.info.room_total, 2000);
    assert_string_equal(server.reply.info.rooms[1].name, longest);
}

static void a_room_with_a_free_seat_is_named_before_full_ones(void **unused)
{
    (void)unused;
    LanServerInfo info = {0};
    for (int i = 0; i < 2 * LAN_ROOM_CAP; i++)
        lan_server_info_add_room(&info, "full", 0, MATCH_SHOW);
    lan_server_info_add_room(&info, "waiting", 1, MATCH_SHOW);
    assert_string_equal(info.rooms[0].name, "waiting");
    assert_int_equal(info.free_seats, 1);
}

static void a_server_with_a_password_names_no_rooms(void **unused)
{
    (void)unused;
    TestServer server;
    test_server_init(&server);
    server.info.wants_password = true;
    ask(&server, "10.0.0.1", LAN_DATAGRAM_SIZE, 0);
    assert_true(server.reply.info.wants_password);
    assert_int_equal(server.reply.info.room_count, 0);
}

static void replies_are_rate_limited_for_each_sender_and_in_all(void **unused)
{
    (void)unused;
    TestServer server;
    test_server_init(&server);
    int replies = 0;
    for (int i = 0; i < 1000; i++)
        replies += ask(&server, "10.0.0.1", LAN_DATAGRAM_SIZE, 0) > 0;
    assert_int_equal(replies, LAN_REPLIES_PER_SENDER);
    assert_true(ask(&server, "10.0.0.2", LAN_DATAGRAM_SIZE, 0) > 0);
    replies = 0;
    for (uint32_t i = 0; i < 5000; i++)
        replies += ask(&server, ip_text(htonl(0x0A000000 + i)).text, LAN_DATAGRAM_SIZE, SECONDS(1)) > 0;
    assert_int_equal(replies, LAN_REPLIES_TOTAL);
}

static void the_scanner_lists_a_game_and_forgets_it_when_it_stops_replying(void **unused)
{
    (void)unused;
    TestServer server;
    test_server_init(&server);
    int listener = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    assert_int_equal(bind(listener, (struct sockaddr *)&address, length), 0);
    getsockname(listener, (struct sockaddr *)&address, &length);
    int port = ntohs(address.sin_port);
    char target[32];
    snprintf(target, sizeof target, "127.0.0.1:%d", port);
    LanScanner *scanner = lan_scanner_create(target, &(Error){""});
    struct pollfd watched = {listener, POLLIN, 0};
    assert_int_equal(poll(&watched, 1, 0), 0);

    lan_scanner_poll(scanner, SECONDS(1));
    assert_int_equal(poll(&watched, 1, TIMEOUT_MS), 1);
    uint8_t query[LAN_DATAGRAM_SIZE];
    uint8_t reply[LAN_DATAGRAM_SIZE];
    ssize_t size = recvfrom(listener, query, sizeof query, 0, (struct sockaddr *)&address, &length);
    size_t reply_size =
        lan_respond(&server.responder, address.sin_addr.s_addr, query, (size_t)size, 0, reply);
    const size_t sizes[] = {reply_size - 1, reply_size, reply_size};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        sendto(listener, reply, sizes[i], 0, (struct sockaddr *)&address, length);
    for (int waited = 0; waited < TIMEOUT_MS && lan_scanner_count(scanner) == 0; waited++) {
        poll(NULL, 0, 1);
        lan_scanner_poll(scanner, SECONDS(1) + MILLISECONDS(7));
    }
    assert_int_equal(lan_scanner_count(scanner), 1);
    const LanGame *game = lan_scanner_game(scanner, 0);
    assert_int_equal(game->address.port, port);
    assert_int_equal(game->rtt_ms, 7);
    assert_string_equal(game->info.name, "Grenier Ωμέγα");
    assert_string_equal(game->info.rooms[0].name, "чердак");

    lan_scanner_poll(scanner, SECONDS(4));
    assert_int_equal(lan_scanner_count(scanner), 1);
    lan_scanner_poll(scanner, SECONDS(9));
    assert_int_equal(lan_scanner_count(scanner), 0);
    lan_scanner_destroy(scanner);
    close(listener);
}

static void a_mistyped_target_is_refused_and_never_becomes_a_broadcast(void **unused)
{
    (void)unused;
    Error error;
    assert_null(lan_scanner_create("127.0.0.1,lokalhost", &error));
    assert_says(error.text, "\"lokalhost\" is not an IPv4 address");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_local_senders_are_answered),
        cmocka_unit_test(a_reply_says_what_is_played_unless_the_asker_is_too_old_to_read_it),
        cmocka_unit_test(no_reply_is_larger_than_its_query),
        cmocka_unit_test(a_room_with_a_free_seat_is_named_before_full_ones),
        cmocka_unit_test(a_server_with_a_password_names_no_rooms),
        cmocka_unit_test(replies_are_rate_limited_for_each_sender_and_in_all),
        cmocka_unit_test(the_scanner_lists_a_game_and_forgets_it_when_it_stops_replying),
        cmocka_unit_test(a_mistyped_target_is_refused_and_never_becomes_a_broadcast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
