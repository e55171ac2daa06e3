// The link over real sockets: what it lets through to ENet, and what it makes ENet do.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for unshare

#include "base/numbers.h"
#include "harness/flood.h"
#include "harness/udp_relay.h"
#include "net/multi_link.h"
#include "support/testing.h"
#include "udp/udp_link.h"
#include "udp/udp_listener.h"

#include <enet/enet.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PEERS = 40, HALF_OPEN_TOTAL = PEERS / 4, PER_ADDRESS = 3, TRY_LIMIT = 2000 };

static Link *listen_on_loopback(Address *bound)
{
    Link *link = udp_listen(&(UdpListenOptions){.bind = "127.0.0.1", .peer_cap = PEERS}, bound, &(Error){""});
    assert_non_null(link);
    return link;
}

static int64_t count_dropped(Link *link, int port, int host, int attempts)
{
    int64_t before = udp_connects_dropped(link);
    int socket = flood_socket(host);
    for (int i = 0; i < attempts; i++)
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
    Link *link = listen_on_loopback(&bound);
    udp_limit_half_open(link, PER_ADDRESS, false);
    assert_int_equal(count_dropped(link, bound.port, 1, PER_ADDRESS + 5), 5);
    assert_int_equal(count_dropped(link, bound.port, 2, PER_ADDRESS), 0);
    link->destroy(link);
}

static void half_open_connections_never_fill_the_server_and_give_way_to_a_real_one(void **unused)
{
    (void)unused;
    Address bound;
    Link *link = listen_on_loopback(&bound);
    udp_limit_half_open(link, PER_ADDRESS, true);
    assert_int_equal(count_dropped(link, bound.port, 1, PEERS), PEERS - HALF_OPEN_TOTAL);
    assert_int_equal(count_dropped(link, bound.port, 2, 1), 0);

    Link *client = udp_connect(htonl(INADDR_LOOPBACK), bound.port, &(Error){""});
    LinkEvent event = {.kind = LINK_CLOSED};
    for (int tries = 0; tries < TRY_LIMIT && !link->next(link, &event); tries++) {
        client->receive(client);
        link_wait(link, MILLISECONDS(10));
        link->receive(link);
    }
    assert_int_equal(event.kind, LINK_OPENED);
    assert_string_equal(peer_address_text(event.address).text, "127.0.0.1");
    client->destroy(client);
    link->destroy(link);
}

static size_t answer_with_eight(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    (void)context, (void)ip, (void)bytes;
    memset(reply, (int)size, 8);
    return 8;
}

