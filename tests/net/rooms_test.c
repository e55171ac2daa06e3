// The server's listing, room codes, locks, limits and names.
#include "checks.h"

#include "client/net/server_query.h"
#include "harness/raw_client.h"
#include "host/server_log.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <glob.h>
#include <stdlib.h>

static NetFixture *open_server(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 100});
}

static TestPlayer *join(NetFixture *net, const char *room, SeatChoice seat)
{
    return net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.seat = seat, .room = room}, PERFECT_NETWORK));
}

static void assert_joined(const TestPlayer *player)
{
    assert_string_equal(net_client_error_message(player->client), "");
}

static void set_client_address(NetFixture *net, const char *address)
{
    assert_int_equal(inet_pton(AF_INET, address, &net->next_ip), 1);
}

static ServerQuery *query_listing(NetFixture *net, ServerTrust trust)
{
    ServerQuery *query = net_fixture_query(net, trust, (NetConditions){.rtt_ms = 100});
    while (server_query_update(query, net->now) == SERVER_QUERY_BUSY)
        net_fixture_run(net, MILLISECONDS(2));
    return query;
}

static void a_listing_shows_free_seats_first_and_no_unlisted_room(void **state)
{
    NetFixture *net = open_server(state);
    for (int i = 0; i < 70; i++) {
        Join both = join_for(*state, SEAT_CHOICE_BOTH, "pit");
        snprintf(both.room, sizeof both.room, "%0*d", DISPLAY_NAME_SIZE - 1, i);
        raw_client_join(net, both);
    }
    net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.room = "secret", .unlisted = true}, PERFECT_NETWORK));
    Join hero = join_for(*state, SEAT_CHOICE_HERO, "sea");
    raw_client_join(net, hero);
    join(net, "main", SEAT_CHOICE_AUDIENCE);
    ServerQuery *query = query_listing(net, (ServerTrust){0});
    const Listing *listing = server_query_listing(query);
    assert_int_equal(listing->room_total, 71);
    assert_int_equal(listing->room_count, LISTED_ROOM_CAP);
    const ListedRoom *room = &listing->rooms[0];
    assert_string_equal(room->name, "main");
    assert_string_equal(room->stage, "sea");
    assert_true(!room->free[ROLE_HERO] && room->free[ROLE_UNDERSTUDY] && room->audience == 1);
    assert_int_equal(listing->stage_count, net->content->stage_count - 1);
    assert_string_equal(listing->stages[0], "orchard");
    assert_between(server_query_rtt_ms(query), 100, 120);
    server_query_end(query);
    net_fixture_close(net);
}

static void the_listing_needs_the_password(void **state)
{
    NetFixture *net = net_fixture_open((HostOptions){.content = *state, .max_rooms = 1, .password = "right"});
    ServerQuery *queries[] = {query_listing(net, (ServerTrust){0}),
                              query_listing(net, (ServerTrust){.password = "wrong"}),
                              query_listing(net, (ServerTrust){.password = "right"})};
    const Listing *bare = server_query_listing(queries[0]);
    assert_true(bare->wants_password && bare->withheld && bare->stage_count == 0);
    assert_int_equal(server_query_error(queries[1])->kind, JOIN_ERROR_WRONG_PASSWORD);
    assert_true(server_query_listing(queries[2])->stage_count > 0);
    for (int i = 0; i < COUNT_OF(queries); i++)
        server_query_end(queries[i]);
    net_fixture_close(net);
}

static void only_its_code_leads_to_an_unlisted_room_and_guessing_is_slow(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *owner = net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.room = "ours", .unlisted = true}, PERFECT_NETWORK));
    assert_int_equal(join(net, "ours", SEAT_CHOICE_FIRST_FREE)->frame->role, ROLE_HERO);
    const char *code = net_client_roster(owner->client)->code.text;
    char sloppy[16];
    snprintf(sloppy, sizeof sloppy, " %c%.2s %.3s%.3s", code[0] | 0x20, code + 1, code + 4, code + 8);
    assert_int_equal(join(net, sloppy, SEAT_CHOICE_FIRST_FREE)->frame->role, ROLE_UNDERSTUDY);
    Micros began = net->now;
    for (int guess = 0; guess < 6; guess++)
        assert_says(net_client_error_message(join(net, "B2B-B2B-B2B", SEAT_CHOICE_AUDIENCE)->client),
                    "no room there has that code");
    assert_true(net->now - began >= SECONDS(6));
    assert_joined(join(net, "big-top-act", SEAT_CHOICE_HERO));
    net_fixture_close(net);
}

