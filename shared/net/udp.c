#include "net/udp.h"

#include "base/translation.h"
#include "net/half_open.h"

#include <enet/enet.h>
#include <enet/utility.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNEL_COUNT = 1, // unsequenced packets do not wait behind reliable ones
    PING_MS = 2000,
    GIVE_UP_MS = 8000,
    LONGEST_TRIP_MS = 300, // that a resend waits for
    PATIENT_MS = 1 << 30,
    WAITING_BYTES_CAP = 64 << 10,
    SOCKET_BUFFER_BYTES = 4 << 20,
    DATAGRAMS_PER_SERVICE = 256, // ENet's own limit
    SERVICES_PER_RECEIVE = 16    // so that a flood cannot hold up the tick
};

// An ENetPeer's `data` points to this while the link's owner knows of that peer.
typedef struct {
    Link link;
    ENetHost *host;
    ENetEvent held[SERVICES_PER_RECEIVE]; // what servicing gave, which comes before what ENet still has
    int held_count, held_given;
    ENetPacket *lent;
    bool patient;
    HalfOpen half_open;
    OutOfBandHandler *answerer;
    void *answerer_context;
} Udp;

static void answer_stray(Udp *udp)
{
    ENetHost *host = udp->host;
    uint8_t reply[DATAGRAM_SIZE];
    ENetBuffer buffer = {.data = reply};
    buffer.dataLength = udp->answerer(udp->answerer_context, host->receivedAddress.host, host->receivedData,
                                      host->receivedDataLength, reply);
    if (buffer.dataLength > 0 && buffer.dataLength <= host->receivedDataLength)
        enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
}

// Sees each datagram before ENet does, and returns 1 to keep it from ENet.
static int intercept(ENetHost *host, ENetEvent *unused)
{
    (void)unused;
    Udp *udp = host->compressor.context;
    const uint8_t *bytes = host->receivedData;
    if (host->receivedDataLength < 2 || host->receivedDataLength > DATAGRAM_SIZE)
        return 1;
    if (bytes[0] != UDP_OUT_OF_BAND_MARK || bytes[1] != UDP_OUT_OF_BAND_MARK)
        return !half_open_admits(&udp->half_open, host);
    if (udp->answerer)
        answer_stray(udp);
    return 1;
}

// Given somewhere to put an event, ENet lets a new peer in at once; otherwise it drops that peer's first
// packets. But it then reads no further while it has a packet to hand out.
static void udp_receive(Link *link)
{
    Udp *udp = (Udp *)link;
    half_open_sweep(&udp->half_open, udp->host);
    for (int i = 0; i < SERVICES_PER_RECEIVE; i++) {
        bool holds_packet = udp->held_count > 0 && udp->held[udp->held_count - 1].packet;
        ENetEvent *news =
            holds_packet || udp->held_count == SERVICES_PER_RECEIVE ? NULL : &udp->held[udp->held_count];
        udp->host->totalReceivedPackets = 0;
        // -1 is an oversized datagram, with perhaps good ones behind it.
        int result = enet_host_service(udp->host, news, 0);
        udp->held_count += result > 0;
        enet_uint32 read = udp->host->totalReceivedPackets;
        bool stopped_early =
            result < 0 || (result > 0 && (read == 0 || !udp->held[udp->held_count - 1].packet));
        if (!stopped_early && read < DATAGRAMS_PER_SERVICE)
            break;
    }
}

static bool take_news(Udp *udp, ENetEvent *news)
{
    if (udp->held_given < udp->held_count) {
        *news = udp->held[udp->held_given++];
        return true;
    }
    udp->held_count = udp->held_given = 0;
    return enet_host_check_events(udp->host, news) > 0;
}

static void set_up_peer(Udp *udp, ENetPeer *peer)
{
    enet_uint32 give_up_ms = udp->patient ? PATIENT_MS : GIVE_UP_MS;
    enet_peer_timeout(peer, 0, give_up_ms, give_up_ms);
    enet_peer_ping_interval(peer, PING_MS);
    // Left alone, ENet drops unreliable packets whenever the round trip rises.
    if (peer->state == ENET_PEER_STATE_CONNECTED)
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 2, 0);
    peer->data = udp;
}

static bool udp_next(Link *link, LinkEvent *event)
{
    Udp *udp = (Udp *)link;
    for (;;) {
        enet_packet_destroy(udp->lent);
        udp->lent = NULL;
        ENetEvent news;
        if (!take_news(udp, &news))
            return false;
        udp->lent = news.packet;
        *event = (LinkEvent){.kind = LINK_OPENED, .peer = (Peer)(news.peer - udp->host->peers)};
        if (news.type == ENET_EVENT_TYPE_CONNECT) {
            set_up_peer(udp, news.peer);
            event->ip = news.peer->address.host;
            return true;
        }
        if (!news.peer->data)
            continue;
        if (news.type == ENET_EVENT_TYPE_RECEIVE) {
            event->kind = LINK_PACKET;
            event->bytes = news.packet->data;
            event->size = news.packet->dataLength;
        } else {
            event->kind = LINK_CLOSED;
            event->reason = (int32_t)news.data;
            news.peer->data = NULL;
        }
        return true;
    }
}

