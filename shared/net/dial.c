#include "net/dial.h"

#include "base/words.h"
#include "net/udp.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { MINDER_SECONDS = 1 };

typedef struct {
    Link link;
    Lookup *lookup;
    int32_t port;
    Link *udp;   // NULL until the name is found
    bool failed; // and the owner has yet to hear of it

    pthread_t minder;
    pthread_mutex_t lock; // over all that is above and below
    pthread_cond_t closing;
    bool attended, closed;
} Dial;

static Dial *enter(Link *link)
{
    Dial *call = (Dial *)link;
    pthread_mutex_lock(&call->lock);
    return call;
}

static void leave(Dial *call)
{
    pthread_mutex_unlock(&call->lock);
}

static void *mind(void *argument)
{
    Dial *call = enter(argument);
    while (!call->closed) {
        if (call->udp && !call->attended)
            call->udp->receive(call->udp);
        call->attended = false;
        struct timespec until;
        clock_gettime(CLOCK_MONOTONIC, &until);
        until.tv_sec += MINDER_SECONDS;
        pthread_cond_timedwait(&call->closing, &call->lock, &until);
    }
    leave(call);
    return NULL;
}

static void connect_if_found(Dial *call)
{
    uint32_t ip = 0;
    LookupState state = lookup_poll(call->lookup, &ip);
    if (state == LOOKUP_BUSY)
        return;
    lookup_end(call->lookup);
    call->lookup = NULL;
    Error error;
    if (state == LOOKUP_FOUND)
        call->udp = udp_connect(ip, call->port, &error);
    // Without a socket nothing answers, which the owner will notice.
    call->failed = state == LOOKUP_FAILED;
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
        call->udp->hang_up(call->udp, peer, reason);
    leave(call);
}

static bool dial_busy(Link *link)
{
    Dial *call = enter(link);
    bool busy = call->udp ? call->udp->busy(call->udp) : call->lookup != NULL;
    leave(call);
    return busy;
}

static void dial_wait(Link *link, Micros longest)
{
    Dial *call = enter(link);
    if (call->udp)
        call->udp->wait(call->udp, longest);
    leave(call);
}

static void dial_free(Dial *call)
{
    if (call->udp)
        call->udp->destroy(call->udp);
    lookup_end(call->lookup);
    pthread_cond_destroy(&call->closing);
    pthread_mutex_destroy(&call->lock);
    free(call);
}

static void dial_destroy(Link *link)
{
    Dial *call = enter(link);
    call->closed = true;
    pthread_cond_signal(&call->closing);
    leave(call);
    pthread_join(call->minder, NULL);
    dial_free(call);
}

Link *dial(const Address *address, Error *error)
{
    Dial *call = calloc(1, sizeof *call);
    if (!call) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    call->link = (Link){dial_receive, dial_next, dial_send,    dial_flush, dial_hang_up,
                        dial_busy,    dial_wait, dial_destroy, 1};
    call->port = address->port;
    pthread_mutex_init(&call->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&call->closing, &steady);
    pthread_condattr_destroy(&steady);

    call->lookup = lookup_begin(address->host);
    if (!call->lookup || pthread_create(&call->minder, NULL, mind, call) != 0) {
        dial_free(call);
        error_set(error, TR("cannot start a thread"));
        return NULL;
    }
    return &call->link;
}
