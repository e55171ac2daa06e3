// The link over real sockets: what it lets through to ENet, and what it makes ENet do.
#include "base/numbers.h"
#include "harness/flood.h"
#include "harness/udp_relay.h"
#include "support/testing.h"
#include "udp/udp_link.h"
#include "udp/udp_listener.h"

#include <enet/enet.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { PEERS = 40, IN_ALL = PEERS / 4, EACH = 3, MOST_TRIES = 2000 };

static Link *listen_here(Address *bound)
{
    Link *link = udp_listen(&(UdpListenOptions){.bind = "127.0.0.1", .peer_cap = PEERS}, bound, &(Error){""});
    assert_non_null(link);
    return link;
}

static int64_t dropped_of(Link *link, int port, int host, int knocks)
{
    int64_t before = udp_connects_dropped(link);
    int socket = flood_socket(host);
    for (int i = 0; i < knocks; i++)
        flood_send_connect(socket, port, (uint32_t)i);
    link_wait(link, SECONDS(5));
    link->receive(link);
    close(socket);
    return udp_connects_dropped(link) - before;
}

static void one_address_may_leave_only_so_many_connections_half_open(void **unused)
{
    (void)unused;
    Address bound;
    Link *link = listen_here(&bound);
    udp_limit_half_open(link, EACH, false);
    assert_int_equal(dropped_of(link, bound.port, 1, EACH + 5), 5);
    assert_int_equal(dropped_of(link, bound.port, 2, EACH), 0);
    link->destroy(link);
}

static void half_open_connections_never_fill_the_server_and_give_way_to_a_real_one(void **unused)
{
    (void)unused;
    Address bound;
    Link *link = listen_here(&bound);
    udp_limit_half_open(link, EACH, true);
    assert_int_equal(dropped_of(link, bound.port, 1, PEERS), PEERS - IN_ALL);
    assert_int_equal(dropped_of(link, bound.port, 2, 1), 0);

    Link *caller = udp_connect(htonl(INADDR_LOOPBACK), bound.port, &(Error){""});
    LinkEvent event = {.kind = LINK_CLOSED};
    for (int tries = 0; tries < MOST_TRIES && !link->next(link, &event); tries++) {
        caller->receive(caller);
        link_wait(link, MILLISECONDS(10));
        link->receive(link);
    }
    assert_int_equal(event.kind, LINK_OPENED);
    assert_string_equal(peer_address_text(event.address).text, "127.0.0.1");
    caller->destroy(caller);
    link->destroy(link);
}

static size_t answer_with_eight(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    (void)context, (void)ip, (void)bytes;
    memset(reply, (int)size, 8);
    return 8;
}

static void a_stray_is_never_answered_with_more_than_it_sent(void **unused)
{
    (void)unused;
    Address bound;
    Link *link = listen_here(&bound);
    udp_set_out_of_band_handler(link, answer_with_eight, NULL);
    int socket = flood_socket(1);
    uint8_t bytes[16] = {UDP_OUT_OF_BAND_MARK, UDP_OUT_OF_BAND_MARK};
    flood_send(socket, bound.port, bytes, 7);
    flood_send(socket, bound.port, bytes, 8);
    for (int tries = 0; tries < 500 && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 10) == 0; tries++)
        link->receive(link);
    assert_int_equal(recv(socket, bytes, sizeof bytes, MSG_DONTWAIT), 8);
    assert_int_equal(bytes[0], 8);
    close(socket);
    link->destroy(link);
}

static int count_events(Link *link, LinkEventKind kind)
{
    int count = 0;
    link->receive(link);
    for (LinkEvent event; link->next(link, &event);)
        count += event.kind == kind;
    return count;
}

static void a_newcomer_does_not_hold_up_the_packets_behind_it(void **unused)
{
    (void)unused;
    Error error = {""};
    Address bound;
    Link *server = udp_listen(&(UdpListenOptions){"127.0.0.1", 0, 4, true}, &bound, &error);
    Link *clients[2];
    for (int i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = udp_connect(htonl(INADDR_LOOPBACK), bound.port, &error);
        clients[i]->flush(clients[i]);
        link_wait(server, SECONDS(10));
        count_events(server, LINK_OPENED);
        link_wait(clients[i], SECONDS(10));
        // The server lets a client in when this one's answer reaches it, here between two other packets.
        for (int packet = 0; i == 1 && packet < 2; packet++) {
            clients[0]->send(clients[0], 0, (const uint8_t *)"a", 1, UNRELIABLE);
            clients[0]->flush(clients[0]);
            count_events(clients[1], LINK_OPENED);
        }
        count_events(clients[i], LINK_OPENED);
        clock_sleep_until(clock_now() + MILLISECONDS(50));
        assert_int_equal(count_events(server, LINK_PACKET), 2 * i);
    }
    clients[0]->destroy(clients[0]);
    clients[1]->destroy(clients[1]);
    server->destroy(server);
}

