#include "web/websocket_link.h"

#include "base/tcp.h"
#include "net/messages.h"
#include "web/websocket.h"

#include <stdlib.h>

// For a closing client to read its last packets.
#define LINGER SECONDS(2)

// What the system holds cannot be replaced by anything newer. This much leaves in one TCP segment anyway.
enum { UNSENT_BYTES_CAP = 1024 };

_Static_assert(WEBSOCKET_PLACES + 64 <= WAIT_SET_CAP, "the host sleeps on every socket, and on ENet's");

// Whose a place is. Only its owner touches the rest of it, or passes it on.
typedef enum {
    PLACE_FREE,    // the HTTP thread's
    PLACE_IN_USE,  // the link's
    PLACE_FINISHED // the HTTP thread's, to close
} PlaceState;

// What the link's owner knows of a peer.
typedef enum { PEER_UNANNOUNCED, PEER_KNOWN, PEER_GONE } PeerState;

typedef struct {
    Socket socket;
    PeerAddress address;
    void *handle;
    WebSocket *websocket;
    PeerState peer;
    bool stream_ended, finished_sending;
    Micros linger_until; // from PEER_GONE
} Client;

typedef struct {
    Link link;
    WebStats *stats;
    // A datagram from this socket to itself wakes a host that is asleep.
    Socket waker;
    SocketAddress waker_address;
    Micros now;
    int32_t known_count;
    Peer reading; // the one that `next` has got to
    _Atomic PlaceState places[WEBSOCKET_PLACES];
    Client clients[WEBSOCKET_PLACES];
} WebSocketLink;

// The first at or after `peer` that is in use, or WEBSOCKET_PLACES.
static Peer next_in_use(const WebSocketLink *self, Peer peer)
{
    while (peer < WEBSOCKET_PLACES && self->places[peer] != PLACE_IN_USE)
        peer++;
    return peer;
}

static void write_client(Client *client)
{
    while (!client->stream_ended && websocket_has_output(client->websocket) &&
           tcp_unsent_bytes(client->socket) < UNSENT_BYTES_CAP) {
        const uint8_t *bytes = NULL;
        size_t size = websocket_output(client->websocket, &bytes);
        int32_t sent = tcp_send(client->socket, bytes, size);
        // If it has failed, reading finds that out, after any reason that the client gave.
        if (sent <= 0)
            break;
        websocket_output_sent(client->websocket, (size_t)sent);
    }
    if (client->peer == PEER_GONE && !client->finished_sending && !websocket_has_output(client->websocket)) {
        tcp_finish_sending(client->socket);
        client->finished_sending = true;
    }
}

// One read a turn, so that a flood cannot hold up the tick. A closing client is still read, since closing a
// socket with unread bytes would reset it, and lose the reason.
static void read_client(WebSocketLink *self, Client *client)
{
    if (client->peer != PEER_GONE && websocket_has_packet(client->websocket))
        return;
    uint8_t bytes[WEBSOCKET_READ_CAP];
    int32_t size = tcp_receive(client->socket, bytes, sizeof bytes);
    client->stream_ended = size == TCP_ENDED;
    if (size > 0)
        websocket_feed(client->websocket, bytes, (size_t)size, self->now);
}

static void tend_client(WebSocketLink *self, Peer peer)
{
    Client *client = &self->clients[peer];
    websocket_run_timers(client->websocket, self->now);
    if (client->peer != PEER_GONE)
        return;
    write_client(client);
    if (client->stream_ended || self->now >= client->linger_until)
        self->places[peer] = PLACE_FINISHED;
}

static void link_receive(Link *link)
{
    WebSocketLink *self = (WebSocketLink *)link;
    self->now = clock_now();
    self->reading = 0;
    socket_receive(self->waker, &(uint8_t){0}, 1, &(DatagramRoute){0});
    WaitSet set = {0};
    Peer peers[WEBSOCKET_PLACES] = {0};
    for (Peer peer = next_in_use(self, 0); peer < WEBSOCKET_PLACES; peer = next_in_use(self, peer + 1)) {
        peers[set.count] = peer;
        wait_set_add(&set, self->clients[peer].socket);
    }
    bool readable[WAIT_SET_CAP];
    wait_set_poll(&set, readable);
    for (int32_t i = 0; i < set.count; i++) {
        if (readable[i])
            read_client(self, &self->clients[peers[i]]);
        tend_client(self, peers[i]);
    }
}

static void set_peer_state(WebSocketLink *self, Client *client, PeerState state)
{
    self->known_count += (state == PEER_KNOWN) - (client->peer == PEER_KNOWN);
    self->stats->counts[WEB_SOCKETS] = self->known_count;
    client->peer = state;
    client->linger_until = self->now + LINGER;
}

static void link_disconnect(Link *link, Peer peer, int32_t reason)
{
    WebSocketLink *self = (WebSocketLink *)link;
    if (self->places[peer] != PLACE_IN_USE || self->clients[peer].peer == PEER_GONE)
        return;
    websocket_close(self->clients[peer].websocket, reason);
    set_peer_state(self, &self->clients[peer], PEER_GONE);
}

