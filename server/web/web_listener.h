// A server's link on one port number: ENet on UDP and, if asked for, the browser client and its WebSockets on
// TCP. Above this link, browsers and native games are the same.
#pragma once

#include "net/invitation.h"
#include "udp/udp_listener.h"
#include "web/web_stats.h"

typedef struct {
    bool enabled;
    const char *public_url;  // or NULL
    const char *proxies;     // for proxies_parse, or NULL
    int32_t max_per_address; // as in HostOptions
} WebOptions;

// What is listening. The pointers last as long as the link.
typedef struct {
    Address bound;
    Link *udp;                 // for udp_listener.h's functions
    const WebStats *web_stats; // NULL without the web port
    struct HttpServer *http;   // the same
    WebOffer offer;
} Listening;

Link *web_listen(const UdpListenOptions *udp, const WebOptions *web, Listening *listening, Error *error);
// For when `max_per_address` has changed.
void web_limit_per_address(const Listening *listening, int32_t max_per_address);
