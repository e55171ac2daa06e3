// Asks the home router to pass a UDP port on to this machine (UPnP), on a thread of its own.
// Nothing is sent unless router_open is called, which is for the player to choose.
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "net/address.h"

typedef enum {
    ROUTER_SEARCHING,
    ROUTER_OPEN,
    ROUTER_NOT_FOUND,
    ROUTER_OFFLINE, // it has no line to the internet
    ROUTER_REFUSED,
    ROUTER_LOST, // it did not renew the lease, and is still being asked to
    ROUTER_CLOSED
} RouterState;

// Whether the router's outer address can be reached from the internet.
typedef enum { REACH_UNKNOWN, REACH_PUBLIC, REACH_CARRIER_NAT, REACH_DOUBLE_NAT } RouterReach;

typedef struct {
    RouterState state;
    // What to tell a friend. The host is "" until the router gives it, which it may do and still refuse.
    // The port differs from ours if another machine has that one.
    Address external;
    RouterReach reach;
    int32_t upnp_error; // the UPnP error code, or 0
} RouterStatus;

typedef struct {
    int32_t port;
    int32_t lease_seconds; // 0 for the usual ten minutes; it is renewed half way
} RouterRequest;

typedef struct Router Router;

// Returns at once. NULL if there is no memory or thread for it.
Router *router_open(RouterRequest wish, Error *error);
RouterStatus router_status(Router *router);
// Cancels, or begins to close the port, and returns at once. The state ends as ROUTER_CLOSED.
void router_close(Router *router);
// Closes too. Only if a port may be open does it wait, and then for two seconds at most. Takes NULL.
void router_destroy(Router *router);

// Translated sentences for the player: what happened, and what to do about it.
typedef struct {
    char text[400];
} RouterMessage;
RouterMessage router_message(const RouterStatus *status);