static void the_owner_locks_the_room_and_removes_a_player_for_good(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *owner = join(net, "main", SEAT_CHOICE_HERO);
    set_client_address(net, "10.0.0.2");
    TestPlayer *removed = join(net, "main", SEAT_CHOICE_UNDERSTUDY);
    Link *non_owner = raw_client_join(net, join_for(*state, SEAT_CHOICE_AUDIENCE, "pit"));
    Packet packet;
    for (int32_t command = ROOM_COMMAND_REMOVE_HERO; command <= ROOM_COMMAND_LOCK; command++) {
        room_command_write(&packet, (RoomCommand)command);
        packet_send(&packet, non_owner, 0, RELIABLE);
    }
    net_fixture_run(net, SECONDS(1));
    assert_joined(removed);
    assert_false(net_fixture_room(net)->locked);
    net_client_kick(owner->client, ROLE_UNDERSTUDY);
    net_fixture_run(net, SECONDS(1));
    assert_joined(owner);
    assert_says(net_client_error_message(removed->client), "removed");
    assert_says(net_client_error_message(join(net, "main", SEAT_CHOICE_AUDIENCE)->client), "removed");

    // This one shares the owner's address, and is removed while it is disconnected.
    set_client_address(net, "127.0.0.1");
    TestPlayer *sibling = join(net, "main", SEAT_CHOICE_UNDERSTUDY);
    net_fixture_cut(sibling, true);
    net_fixture_run(net, SECONDS(9));
    net_client_kick(owner->client, ROLE_UNDERSTUDY);
    net_client_kick(owner->client, ROLE_AUDIENCE);
    net_fixture_run(net, SECONDS(1));
    net_fixture_cut(sibling, false);
    net_fixture_run(net, SECONDS(3));
    assert_says(net_client_error_message(sibling->client), "removed");
    assert_int_equal(raw_client_read_disconnect(non_owner).cause, DISCONNECT_REMOVED);

    net_client_lock_room(owner->client, true);
    assert_says(net_client_error_message(join(net, "main", SEAT_CHOICE_UNDERSTUDY)->client), "locked");
    net_fixture_rebind(owner);
    net_fixture_run(net, SECONDS(4));
    net_client_lock_room(owner->client, false);
    assert_joined(join(net, "main", SEAT_CHOICE_UNDERSTUDY));
    net_fixture_close(net);
}

static void an_address_has_its_limit_and_can_still_come_back(void **state)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = *state, .max_rooms = 9, .max_per_address = 2});
    TestPlayer *first = join(net, "a", SEAT_CHOICE_HERO);
    assert_joined(join(net, "b", SEAT_CHOICE_HERO));
    assert_says(net_client_error_message(join(net, "c", SEAT_CHOICE_HERO)->client), "too many connections");
    net_fixture_cut(first, true);
    net_fixture_run(net, SECONDS(9));
    assert_says(net_client_error_message(join(net, "c", SEAT_CHOICE_HERO)->client), "too many connections");
    net_fixture_cut(first, false);
    net_fixture_run(net, SECONDS(5));
    assert_int_equal(net_client_state(first->client), NET_CLIENT_PLAYING);

    set_client_address(net, "10.0.0.2");
    for (int i = 0; i < 2; i++)
        simulated_network_client_at(net->network, PERFECT_NETWORK, net->next_ip);
    assert_says(net_client_error_message(join(net, "c", SEAT_CHOICE_HERO)->client), "too many connections");
    assert_int_equal(host_stats(net->host).handshakes, 2);
    net_fixture_run(net, SECONDS(12));
    assert_joined(join(net, "c", SEAT_CHOICE_HERO));
    net_fixture_close(net);
}

