#include "router/port_forward.h"

#include "base/ip.h"
#include "base/numbers.h"
#include "base/threads.h"
#include "base/translation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_LEASE_SECONDS = 600, RETRY_SECONDS = 15, CLOSE_TIMEOUT_SECONDS = 2, EXTERNAL_PORTS_TRIED = 8 };

// ---- The conversation with the router, as steps that each block

typedef enum { STEP_FIND, STEP_MAP, STEP_RENEW, STEP_NONE } Step;

typedef struct {
    PortForwardRequest request;
    Step next_step;
    Micros next_step_at;
    Router *router;
    bool permanent_lease;            // the router supports no other kind
    bool free_port_refused;          // it answered "conflict" for a port that it forwards to nobody
    bool mapped[MAPPING_KIND_COUNT]; // at `status.external.port`
    PortForwardStatus status;
} Job;

static void finish(Job *job, PortForwardState state)
{
    if (job->router)
        job->request.client->release(job->router);
    job->router = NULL;
    job->status.state = state;
    job->next_step = STEP_NONE;
}

static void read_external_address(Job *job)
{
    uint32_t ip = job->request.client->external_ip(job->router);
    if (ip == 0)
        return;
    PortForwardStatus *status = &job->status;
    snprintf(status->external.host, sizeof status->external.host, "%s", ip_text(ip).text);
    status->reach = ip_kind(ip) == IP_PUBLIC   ? REACH_PUBLIC
                    : ip_kind(ip) == IP_SHARED ? REACH_CARRIER_NAT
                                               : REACH_DOUBLE_NAT;
}

static void find_router(Job *job)
{
    job->router = job->request.client->find();
    if (!job->router) {
        finish(job, PORT_FORWARD_NO_ROUTER);
        return;
    }
    read_external_address(job);
    if (job->status.reach == REACH_UNKNOWN && !job->request.client->is_online(job->router))
        finish(job, PORT_FORWARD_OFFLINE);
    else
        job->next_step = STEP_MAP;
}

static bool is_conflict(int upnp_error)
{
    return upnp_error == UPNP_MAPPING_CONFLICT || upnp_error == UPNP_PORT_USED_BY_ROUTER;
}

static int add_mapping(Job *job, MappingKind kind)
{
    const PortForwardRequest *request = &job->request;
    int32_t external_port = job->status.external.port;
    int result = request->client->add_mapping(job->router, kind, external_port, request->port,
                                              job->permanent_lease ? 0 : request->lease_seconds);
    if (result == UPNP_ONLY_PERMANENT_LEASES && !job->permanent_lease) {
        job->permanent_lease = true;
        result = request->client->add_mapping(job->router, kind, external_port, request->port, 0);
    }
    job->status.upnp_error = max_i32(result, 0);
    // A port that has gone to another computer meanwhile is not ours to close.
    job->mapped[kind] = result == UPNP_OK || (job->mapped[kind] && !is_conflict(result));
    return result;
}

static int add_mappings(Job *job)
{
    int result = add_mapping(job, MAPPING_UDP);
    return result == UPNP_OK && job->request.tcp_too ? add_mapping(job, MAPPING_TCP) : result;
}

static void delete_mappings(Job *job)
{
    for (MappingKind kind = 0; kind < MAPPING_KIND_COUNT; kind++) {
        if (job->mapped[kind])
            job->request.client->delete_mapping(job->router, kind, job->status.external.port);
        job->mapped[kind] = false;
    }
}

static void give_up(Job *job)
{
    PortForwardStatus *status = &job->status;
    status->external.port = job->request.port;
    if (!job->request.client->is_online(job->router)) {
        finish(job, PORT_FORWARD_OFFLINE);
    } else if (status->upnp_error == UPNP_NOT_AUTHORIZED) {
        finish(job, PORT_FORWARD_NOT_PERMITTED);
    } else if (is_conflict(status->upnp_error)) {
        finish(job, job->free_port_refused ? PORT_FORWARD_NOT_PERMITTED : PORT_FORWARD_PORTS_TAKEN);
    } else {
        // miniupnpd, which many routers run, hides an external address that is private, and then fails every
        // mapping.
        if (status->reach == REACH_UNKNOWN && status->upnp_error == UPNP_ACTION_FAILED)
            status->reach = REACH_CARRIER_NAT;
        finish(job, PORT_FORWARD_REFUSED);
    }
}

