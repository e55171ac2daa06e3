// The in-memory link, the link that combines several, and peers' addresses.
#include "checks.h"
#include "net/memory_link.h"
#include "net/multi_link.h"
#include "udp/udp_dialer.h"
#include "udp/udp_listener.h"

#include <arpa/inet.h>

#define TIMEOUT SECONDS(60)

static LinkEvent expect(Link *link, LinkEventKind kind)
{
    LinkEvent event;
    link->receive(link);
    assert_true(link->next(link, &event));
    assert_int_equal(event.kind, kind);
    return event;
}

static void expect_nothing(Link *link)
{
    link->receive(link);
    assert_false(link->next(link, &(LinkEvent){0}));
}

static void send_text(Link *link, Peer peer, const char *text, Delivery delivery)
{
    link->send(link, peer, (const uint8_t *)text, strlen(text) + 1, delivery);
    link->flush(link);
}

static Peer expect_text(Link *link, const char *text)
{
    LinkEvent event = expect(link, LINK_PACKET);
    assert_int_equal(event.size, strlen(text) + 1);
    assert_string_equal((const char *)event.bytes, text);
    return event.peer;
}

static Link *connect_to(Link *memory_server)
{
    Link *client = memory_link_connect(memory_server);
    assert_non_null(client);
    expect(client, LINK_OPENED);
    return client;
}

static bool has_work(Link *link)
{
    WaitSet set = {0};
    link->watch(link, &set);
    return set.ready;
}

static void a_memory_link_delivers_in_order_and_then_the_reason_for_closing(void **unused)
{
    (void)unused;
    Link *server = memory_link_listen(1);
    Link *client = connect_to(server);
    assert_null(memory_link_connect(server));
    assert_true(peer_address_is_loopback(expect(server, LINK_OPENED).address));
    assert_false(has_work(server));
    send_text(client, 0, "one", RELIABLE);
    send_text(client, 0, "two", UNRELIABLE);
    assert_true(has_work(server));
    expect_text(server, "one");
    expect_text(server, "two");

    send_text(client, 0, "too late", RELIABLE);
    send_text(server, 0, "last", RELIABLE);
    server->disconnect(server, 0, 7);
    expect_nothing(server);
    expect_text(client, "last");
    assert_int_equal(expect(client, LINK_CLOSED).reason, 7);
    assert_false(server->busy(server) || client->busy(client));
    client->destroy(client);

    client = connect_to(server);
    server->destroy(server);
    send_text(client, 0, "to nobody", RELIABLE);
    assert_int_equal(expect(client, LINK_CLOSED).reason, 0);
    client->destroy(client);
}

static void a_memory_client_that_stops_reading_loses_unreliable_packets_and_then_its_connection(void **unused)
{
    (void)unused;
    enum { OVERFLOW = MEMORY_LINK_QUEUE_BYTES / PACKET_CAP + 1 };
    static const uint8_t FILLER[PACKET_CAP];
    Link *server = memory_link_listen(1);
    Link *client = connect_to(server);
    expect(server, LINK_OPENED);
    for (int i = 0; i < OVERFLOW; i++)
        server->send(server, 0, FILLER, sizeof FILLER, UNRELIABLE);
    send_text(server, 0, "kept", RELIABLE);
    int fillers = 0;
    while (expect(client, LINK_PACKET).size == sizeof FILLER)
        fillers++;
    assert_between(fillers, 1, OVERFLOW - 1);

    // A reader that stays one packet behind never empties the queue, and must not overflow it either.
    server->send(server, 0, FILLER, sizeof FILLER, RELIABLE);
    for (int i = 0; i < 2 * OVERFLOW; i++) {
        server->send(server, 0, FILLER, sizeof FILLER, RELIABLE);
        assert_int_equal(expect(client, LINK_PACKET).size, sizeof FILLER);
    }
    expect_nothing(server);

    for (int i = 0; i < OVERFLOW; i++)
        server->send(server, 0, FILLER, sizeof FILLER, RELIABLE);
    expect(server, LINK_CLOSED);
    client->destroy(client);
    server->destroy(server);
}

static void combined_links_share_one_set_of_peer_numbers(void **unused)
{
    (void)unused;
    Link *multi = multi_link_create(2);
    Link *servers[2];
    Link *clients[2];
    for (int i = 0; i < 2; i++) {
        servers[i] = memory_link_listen(2);
        assert_true(multi_link_add(multi, servers[i]));
        clients[i] = connect_to(servers[i]);
        assert_true(has_work(multi));
        assert_int_equal(expect(multi, LINK_OPENED).peer, i);
    }
    send_text(clients[1], 0, "up", RELIABLE);
    assert_int_equal(expect_text(multi, "up"), 1);
    send_text(multi, 1, "down", RELIABLE);
    expect_text(clients[1], "down");
    expect_nothing(clients[0]);

    Link *extra = connect_to(servers[1]);
    expect_nothing(multi);
    assert_int_equal(expect(extra, LINK_CLOSED).reason, DISCONNECT_SERVER_FULL);
    extra->destroy(extra);

    clients[0]->destroy(clients[0]);
    assert_int_equal(expect(multi, LINK_CLOSED).peer, 0);
    multi_link_remove(multi, servers[0]);
    extra = connect_to(servers[1]);
    assert_int_equal(expect(multi, LINK_OPENED).peer, 0);
    multi->disconnect(multi, 0, 9);
    assert_int_equal(expect(extra, LINK_CLOSED).reason, 9);
    assert_true(multi->busy(multi));
    multi->destroy(multi);
    expect(clients[1], LINK_CLOSED);
    extra->destroy(extra);
    clients[1]->destroy(clients[1]);
}

