// Packets between a server and its clients. Everything above speaks through this, so a link can be wrapped
// (to seal it) or replaced (by a simulated line). A link is for one thread at a time.
#pragma once

#include "base/clock.h"

#include <stdbool.h>
#include <stddef.h>

// What is left of a datagram after the transport's headers, for a message and for a message with its seal.
enum { DATAGRAM_SIZE = 1200, PACKET_CAP = 1136, ENCRYPTED_PACKET_CAP = 1160 };

// From 0 to below the link's `peer_cap`. A client's one peer is 0.
typedef int32_t Peer;

typedef enum {
    UNRELIABLE, // may be lost, repeated or overtaken
    RELIABLE    // in order with others of its kind
} Delivery;

typedef enum { LINK_OPENED, LINK_PACKET, LINK_CLOSED, LINK_NO_SUCH_HOST } LinkEventKind;

typedef struct {
    LinkEventKind kind;
    Peer peer;
    const uint8_t *bytes; // good until the next call of `next`
    size_t size;
    int32_t reason; // for LINK_CLOSED: what the other end hung up with, or 0
    uint32_t ip;    // for LINK_OPENED: the other end's, in network order
} LinkEvent;

typedef struct Link Link;

struct Link {
    // Takes in what has arrived, for `next` to hand out.
    void (*receive)(Link *link);
    bool (*next)(Link *link, LinkEvent *event);
    // Queues a packet until `flush`.
    void (*send)(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery);
    void (*flush)(Link *link);
    // Closes once what is queued has gone. Nothing more is heard of that peer, not even LINK_CLOSED.
    // A peer that is not listening just then may miss those last packets, but not the reason.
    void (*disconnect)(Link *link, Peer peer, int32_t reason);
    // Whether any peer is still coming, here or going, so that `receive` has work even in silence.
    bool (*busy)(Link *link);
    // Sleeps until something arrives, a signal comes or the time is up.
    void (*wait)(Link *link, Micros longest);
    void (*destroy)(Link *link);
    int32_t peer_cap;
};
