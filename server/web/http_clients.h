// Who is connected to the web port, and until when they may stay. The HTTP library's own time-out starts
// again at each byte, so alone it would let a slow client stay for ever.
#pragma once

#include "base/sockets.h"
#include "net/peer_address.h"
#include "web/web_stats.h"
#include "web/websocket_link.h"

enum {
    HTTP_CONNECTION_CAP = 256,
    HTTP_CONNECTIONS_PER_PLAYER = 2, // that an origin is allowed
    HTTP_STALL_SECONDS = 30,         // for a download that makes no progress
    HTTP_REQUEST_SECONDS = 10,       // to send a whole request, or to be idle
    HTTP_SLOWEST_BYTES_PER_SECOND = 16 << 10,
    // With some for those that have been cut off, and have yet to be closed.
    HTTP_CLIENT_PLACES = HTTP_CONNECTION_CAP + WEBSOCKET_PLACES + 32
};

typedef enum {
    HTTP_CLIENT_NONE,
    HTTP_CLIENT_PLAIN,
    HTTP_CLIENT_UPGRADED,
    HTTP_CLIENT_CUT_OFF
} HttpClientKind;

typedef struct {
    HttpClientKind kind;
    Socket socket;
    PeerAddress address; // once it is upgraded, the player's; before that, perhaps a proxy's
    Micros deadline;     // while it is plain
} HttpClient;

// All zeros but for `stats` is empty.
typedef struct {
    WebStats *stats;
    HttpClient clients[HTTP_CLIENT_PLACES];
} HttpClients;

int32_t http_clients_count_from(const HttpClients *clients, HttpClientKind kind, PeerAddress address);
// Past the cap, it cuts off a client of the origin that has the most. There must be a free place.
HttpClient *http_clients_add(HttpClients *clients, Socket socket, PeerAddress address, Micros now);
void http_clients_set_kind(HttpClients *clients, HttpClient *client, HttpClientKind kind);
// Gives it the time to read that many bytes, and to send its next request.
void http_client_allow(HttpClient *client, size_t bytes, Micros now);
void http_clients_cut_off_late(HttpClients *clients, Micros now);
