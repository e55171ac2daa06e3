#include "net/websocket_dialer.h"

#include "base/page.h"
#include "base/translation.h"

#include <stdlib.h>

// Behind more than this, an input would be stale by the time that it left.
enum { UNRELIABLE_BACKLOG_CAP = 1024 };

typedef struct {
    Link link;
    PageSocket socket;
    bool closed; // by this end
    uint8_t packet[ENCRYPTED_PACKET_CAP];
} WebSocketLink;

// The browser receives and sends between frames, by itself.
static void leave_to_browser(Link *link)
{
    (void)link;
}

static bool websocket_next(Link *link, LinkEvent *event)
{
    WebSocketLink *web = (WebSocketLink *)link;
    int32_t got =
        web->closed ? PAGE_SOCKET_NOTHING : page_socket_next(web->socket, web->packet, ENCRYPTED_PACKET_CAP);
    if (got == PAGE_SOCKET_OPENED)
        *event = (LinkEvent){.kind = LINK_OPENED};
    else if (got == PAGE_SOCKET_CLOSED)
        *event = (LinkEvent){.kind = LINK_CLOSED, .reason = page_socket_close_reason(web->socket)};
    else
        *event = (LinkEvent){.kind = LINK_PACKET, .bytes = web->packet, .size = (size_t)got};
    return got != PAGE_SOCKET_NOTHING;
}

static void websocket_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)peer;
    WebSocketLink *web = (WebSocketLink *)link;
    if (!web->closed && (delivery == RELIABLE || page_socket_backlog(web->socket) <= UNRELIABLE_BACKLOG_CAP))
        page_socket_send(web->socket, bytes, (int32_t)size);
}

static void websocket_disconnect(Link *link, Peer peer, int32_t reason)
{
    (void)peer;
    WebSocketLink *web = (WebSocketLink *)link;
    if (!web->closed)
        page_socket_close(web->socket, reason);
    web->closed = true;
}

static bool websocket_busy(Link *link)
{
    return !((WebSocketLink *)link)->closed;
}

static void websocket_watch(Link *link, WaitSet *set)
{
    (void)link, (void)set;
}

static void websocket_destroy(Link *link)
{
    websocket_disconnect(link, 0, 0);
    free(link);
}

static Link *dial(void *context, const struct Address *address, Error *error)
{
    (void)context, (void)address;
    WebSocketLink *web = malloc(sizeof *web);
    if (!web) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    *web =
        (WebSocketLink){.link = {leave_to_browser, websocket_next, websocket_send, leave_to_browser,
                                 websocket_disconnect, websocket_busy, websocket_watch, websocket_destroy, 1},
                        .socket = page_socket_open()};
    return &web->link;
}

const Dialer WEBSOCKET_DIALER = {dial, NULL};