static void map_next_port(Job *job)
{
    int32_t *port = &job->status.external.port;
    int result = add_mappings(job);
    if (result == UPNP_OK) {
        job->status.state = PORT_FORWARD_OPEN;
        job->next_step = STEP_RENEW;
        return;
    }
    MappingKind refused = job->mapped[MAPPING_UDP] ? MAPPING_TCP : MAPPING_UDP;
    delete_mappings(job);
    if (result == UPNP_MAPPING_CONFLICT && !job->request.client->has_mapping(job->router, refused, *port))
        job->free_port_refused = true;
    if (is_conflict(result) && *port < min_i32(job->request.port + EXTERNAL_PORTS_TRIED - 1, UINT16_MAX))
        ++*port;
    else
        give_up(job);
}

static void renew_lease(Job *job)
{
    int result = add_mappings(job);
    // A router that has restarted may listen on another port.
    Router *restarted = result < 0 ? job->request.client->find() : NULL;
    if (restarted) {
        job->request.client->release(job->router);
        job->router = restarted;
        result = add_mappings(job);
    }
    job->status.state = result == UPNP_OK ? PORT_FORWARD_OPEN : PORT_FORWARD_LOST;
    if (result == UPNP_OK)
        read_external_address(job);
}

static void run_step(Job *job, Micros now)
{
    if (job->next_step == STEP_FIND)
        find_router(job);
    else if (job->next_step == STEP_MAP)
        map_next_port(job);
    else
        renew_lease(job);
    int32_t wait_seconds = max_i32(job->request.lease_seconds / 2, 1);
    if (job->status.state == PORT_FORWARD_LOST)
        wait_seconds = min_i32(wait_seconds, RETRY_SECONDS);
    job->next_step_at = job->next_step == STEP_RENEW ? now + SECONDS(wait_seconds) : now;
}

static void close_job(Job *job)
{
    delete_mappings(job);
    finish(job, PORT_FORWARD_CLOSED);
}

// ---- Running the steps, on a thread or from port_forward_update

// A step cannot be interrupted, so the thread may outlive its owner. Whichever ends last frees this.
struct PortForward {
    Job job; // the thread's alone, if there is one
    bool threaded;
    Monitor *lock; // guards the members below
    PortForwardStatus status;
    bool closing, may_be_open, thread_done, owner_done;
};

static void free_forward(PortForward *forward)
{
    monitor_destroy(forward->lock);
    free(forward);
}

// Publishes the status, and waits until the next step is due. False if there is none, or the owner has
// closed.
static bool wait_for_next_step(PortForward *forward)
{
    const Job *job = &forward->job;
    monitor_enter(forward->lock);
    forward->status = job->status;
    while (!forward->closing && monitor_wait_until(forward->lock, job->next_step_at))
        continue;
    bool goes_on = !forward->closing && job->next_step != STEP_NONE;
    forward->may_be_open |= goes_on && job->next_step == STEP_MAP;
    monitor_leave(forward->lock);
    return goes_on;
}

static void run_thread(void *argument)
{
    PortForward *forward = argument;
    while (wait_for_next_step(forward))
        run_step(&forward->job, clock_now());
    close_job(&forward->job);

    monitor_enter(forward->lock);
    forward->thread_done = true;
    bool last = forward->owner_done;
    monitor_wake_all(forward->lock);
    monitor_leave(forward->lock);
    if (last)
        free_forward(forward);
}