// ENet resends after the round trip and four times its variance, and both count any time for which a window
// was busy at either end. One lost packet of a handshake would then cost seconds.
static void hasten_resends(ENetPeer *peer)
{
    peer->roundTripTime = ENET_MIN(peer->roundTripTime, LONGEST_TRIP_MS);
    peer->roundTripTimeVariance = ENET_MIN(peer->roundTripTimeVariance, LONGEST_TRIP_MS / 8);
}

static void udp_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    enet_uint32 flags = delivery == RELIABLE
                            ? ENET_PACKET_FLAG_RELIABLE
                            : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPeer *to = &((Udp *)link)->host->peers[peer];
    if (delivery == RELIABLE)
        hasten_resends(to);
    ENetPacket *packet = enet_packet_create(bytes, size, flags);
    if (packet && enet_peer_send(to, 0, packet) != 0)
        enet_packet_destroy(packet);
}

static void udp_flush(Link *link)
{
    enet_host_flush(((Udp *)link)->host);
}

static void udp_hang_up(Link *link, Peer peer, int32_t reason)
{
    ENetPeer *leaving = &((Udp *)link)->host->peers[peer];
    leaving->data = NULL;
    enet_peer_disconnect_later(leaving, (enet_uint32)reason);
}

static bool udp_busy(Link *link)
{
    const ENetHost *host = ((Udp *)link)->host;
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
            return true;
    }
    return false;
}

static void udp_wait(Link *link, Micros longest)
{
    enet_uint32 awaited = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(((Udp *)link)->host->socket, &awaited, (enet_uint32)((longest + 999) / 1000));
}

static void udp_destroy(Link *link)
{
    Udp *udp = (Udp *)link;
    enet_packet_destroy(udp->lent);
    while (udp->held_given < udp->held_count)
        enet_packet_destroy(udp->held[udp->held_given++].packet);
    for (size_t i = 0; i < udp->host->peerCount; i++)
        enet_peer_disconnect_now(&udp->host->peers[i],
                                 udp->host->peers[i].data ? 0 : udp->host->peers[i].eventData);
    enet_host_destroy(udp->host);
    free(udp);
}

// NULL comes with errno set.
static Udp *udp_create(const ENetAddress *address, int32_t peer_cap, bool patient)
{
    Udp *udp = malloc(sizeof *udp);
    ENetHost *host = udp ? enet_host_create(address, (size_t)peer_cap, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) {
        free(udp);
        return NULL;
    }
    host->mtu = DATAGRAM_SIZE;
    host->maximumPacketSize = ENCRYPTED_PACKET_CAP;
    host->maximumWaitingData = WAITING_BYTES_CAP;
    // A peer copies the host's MTU only when it is reset.
    for (size_t i = 0; i < host->peerCount; i++)
        enet_peer_reset(&host->peers[i]);
    Link link = {udp_receive, udp_next, udp_send,    udp_flush, udp_hang_up,
                 udp_busy,    udp_wait, udp_destroy, peer_cap};
    *udp = (Udp){.link = link, .host = host, .patient = patient};
    // Nothing is compressed, and this is the only pointer of ours that ENet keeps for a host.
    host->compressor.context = udp;
    host->intercept = intercept;
    return udp;
}

Link *udp_listen(const UdpListenOptions *listening, Address *bound, Error *error)
{
    const char *name = listening->bind ? listening->bind : "0.0.0.0";
    ENetAddress address = {.port = (enet_uint16)listening->port};
    if (enet_address_set_host_ip(&address, name) != 0 && enet_address_set_host(&address, name) != 0) {
        error_set(error, TR("cannot listen on %s: no such IPv4 address"), name);
        return NULL;
    }
    Udp *udp = udp_create(&address, listening->peer_cap, listening->no_timeout);
    if (!udp) {
        error_set(error, TR("cannot listen on %s:%d: %s"), name, listening->port, strerror(errno));
        return NULL;
    }
    enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
    enet_socket_set_option(udp->host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
    half_open_init(&udp->half_open, listening->peer_cap);
    enet_address_get_host_ip(&udp->host->address, bound->host, sizeof bound->host);
    bound->port = udp->host->address.port;
    return &udp->link;
}

void udp_set_out_of_band_handler(Link *link, OutOfBandHandler *answerer, void *context)
{
    ((Udp *)link)->answerer = answerer;
    ((Udp *)link)->answerer_context = context;
}

void udp_limit_half_open(Link *link, int32_t per_address, bool loopback_exempt)
{
    ((Udp *)link)->half_open.cap_per_address = per_address;
    ((Udp *)link)->half_open.loopback_exempt = loopback_exempt;
}

int64_t udp_connects_dropped(const Link *link)
{
    return ((const Udp *)link)->half_open.dropped;
}

Link *udp_connect(uint32_t ip, int32_t port, Error *error)
{
    ENetAddress server = {ip, (enet_uint16)port};
    // A game on this machine opens nothing that another machine could reach.
    ENetAddress loopback = {htonl(INADDR_LOOPBACK), 0};
    Udp *udp = udp_create(ip == loopback.host ? &loopback : NULL, 1, true);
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
