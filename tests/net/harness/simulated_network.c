#include "harness/simulated_network.h"

#include <arpa/inet.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct QueuedEvent {
    struct QueuedEvent *next;
    Micros due;
    LinkEvent event;
    uint8_t bytes[];
} QueuedEvent;

typedef struct {
    Link link;
    SimulatedNetwork *network;
    QueuedEvent *queue, *current; // `queue` is in order of arrival
    Peer peer;                    // the rest is a client's
    NetConditions conditions;
    bool cut, dropped_by_server, dropped_by_client;
    Micros cut_at;
    Micros last_reliable_up, last_reliable_down; // when the last reliable packet arrives
} End;

struct SimulatedNetwork {
    Random random;
    Micros now;
    int32_t client_count;
    bool ever_cut;
    PacketInterceptor *interceptor;
    void *context;
    End server;
    End clients[];
};

int net_conditions_copies(NetConditions conditions, Random *random)
{
    return random_chance(random, conditions.lost_per_thousand)
               ? 0
               : 1 + random_chance(random, conditions.doubled_per_thousand);
}

Micros net_conditions_delay(NetConditions conditions, Random *random)
{
    Micros jitter = random_between(random, -conditions.jitter_ms * 1000, conditions.jitter_ms * 1000);
    Micros delay = MILLISECONDS(conditions.rtt_ms) / 2 + jitter;
    return delay > 0 ? delay : 0;
}

static void deliver(End *to, Micros due, const LinkEvent *event)
{
    QueuedEvent *queued = malloc(sizeof *queued + event->size);
    assert(queued);
    QueuedEvent **place = &to->queue;
    while (*place && (*place)->due <= due)
        place = &(*place)->next;
    *queued = (QueuedEvent){*place, due, *event};
    queued->event.bytes = queued->bytes;
    if (event->size > 0)
        memcpy(queued->bytes, event->bytes, event->size);
    *place = queued;
}

static void transmit(End *from, LinkEvent event, Delivery delivery)
{
    SimulatedNetwork *network = from->network;
    bool up = from != &network->server;
    End *client = up ? from : &network->clients[event.peer];
    End *to = up ? &network->server : client;
    event.peer = client->peer;
    NetConditions conditions = client->conditions;
    if (network->interceptor && event.kind == LINK_PACKET &&
        !network->interceptor(network->context, up, &event, delivery))
        return;
    assert(event.size <= ENCRYPTED_PACKET_CAP);
    if (delivery == UNRELIABLE && !conditions.by_websocket) {
        for (int copies = client->cut ? 0 : net_conditions_copies(conditions, &network->random); copies > 0;
             copies--)
            deliver(to, network->now + net_conditions_delay(conditions, &network->random), &event);
        return;
    }
    Micros due = network->now + net_conditions_delay(conditions, &network->random);
    // ENet doubles its wait after each loss. TCP resends when it learns that three later packets have come.
    Micros resend =
        MILLISECONDS(conditions.by_websocket ? conditions.rtt_ms + 50 : 2 * conditions.rtt_ms + 20);
    for (; random_chance(&network->random, conditions.lost_per_thousand);
         resend *= conditions.by_websocket ? 1 : 2)
        due += resend;
    Micros *last = up ? &client->last_reliable_up : &client->last_reliable_down;
    *last = due > *last ? due : *last;
    deliver(to, *last, &event);
}

// As a real server's link does, when a client answers no pings.
static bool time_out(SimulatedNetwork *network, LinkEvent *event)
{
    for (End *client = network->clients;
         network->ever_cut && client < network->clients + network->client_count; client++) {
        if (client->cut && !client->dropped_by_server && network->now - client->cut_at >= SECONDS(8)) {
            client->dropped_by_server = true;
            *event = (LinkEvent){.kind = LINK_CLOSED, .peer = client->peer};
            return true;
        }
    }
    return false;
}