static void by_default_only_loopback_has_no_limit(void **state)
{
    NetFixture *net = open_server(state);
    for (int remote = 0; remote < 2; remote++) {
        set_client_address(net, remote ? "192.0.2.1" : "127.0.0.9");
        for (int i = 0; i <= DEFAULT_MAX_PER_ADDRESS; i++) {
            const TestPlayer *player = join(net, path_format("%d-%d", remote, i).text, SEAT_CHOICE_HERO);
            assert_int_equal(net_client_state(player->client),
                             remote && i == DEFAULT_MAX_PER_ADDRESS ? NET_CLIENT_FAILED : NET_CLIENT_PLAYING);
        }
    }
    net_fixture_close(net);
}

static void a_flooding_client_is_disconnected_and_a_drain_opens_no_rooms(void **state)
{
    NetFixture *net = open_server(state);
    TestPlayer *hero = join(net, "main", SEAT_CHOICE_HERO);
    Link *flooder = raw_client_join(net, join_for(*state, SEAT_CHOICE_UNDERSTUDY, "pit"));
    for (int packet = 0; packet < 6 * PACKETS_PER_SECOND; packet++)
        raw_client_send_inputs(flooder, 1, (Intent){0});
    net_fixture_run(net, MILLISECONDS(50));
    assert_int_equal(raw_client_read_disconnect(flooder).cause, DISCONNECT_RATE_LIMITED);
    host_drain(net->host);
    assert_says(net_client_error_message(join(net, "attic", SEAT_CHOICE_HERO)->client), "no new rooms");
    assert_joined(join(net, "main", SEAT_CHOICE_UNDERSTUDY));
    assert_joined(hero);
    HostStats stats = host_stats(net->host);
    assert_true(stats.players == 2 && stats.joins == 3 && stats.refusals_by_cause[DISCONNECT_DRAINING] == 1);
    for (int32_t cause = 0; cause < DISCONNECT_COUNT; cause++)
        assert_non_null(server_log_cause_label(cause));
    net_fixture_close(net);
}

static void a_name_is_kept_whole_or_refused_and_stays_text(void **state)
{
    Path folder = scratch_create();
    char *log = NULL;
    FILE *stream = open_memstream(&log, &(size_t){0});
    NetFixture *net = net_fixture_open(
        (HostOptions){.content = *state, .max_rooms = 2, .log = stream, .record_folder = folder.text});
    char name[2 * DISPLAY_NAME_SIZE] = "";
    for (size_t i = 0; i < 32; i++)
        memcpy(name + 4 * i, "🎭", sizeof "🎭");
    // NOLINTNEXTLINE(misc-misleading-bidirectional): it is meant to be, and is written as escapes
    JoinOptions request = {.room = "../Театр\" %n\u2028\xE2\x81\xA7", .name = name};
    assert_string_equal(
        net_client_roster(
            net_fixture_await_join(net, net_fixture_join(net, request, PERFECT_NETWORK))->client)
            ->names[0],
        name);
    assert_says(log, "joined room \"../Театр\\\" %n\\u2028\\xE2\\x81\\xA7\" to play");
    name[strlen(name)] = '!';
    Error error = {""};
    assert_null(net_client_join(*state, "it", (Dialer){0}, &request, &error));
    assert_says(error.text, "longer than 128 bytes");

    net_fixture_close(net);
    glob_t found;
    assert_int_equal(glob(path_format("%s/*-___Театр___n__.replay", folder.text).text, 0, NULL, &found), 0);
    globfree(&found);
    scratch_remove(&folder);
    fclose(stream);
    free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listing_shows_free_seats_first_and_no_unlisted_room),
        cmocka_unit_test(the_listing_needs_the_password),
        cmocka_unit_test(only_its_code_leads_to_an_unlisted_room_and_guessing_is_slow),
        cmocka_unit_test(the_owner_locks_the_room_and_removes_a_player_for_good),
        cmocka_unit_test(an_address_has_its_limit_and_can_still_come_back),
        cmocka_unit_test(by_default_only_loopback_has_no_limit),
        cmocka_unit_test(a_flooding_client_is_disconnected_and_a_drain_opens_no_rooms),
        cmocka_unit_test(a_name_is_kept_whole_or_refused_and_stays_text),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