static bool announce(WebSocketLink *self, Peer peer, LinkEvent *event)
{
    if (self->known_count >= WEBSOCKET_CAP) {
        self->stats->counts[WEB_CONNECTIONS_DROPPED]++;
        link_disconnect(&self->link, peer, DISCONNECT_SERVER_FULL);
        return false;
    }
    self->stats->counts[WEB_SOCKETS_OPENED]++;
    set_peer_state(self, &self->clients[peer], PEER_KNOWN);
    *event = (LinkEvent){.kind = LINK_OPENED, .peer = peer, .address = self->clients[peer].address};
    return true;
}

static bool next_of_client(WebSocketLink *self, Peer peer, LinkEvent *event)
{
    Client *client = &self->clients[peer];
    if (client->peer != PEER_KNOWN)
        return client->peer == PEER_UNANNOUNCED && announce(self, peer, event);
    *event = (LinkEvent){.kind = LINK_PACKET, .peer = peer};
    if (websocket_next_packet(client->websocket, &event->bytes, &event->size))
        return true;
    WebSocketState state = websocket_state(client->websocket);
    if (state == WEBSOCKET_OPEN && !client->stream_ended)
        return false;
    self->stats->counts[WEB_SOCKETS_MISBEHAVED] += state == WEBSOCKET_BAD_FRAME || state == WEBSOCKET_FLOODED;
    self->stats->counts[WEB_SOCKETS_UNRESPONSIVE] += state == WEBSOCKET_UNRESPONSIVE;
    event->kind = LINK_CLOSED;
    event->reason = websocket_client_reason(client->websocket);
    link_disconnect(&self->link, peer, 0);
    return true;
}

static bool link_next(Link *link, LinkEvent *event)
{
    WebSocketLink *self = (WebSocketLink *)link;
    for (; (self->reading = next_in_use(self, self->reading)) < WEBSOCKET_PLACES; self->reading++) {
        if (next_of_client(self, self->reading, event))
            return true;
    }
    return false;
}

static void link_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    WebSocketLink *self = (WebSocketLink *)link;
    if (self->places[peer] == PLACE_IN_USE &&
        !websocket_send(self->clients[peer].websocket, bytes, size, delivery))
        self->stats->counts[WEB_SNAPSHOTS_REPLACED]++;
}

static void link_flush(Link *link)
{
    WebSocketLink *self = (WebSocketLink *)link;
    for (Peer peer = next_in_use(self, 0); peer < WEBSOCKET_PLACES; peer = next_in_use(self, peer + 1))
        write_client(&self->clients[peer]);
}

static bool link_busy(Link *link)
{
    return next_in_use((WebSocketLink *)link, 0) < WEBSOCKET_PLACES;
}

static void link_watch(Link *link, WaitSet *set)
{
    WebSocketLink *self = (WebSocketLink *)link;
    wait_set_add(set, self->waker);
    for (Peer peer = next_in_use(self, 0); peer < WEBSOCKET_PLACES; peer = next_in_use(self, peer + 1))
        wait_set_add(set, self->clients[peer].socket);
}

static void link_destroy(Link *link)
{
    socket_close(((WebSocketLink *)link)->waker);
    free(link);
}

Link *websocket_link_create(WebStats *stats)
{
    WebSocketLink *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->link = (Link){link_receive, link_next,  link_send,    link_flush,      link_disconnect,
                        link_busy,    link_watch, link_destroy, WEBSOCKET_PLACES};
    self->stats = stats;
    self->waker_address.ip = ip_loopback();
    self->waker = socket_open_udp(&self->waker_address);
    if (self->waker != NO_SOCKET)
        return &self->link;
    free(self);
    return NULL;
}

static Peer first_free(const WebSocketLink *self)
{
    Peer peer = 0;
    while (peer < WEBSOCKET_PLACES && self->places[peer] != PLACE_FREE)
        peer++;
    return peer;
}

bool websocket_link_has_place(const Link *link)
{
    return first_free((const WebSocketLink *)link) < WEBSOCKET_PLACES;
}

bool websocket_link_adopt(Link *link, Socket socket, PeerAddress address, void *handle)
{
    WebSocketLink *self = (WebSocketLink *)link;
    Peer peer = first_free(self);
    WebSocket *websocket = peer < WEBSOCKET_PLACES ? websocket_create(clock_now()) : NULL;
    if (!websocket)
        return false;
    tcp_prefer_low_delay(socket);
    self->clients[peer] =
        (Client){.socket = socket, .address = address, .handle = handle, .websocket = websocket};
    self->places[peer] = PLACE_IN_USE;
    socket_send(self->waker, &(uint8_t){0}, 1, (DatagramRoute){.remote = self->waker_address});
    return true;
}

void websocket_link_reclaim(Link *link, bool all, void (*close_socket)(void *handle))
{
    WebSocketLink *self = (WebSocketLink *)link;
    for (Peer peer = 0; peer < WEBSOCKET_PLACES; peer++) {
        PlaceState state = self->places[peer];
        if (state == PLACE_FREE || (state == PLACE_IN_USE && !all))
            continue;
        websocket_destroy(self->clients[peer].websocket);
        close_socket(self->clients[peer].handle);
        self->places[peer] = PLACE_FREE;
    }
}
