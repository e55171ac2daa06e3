#include "web/web_listener.h"

#include "base/tcp.h"
#include "base/threads.h"
#include "base/translation.h"
#include "net/multi_link.h"
#include "web/http_server.h"
#include "web/websocket_link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A UDP port that the system picks may be taken for TCP.
enum { FREE_PORT_TRIES = 16 };

typedef struct {
    LinkWrapper wrapper; // of a multi_link
    Site *site;
    HttpServer *http;
    WebStats stats;
} WebListener;

static void listener_destroy(Link *link)
{
    WebListener *listener = (WebListener *)link;
    http_server_close(listener->http);
    listener->wrapper.inner->destroy(listener->wrapper.inner);
    site_destroy(listener->site);
    free(listener);
}

static bool refuse(const Address *address, Error *error)
{
    return error_set(error, TR("cannot listen on TCP port %d of %s: %s"), address->port, address->host,
                     strerror(errno));
}

// Opens `listening->udp` too, unless it fails.
static Socket listen_on_both(const UdpListenOptions *udp, Listening *listening, Error *error)
{
    for (int tries = udp->port == 0 ? FREE_PORT_TRIES : 1; tries > 0; tries--) {
        listening->udp = udp_listen(udp, &listening->bound, error);
        if (!listening->udp)
            break;
        SocketAddress address = {.port = listening->bound.port};
        ip_parse(listening->bound.host, &address.ip);
        Socket tcp = tcp_listen(address);
        if (tcp != NO_SOCKET)
            return tcp;
        refuse(&listening->bound, error);
        listening->udp->destroy(listening->udp);
    }
    return NO_SOCKET;
}

static bool start(WebListener *listener, const UdpListenOptions *udp, HttpOptions http, Listening *listening,
                  Error *error)
{
    Socket tcp = listen_on_both(udp, listening, error);
    if (tcp == NO_SOCKET)
        return false;
    Link *multi = listener->wrapper.inner;
    http.site = listener->site;
    http.stats = &listener->stats;
    http.websockets = multi_link_add(multi, listening->udp) ? websocket_link_create(http.stats) : NULL;
    if (http.websockets && multi_link_add(multi, http.websockets))
        listener->http = http_server_open(tcp, &http);
    else
        socket_close(tcp);
    return listener->http || refuse(&listening->bound, error);
}

static bool read_options(const WebOptions *web, HttpOptions *http, Error *error)
{
    Invitation public = {0};
    if (!threads_available())
        return error_set(error, TR("cannot serve the browser client without threads"));
    if (web->public_url && !invitation_to_public_url(web->public_url, DEFAULT_PORT, &public, error))
        return false;
    *http = (HttpOptions){.public_page = public.page, .max_per_address = web->max_per_address};
    return !web->proxies || proxies_parse(web->proxies, &http->proxies, error);
}

static WebOffer make_offer(const WebOptions *web, int32_t udp_port)
{
    Invitation public = {0};
    if (web->public_url)
        invitation_to_public_url(web->public_url, udp_port, &public, &(Error){""});
    return (WebOffer){true, public.page, public.server.port};
}

Link *web_listen(const UdpListenOptions *udp, const WebOptions *web, Listening *listening, Error *error)
{
    *listening = (Listening){0};
    if (!web->enabled)
        return listening->udp = udp_listen(udp, &listening->bound, error);
    HttpOptions http = {0};
    if (!read_options(web, &http, error))
        return NULL;
    WebListener *listener = calloc(1, sizeof *listener);
    Link *multi = listener ? multi_link_create(min_i32(udp->peer_cap, UDP_PEER_LIMIT)) : NULL;
    if (!multi) {
        free(listener);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    listener->wrapper = link_wrap(multi, listener_destroy);
    listener->site = site_load(error);
    if (!listener->site || !start(listener, udp, http, listening, error)) {
        listener_destroy(&listener->wrapper.link);
        return NULL;
    }
    *error = (Error){""}; // of a port that was tried first
    listening->web_stats = &listener->stats;
    listening->http = listener->http;
    listening->offer = make_offer(web, listening->bound.port);
    return &listener->wrapper.link;
}

void web_limit_per_address(const Listening *listening, int32_t max_per_address)
{
    if (listening->http)
        http_server_limit_per_address(listening->http, max_per_address);
}
