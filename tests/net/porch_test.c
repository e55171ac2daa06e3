// What a listening link lets through to ENet.
#include "harness/flood.h"
#include "net/udp.h"
#include "support/testing.h"

#include <netinet/in.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { PEERS = 40, IN_ALL = PEERS / 4, EACH = 3 };

static Link *listen_here(Address *bound)
{
    Link *link = udp_listen(&(UdpListening){.bind = "127.0.0.1", .peer_cap = PEERS}, bound, &(Error){""});
    assert_non_null(link);
    return link;
}

static int64_t dropped_of(Link *link, int port, int host, int knocks)
{
    int64_t before = udp_connects_dropped(link);
    int socket = flood_socket(host);
    for (int i = 0; i < knocks; i++)
        flood_knock(socket, port, (uint32_t)i);
    link->wait(link, SECONDS(5));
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
    for (int tries = 0; tries < 2000 && !link->next(link, &event); tries++) {
        caller->receive(caller);
        link->wait(link, MILLISECONDS(10));
        link->receive(link);
    }
    assert_int_equal(event.kind, LINK_OPENED);
    assert_int_equal(event.ip, htonl(INADDR_LOOPBACK));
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
    udp_answer_strays(link, answer_with_eight, NULL);
    int socket = flood_socket(1);
    uint8_t bytes[16] = {UDP_STRAY_MARK, UDP_STRAY_MARK};
    flood_send(socket, bound.port, bytes, 7);
    flood_send(socket, bound.port, bytes, 8);
    for (int tries = 0; tries < 500 && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 10) == 0; tries++)
        link->receive(link);
    assert_int_equal(recv(socket, bytes, sizeof bytes, MSG_DONTWAIT), 8);
    assert_int_equal(bytes[0], 8);
    close(socket);
    link->destroy(link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_may_leave_only_so_many_connections_half_open),
        cmocka_unit_test(half_open_connections_never_fill_the_server_and_give_way_to_a_real_one),
        cmocka_unit_test(a_stray_is_never_answered_with_more_than_it_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
