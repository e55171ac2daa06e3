#include "net/multi_link.h"

#include "net/messages.h"

#include <assert.h>
#include <stdlib.h>

enum { NO_PEER = -1 };

typedef struct {
    Link *link;
    Peer *outer_peers; // by the link's own peer numbers; NO_PEER if not connected
} InnerLink;

// Where one of the combined link's peers is.
typedef struct {
    InnerLink *inner; // NULL if the number is free
    Peer peer;
} PeerRoute;

typedef struct {
    Link link;
    InnerLink inners[MULTI_LINK_CAP]; // a free one has no link
    int32_t reading;                  // the one that `next` has got to
    PeerRoute routes[];
} MultiLink;

static void release_peer(MultiLink *multi, Peer peer)
{
    PeerRoute *route = &multi->routes[peer];
    route->inner->outer_peers[route->peer] = NO_PEER;
    route->inner = NULL;
}

static void assign_peer(MultiLink *multi, InnerLink *inner, Peer inner_peer)
{
    for (Peer peer = 0; peer < multi->link.peer_cap; peer++) {
        if (!multi->routes[peer].inner) {
            multi->routes[peer] = (PeerRoute){inner, inner_peer};
            inner->outer_peers[inner_peer] = peer;
            return;
        }
    }
    inner->link->disconnect(inner->link, inner_peer, DISCONNECT_SERVER_FULL);
}

// Gives an inner link's event its outer peer number. False if it has none.
static bool renumber(MultiLink *multi, InnerLink *inner, LinkEvent *event)
{
    if (event->kind == LINK_OPENED && inner->outer_peers[event->peer] == NO_PEER)
        assign_peer(multi, inner, event->peer);
    event->peer = inner->outer_peers[event->peer];
    if (event->peer == NO_PEER)
        return false;
    if (event->kind == LINK_CLOSED)
        release_peer(multi, event->peer);
    return true;
}

static bool multi_next(Link *link, LinkEvent *event)
{
    MultiLink *multi = (MultiLink *)link;
    for (; multi->reading < MULTI_LINK_CAP; multi->reading++) {
        InnerLink *inner = &multi->inners[multi->reading];
        while (inner->link && inner->link->next(inner->link, event)) {
            if (renumber(multi, inner, event))
                return true;
        }
    }
    multi->reading = 0;
    return false;
}

static void multi_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    PeerRoute route = ((MultiLink *)link)->routes[peer];
    if (route.inner)
        route.inner->link->send(route.inner->link, route.peer, bytes, size, delivery);
}

static void multi_disconnect(Link *link, Peer peer, int32_t reason)
{
    PeerRoute route = ((MultiLink *)link)->routes[peer];
    if (!route.inner)
        return;
    route.inner->link->disconnect(route.inner->link, route.peer, reason);
    release_peer((MultiLink *)link, peer);
}

static void multi_receive(Link *link)
{
    ((MultiLink *)link)->reading = 0;
    for (int i = 0; i < MULTI_LINK_CAP; i++) {
        Link *inner = ((MultiLink *)link)->inners[i].link;
        if (inner)
            inner->receive(inner);
    }
}

static void multi_flush(Link *link)
{
    for (int i = 0; i < MULTI_LINK_CAP; i++) {
        Link *inner = ((MultiLink *)link)->inners[i].link;
        if (inner)
            inner->flush(inner);
    }
}

static bool multi_busy(Link *link)
{
    for (int i = 0; i < MULTI_LINK_CAP; i++) {
        Link *inner = ((MultiLink *)link)->inners[i].link;
        if (inner && inner->busy(inner))
            return true;
    }
    return false;
}

static void multi_watch(Link *link, WaitSet *set)
{
    for (int i = 0; i < MULTI_LINK_CAP; i++) {
        Link *inner = ((MultiLink *)link)->inners[i].link;
        if (inner)
            inner->watch(inner, set);
    }
}

static void destroy_inner(InnerLink *inner)
{
    if (inner->link)
        inner->link->destroy(inner->link);
    free(inner->outer_peers);
    *inner = (InnerLink){0};
}

static void multi_destroy(Link *link)
{
    for (int i = 0; i < MULTI_LINK_CAP; i++)
        destroy_inner(&((MultiLink *)link)->inners[i]);
    free(link);
}

Link *multi_link_create(int32_t peer_cap)
{
    MultiLink *multi = calloc(1, sizeof *multi + (size_t)peer_cap * sizeof(PeerRoute));
    if (!multi)
        return NULL;
    multi->link = (Link){multi_receive, multi_next,  multi_send,    multi_flush, multi_disconnect,
                         multi_busy,    multi_watch, multi_destroy, peer_cap};
    return &multi->link;
}

// For a `link` of NULL, a free one.
static InnerLink *find_inner(Link *multi, const Link *link)
{
    assert(multi->destroy == multi_destroy);
    InnerLink *inners = ((MultiLink *)multi)->inners;
    for (int i = 0; i < MULTI_LINK_CAP; i++) {
        if (inners[i].link == link)
            return &inners[i];
    }
    return NULL;
}

bool multi_link_add(Link *multi, Link *link)
{
    InnerLink *inner = find_inner(multi, NULL);
    Peer *outer_peers = inner ? malloc((size_t)link->peer_cap * sizeof *outer_peers) : NULL;
    if (!outer_peers) {
        link->destroy(link);
        return false;
    }
    for (Peer peer = 0; peer < link->peer_cap; peer++)
        outer_peers[peer] = NO_PEER;
    *inner = (InnerLink){link, outer_peers};
    return true;
}

void multi_link_remove(Link *multi, Link *link)
{
    InnerLink *inner = find_inner(multi, link);
    assert(inner);
    for (Peer peer = 0; peer < link->peer_cap; peer++)
        assert(inner->outer_peers[peer] == NO_PEER);
    destroy_inner(inner);
}
