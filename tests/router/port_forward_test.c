// Port forwarding against a mock RouterClient, with and without threads. The mock's refusals follow the
// source of miniupnpd (upnpsoap.c). tests/long/lan-and-router tries miniupnpc itself.
#include "base/ip.h"
#include "base/numbers.h"
#include "router/port_forward.h"
#include "support/testing.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { PORT = 7490, LEASE_SECONDS = 600 };

typedef struct {
    const char *external_ip; // NULL for an empty answer
    int refusal;             // for every mapping, or 0
    int taken_ports;         // how many, from PORT up, belong to other computers
    bool absent, offline, only_permanent_leases;
    int tcp_refusal, taken_tcp_ports; // the same, for TCP alone
} Behaviour;

static struct Router {
    Behaviour behaviour;
    atomic_int found, mapped_port, mapped_tcp_port, mappings, deletions;
    atomic_bool hangs, hanging;
} mock;

static Router *find(void)
{
    for (mock.hanging = true; mock.hangs;)
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    mock.found += !mock.behaviour.absent;
    mock.hanging = false;
    return mock.behaviour.absent ? NULL : &mock;
}

static void release(Router *router)
{
    router->found--;
}

static bool is_online(Router *router)
{
    return !router->behaviour.offline;
}

static uint32_t external_ip(Router *router)
{
    uint32_t ip = 0;
    return router->behaviour.external_ip && ip_parse(router->behaviour.external_ip, &ip) ? ip : 0;
}

static bool has_mapping(Router *router, MappingKind kind, int32_t external_port)
{
    return external_port <
           PORT + (kind == MAPPING_TCP ? router->behaviour.taken_tcp_ports : router->behaviour.taken_ports);
}

static atomic_int *mapped_port(Router *router, MappingKind kind)
{
    return kind == MAPPING_TCP ? &router->mapped_tcp_port : &router->mapped_port;
}

static int add_mapping(Router *router, MappingKind kind, int32_t external_port, int32_t port,
                       int32_t lease_seconds)
{
    if (port != PORT)
        abort();
    if (router->behaviour.refusal)
        return router->behaviour.refusal;
    if (kind == MAPPING_TCP && router->behaviour.tcp_refusal)
        return router->behaviour.tcp_refusal;
    if (has_mapping(router, kind, external_port))
        return UPNP_MAPPING_CONFLICT;
    if (router->behaviour.only_permanent_leases && lease_seconds != 0)
        return UPNP_ONLY_PERMANENT_LEASES;
    *mapped_port(router, kind) = external_port;
    router->mappings++;
    return UPNP_OK;
}

static void delete_mapping(Router *router, MappingKind kind, int32_t external_port)
{
    if (*mapped_port(router, kind) == external_port)
        *mapped_port(router, kind) = 0;
    router->deletions++;
}

static const RouterClient MOCK_CLIENT = {find,        release,     is_online,     external_ip,
                                         add_mapping, has_mapping, delete_mapping};

#define WAIT_UNTIL(condition)                                                                                \
    for (Micros deadline = clock_now() + SECONDS(60); !(condition); clock_sleep_until(clock_now() + 200))    \
    assert_true(clock_now() < deadline)

static PortForward *open_on(Behaviour behaviour, bool threads)
{
    setenv("PAPER_MATINEE_THREADS", threads ? "1" : "0", true);
    mock.behaviour = behaviour;
    mock.mapped_port = mock.mappings = mock.deletions = 0;
    PortForward *forward = port_forward_open((PortForwardRequest){&MOCK_CLIENT, PORT, 0}, &(Error){0});
    assert_non_null(forward);
    return forward;
}

static PortForwardStatus wait_for_answer(PortForward *forward)
{
    WAIT_UNTIL(port_forward_update(forward, 0).state != PORT_FORWARD_ASKING);
    return port_forward_update(forward, 0);
}

static void each_kind_of_router_gets_advice_that_can_help(void **unused)
{
    (void)unused;
    static const char PUBLIC[] = "203.0.113.7";
    static const struct {
        Behaviour behaviour;
        int32_t mapped_port;
        const char *advice;
    } CASES[] = {
        {{PUBLIC}, PORT, "opened UDP port 7490"},
        {{PUBLIC, .only_permanent_leases = true}, PORT, "opened UDP port 7490"},
        {{PUBLIC, .taken_ports = 2}, PORT + 2, "opened UDP port 7492"},
        {{NULL}, PORT, "did not give its public address"},
        {{"100.72.1.2"}, PORT, "100.72.1.2, is not public: your provider"},
        {{"192.168.0.20"}, PORT, "behind another router"},
        {{NULL, UPNP_ACTION_FAILED}, 0, "carrier NAT"},
        {{PUBLIC, UPNP_ACTION_FAILED}, 0, "refused, with error 501"},
        {{PUBLIC, UPNP_NOT_AUTHORIZED}, 0, "not permitted"},
        {{PUBLIC, UPNP_MAPPING_CONFLICT}, 0, "not permitted"},
        {{PUBLIC, .taken_ports = 100}, 0, "port 7490, and the next few, to other machines"},
        {{PUBLIC, -3}, 0, "no valid answer"},
        {{NULL, UPNP_ACTION_FAILED, .offline = true}, 0, "not connected to the internet"},
        {{.absent = true}, 0, "No router answered"},
    };
    for (int trial = 0; trial < 2 * COUNT_OF(CASES); trial++) {
        PortForward *forward = open_on(CASES[trial / 2].behaviour, trial % 2);
        PortForwardStatus status = wait_for_answer(forward);
        assert_says(port_forward_message(&status).text, CASES[trial / 2].advice);
        assert_int_equal(mock.mapped_port, CASES[trial / 2].mapped_port);
        assert_int_equal(mock.mapped_tcp_port, 0);
        port_forward_close(forward);
        WAIT_UNTIL(port_forward_update(forward, 0).state == PORT_FORWARD_CLOSED && mock.found == 0);
        port_forward_destroy(forward);
        assert_int_equal(mock.mapped_port, 0);
        assert_int_equal(mock.deletions, CASES[trial / 2].mapped_port != 0);
    }
}