PortForward *port_forward_open(PortForwardRequest request, Error *error)
{
    PortForward *forward = calloc(1, sizeof *forward);
    Monitor *lock = forward ? monitor_create() : NULL;
    if (!lock) {
        free(forward);
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    if (request.lease_seconds == 0)
        request.lease_seconds = DEFAULT_LEASE_SECONDS;
    forward->lock = lock;
    forward->job =
        (Job){.request = request, .status = {.external.port = request.port, .tcp_too = request.tcp_too}};
    if (!request.client)
        finish(&forward->job, PORT_FORWARD_UNSUPPORTED);
    forward->status = forward->job.status;
    Thread *thread = request.client ? thread_start(run_thread, forward) : NULL;
    forward->threaded = thread != NULL;
    if (thread)
        thread_detach(thread);
    return forward;
}

PortForwardStatus port_forward_update(PortForward *forward, Micros now)
{
    Job *job = &forward->job;
    if (!forward->threaded) {
        if (forward->closing)
            close_job(job);
        else if (job->next_step != STEP_NONE && now >= job->next_step_at)
            run_step(job, now);
        return job->status;
    }
    monitor_enter(forward->lock);
    PortForwardStatus status = forward->status;
    if (forward->closing && (forward->thread_done || !forward->may_be_open))
        status.state = PORT_FORWARD_CLOSED;
    monitor_leave(forward->lock);
    return status;
}

void port_forward_close(PortForward *forward)
{
    monitor_enter(forward->lock);
    forward->closing = true;
    monitor_wake_all(forward->lock);
    monitor_leave(forward->lock);
}

void port_forward_destroy(PortForward *forward)
{
    if (!forward)
        return;
    if (!forward->threaded) {
        close_job(&forward->job);
        free_forward(forward);
        return;
    }
    port_forward_close(forward);
    Micros deadline = clock_now() + SECONDS(CLOSE_TIMEOUT_SECONDS);
    monitor_enter(forward->lock);
    while (forward->may_be_open && !forward->thread_done && monitor_wait_until(forward->lock, deadline))
        continue;
    forward->owner_done = true;
    bool last = forward->thread_done;
    monitor_leave(forward->lock);
    if (last)
        free_forward(forward);
}

// ---- Messages

PRINTF_LIKE(1, 2) static RouterMessage message(const char *format, ...)
{
    RouterMessage result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static RouterMessage second_nat_message(const PortForwardStatus *status)
{
    const Address *external = &status->external;
    if (!external->host[0])
        return message("%s",
                       TR("The router has no public address: your provider probably shares one among many "
                          "homes (carrier NAT). Let your friend host, or use a VPN or a rented server."));
    if (status->reach == REACH_CARRIER_NAT)
        return message(
            TR("The router’s address, %s, is not public: your provider shares one among many homes "
               "(carrier NAT). Let your friend host, or use a VPN or a rented server."),
            external->host);
    return message(
        TR("The router’s address, %s, is not public: it is behind another router. Forward UDP port %d "
           "there as well, or let your friend host."),
        external->host, external->port);
}

static RouterMessage udp_message(const PortForwardStatus *status)
{
    int32_t port = status->external.port;
    // Behind a second NAT, no friend gets through whatever this router did.
    bool answered = status->state == PORT_FORWARD_OPEN || status->state == PORT_FORWARD_PORTS_TAKEN ||
                    status->state == PORT_FORWARD_NOT_PERMITTED || status->state == PORT_FORWARD_REFUSED;
    if (answered && (status->reach == REACH_CARRIER_NAT || status->reach == REACH_DOUBLE_NAT))
        return second_nat_message(status);
    switch (status->state) {
    case PORT_FORWARD_ASKING:
        return message("%s", TR("Asking the router to open the port."));
    case PORT_FORWARD_OPEN:
        return message(status->reach == REACH_PUBLIC
                           ? TR("The router opened UDP port %d. It closes when you leave.")
                           : TR("The router opened UDP port %d, but did not give its public address."),
                       port);
    case PORT_FORWARD_UNSUPPORTED:
        return message(
            TR("This build of the game has no UPnP. Forward UDP port %d in the router’s settings."), port);
    case PORT_FORWARD_NO_ROUTER:
        return message(
            TR("No router answered. Switch on UPnP in its settings, or forward UDP port %d there."), port);
    case PORT_FORWARD_OFFLINE:
        return message("%s",
                       TR("The router says that it is not connected to the internet. If you are online, it "
                          "may have no public address: let your friend host."));
    case PORT_FORWARD_PORTS_TAKEN:
        return message(TR("The router has given UDP port %d, and the next few, to other machines."), port);
    case PORT_FORWARD_NOT_PERMITTED:
        return message(TR("Opening ports by UPnP is not permitted on this router. Allow it in the router’s "
                          "settings, or forward UDP port %d there."),
                       port);
    case PORT_FORWARD_REFUSED:
        if (status->upnp_error == 0)
            return message(TR("The router gave no valid answer. Forward UDP port %d in its settings."), port);
        return message(TR("The router refused, with error %d. Forward UDP port %d in its settings."),
                       status->upnp_error, port);
    case PORT_FORWARD_LOST:
        return message(TR("The router did not renew UDP port %d. Asking again."), port);
    case PORT_FORWARD_CLOSED:
        break;
    }
    return message("%s", TR("The router’s port is closed."));
}

RouterMessage port_forward_message(const PortForwardStatus *status)
{
    RouterMessage udp = udp_message(status);
    if (!status->tcp_too || !strstr(udp.text, "UDP"))
        return udp;
    return message("%s %s", udp.text, TR("The same goes for TCP, which browsers use."));
}
