// ENet cannot choose the source address of what it sends, and a client ignores a reply from another address
// than the one that it asked. So each of the machine's addresses gets an ENet socket of its own, and a multi
// link combines them. A plain socket on the wildcard address receives the rest: broadcasts, and the first
// connect to an address that has no socket yet, which then gets one in time for the client's second try.
#include "udp/udp_listener.h"

#include "base/numbers.h"
#include "base/sockets.h"
#include "base/translation.h"
#include "net/multi_link.h"
#include "udp/enet_internals.h"
#include "udp/half_open.h"
#include "udp/udp_link.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ADDRESSES_BOUND_AT_START = 4, // each costs memory, and a system call on every turn
    BIND_SPACING_MS = 100,
    WILDCARD_DATAGRAMS_PER_RECEIVE = 256
};

typedef struct {
    uint32_t ip;
    Link *link;
} BoundAddress;

typedef struct {
    LinkWrapper wrapper; // round the multi link
    int32_t port;
    bool no_timeout;
    Socket wildcard; // NO_SOCKET if it listens on one address
    BoundAddress addresses[MULTI_LINK_CAP];
    int32_t address_count;
    uint32_t last_bind_ms;
    HalfOpen half_open;
    OutOfBandHandler *handler;
    void *handler_context;
} UdpListener;

static bool is_out_of_band(const uint8_t *bytes, size_t size)
{
    return size >= 2 && bytes[0] == UDP_OUT_OF_BAND_MARK && bytes[1] == UDP_OUT_OF_BAND_MARK;
}

static void reply_out_of_band(const UdpListener *listener, Socket handle, const uint8_t *bytes, size_t size,
                              DatagramRoute route)
{
    uint8_t reply[DATAGRAM_SIZE];
    size_t reply_size =
        listener->handler ? listener->handler(listener->handler_context, route.remote.ip, bytes, size, reply)
                          : 0;
    if (reply_size > 0 && reply_size <= size)
        socket_send(handle, reply, reply_size, route);
}

static bool filter_datagram(void *context, ENetHost *host)
{
    UdpListener *listener = context;
    const uint8_t *bytes = host->receivedData;
    size_t size = host->receivedDataLength;
    if (!is_out_of_band(bytes, size))
        return internals_is_connect(bytes, size) && half_open_admit(&listener->half_open, host);
    DatagramRoute route = {.remote = {host->receivedAddress.host, host->receivedAddress.port}};
    reply_out_of_band(listener, host->socket, bytes, size, route);
    return false;
}

// False comes with errno set.
static bool bind_address(UdpListener *listener, uint32_t ip)
{
    UdpBinding binding = {.address = {ip, listener->port},
                          .peer_cap = listener->wrapper.link.peer_cap,
                          .no_timeout = listener->no_timeout,
                          .shares_port = listener->wildcard != NO_SOCKET,
                          .filter = filter_datagram,
                          .context = listener};
    // The port is shared only for this moment, so that a second server still finds it in use.
    if (binding.shares_port)
        socket_share_port(listener->wildcard, true);
    Link *link = udp_bind(&binding);
    if (binding.shares_port)
        socket_share_port(listener->wildcard, false);
    if (!link || !multi_link_add(listener->wrapper.inner, link))
        return false;
    listener->port = binding.address.port;
    listener->addresses[listener->address_count++] = (BoundAddress){ip, link};
    return true;
}

static bool is_bound(const UdpListener *listener, uint32_t ip)
{
    for (int32_t i = 0; i < listener->address_count; i++) {
        if (listener->addresses[i].ip == ip)
            return true;
    }
    return false;
}

// The newest, so that the addresses found at the start are the last to go.
static bool unbind_idle_address(UdpListener *listener)
{
    for (int32_t i = listener->address_count - 1; i >= 0; i--) {
        Link *link = listener->addresses[i].link;
        if (link->busy(link))
            continue;
        half_open_sweep(&listener->half_open);
        multi_link_remove(listener->wrapper.inner, link);
        listener->addresses[i] = listener->addresses[--listener->address_count];
        return true;
    }
    return false;
}

static void bind_on_demand(UdpListener *listener, uint32_t ip)
{
    if (is_bound(listener, ip) || enet_time_get() - listener->last_bind_ms < BIND_SPACING_MS)
        return;
    listener->last_bind_ms = enet_time_get();
    if (listener->address_count < MULTI_LINK_CAP || unbind_idle_address(listener))
        bind_address(listener, ip);
}

