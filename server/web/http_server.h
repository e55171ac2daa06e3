// HTTP on the web port: the site's files, and the upgrade of "ws" to a WebSocket. It has a thread of its own,
// at a low priority, so that neither downloads nor a flood of requests delay a tick.
#pragma once

#include "net/invitation.h"
#include "net/link.h"
#include "web/proxies.h"
#include "web/site.h"
#include "web/web_stats.h"

enum { HTTP_HEADER_BYTES_CAP = 16 << 10 };

// What it points to must outlive the server.
typedef struct {
    const Site *site;
    Link *websockets; // from websocket_link_create
    WebStats *stats;
    Proxies proxies;
    PageUrl public_page;     // or ""
    int32_t max_per_address; // as in HostOptions
} HttpOptions;

typedef struct HttpServer HttpServer;

// Takes ownership of `listener`, even if it fails. NULL comes with errno set.
HttpServer *http_server_open(Socket listener, const HttpOptions *options);
void http_server_limit_per_address(HttpServer *server, int32_t max_per_address);
// Closes the WebSockets too, so their link must no longer be in use. Takes NULL.
void http_server_close(HttpServer *server);
