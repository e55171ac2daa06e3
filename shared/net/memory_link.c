#include "net/memory_link.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef uint16_t PacketSize;

// One end of a connection, with the packets that are waiting for it.
typedef struct MemoryEnd {
    struct MemoryEnd *other; // NULL once the connection has closed
    int32_t close_reason;
    bool open_reported;
    size_t head, tail;
    uint8_t queue[MEMORY_LINK_QUEUE_BYTES]; // each packet follows its PacketSize
} MemoryEnd;

// A client is a link with one peer.
typedef struct {
    Link link;
    uint8_t packet[ENCRYPTED_PACKET_CAP]; // the last event's
    MemoryEnd *ends[];                    // by peer; NULL if free
} MemoryLink;

static void close_connection(MemoryEnd *end, int32_t reason)
{
    if (!end->other)
        return;
    end->other->close_reason = reason;
    end->other->other = NULL;
    end->other = NULL;
}

static void memory_disconnect(Link *link, Peer peer, int32_t reason)
{
    MemoryEnd **end = &((MemoryLink *)link)->ends[peer];
    if (*end)
        close_connection(*end, reason);
    free(*end);
    *end = NULL;
}

static void enqueue(MemoryEnd *end, const uint8_t *bytes, PacketSize size)
{
    if (end->tail + sizeof size + size > sizeof end->queue) {
        memmove(end->queue, end->queue + end->head, end->tail - end->head);
        end->tail -= end->head;
        end->head = 0;
    }
    memcpy(end->queue + end->tail, &size, sizeof size);
    memcpy(end->queue + end->tail + sizeof size, bytes, size);
    end->tail += sizeof size + size;
}

static size_t dequeue(MemoryEnd *end, uint8_t *bytes)
{
    PacketSize size = 0;
    memcpy(&size, end->queue + end->head, sizeof size);
    memcpy(bytes, end->queue + end->head + sizeof size, size);
    end->head += sizeof size + size;
    if (end->head == end->tail)
        end->head = end->tail = 0;
    return size;
}

static void memory_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    assert(size <= ENCRYPTED_PACKET_CAP);
    MemoryEnd *end = ((MemoryLink *)link)->ends[peer];
    if (!end || !end->other)
        return;
    // Half of the queue is kept for reliable packets.
    size_t limit = delivery == RELIABLE ? MEMORY_LINK_QUEUE_BYTES : MEMORY_LINK_QUEUE_BYTES / 2;
    if (end->other->tail - end->other->head + sizeof(PacketSize) + size <= limit)
        enqueue(end->other, bytes, (PacketSize)size);
    else if (delivery == RELIABLE)
        close_connection(end, 0);
}

static bool has_event(const MemoryEnd *end)
{
    return end && (!end->open_reported || end->head < end->tail || !end->other);
}

// `peer_cap` if there is none.
static Peer first_peer_with_event(const MemoryLink *memory)
{
    Peer peer = 0;
    while (peer < memory->link.peer_cap && !has_event(memory->ends[peer]))
        peer++;
    return peer;
}

static bool memory_next(Link *link, LinkEvent *event)
{
    MemoryLink *memory = (MemoryLink *)link;
    Peer peer = first_peer_with_event(memory);
    if (peer == link->peer_cap)
        return false;
    MemoryEnd *end = memory->ends[peer];
    if (!end->open_reported) {
        end->open_reported = true;
        *event =
            (LinkEvent){.kind = LINK_OPENED, .peer = peer, .address = peer_address_from_ipv4(ip_loopback())};
    } else if (end->head < end->tail) {
        size_t size = dequeue(end, memory->packet);
        *event = (LinkEvent){.kind = LINK_PACKET, .peer = peer, .bytes = memory->packet, .size = size};
    } else {
        *event = (LinkEvent){.kind = LINK_CLOSED, .peer = peer, .reason = end->close_reason};
        memory_disconnect(link, peer, 0);
    }
    return true;
}

static void do_nothing(Link *link)
{
    (void)link;
}

static bool memory_busy(Link *link)
{
    for (Peer peer = 0; peer < link->peer_cap; peer++) {
        if (((MemoryLink *)link)->ends[peer])
            return true;
    }
    return false;
}

// Nothing can arrive during a sleep, since the senders share the sleeper's thread.
static void memory_watch(Link *link, WaitSet *set)
{
    set->ready |= first_peer_with_event((MemoryLink *)link) < link->peer_cap;
}

static void memory_destroy(Link *link)
{
    for (Peer peer = 0; peer < link->peer_cap; peer++)
        memory_disconnect(link, peer, 0);
    free(link);
}

Link *memory_link_listen(int32_t peer_cap)
{
    MemoryLink *memory = calloc(1, sizeof *memory + (size_t)peer_cap * sizeof(MemoryEnd *));
    if (!memory)
        return NULL;
    memory->link = (Link){do_nothing,  memory_next,  memory_send,    do_nothing, memory_disconnect,
                          memory_busy, memory_watch, memory_destroy, peer_cap};
    return &memory->link;
}

Link *memory_link_connect(Link *server)
{
    assert(server->destroy == memory_destroy);
    MemoryEnd **server_ends = ((MemoryLink *)server)->ends;
    Peer peer = 0;
    while (peer < server->peer_cap && server_ends[peer])
        peer++;
    Link *client = peer < server->peer_cap ? memory_link_listen(1) : NULL;
    MemoryEnd *client_end = calloc(1, sizeof *client_end);
    MemoryEnd *server_end = calloc(1, sizeof *server_end);
    if (!client || !client_end || !server_end) {
        free(client);
        free(client_end);
        free(server_end);
        return NULL;
    }
    client_end->other = server_ends[peer] = server_end;
    server_end->other = ((MemoryLink *)client)->ends[0] = client_end;
    return client;
}
