#include "udp/udp_link.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "udp/enet_internals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNEL_COUNT = 1, // unsequenced packets do not wait behind reliable ones
    PING_MS = 2000,
    TIMEOUT_MS = 8000,
    NO_TIMEOUT_MS = 1 << 30,
    LONGEST_ROUND_TRIP_MS = 300, // that a resend waits for
    LONGEST_RESEND_MS = 600,     // to a peer that is being heard from
    WAITING_BYTES_CAP = 64 << 10,
    SOCKET_BUFFER_BYTES = 4 << 20,
    EVENT_CAP = 16
};

// So that a flood cannot hold up the tick. A service visits every peer, so it counts as several datagrams.
enum { DATAGRAMS_PER_RECEIVE = 4096, LEAST_DATAGRAMS_PER_SERVICE = 24 };

// An ENetPeer's `data` points to this while the link's owner knows of that peer.
typedef struct {
    Link link;
    ENetHost *host;
    UdpBinding binding;
    ENetEvent events[EVENT_CAP]; // from servicing; they come before those that ENet still holds
    int event_count, events_taken;
    ENetPacket *packet; // the last event's
} UdpLink;

// Sees each datagram before ENet does, and returns 1 to keep it from ENet.
static int intercept(ENetHost *host, ENetEvent *unused)
{
    (void)unused;
    const UdpBinding *binding = &((UdpLink *)internals_owner(host))->binding;
    if (host->receivedDataLength < 2 || host->receivedDataLength > DATAGRAM_SIZE)
        return 1;
    if (!internals_is_for_no_peer(host->receivedData, host->receivedDataLength))
        return 0;
    return !binding->filter || !binding->filter(binding->context, host);
}

// Given somewhere to put an event, ENet accepts a new peer at once; otherwise it drops that peer's first
// packets. But it then reads no further while it has a packet to return.
static void udp_receive(Link *link)
{
    UdpLink *udp = (UdpLink *)link;
    internals_hide_unused_slots(udp->host);
    for (int32_t spent = 0; spent < DATAGRAMS_PER_RECEIVE;) {
        bool holds_packet = udp->event_count > 0 && udp->events[udp->event_count - 1].packet;
        ENetEvent *event =
            holds_packet || udp->event_count == EVENT_CAP ? NULL : &udp->events[udp->event_count];
        uint32_t datagrams = 0;
        // -1 is an oversized datagram, with perhaps good ones behind it.
        int result = internals_service(udp->host, event, &datagrams);
        spent += max_i32((int32_t)datagrams, LEAST_DATAGRAMS_PER_SERVICE);
        udp->event_count += result > 0;
        bool stopped_early =
            result < 0 || (result > 0 && (datagrams == 0 || !udp->events[udp->event_count - 1].packet));
        if (!stopped_early && datagrams < INTERNALS_DATAGRAMS_OF_FULL_SERVICE)
            break;
    }
}

static bool take_event(UdpLink *udp, ENetEvent *event)
{
    if (udp->events_taken < udp->event_count) {
        *event = udp->events[udp->events_taken++];
        return true;
    }
    udp->event_count = udp->events_taken = 0;
    return enet_host_check_events(udp->host, event) > 0;
}

static void set_up_peer(UdpLink *udp, ENetPeer *peer)
{
    enet_uint32 timeout_ms = udp->binding.no_timeout ? NO_TIMEOUT_MS : TIMEOUT_MS;
    enet_peer_timeout(peer, 0, timeout_ms, timeout_ms);
    enet_peer_ping_interval(peer, PING_MS);
    // By default ENet drops unreliable packets whenever the round trip rises.
    if (peer->state == ENET_PEER_STATE_CONNECTED)
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
    peer->data = udp;
}

