#include "net/link.h"

void link_wait(Link *link, Micros longest)
{
    WaitSet set = {0};
    link->watch(link, &set);
    wait_set_sleep(&set, longest);
}

static Link *inner_of(Link *link)
{
    return ((LinkWrapper *)link)->inner;
}

static void forward_receive(Link *link)
{
    inner_of(link)->receive(inner_of(link));
}

static bool forward_next(Link *link, LinkEvent *event)
{
    return inner_of(link)->next(inner_of(link), event);
}

static void forward_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    inner_of(link)->send(inner_of(link), peer, bytes, size, delivery);
}

static void forward_flush(Link *link)
{
    inner_of(link)->flush(inner_of(link));
}

static void forward_disconnect(Link *link, Peer peer, int32_t reason)
{
    inner_of(link)->disconnect(inner_of(link), peer, reason);
}

static bool forward_busy(Link *link)
{
    return inner_of(link)->busy(inner_of(link));
}

static void forward_watch(Link *link, WaitSet *set)
{
    inner_of(link)->watch(inner_of(link), set);
}

LinkWrapper link_wrap(Link *inner, void (*destroy)(Link *link))
{
    return (LinkWrapper){{forward_receive, forward_next, forward_send, forward_flush, forward_disconnect,
                          forward_busy, forward_watch, destroy, inner->peer_cap},
                         inner};
}