static void an_out_of_band_datagram_is_never_answered_with_more_than_it_sent(void **unused)
{
    (void)unused;
    Address bound;
    Link *link = listen_on_loopback(&bound);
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

// Otherwise a trickle of them would fill the socket, and the players' packets would be lost.
static void oversized_datagrams_do_not_hold_up_the_ones_behind_them(void **unused)
{
    (void)unused;
    // Each mixture fits a socket of the default size.
    static const struct {
        int oversized, small;
    } MIXTURES[] = {{24, 0}, {1, 280}};
    static const uint8_t JUNK[5000];
    Address bound;
    Link *link = listen_on_loopback(&bound);
    udp_set_out_of_band_handler(link, answer_with_eight, NULL);
    int socket = flood_socket(1);
    for (int at = 0; at < COUNT_OF(MIXTURES); at++) {
        for (int i = 0; i < MIXTURES[at].oversized + MIXTURES[at].small; i++)
            flood_send(socket, bound.port, JUNK, i < MIXTURES[at].oversized ? sizeof JUNK : 1);
        uint8_t bytes[8] = {UDP_OUT_OF_BAND_MARK, UDP_OUT_OF_BAND_MARK};
        flood_send(socket, bound.port, bytes, sizeof bytes);
        link_wait(link, SECONDS(5));
        link->receive(link);
        assert_int_equal(poll(&(struct pollfd){socket, POLLIN, 0}, 1, 5000), 1);
        assert_int_equal(recv(socket, bytes, sizeof bytes, 0), 8);
    }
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
    Link *server = listen_on_loopback(&address);
    Relay *relay = relay_open(address.port, (NetConditions){0}, 1);
    assert_true(address_parse(relay_address(relay), &address, &(Error){""}));
    Link *client = udp_connect(htonl(INADDR_LOOPBACK), address.port, &(Error){""});
    int received = 0;
    for (int tries = 0; tries < TRY_LIMIT && received < 2; tries++) {
        for (int left = 2 * count_events(client, LINK_OPENED); left > 0; left--)
            client->send(client, 0, OVER_HALF, sizeof OVER_HALF, RELIABLE);
        link_wait(server, MILLISECONDS(5));
        received += count_events(server, LINK_PACKET);
    }
    assert_between((long long)relay_close(relay), DATAGRAM_SIZE / 2, DATAGRAM_SIZE);
    assert_int_equal(received, 2);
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
    for (int tries = 0; tries < TRY_LIMIT && count_events(client, LINK_OPENED) == 0; tries++)
        enet_host_service(server, &(ENetEvent){0}, 5);

    client->send(client, 0, LOST, 1, RELIABLE);
    client->flush(client);
    ENetEvent event = {0};
    for (int tries = 0; tries < TRY_LIMIT && !event.packet; tries++)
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

// Listening on all addresses is then safe, since there is only loopback.
static bool enter_private_network(void)
{
    if (unshare(CLONE_NEWNET) != 0 && unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0)
        return false;
    int control = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(ioctl(control, SIOCSIFFLAGS, &(struct ifreq){.ifr_name = "lo", .ifr_flags = IFF_UP}), 0);
    close(control);
    return true;
}

static uint32_t source_of_out_of_band_reply(Link *server, SocketAddress to)
{
    Socket asker = socket_open_udp(&(SocketAddress){.ip = ip_loopback()});
    uint8_t bytes[8] = {UDP_OUT_OF_BAND_MARK, UDP_OUT_OF_BAND_MARK};
    DatagramRoute route = {.remote = to};
    socket_send(asker, bytes, sizeof bytes, route);
    for (int tries = 0; socket_receive(asker, bytes, sizeof bytes, &route) < 0; tries++) {
        assert_true(tries < TRY_LIMIT);
        link_wait(server, MILLISECONDS(5));
        server->receive(server);
    }
    socket_close(asker);
    return route.remote.ip;
}

static void await_event(Link *server, Link *client, LinkEventKind kind)
{
    for (int tries = 0; count_events(server, kind) == 0; tries++) {
        assert_true(tries < TRY_LIMIT);
        enet_time_set(enet_time_get() + 100); // towards the client's next try
        if (client)
            count_events(client, kind);
        link_wait(server, MILLISECONDS(2));
    }
}

// Every 127.x address is this machine's, and the system would reply from 127.0.0.1 whichever was asked.
static void a_server_with_many_addresses_replies_from_the_one_that_was_asked(void **unused)
{
    (void)unused;
    if (!enter_private_network()) {
        print_message("this system allows no network namespace\n");
        skip();
    }
    Error error = {""};
    Address bound;
    Link *server = udp_listen(&(UdpListenOptions){.peer_cap = PEERS, .no_timeout = true}, &bound, &error);
    udp_set_out_of_band_handler(server, answer_with_eight, NULL);
    // The first stays connected while there come more addresses than there can be sockets.
    Link *first = NULL;
    for (uint32_t i = 1; i <= MULTI_LINK_CAP + 2; i++) {
        SocketAddress address = {htonl(INADDR_LOOPBACK + i), bound.port};
        assert_int_equal(source_of_out_of_band_reply(server, address), address.ip);
        Link *client = udp_connect(address.ip, address.port, &error);
        await_event(server, client, LINK_OPENED);
        assert_int_equal(source_of_out_of_band_reply(server, address), address.ip);
        if (!first) {
            first = client;
            continue;
        }
        client->destroy(client);
        await_event(server, NULL, LINK_CLOSED);
    }
    first->send(first, 0, (const uint8_t *)"a", 1, RELIABLE);
    await_event(server, first, LINK_PACKET);

    const char *const binds[] = {NULL, "127.0.0.1", "127.0.0.2", "127.0.1.1"};
    for (int i = 0; i < COUNT_OF(binds); i++) {
        assert_null(udp_listen(&(UdpListenOptions){binds[i], bound.port, 1, false}, &(Address){0}, &error));
        assert_says(error.text, "Address already in use");
    }
    first->destroy(first);
    server->destroy(server);
}

static void lose_all_datagrams(const ENetHost *host)
{
    for (uint8_t bytes[DATAGRAM_SIZE]; recv(host->socket, bytes, sizeof bytes, MSG_DONTWAIT) > 0;)
        continue;
}

// With ENet's own doubling of the wait, the eight seconds would hold only four tries.
static void a_playing_client_is_kept_though_several_pings_in_a_row_are_lost(void **unused)
{
    (void)unused;
    enum { STEP_MS = 50, LOST_PINGS = 6 };
    Address bound;
    Link *server = listen_on_loopback(&bound);
    ENetHost *client = enet_host_create(&(ENetAddress){htonl(INADDR_LOOPBACK), 0}, 1, 1, 0, 0);
    ENetPeer *peer =
        enet_host_connect(client, &(ENetAddress){htonl(INADDR_LOOPBACK), (enet_uint16)bound.port}, 1, 0);
    enet_peer_timeout(peer, 0, 1 << 30, 1 << 30);
    enet_peer_ping_interval(peer, 1 << 30);
    for (int step = 0, lost = 0; step < 30000 / STEP_MS; step++) {
        enet_time_set(enet_time_get() + (step < 20 ? 5 * STEP_MS : STEP_MS));
        bool pinged = step > 20 && poll(&(struct pollfd){client->socket, POLLIN, 0}, 1, 0) > 0;
        if (pinged && lost++ < LOST_PINGS)
            lose_all_datagrams(client);
        while (enet_host_service(client, &(ENetEvent){0}, 0) > 0)
            continue;
        if (peer->state == ENET_PEER_STATE_CONNECTED)
            enet_peer_send(peer, 0, enet_packet_create("a", 1, ENET_PACKET_FLAG_UNSEQUENCED));
        enet_host_flush(client);
        link_wait(server, SECONDS(1));
        assert_int_equal(count_events(server, LINK_CLOSED), 0);
        assert_true(step < 400 || lost > LOST_PINGS);
    }
    // One that never answers is still dropped.
    int closed = 0;
    for (int step = 0; step < 12000 / STEP_MS && !closed; step++) {
        enet_time_set(enet_time_get() + STEP_MS);
        lose_all_datagrams(client);
        enet_peer_send(peer, 0, enet_packet_create("a", 1, ENET_PACKET_FLAG_UNSEQUENCED));
        enet_host_flush(client);
        link_wait(server, SECONDS(1));
        closed = count_events(server, LINK_CLOSED);
    }
    assert_int_equal(closed, 1);
    enet_host_destroy(client);
    server->destroy(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_may_leave_only_so_many_connections_half_open),
        cmocka_unit_test(half_open_connections_never_fill_the_server_and_give_way_to_a_real_one),
        cmocka_unit_test(an_out_of_band_datagram_is_never_answered_with_more_than_it_sent),
        cmocka_unit_test(oversized_datagrams_do_not_hold_up_the_ones_behind_them),
        cmocka_unit_test(a_newcomer_does_not_hold_up_the_packets_behind_it),
        cmocka_unit_test(packets_that_are_sent_together_never_make_too_big_a_datagram),
        cmocka_unit_test(a_lost_packet_is_sent_again_promptly_after_a_busy_window),
        cmocka_unit_test(a_server_with_many_addresses_replies_from_the_one_that_was_asked),
        cmocka_unit_test(a_playing_client_is_kept_though_several_pings_in_a_row_are_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
