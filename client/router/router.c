#include "router/router.h"

#include "base/ip.h"
#include "base/numbers.h"
#include "base/threads.h"
#include "base/translation.h"
#include "router/gateway.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_LEASE_SECONDS = 600, OUTER_PORTS_TRIED = 8, CLOSING_PATIENCE_SECONDS = 2, RETRY_SECONDS = 15 };

// A call into miniupnpc cannot be interrupted, so the thread may outlive its owner. The last to let go frees.
struct Router {
    RouterRequest wish;
    Monitor *lock; // over all below
    RouterStatus status;
    bool closing, may_be_open, thread_done, owner_done;
};

// The thread's own.
typedef struct {
    Router *router;
    Gateway *gateway;
    int32_t lease_seconds;
    RouterStatus status;
} Errand;

static void router_free(Router *router)
{
    monitor_destroy(router->lock);
    free(router);
}

// With the lock held.
static void wait_for(Router *router, const bool *condition, int32_t seconds)
{
    Micros end = clock_now() + SECONDS(seconds);
    while (!*condition && monitor_wait_until(router->lock, end))
        continue;
}

// Shows the status, and rests. False once the owner wants the port closed.
static bool report_and_rest(const Errand *errand, int32_t seconds)
{
    Router *router = errand->router;
    monitor_enter(router->lock);
    router->status = errand->status;
    wait_for(router, &router->closing, seconds);
    bool goes_on = !router->closing;
    monitor_leave(router->lock);
    return goes_on;
}

// False if it is too late for that.
static bool announce_opening(Router *router)
{
    monitor_enter(router->lock);
    bool goes_on = !router->closing;
    router->may_be_open |= goes_on;
    monitor_leave(router->lock);
    return goes_on;
}

static void learn_outer_address(Errand *errand)
{
    uint32_t ip = gateway_outer_ip(errand->gateway);
    if (ip == 0)
        return;
    RouterStatus *status = &errand->status;
    snprintf(status->external.host, sizeof status->external.host, "%s", ip_text(ip).text);
    status->reach = ip_kind(ip) == IP_PUBLIC   ? REACH_PUBLIC
                    : ip_kind(ip) == IP_SHARED ? REACH_CARRIER_NAT
                                               : REACH_DOUBLE_NAT;
}

static int map(Errand *errand, int32_t outer_port)
{
    int32_t port = errand->router->wish.port;
    int result = gateway_map(errand->gateway, outer_port, port, errand->lease_seconds);
    if (result == GATEWAY_NO_LEASES && errand->lease_seconds != 0) {
        errand->lease_seconds = 0;
        result = gateway_map(errand->gateway, outer_port, port, 0);
    }
    errand->status.upnp_error = max_i32(result, 0);
    return result;
}

static bool open_port(Errand *errand)
{
    int32_t first = errand->router->wish.port;
    for (int32_t port = first; port < first + OUTER_PORTS_TRIED && port <= UINT16_MAX; port++) {
        if (!announce_opening(errand->router))
            break;
        int result = map(errand, port);
        if (result == GATEWAY_DONE) {
            errand->status.external.port = port;
            errand->status.state = ROUTER_OPEN;
            return true;
        }
        if (result != GATEWAY_PORT_TAKEN)
            break;
    }
    errand->status.state = gateway_is_online(errand->gateway) ? ROUTER_REFUSED : ROUTER_OFFLINE;
    return false;
}

static void renew(Errand *errand)
{
    int32_t port = errand->status.external.port;
    int result = map(errand, port);
    // A router that has restarted may listen somewhere else.
    Gateway *moved = result < 0 ? gateway_find() : NULL;
    if (moved) {
        gateway_destroy(errand->gateway);
        errand->gateway = moved;
        result = map(errand, port);
    }
    errand->status.state = result == GATEWAY_DONE ? ROUTER_OPEN : ROUTER_LOST;
    if (result == GATEWAY_DONE)
        learn_outer_address(errand);
}

static void keep_open(Errand *errand)
{
    int32_t half_lease = max_i32(errand->router->wish.lease_seconds / 2, 1);
    int32_t retry = min_i32(half_lease, RETRY_SECONDS);
    while (report_and_rest(errand, errand->status.state == ROUTER_OPEN ? half_lease : retry))
        renew(errand);
    // A port that has gone to another machine meanwhile is not ours to close.
    if (errand->status.upnp_error != GATEWAY_PORT_TAKEN)
        gateway_unmap(errand->gateway, errand->status.external.port);
}

static void run_errand(void *argument)
{
    Router *router = argument;
    Errand errand = {
        router, gateway_find(), router->wish.lease_seconds, {.external.port = router->wish.port}};
    if (errand.gateway)
        learn_outer_address(&errand);
    if (!errand.gateway)
        errand.status.state = ROUTER_NOT_FOUND;
    else if (errand.status.reach == REACH_UNKNOWN && !gateway_is_online(errand.gateway))
        errand.status.state = ROUTER_OFFLINE;
    else if (open_port(&errand))
        keep_open(&errand);
    gateway_destroy(errand.gateway);

    monitor_enter(router->lock);
    router->status = errand.status;
    router->thread_done = true;
    bool last = router->owner_done;
    monitor_wake_all(router->lock);
    monitor_leave(router->lock);
    if (last)
        router_free(router);
}

Router *router_open(RouterRequest wish, Error *error)
{
    Router *router = calloc(1, sizeof *router);
    if (router) {
        router->wish =
            (RouterRequest){wish.port, wish.lease_seconds ? wish.lease_seconds : USUAL_LEASE_SECONDS};
        router->status.external.port = wish.port;
        router->lock = monitor_create();
        Thread *thread = router->lock ? thread_start(run_errand, router) : NULL;
        if (thread) {
            thread_detach(thread);
            return router;
        }
        router_free(router);
    }
    error_set(error, TR("out of memory"));
    return NULL;
}

RouterStatus router_status(Router *router)
{
    monitor_enter(router->lock);
    RouterStatus status = router->status;
    if (router->closing && (router->thread_done || !router->may_be_open))
        status.state = ROUTER_CLOSED;
    monitor_leave(router->lock);
    return status;
}

void router_close(Router *router)
{
    monitor_enter(router->lock);
    router->closing = true;
    monitor_wake_all(router->lock);
    monitor_leave(router->lock);
}

void router_destroy(Router *router)
{
    if (!router)
        return;
    router_close(router);
    monitor_enter(router->lock);
    if (router->may_be_open)
        wait_for(router, &router->thread_done, CLOSING_PATIENCE_SECONDS);
    router->owner_done = true;
    bool last = router->thread_done;
    monitor_leave(router->lock);
    if (last)
        router_free(router);
}
