#include "router/router.h"

#include "base/translation.h"
#include "router/gateway.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 1, 2))) static RouterMessage say(const char *format, ...)
{
    RouterMessage words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

static RouterMessage say_refusal(const RouterStatus *status)
{
    int32_t port = status->external.port;
    if (status->upnp_error == GATEWAY_PORT_TAKEN)
        return say(TR("The router has given UDP port %d, and the next few, to other machines."), port);
    if (status->upnp_error == GATEWAY_NOT_ALLOWED)
        return say(TR("The router does not let games open ports. Forward UDP port %d in its settings."),
                   port);
    if (status->upnp_error == 0)
        return say(TR("The router gave no proper answer. Forward UDP port %d in its settings."), port);
    return say(TR("The router refused, with error %d. Forward UDP port %d in its settings."),
               status->upnp_error, port);
}

RouterMessage router_message(const RouterStatus *status)
{
    const Address *outside = &status->external;
    switch (status->state) {
    case ROUTER_SEARCHING:
        return say("%s", TR("Asking the router."));
    case ROUTER_CLOSED:
        return say("%s", TR("The router's port is closed."));
    case ROUTER_NOT_FOUND:
        return say(TR("No router answered. Switch on UPnP in its settings, or forward UDP port %d there."),
                   outside->port);
    case ROUTER_OFFLINE:
        return say("%s", TR("The router says that it is not connected to the internet."));
    case ROUTER_LOST:
        return say(TR("The router did not renew UDP port %d. Asking again."), outside->port);
    case ROUTER_OPEN:
    case ROUTER_REFUSED:
        break;
    }
    // Behind a second NAT, what the router did or refused to do hardly matters.
    if (status->reach == REACH_CARRIER_NAT)
        return say(TR("The router's address, %s, is private too: your provider shares one among many homes. "
                      "Let your friend host, or use a VPN or a rented server."),
                   outside->host);
    if (status->reach == REACH_DOUBLE_NAT)
        return say(TR("The router's address, %s, is private too: another router stands before it. "
                      "Forward UDP port %d there as well, or let your friend host."),
                   outside->host, outside->port);
    if (status->state == ROUTER_REFUSED)
        return say_refusal(status);
    if (status->reach == REACH_UNKNOWN)
        return say(TR("The router opened UDP port %d, but did not give its public address."), outside->port);
    return say(TR("The router opened UDP port %d. It closes when you leave."), outside->port);
}
