// The transport interface: packets between a server and its clients. Everything above it uses only this, so
// a link can be wrapped (secure_link.h), combined with others (multi_link.h) or replaced (memory_link.h,
// udp/udp_link.h). A link is for one thread at a time.
#pragma once

#include "base/error.h"
#include "base/sockets.h"
#include "net/peer_address.h"

// The largest datagram, and what fits in it after the transport's headers, before and after encryption.
enum { DATAGRAM_SIZE = 1200, PACKET_CAP = 1136, ENCRYPTED_PACKET_CAP = 1160 };

// From 0 to below the link's `peer_cap`. A client's one peer is 0. A number is reused once its peer has gone.
typedef int32_t Peer;

typedef enum {
    UNRELIABLE, // may be lost, duplicated or reordered
    RELIABLE    // arrives once, in order with other reliable packets
} Delivery;

typedef enum {
    LINK_OPENED,
    LINK_PACKET,
    LINK_CLOSED,
    // These two come only from a client's link, before it has opened.
    LINK_LOOKING_UP,   // after each `receive`, while the server's name has yet to be found
    LINK_LOOKUP_FAILED // `reason` is an IpLookupResult
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    Peer peer;
    const uint8_t *bytes; // for LINK_PACKET; valid until the next call of `next`
    size_t size;
    int32_t reason;      // for LINK_CLOSED: what the other end gave to `disconnect`, or 0
    PeerAddress address; // for LINK_OPENED
} LinkEvent;

typedef struct Link Link;

struct Link {
    // Reads what has arrived, for `next` to return. It never blocks.
    void (*receive)(Link *link);
    bool (*next)(Link *link, LinkEvent *event);
    // Queues a packet, which leaves by the next `flush`.
    void (*send)(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery);
    void (*flush)(Link *link);
    // Closes once what is queued has been sent. That peer has no further event, not even LINK_CLOSED.
    // An end that is not receiving just then may miss the last packets, but not the reason.
    void (*disconnect)(Link *link, Peer peer, int32_t reason);
    // Whether any peer is connecting, connected or disconnecting, so that `receive` has timers to run.
    bool (*busy)(Link *link);
    // Adds what would give `receive` or `flush` something to do, for link_wait.
    void (*watch)(Link *link, WaitSet *set);
    void (*destroy)(Link *link);
    int32_t peer_cap;
};

// Sleeps until something arrives, a signal comes or the time is up.
void link_wait(Link *link, Micros longest);

// The first member of a link that wraps another.
typedef struct {
    Link link;
    Link *inner;
} LinkWrapper;

// Every function passes its call on to `inner`; the wrapper then replaces those that it changes.
LinkWrapper link_wrap(Link *inner, void (*destroy)(Link *link));

struct Address;

// How a client gets a link to a server, as often as it needs one: see UDP_DIALER.
typedef struct {
    // Starts to connect. NULL comes with the error.
    Link *(*dial)(void *context, const struct Address *address, Error *error);
    void *context;
} Dialer;