static void play_frame(NetClient *client, Intent intent)
{
    net_client_update(client, clock_now());
    while (net_client_tick_due(client))
        net_client_tick(client, intent, (Intent){0});
}

static Link *dial_in_memory(void *server, const Address *address, Error *error)
{
    (void)address, (void)error;
    return memory_link_connect(server);
}

static void one_room_serves_a_player_in_memory_and_a_player_over_udp(void **state)
{
    Error error = {""};
    int32_t peer_cap = host_peer_capacity(1);
    Address bound;
    Link *memory = memory_link_listen(peer_cap);
    Link *udp = udp_listen(&(UdpListenOptions){.bind = "127.0.0.1", .peer_cap = peer_cap}, &bound, &error);
    Link *both = multi_link_create(peer_cap);
    assert_true(multi_link_add(both, memory) && multi_link_add(both, udp));
    Host *host = host_create(&(HostOptions){.content = *state, .max_rooms = 1}, both, &error);

    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", bound.port);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
    NetClient *hero = net_client_join(*state, "memory", (Dialer){dial_in_memory, memory}, &options, &error);
    options.seat = SEAT_CHOICE_UNDERSTUDY;
    NetClient *understudy = net_client_join(*state, address, UDP_DIALER, &options, &error);

    // Each must see the effect of the other's inputs.
    bool sees_glove = false;
    bool sees_jump = false;
    for (Micros end = clock_now() + TIMEOUT; !(sees_glove && sees_jump) && clock_now() < end;) {
        host_serve(host, clock_now());
        play_frame(hero, (Intent){.held = BUTTON_JUMP, .pressed = BUTTON_JUMP});
        play_frame(understudy, (Intent){0});
        const Frame *frame = net_client_frame(hero);
        sees_glove |= frame && frame->tableau.glove.present;
        frame = net_client_frame(understudy);
        sees_jump |=
            frame && frame->tableau.match.phase == PHASE_PLAY && frame->tableau.tansy.body.speed.y < 0;
        host_wait(host, clock_now(), clock_now() + MILLISECONDS(2));
    }
    assert_true(sees_glove && sees_jump);
    HostStats stats = host_stats(host);
    assert_true(stats.rooms == 1 && stats.players == 2);

    assert_true(host_close(host, &error));
    play_frame(hero, (Intent){0});
    assert_int_equal(net_client_state(hero), NET_CLIENT_FAILED);
    net_client_leave(hero, &error);
    net_client_leave(understudy, &error);
    host_destroy(host);
}

static PeerAddress ipv6(const char *text)
{
    uint8_t bytes[IPV6_SIZE];
    assert_int_equal(inet_pton(AF_INET6, text, bytes), 1);
    return peer_address_from_ipv6(bytes);
}

static void limits_count_one_ipv4_address_or_one_ipv6_network_as_one_origin(void **unused)
{
    (void)unused;
    static const uint8_t KEY[PEER_HASH_KEY_SIZE] = {1};
    PeerAddress ipv4 = peer_address_from_ipv4(inet_addr("192.0.2.1"));
    const struct {
        PeerAddress a, b;
        bool same;
    } cases[] = {{ipv4, ipv6("::ffff:192.0.2.1"), true},
                 {ipv4, peer_address_from_ipv4(inet_addr("192.0.2.2")), false},
                 {ipv4, ipv6("::1"), false},
                 {ipv6("2001:db8:0:1::1"), ipv6("2001:db8:0:1:ffff::2"), true},
                 {ipv6("2001:db8:0:1::1"), ipv6("2001:db8:0:2::1"), false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(peer_address_same_origin(cases[i].a, cases[i].b), cases[i].same);
        assert_int_equal(peer_address_hash(cases[i].a, KEY) == peer_address_hash(cases[i].b, KEY),
                         cases[i].same);
    }
    assert_string_equal(peer_address_text(ipv4).text, "192.0.2.1");
    assert_string_equal(peer_address_text(ipv6("2001:db8::7")).text, "2001:db8::7");
    assert_true(peer_address_is_loopback(ipv6("::1")) && peer_address_is_loopback(ipv6("::ffff:127.0.0.9")));
    assert_false(peer_address_is_loopback(ipv4) || peer_address_is_loopback(ipv6("::2")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_memory_link_delivers_in_order_and_then_the_reason_for_closing),
        cmocka_unit_test(a_memory_client_that_stops_reading_loses_unreliable_packets_and_then_its_connection),
        cmocka_unit_test(combined_links_share_one_set_of_peer_numbers),
        cmocka_unit_test(one_room_serves_a_player_in_memory_and_a_player_over_udp),
        cmocka_unit_test(limits_count_one_ipv4_address_or_one_ipv6_network_as_one_origin),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
