#include "udp/dial.h"

#include "base/threads.h"
#include "base/translation.h"
#include "udp/dns_lookup.h"
#include "udp/udp_link.h"

#include <stdlib.h>

#define KEEP_ALIVE_EVERY SECONDS(1)

typedef struct {
    Link link;
    DnsLookup *lookup;
    int32_t port;
    Link *udp;   // NULL until the name is found
    bool failed; // and the owner has yet to hear of it

    Thread *thread;
    Monitor *lock; // over all that is above and below
    bool attended; // the owner has received since the thread last looked
    bool closed;
} Dial;

static Dial *enter(Link *link)
{
    Dial *call = (Dial *)link;
    monitor_enter(call->lock);
    return call;
}

static void leave(Dial *call)
{
    monitor_leave(call->lock);
}

// Receiving is what answers pings. What it takes in waits for the owner.
static void keep_alive(void *argument)
{
    Dial *call = enter(argument);
    while (!call->closed) {
        if (call->udp && !call->attended)
            call->udp->receive(call->udp);
        call->attended = false;
        monitor_wait_until(call->lock, clock_now() + KEEP_ALIVE_EVERY);
    }
    leave(call);
}

static void connect_if_found(Dial *call)
{
    uint32_t ip = 0;
    DnsLookupState state = dns_lookup_poll(call->lookup, &ip);
    if (state == DNS_LOOKUP_BUSY)
        return;
    dns_lookup_end(call->lookup);
    call->lookup = NULL;
    Error error;
    if (state == DNS_LOOKUP_FOUND)
        call->udp = udp_connect(ip, call->port, &error);
    // Without a socket nothing answers, which the owner will notice.
    call->failed = state == DNS_LOOKUP_FAILED;
}

static void dial_receive(Link *link)
{
    Dial *call = enter(link);
    call->attended = true;
    if (call->lookup)
        connect_if_found(call);
    if (call->udp)
        call->udp->receive(call->udp);
    leave(call);
}

static bool dial_next(Link *link, LinkEvent *event)
{
    Dial *call = enter(link);
    *event = (LinkEvent){.kind = LINK_NO_SUCH_HOST};
    bool any = call->udp ? call->udp->next(call->udp, event) : call->failed;
    call->failed = false;
    leave(call);
    return any;
}

static void dial_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    Dial *call = enter(link);
    if (call->udp)
        call->udp->send(call->udp, peer, bytes, size, delivery);
    leave(call);
}

static void dial_flush(Link *link)
{
    Dial *call = enter(link);
    if (call->udp)
        call->udp->flush(call->udp);
    leave(call);
}

static void dial_hang_up(Link *link, Peer peer, int32_t reason)
{
    Dial *call = enter(link);
    if (call->udp)
        call->udp->disconnect(call->udp, peer, reason);
    leave(call);
}

static bool dial_busy(Link *link)
{
    Dial *call = enter(link);
    bool busy = call->udp ? call->udp->busy(call->udp) : call->lookup != NULL;
    leave(call);
    return busy;
}

static void dial_watch(Link *link, WaitSet *set)
{
    Dial *call = enter(link);
    if (call->udp)
        call->udp->watch(call->udp, set);
    leave(call);
}

static void dial_free(Dial *call)
{
    if (call->udp)
        call->udp->destroy(call->udp);
    dns_lookup_end(call->lookup);
    monitor_destroy(call->lock);
    free(call);
}

static void dial_destroy(Link *link)
{
    Dial *call = enter(link);
    call->closed = true;
    monitor_wake_all(call->lock);
    leave(call);
    thread_join(call->thread);
    dial_free(call);
}

Link *dial(const Address *address, Error *error)
{
    Dial *call = calloc(1, sizeof *call);
    if (!call) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    call->link = (Link){dial_receive, dial_next,  dial_send,    dial_flush, dial_hang_up,
                        dial_busy,    dial_watch, dial_destroy, 1};
    call->port = address->port;
    call->lock = monitor_create();
    call->lookup = dns_lookup_begin(address->host);
    if (call->lock && call->lookup)
        call->thread = thread_start(keep_alive, call);
    if (!call->thread) {
        dial_free(call);
        error_set(error, TR("cannot start a thread"));
        return NULL;
    }
    return &call->link;
}