static bool end_next(Link *link, LinkEvent *event)
{
    End *end = (End *)link;
    SimulatedNetwork *network = end->network;
    bool server = end == &network->server;
    if (server && time_out(network, event))
        return true;
    for (QueuedEvent **place = &end->queue; *place && (*place)->due <= network->now;) {
        const End *client = &network->clients[(*place)->event.peer];
        if (client->cut) {
            place = &(*place)->next;
            continue;
        }
        free(end->current);
        QueuedEvent *queued = end->current = *place;
        *place = queued->next;
        *event = queued->event;
        if (!server)
            event->peer = 0;
        if (!(server ? client->dropped_by_server : client->dropped_by_client))
            return true;
    }
    return false;
}

static void end_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    transmit((End *)link, (LinkEvent){.kind = LINK_PACKET, .peer = peer, .bytes = bytes, .size = size},
             delivery);
}

static void end_disconnect(Link *link, Peer peer, int32_t reason)
{
    End *end = (End *)link;
    bool *dropped = end == &end->network->server ? &end->network->clients[peer].dropped_by_server
                                                 : &end->dropped_by_client;
    if (!*dropped)
        transmit(end, (LinkEvent){.kind = LINK_CLOSED, .peer = peer, .reason = reason}, RELIABLE);
    *dropped = true;
}

static void end_destroy(Link *link)
{
    End *end = (End *)link;
    if (end != &end->network->server)
        end_disconnect(link, 0, 0);
}

static void end_does_nothing(Link *link)
{
    (void)link;
}

static bool end_busy(Link *link)
{
    (void)link;
    return false;
}

// Its time is simulated, so there is nothing to sleep for.
static void end_watch(Link *link, WaitSet *set)
{
    (void)link;
    set->ready = true;
}

static End end_of(SimulatedNetwork *network, int32_t peer_cap)
{
    return (End){.link = {end_does_nothing, end_next, end_send, end_does_nothing, end_disconnect, end_busy,
                          end_watch, end_destroy, peer_cap},
                 .network = network};
}

SimulatedNetwork *simulated_network_create(uint32_t seed, int32_t peer_cap)
{
    SimulatedNetwork *network = calloc(1, sizeof *network + (size_t)peer_cap * sizeof(End));
    assert(network);
    network->random.state = seed;
    network->server = end_of(network, peer_cap);
    return network;
}

static void end_free(End *end)
{
    free(end->current);
    while (end->queue) {
        QueuedEvent *queued = end->queue;
        end->queue = queued->next;
        free(queued);
    }
}

void simulated_network_destroy(SimulatedNetwork *network)
{
    end_free(&network->server);
    for (int32_t i = 0; i < network->client_count; i++)
        end_free(&network->clients[i]);
    free(network);
}

void simulated_network_set_time(SimulatedNetwork *network, Micros now)
{
    network->now = now;
}

void simulated_network_intercept(SimulatedNetwork *network, PacketInterceptor *interceptor, void *context)
{
    network->interceptor = interceptor;
    network->context = context;
}

Link *simulated_network_server(SimulatedNetwork *network)
{
    return &network->server.link;
}

Link *simulated_network_client(SimulatedNetwork *network, NetConditions conditions)
{
    return simulated_network_client_at(network, conditions, htonl(INADDR_LOOPBACK));
}

Link *simulated_network_client_at(SimulatedNetwork *network, NetConditions conditions, uint32_t ip)
{
    assert(network->client_count < network->server.link.peer_cap);
    End *client = &network->clients[network->client_count];
    *client = end_of(network, 1);
    client->peer = network->client_count++;
    client->conditions = conditions;
    client->last_reliable_down = network->now + MILLISECONDS(conditions.rtt_ms);
    deliver(client, client->last_reliable_down, &(LinkEvent){.kind = LINK_OPENED, .peer = client->peer});
    transmit(client, (LinkEvent){.kind = LINK_OPENED, .address = peer_address_from_ipv4(ip)}, RELIABLE);
    return &client->link;
}

void simulated_network_cut(Link *client, bool cut)
{
    End *end = (End *)client;
    end->cut = cut;
    end->cut_at = end->network->now;
    end->network->ever_cut = true;
}

void simulated_network_drop_all(SimulatedNetwork *network)
{
    for (int32_t i = 0; i < network->client_count; i++) {
        network->clients[i].dropped_by_server = true;
        simulated_network_cut(&network->clients[i].link, true);
    }
}