static void receive_on_wildcard(UdpListener *listener)
{
    for (int i = 0; i < WILDCARD_DATAGRAMS_PER_RECEIVE; i++) {
        uint8_t bytes[DATAGRAM_SIZE];
        DatagramRoute route;
        int32_t size = socket_receive(listener->wildcard, bytes, sizeof bytes, &route);
        if (size < 0)
            return;
        if (is_out_of_band(bytes, (size_t)size))
            reply_out_of_band(listener, listener->wildcard, bytes, (size_t)size, route);
        else if (internals_is_connect(bytes, (size_t)size))
            bind_on_demand(listener, route.local_ip);
    }
}

static void listener_receive(Link *link)
{
    UdpListener *listener = (UdpListener *)link;
    half_open_sweep(&listener->half_open);
    if (listener->wildcard != NO_SOCKET)
        receive_on_wildcard(listener);
    listener->wrapper.inner->receive(listener->wrapper.inner);
}

static void listener_watch(Link *link, WaitSet *set)
{
    UdpListener *listener = (UdpListener *)link;
    if (listener->wildcard != NO_SOCKET)
        wait_set_add(set, listener->wildcard);
    listener->wrapper.inner->watch(listener->wrapper.inner, set);
}

static void listener_destroy(Link *link)
{
    UdpListener *listener = (UdpListener *)link;
    listener->wrapper.inner->destroy(listener->wrapper.inner);
    socket_close(listener->wildcard);
    free(listener);
}

static void bind_interface(const NetworkInterface *found, void *context)
{
    UdpListener *listener = context;
    if (listener->address_count < ADDRESSES_BOUND_AT_START && !is_bound(listener, found->ip))
        bind_address(listener, found->ip);
}

// Binding the usual addresses now only saves their first clients a second try, so it may fail.
static bool bind_all_addresses(UdpListener *listener)
{
    SocketAddress address = {.port = listener->port};
    listener->wildcard = socket_open_udp(&address);
    if (listener->wildcard == NO_SOCKET)
        return false;
    listener->port = address.port;
    bind_address(listener, ip_loopback());
    network_interfaces_walk(bind_interface, listener);
    return true;
}

static UdpListener *listener_create(const UdpListenOptions *options)
{
    UdpListener *listener = malloc(sizeof *listener);
    Link *multi = listener ? multi_link_create(min_i32(options->peer_cap, UDP_PEER_LIMIT)) : NULL;
    if (!multi) {
        free(listener);
        return NULL;
    }
    *listener = (UdpListener){.wrapper = link_wrap(multi, listener_destroy),
                              .port = options->port,
                              .no_timeout = options->no_timeout,
                              .wildcard = NO_SOCKET,
                              .last_bind_ms = enet_time_get() - BIND_SPACING_MS};
    listener->wrapper.link.receive = listener_receive;
    listener->wrapper.link.watch = listener_watch;
    half_open_init(&listener->half_open, multi->peer_cap);
    return listener;
}

Link *udp_listen(const UdpListenOptions *options, Address *bound, Error *error)
{
    const char *name = options->bind ? options->bind : "0.0.0.0";
    ENetAddress address = {0};
    if (!ip_parse(name, &address.host) && enet_address_set_host(&address, name) != 0) {
        error_set(error, TR("cannot listen on %s: no such IPv4 address"), name);
        return NULL;
    }
    UdpListener *listener = listener_create(options);
    if (!listener || !(address.host ? bind_address(listener, address.host) : bind_all_addresses(listener))) {
        error_set(error, TR("cannot listen on %s:%d: %s"), name, options->port, strerror(errno));
        if (listener)
            listener_destroy(&listener->wrapper.link);
        return NULL;
    }
    snprintf(bound->host, sizeof bound->host, "%s", ip_text(address.host).text);
    bound->port = listener->port;
    return &listener->wrapper.link;
}

static UdpListener *listener_of(const Link *link)
{
    assert(link->destroy == listener_destroy);
    return (UdpListener *)link;
}

void udp_set_out_of_band_handler(Link *link, OutOfBandHandler *handler, void *context)
{
    listener_of(link)->handler = handler;
    listener_of(link)->handler_context = context;
}

void udp_limit_half_open(Link *link, int32_t per_address, bool loopback_exempt)
{
    listener_of(link)->half_open.cap_per_address = per_address;
    listener_of(link)->half_open.loopback_exempt = loopback_exempt;
}

int64_t udp_connects_dropped(const Link *link)
{
    return listener_of(link)->half_open.dropped;
}
