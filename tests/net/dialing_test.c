// From what a player types to a connection, over real sockets on loopback, with and without threads. There is
// no name server: getaddrinfo is replaced by a mock that follows its manual page.
#include "checks.h"

#include "base/sockets.h"
#include "base/threads.h"
#include "net/join_target.h"
#include "udp/udp_dialer.h"
#include "udp/udp_listener.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdatomic.h>
#include <stdlib.h>

#define SERVER_IP "127.0.0.9"
#define GIVE_UP SECONDS(60)

static atomic_bool name_server_is_slow;

typedef struct {
    struct addrinfo entry;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} MockEntry;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved names
int getaddrinfo(const char *host, const char *service, const struct addrinfo *hints, struct addrinfo **found)
{
    (void)service, (void)hints;
    static const char *const HOSTS[][6] = {{"one.test", SERVER_IP},
                                           {"many.test", "::1", "127.0.0.7", "127.0.0.8", SERVER_IP},
                                           {"six.test", "::1"},
                                           {SERVER_IP, SERVER_IP}};
    while (name_server_is_slow)
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    for (int i = 0; i < COUNT_OF(HOSTS); i++) {
        if (strcmp(host, HOSTS[i][0]) != 0)
            continue;
        MockEntry *mock = calloc(COUNT_OF(HOSTS[i]), sizeof *mock);
        for (const char *const *ip = HOSTS[i] + 1; *ip; ip++, found = &mock++->entry.ai_next) {
            bool ipv4 = inet_pton(AF_INET, *ip, &mock->ipv4.sin_addr) == 1;
            mock->entry.ai_family = ipv4 ? AF_INET : AF_INET6;
            mock->entry.ai_addr = ipv4 ? (struct sockaddr *)&mock->ipv4 : (struct sockaddr *)&mock->ipv6;
            *found = &mock->entry;
        }
        return 0;
    }
    return strcmp(host, "offline.test") == 0 ? EAI_AGAIN : EAI_NONAME;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): as above
void freeaddrinfo(struct addrinfo *found)
{
    free(found);
}

