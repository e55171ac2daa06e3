// Asks the home router to forward a port to this computer, and keeps the lease renewed.
// Nothing is sent until port_forward_open is called, which the player must choose.
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "net/address.h"
#include "router/router_client.h"

typedef enum {
    PORT_FORWARD_ASKING,
    PORT_FORWARD_OPEN,
    PORT_FORWARD_UNSUPPORTED, // there is no RouterClient
    PORT_FORWARD_NO_ROUTER,
    PORT_FORWARD_OFFLINE, // the router says that it has no internet connection
    PORT_FORWARD_PORTS_TAKEN,
    PORT_FORWARD_NOT_PERMITTED,
    PORT_FORWARD_REFUSED, // for another reason: see `upnp_error`
    PORT_FORWARD_LOST,    // the lease was not renewed, and is still being asked for
    PORT_FORWARD_CLOSED
} PortForwardState;

// What lies between the router and the internet.
typedef enum { REACH_UNKNOWN, REACH_PUBLIC, REACH_CARRIER_NAT, REACH_DOUBLE_NAT } RouterReach;

typedef struct {
    PortForwardState state;
    // The address to give a friend. The host is "" until the router reports it, which it may do and still
    // refuse. The port differs from ours if another computer has that one.
    Address external;
    RouterReach reach;
    int32_t upnp_error; // of the last request, or 0
    bool tcp_too;       // as was asked for
} PortForwardStatus;

typedef struct {
    const RouterClient *client; // NULL in a build without UPnP
    int32_t port;
    int32_t lease_seconds; // 0 for ten minutes; it is renewed half way through
    bool tcp_too; // beside UDP. A link has one port number, so the two are opened together or not at all.
} PortForwardRequest;

typedef struct PortForward PortForward;

// Returns at once. NULL if there is no memory.
PortForward *port_forward_open(PortForwardRequest request, Error *error);
// Call it once a frame. A thread does the work; without threads, this call does one step of it whenever one
// is due, and blocks until the router answers.
PortForwardStatus port_forward_update(PortForward *forward, Micros now);
// Cancels, or begins to close the port, and returns at once. The state ends as PORT_FORWARD_CLOSED.
void port_forward_close(PortForward *forward);
// Also closes the port. It waits for the thread only if a port may be open, and for two seconds at most.
// Takes NULL.
void port_forward_destroy(PortForward *forward);

// Translated, for the player: what happened, and what to do about it.
typedef struct {
    char text[400];
} RouterMessage;
RouterMessage port_forward_message(const PortForwardStatus *status);