static bool udp_next(Link *link, LinkEvent *event)
{
    UdpLink *udp = (UdpLink *)link;
    for (;;) {
        enet_packet_destroy(udp->packet);
        udp->packet = NULL;
        ENetEvent raw;
        if (!take_event(udp, &raw))
            return false;
        udp->packet = raw.packet;
        *event = (LinkEvent){.kind = LINK_OPENED, .peer = (Peer)(raw.peer - udp->host->peers)};
        if (raw.type == ENET_EVENT_TYPE_CONNECT) {
            set_up_peer(udp, raw.peer);
            event->address = peer_address_from_ipv4(raw.peer->address.host);
            return true;
        }
        if (!raw.peer->data)
            continue;
        if (raw.type == ENET_EVENT_TYPE_RECEIVE) {
            internals_cap_resend_wait(raw.peer, LONGEST_RESEND_MS);
            event->kind = LINK_PACKET;
            event->bytes = raw.packet->data;
            event->size = raw.packet->dataLength;
        } else {
            event->kind = LINK_CLOSED;
            event->reason = (int32_t)raw.data;
            raw.peer->data = NULL;
        }
        return true;
    }
}

static void udp_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    enet_uint32 flags = delivery == RELIABLE
                            ? ENET_PACKET_FLAG_RELIABLE
                            : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPeer *to = &((UdpLink *)link)->host->peers[peer];
    if (delivery == RELIABLE)
        internals_cap_round_trip(to, LONGEST_ROUND_TRIP_MS);
    ENetPacket *packet = enet_packet_create(bytes, size, flags);
    if (packet && enet_peer_send(to, 0, packet) != 0)
        enet_packet_destroy(packet);
}

static void udp_flush(Link *link)
{
    enet_host_flush(((UdpLink *)link)->host);
}

static void udp_disconnect(Link *link, Peer peer, int32_t reason)
{
    ENetPeer *leaving = &((UdpLink *)link)->host->peers[peer];
    leaving->data = NULL;
    enet_peer_disconnect_later(leaving, (enet_uint32)reason);
}

static bool udp_busy(Link *link)
{
    const UdpLink *udp = (UdpLink *)link;
    return internals_has_peers(udp->host) || udp->events_taken < udp->event_count;
}

static void udp_watch(Link *link, WaitSet *set)
{
    wait_set_add(set, ((UdpLink *)link)->host->socket);
}

static void udp_destroy(Link *link)
{
    UdpLink *udp = (UdpLink *)link;
    enet_packet_destroy(udp->packet);
    while (udp->events_taken < udp->event_count)
        enet_packet_destroy(udp->events[udp->events_taken++].packet);
    internals_disconnect_all(udp->host);
    enet_host_destroy(udp->host);
    free(udp);
}

static bool bind_socket(ENetSocket handle, UdpBinding *binding)
{
    return socket_share_port(handle, binding->shares_port) && socket_bind(handle, &binding->address);
}

// NULL comes with errno set.
static UdpLink *udp_create(UdpBinding *binding)
{
    UdpLink *udp = malloc(sizeof *udp);
    ENetHost *host = udp ? enet_host_create(NULL, (size_t)binding->peer_cap, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host || !bind_socket(host->socket, binding)) {
        enet_host_destroy(host);
        free(udp);
        return NULL;
    }
    Link link = {udp_receive, udp_next,  udp_send,    udp_flush,        udp_disconnect,
                 udp_busy,    udp_watch, udp_destroy, binding->peer_cap};
    *udp = (UdpLink){.link = link, .host = host, .binding = *binding};
    internals_limit_sizes(host, DATAGRAM_SIZE, ENCRYPTED_PACKET_CAP, WAITING_BYTES_CAP);
    internals_set_owner(host, udp);
    host->intercept = intercept;
    return udp;
}

Link *udp_bind(UdpBinding *binding)
{
    UdpLink *udp = udp_create(binding);
    if (!udp)
        return NULL;
    enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
    enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
    return &udp->link;
}

Link *udp_connect(uint32_t ip, int32_t port, Error *error)
{
    // A game on this machine opens nothing that another machine could reach.
    UdpBinding binding = {
        .address.ip = ip_kind(ip) == IP_LOOPBACK ? ip_loopback() : 0, .peer_cap = 1, .no_timeout = true};
    UdpLink *udp = udp_create(&binding);
    ENetAddress server = {ip, (enet_uint16)port};
    ENetPeer *peer = udp ? enet_host_connect(udp->host, &server, CHANNEL_COUNT, 0) : NULL;
    if (!peer) {
        error_set(error, TR("cannot open a socket: %s"), strerror(errno));
        if (udp)
            udp_destroy(&udp->link);
        return NULL;
    }
    peer->data = udp;
    return &udp->link;
}