static void an_address_has_a_host_and_perhaps_a_port(void **unused)
{
    (void)unused;
    Address address;
    Error error;
    assert_true(address_parse("attic.example", &address, &error));
    assert_string_equal(address_text(&address).text, "attic.example:7490");
    assert_true(address_parse("127.0.0.1:65535", &address, &error));
    assert_string_equal(address.host, "127.0.0.1");
    assert_int_equal(address.port, 65535);
    const char *const bad[] = {"", ":7490", "a:", "a:0", "a:65536", "a:12x", "::1"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(address_parse(bad[i], &address, &error));
}

static void what_a_friend_sends_is_read_however_it_was_pasted(void **unused)
{
    (void)unused;
    static const char *const CASES[][3] = {
        {" 192.168.1.20:7490 ", "192.168.1.20:7490", ""},
        {"\uFEFF\t192.168.1.20\u00A0\r\n", "192.168.1.20", ""},
        {"example.test\u202F: 7", "example.test:7", ""},
        {"udp://example.test:7/", "example.test:7", ""},
        {"join me at UDP://example.test", "example.test", ""},
        {"<udp://example.test:7>", "example.test:7", ""},
        {"«\u00A0example.test\u00A0»", "example.test", ""},
        {"\"example.test, attic\"", "example.test", "attic"},
        {"example.test  K7Q-M2X-P4D ", "example.test", "K7Q-M2X-P4D"},
        {"example.test/Tuesday club: 2", "example.test", "Tuesday club: 2"},
        {"k7q-m2x-p4d\n", "", "K7Q-M2X-P4D"},
        {"k7qm2xp4d", "k7qm2xp4d", ""},
        {"[::1]:7490", "[::1]:7490", ""},
        {" \"\" ", "", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        JoinTarget target = join_target_read(CASES[i][0]);
        assert_string_equal(target.address, CASES[i][1]);
        assert_string_equal(target.room, CASES[i][2]);
    }
    char too_long[5000] = "";
    memset(too_long, 'a', sizeof too_long - 1);
    assert_false(address_parse(join_target_read(too_long).address, &(Address){0}, &(Error){""}));
}

typedef struct {
    const Content *content;
    Host *host;
    int32_t port;
    NetClient *client;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->content = *state;
    Address bound;
    Link *link = udp_listen(&(UdpListenOptions){.bind = SERVER_IP, .peer_cap = host_peer_capacity(1)}, &bound,
                            &(Error){""});
    fixture->port = bound.port;
    fixture->host = host_create(&(HostOptions){.content = *state, .max_rooms = 1}, link, &(Error){""});
    *state = fixture;
    return 0;
}

static int set_up_without_threads(void **state)
{
    setenv("PAPER_MATINEE_THREADS", "0", 1);
    return threads_available() ? -1 : set_up(state);
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    net_client_leave(fixture->client, &(Error){""});
    host_destroy(fixture->host);
    test_free(fixture);
    name_server_is_slow = false;
    return unsetenv("PAPER_MATINEE_THREADS");
}

static void begin_join(Fixture *fixture, const char *host)
{
    net_client_leave(fixture->client, &(Error){""});
    fixture->client = net_client_join(fixture->content, path_format("%s:%d", host, fixture->port).text,
                                      UDP_DIALER, &(JoinOptions){0}, &(Error){""});
}

// Returns the error, or "". The client's clock stands still, so that a busy machine cannot make it time out.
static const char *finish_join(Fixture *fixture, Micros client_time)
{
    for (Micros end = clock_now() + GIVE_UP; net_client_state(fixture->client) == NET_CLIENT_JOINING;) {
        assert_true(clock_now() < end);
        host_serve(fixture->host, clock_now());
        net_client_update(fixture->client, client_time);
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
    return net_client_error_message(fixture->client);
}

static void every_address_of_a_name_is_tried(void **state)
{
    Fixture *fixture = *state;
    begin_join(fixture, "many.test");
    assert_string_equal(finish_join(fixture, 0), "");
    assert_int_equal(host_stats(fixture->host).connections, 1);
}

static void a_failed_lookup_names_its_cause(void **state)
{
    static const char *const CASES[][2] = {{"none.test", "no such host"},
                                           {"six.test", "IPv6 is not supported"},
                                           {"offline.test", "could not be looked up"}};
    Fixture *fixture = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        begin_join(fixture, CASES[i][0]);
        assert_says(finish_join(fixture, 0), CASES[i][0]);
        assert_says(net_client_error_message(fixture->client), CASES[i][1]);
        ServerQuery *query = server_query_begin(CASES[i][0], UDP_DIALER, &(ServerTrust){0}, &(Error){""});
        while (server_query_update(query, 0) == SERVER_QUERY_BUSY)
            clock_sleep_until(clock_now() + MILLISECONDS(1));
        assert_says(server_query_error(query)->message.text, CASES[i][1]);
        server_query_end(query);
    }
}

static void a_slow_lookup_neither_blocks_nor_counts_as_no_answer(void **state)
{
    Fixture *fixture = *state;
    name_server_is_slow = true;
    begin_join(fixture, "one.test");
    Micros now = 0;
    for (; now < SECONDS(4 * NO_ANSWER_SECONDS); now += MILLISECONDS(100))
        net_client_update(fixture->client, now);
    name_server_is_slow = false;
    assert_string_equal(finish_join(fixture, now), "");
}

// ENet repeats a connect from the same port, and ever more rarely. A new port shows a new connect.
static void an_unanswered_connect_is_joined_by_new_ones(void **unused)
{
    (void)unused;
    SocketAddress silent = {ip_loopback(), 0};
    Socket socket = socket_open_udp(&silent);
    Link *link = UDP_DIALER.dial(UDP_DIALER.context, &(Address){"127.0.0.1", silent.port}, &(Error){""});
    DatagramRoute route = {0};
    int32_t first_port = 0;
    for (Micros end = clock_now() + GIVE_UP; route.remote.port == first_port;) {
        assert_true(clock_now() < end);
        link_wait(link, MILLISECONDS(5));
        link->receive(link);
        uint8_t bytes[DATAGRAM_SIZE];
        if (socket_receive(socket, bytes, sizeof bytes, &route) > 0 && first_port == 0)
            first_port = route.remote.port;
    }
    link->destroy(link);
    socket_close(socket);
}

// The server's end opens only once the client has acknowledged its reply, and this owner never receives.
static void a_thread_answers_the_server_while_the_game_is_busy(void **unused)
{
    (void)unused;
    Address bound;
    Link *server = udp_listen(&(UdpListenOptions){.bind = SERVER_IP, .peer_cap = 8}, &bound, &(Error){""});
    Link *client = UDP_DIALER.dial(UDP_DIALER.context, &bound, &(Error){""});
    LinkEvent event;
    for (Micros end = clock_now() + GIVE_UP; !server->next(server, &event); server->receive(server)) {
        assert_true(clock_now() < end);
        link_wait(server, MILLISECONDS(5));
    }
    assert_int_equal(event.kind, LINK_OPENED);
    assert_true(client->next(client, &event) && event.kind == LINK_OPENED);
    client->destroy(client);
    server->destroy(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_has_a_host_and_perhaps_a_port),
        cmocka_unit_test(what_a_friend_sends_is_read_however_it_was_pasted),
        cmocka_unit_test_setup_teardown(every_address_of_a_name_is_tried, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_address_of_a_name_is_tried, set_up_without_threads, tear_down),
        cmocka_unit_test_setup_teardown(a_failed_lookup_names_its_cause, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_failed_lookup_names_its_cause, set_up_without_threads, tear_down),
        cmocka_unit_test_setup_teardown(a_slow_lookup_neither_blocks_nor_counts_as_no_answer, set_up,
                                        tear_down),
        cmocka_unit_test(an_unanswered_connect_is_joined_by_new_ones),
        cmocka_unit_test(a_thread_answers_the_server_while_the_game_is_busy),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