static void for_browsers_tcp_is_opened_on_the_same_port_or_neither_is(void **unused)
{
    (void)unused;
    static const struct {
        Behaviour behaviour;
        int32_t mapped_port, deletions;
    } CASES[] = {
        {{"203.0.113.7"}, PORT, 2},
        {{"203.0.113.7", .taken_ports = 1, .taken_tcp_ports = 3}, PORT + 3, 4},
        {{"203.0.113.7", .tcp_refusal = UPNP_NOT_AUTHORIZED}, 0, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        mock.behaviour = CASES[i].behaviour;
        mock.deletions = 0;
        PortForward *forward =
            port_forward_open((PortForwardRequest){&MOCK_CLIENT, PORT, .tcp_too = true}, &(Error){0});
        PortForwardStatus status = wait_for_answer(forward);
        assert_says(port_forward_message(&status).text, "TCP");
        assert_int_equal(mock.mapped_port, CASES[i].mapped_port);
        assert_int_equal(mock.mapped_tcp_port, CASES[i].mapped_port);
        port_forward_destroy(forward);
        WAIT_UNTIL(mock.found == 0);
        assert_true(mock.mapped_port == 0 && mock.mapped_tcp_port == 0);
        assert_int_equal(mock.deletions, CASES[i].deletions);
    }
}

static void a_lease_is_renewed_half_way_and_regained_if_lost(void **unused)
{
    (void)unused;
    PortForward *forward = open_on((Behaviour){"203.0.113.7"}, false);
    wait_for_answer(forward);
    port_forward_update(forward, SECONDS(LEASE_SECONDS / 2 - 1));
    assert_int_equal(mock.mappings, 1);
    port_forward_update(forward, SECONDS(LEASE_SECONDS / 2));
    assert_int_equal(mock.mappings, 2);

    mock.behaviour.refusal = -3;
    assert_int_equal(port_forward_update(forward, SECONDS(LEASE_SECONDS)).state, PORT_FORWARD_LOST);
    mock.behaviour = (Behaviour){"203.0.113.8"};
    PortForwardStatus regained = port_forward_update(forward, SECONDS(LEASE_SECONDS + 60));
    assert_int_equal(regained.state, PORT_FORWARD_OPEN);
    assert_string_equal(regained.external.host, "203.0.113.8");
    port_forward_destroy(forward);
    assert_true(mock.mapped_port == 0 && mock.found == 0);
}

static void a_port_that_went_to_another_computer_is_not_closed(void **unused)
{
    (void)unused;
    PortForward *forward = open_on((Behaviour){"203.0.113.7"}, false);
    wait_for_answer(forward);
    mock.behaviour.taken_ports = 1;
    assert_int_equal(port_forward_update(forward, SECONDS(LEASE_SECONDS)).state, PORT_FORWARD_LOST);
    port_forward_destroy(forward);
    assert_int_equal(mock.deletions, 0);
}

static void leaving_does_not_wait_for_a_router_that_hangs(void **unused)
{
    (void)unused;
    mock.hangs = true;
    PortForward *forward = open_on((Behaviour){"203.0.113.7"}, true);
    WAIT_UNTIL(mock.hanging);
    port_forward_destroy(forward);
    mock.hangs = false;
    WAIT_UNTIL(!mock.hanging && mock.found == 0);
    assert_int_equal(mock.mappings, 0);
}

static void a_build_without_upnp_says_so(void **unused)
{
    (void)unused;
    PortForward *forward = port_forward_open((PortForwardRequest){.port = PORT}, &(Error){0});
    PortForwardStatus status = port_forward_update(forward, 0);
    assert_says(port_forward_message(&status).text, "has no UPnP. Forward UDP port 7490");
    port_forward_destroy(forward);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_router_gets_advice_that_can_help),
        cmocka_unit_test(for_browsers_tcp_is_opened_on_the_same_port_or_neither_is),
        cmocka_unit_test(a_lease_is_renewed_half_way_and_regained_if_lost),
        cmocka_unit_test(a_port_that_went_to_another_computer_is_not_closed),
        cmocka_unit_test(leaving_does_not_wait_for_a_router_that_hangs),
        cmocka_unit_test(a_build_without_upnp_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
