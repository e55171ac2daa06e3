#include "udp/udp_dialer.h"

#include "base/threads.h"
#include "base/translation.h"
#include "udp/udp_link.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

// Every address gets a new connect this often, the addresses evenly spaced, and the earlier connects go on.
// One connect is not enough on a lossy network: ENet repeats it only three times in five seconds.
#define CONNECT_ROUND SECONDS(1)
#define KEEP_ALIVE_EVERY SECONDS(1)

enum { CANDIDATE_CAP = IP_LIST_CAP };

// A DNS lookup cannot be cancelled, so whichever of the link and the thread finishes last frees it.
typedef struct {
    atomic_int references;
    atomic_bool done; // the next two are valid from then
    IpLookupResult result;
    IpList found;
    char host[HOST_SIZE];
} DnsLookup;

typedef struct {
    Link link;
    Thread *keep_alive; // or NULL
    Monitor *lock;      // over all that follows
    bool received;      // by the owner, since the thread last looked
    bool closed;

    DnsLookup *lookup;
    int32_t port;
    Link *candidates[CANDIDATE_CAP]; // connects in progress; a new one replaces the oldest
    int32_t connects_started;
    Micros next_connect_at;
    Link *connected; // the first candidate to be answered
    bool has_event;
    LinkEvent event; // it comes before those of `connected`
} DialedLink;

static void lookup_release(DnsLookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->references, 1) == 1)
        free(lookup);
}

static void lookup_run(DnsLookup *lookup)
{
    lookup->result = ip_lookup(lookup->host, &lookup->found);
    lookup->done = true;
}

static void lookup_run_and_release(void *lookup)
{
    lookup_run(lookup);
    lookup_release(lookup);
}

static void lookup_start(DnsLookup *lookup, const char *host)
{
    if (ip_parse(host, &lookup->found.ips[0])) {
        lookup->found.count = 1;
        lookup->done = true;
        return;
    }
    if (host[0] == '[') {
        lookup->result = IP_LOOKUP_ONLY_IPV6;
        lookup->done = true;
        return;
    }
    snprintf(lookup->host, sizeof lookup->host, "%s", host);
    lookup->references++;
    Thread *thread = thread_start(lookup_run_and_release, lookup);
    if (thread) {
        thread_detach(thread);
        return;
    }
    lookup->references--;
    lookup_run(lookup);
}

static void destroy_link(Link **link)
{
    if (*link)
        (*link)->destroy(*link);
    *link = NULL;
}

static void destroy_candidates(DialedLink *dialed)
{
    for (int32_t i = 0; i < CANDIDATE_CAP; i++)
        destroy_link(&dialed->candidates[i]);
}

static bool start_connect(DialedLink *dialed, Error *error)
{
    const IpList *found = &dialed->lookup->found;
    int32_t number = dialed->connects_started++;
    dialed->next_connect_at = clock_now() + CONNECT_ROUND / found->count;
    Link **candidate = &dialed->candidates[number % CANDIDATE_CAP];
    destroy_link(candidate);
    *candidate = udp_connect(found->ips[number % found->count], dialed->port, error);
    if (*candidate)
        (*candidate)->flush(*candidate);
    return *candidate != NULL;
}

// It stops at the first that has been answered, so no other confirms its connection to a server.
static void poll_candidates(DialedLink *dialed)
{
    for (int32_t i = 0; i < CANDIDATE_CAP && !dialed->connected; i++) {
        Link *candidate = dialed->candidates[i];
        if (!candidate)
            continue;
        candidate->receive(candidate);
        if (!candidate->next(candidate, &dialed->event))
            continue;
        if (dialed->event.kind != LINK_OPENED) {
            destroy_link(&dialed->candidates[i]);
            continue;
        }
        dialed->candidates[i] = NULL;
        dialed->connected = candidate;
        dialed->has_event = true;
        destroy_candidates(dialed);
    }
}

static void advance(DialedLink *dialed)
{
    if (dialed->connected) {
        dialed->connected->receive(dialed->connected);
        return;
    }
    const DnsLookup *lookup = dialed->lookup;
    dialed->has_event = true;
    if (!lookup->done) {
        dialed->event = (LinkEvent){.kind = LINK_LOOKING_UP};
    } else if (lookup->result != IP_LOOKUP_FOUND) {
        dialed->event = (LinkEvent){.kind = LINK_LOOKUP_FAILED, .reason = (int32_t)lookup->result};
    } else {
        dialed->has_event = false;
        poll_candidates(dialed);
        if (!dialed->connected && clock_now() >= dialed->next_connect_at)
            start_connect(dialed, &(Error){""});
    }
}