static void packets_that_are_sent_together_never_make_too_big_a_datagram(void **unused)
{
    (void)unused;
    static const uint8_t OVER_HALF[DATAGRAM_SIZE / 2 + 1];
    Address address;
    Link *server = listen_here(&address);
    Relay *relay = relay_open(address.port, (NetConditions){0}, 1);
    assert_true(address_parse(relay_address(relay), &address, &(Error){""}));
    Link *client = udp_connect(htonl(INADDR_LOOPBACK), address.port, &(Error){""});
    int heard = 0;
    for (int tries = 0; tries < MOST_TRIES && heard < 2; tries++) {
        for (int left = 2 * count_events(client, LINK_OPENED); left > 0; left--)
            client->send(client, 0, OVER_HALF, sizeof OVER_HALF, RELIABLE);
        link_wait(server, MILLISECONDS(5));
        heard += count_events(server, LINK_PACKET);
    }
    assert_between((long long)relay_close(relay), DATAGRAM_SIZE / 2, DATAGRAM_SIZE);
    assert_int_equal(heard, 2);
    client->destroy(client);
    server->destroy(server);
}

// Takes what has come off the socket, so that ENet never sees it. Returns how many were at least that big.
static int lose_datagrams(const ENetHost *host, size_t size)
{
    int count = 0;
    uint8_t bytes[DATAGRAM_SIZE];
    poll(&(struct pollfd){host->socket, POLLIN, 0}, 1, 1000);
    for (ssize_t got = 0; (got = recv(host->socket, bytes, sizeof bytes, MSG_DONTWAIT)) > 0;)
        count += (size_t)got >= size;
    return count;
}

// ENet's clock is moved on by hand, so nothing here waits for time to pass.
static void a_lost_packet_is_sent_again_promptly_after_a_busy_window(void **unused)
{
    (void)unused;
    static const uint8_t LOST[500];
    ENetHost *server = enet_host_create(&(ENetAddress){htonl(INADDR_LOOPBACK), 0}, 1, 1, 0, 0);
    Link *client = udp_connect(server->address.host, server->address.port, &(Error){""});
    for (int tries = 0; tries < MOST_TRIES && count_events(client, LINK_OPENED) == 0; tries++)
        enet_host_service(server, &(ENetEvent){0}, 5);

    client->send(client, 0, LOST, 1, RELIABLE);
    client->flush(client);
    ENetEvent event = {0};
    for (int tries = 0; tries < MOST_TRIES && !event.packet; tries++)
        enet_host_service(server, &event, 5);
    enet_packet_destroy(event.packet);
    enet_host_flush(server);
    enet_time_set(enet_time_get() + 20000); // the acknowledgement lies unread, and counts as a round trip
    link_wait(client, SECONDS(1));
    client->receive(client);

    client->send(client, 0, LOST, sizeof LOST, RELIABLE);
    client->flush(client);
    assert_int_equal(lose_datagrams(server, sizeof LOST), 1);
    enet_time_set(enet_time_get() + 500);
    client->receive(client);
    assert_int_equal(lose_datagrams(server, sizeof LOST), 1);
    client->destroy(client);
    enet_host_destroy(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_may_leave_only_so_many_connections_half_open),
        cmocka_unit_test(half_open_connections_never_fill_the_server_and_give_way_to_a_real_one),
        cmocka_unit_test(a_stray_is_never_answered_with_more_than_it_sent),
        cmocka_unit_test(a_newcomer_does_not_hold_up_the_packets_behind_it),
        cmocka_unit_test(packets_that_are_sent_together_never_make_too_big_a_datagram),
        cmocka_unit_test(a_lost_packet_is_sent_again_promptly_after_a_busy_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