static DialedLink *lock(Link *link)
{
    DialedLink *dialed = (DialedLink *)link;
    monitor_enter(dialed->lock);
    return dialed;
}

static void unlock(DialedLink *dialed)
{
    monitor_leave(dialed->lock);
}

// Receiving is what answers the server's pings. The packets wait for the owner.
static void keep_alive(void *argument)
{
    DialedLink *dialed = lock(argument);
    while (!dialed->closed) {
        if (!dialed->received)
            advance(dialed);
        dialed->received = false;
        monitor_wait_until(dialed->lock, clock_now() + KEEP_ALIVE_EVERY);
    }
    unlock(dialed);
}

static void dialed_receive(Link *link)
{
    DialedLink *dialed = lock(link);
    dialed->received = true;
    advance(dialed);
    unlock(dialed);
}

static bool dialed_next(Link *link, LinkEvent *event)
{
    DialedLink *dialed = lock(link);
    *event = dialed->event;
    bool any = dialed->has_event || (dialed->connected && dialed->connected->next(dialed->connected, event));
    dialed->has_event = false;
    unlock(dialed);
    return any;
}

static void dialed_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    DialedLink *dialed = lock(link);
    if (dialed->connected)
        dialed->connected->send(dialed->connected, peer, bytes, size, delivery);
    unlock(dialed);
}

static void dialed_flush(Link *link)
{
    DialedLink *dialed = lock(link);
    if (dialed->connected)
        dialed->connected->flush(dialed->connected);
    unlock(dialed);
}

static void dialed_disconnect(Link *link, Peer peer, int32_t reason)
{
    DialedLink *dialed = lock(link);
    if (dialed->connected)
        dialed->connected->disconnect(dialed->connected, peer, reason);
    unlock(dialed);
}

static bool dialed_busy(Link *link)
{
    DialedLink *dialed = lock(link);
    bool busy = !dialed->connected || dialed->connected->busy(dialed->connected);
    unlock(dialed);
    return busy;
}

static void dialed_watch(Link *link, WaitSet *set)
{
    DialedLink *dialed = lock(link);
    set->ready |= dialed->has_event;
    if (dialed->connected)
        dialed->connected->watch(dialed->connected, set);
    for (int32_t i = 0; i < CANDIDATE_CAP; i++) {
        if (dialed->candidates[i])
            dialed->candidates[i]->watch(dialed->candidates[i], set);
    }
    unlock(dialed);
}

static void dialed_destroy(Link *link)
{
    DialedLink *dialed = lock(link);
    dialed->closed = true;
    monitor_wake_all(dialed->lock);
    unlock(dialed);
    if (dialed->keep_alive)
        thread_join(dialed->keep_alive);
    destroy_link(&dialed->connected);
    destroy_candidates(dialed);
    lookup_release(dialed->lookup);
    monitor_destroy(dialed->lock);
    free(dialed);
}

static Link *dial(void *context, const Address *address, Error *error)
{
    (void)context;
    DialedLink *dialed = malloc(sizeof *dialed);
    DnsLookup *lookup = calloc(1, sizeof *lookup);
    Monitor *monitor = monitor_create();
    if (!dialed || !lookup || !monitor) {
        free(dialed);
        free(lookup);
        monitor_destroy(monitor);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    *dialed = (DialedLink){.link = {dialed_receive, dialed_next, dialed_send, dialed_flush, dialed_disconnect,
                                    dialed_busy, dialed_watch, dialed_destroy, 1},
                           .lock = monitor,
                           .received = true,
                           .lookup = lookup,
                           .port = address->port};
    lookup->references = 1;
    lookup_start(lookup, address->host);
    // Where it can, it names a socket that cannot be opened, rather than seem to get no answer.
    if (lookup->done && lookup->result == IP_LOOKUP_FOUND && !start_connect(dialed, error)) {
        dialed_destroy(&dialed->link);
        return NULL;
    }
    dialed->keep_alive = thread_start(keep_alive, dialed);
    return &dialed->link;
}

const Dialer UDP_DIALER = {dial, NULL};
