#include "web/http_server.h"

#include "base/tcp.h"
#include "base/threads.h"
#include "host/rate_limits.h"
#include "web/headers.h"
#include "web/http_clients.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

enum { ROUND_MS = 100, CLOSING_SOCKETS_PER_ORIGIN = 8 };
// Between rounds, so that a flood of requests cannot take the core from the tick.
#define ROUND_SPACING MILLISECONDS(2)

typedef struct MHD_Connection Request;
typedef struct MHD_Response Response;

struct HttpServer {
    HttpOptions options;
    struct MHD_Daemon *daemon;
    Thread *thread;
    atomic_bool closing;
    _Atomic int32_t max_per_address;
    HttpClients clients;
};

static const char *header(Request *request, const char *name)
{
    return MHD_lookup_connection_value(request, MHD_HEADER_KIND, name);
}

static HttpClient *client_of(Request *request)
{
    return MHD_get_connection_info(request, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void count(const HttpServer *server, WebStat stat, size_t amount)
{
    server->options.stats->counts[stat] += (int64_t)amount;
}

// ---- Responses

// NOLINTNEXTLINE(readability-non-const-parameter): the library does not take const
static enum MHD_Result respond(Request *request, unsigned status, Response *response)
{
    static const char *const ALWAYS[][2] = {
        {"Content-Security-Policy",
         "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
         "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };
    if (!response)
        return MHD_NO;
    for (int i = 0; i < COUNT_OF(ALWAYS); i++)
        MHD_add_response_header(response, ALWAYS[i][0], ALWAYS[i][1]);
    enum MHD_Result queued = MHD_queue_response(request, status, response);
    MHD_destroy_response(response);
    return queued;
}

// `text` is a literal: nothing of a request is ever sent back.
static enum MHD_Result refuse(const HttpServer *server, Request *request, unsigned status, const char *text)
{
    count(server, WEB_REQUESTS_REFUSED, status != MHD_HTTP_UPGRADE_REQUIRED);
    Response *response = MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", "text/plain; charset=utf-8");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, "Allow", "GET, HEAD");
    if (status == MHD_HTTP_UPGRADE_REQUIRED)
        MHD_add_response_header(response, "Sec-WebSocket-Version", "13");
    return respond(request, status, response);
}

static enum MHD_Result send_file(const HttpServer *server, Request *request, const SiteFile *file,
                                 bool is_head)
{
    const SiteFile *gzipped = site_find(server->options.site, file->name, ".gz");
    const SiteFile *sent =
        gzipped && header_lists(header(request, "Accept-Encoding"), "gzip") ? gzipped : file;
    bool unchanged = header_matches_etag(header(request, "If-None-Match"), sent->etag);
    Response *response =
        MHD_create_response_from_buffer(sent->content.size, sent->content.bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", file->type);
    MHD_add_response_header(response, "ETag", sent->etag);
    MHD_add_response_header(response, "Cache-Control",
                            file->immutable ? "public, max-age=31536000, immutable" : "no-cache");
    if (gzipped)
        MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (sent == gzipped)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    size_t size = unchanged || is_head ? 0 : sent->content.size;
    count(server, WEB_FILE_BYTES, size);
    http_client_allow(client_of(request), size, clock_now());
    return respond(request, unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, response);
}

// ---- The upgrade to a WebSocket

static void close_upgraded(void *handle)
{
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

// A client must wait for the answer before it sends a frame.
static void on_upgraded(void *owner, Request *request, void *state, const char *early, size_t early_size,
                        MHD_socket socket, struct MHD_UpgradeResponseHandle *handle)
{
    (void)state, (void)early;
    HttpServer *server = owner;
    if (early_size > 0 ||
        !websocket_link_adopt(server->options.websockets, socket, client_of(request)->address, handle))
        close_upgraded(handle);
}

// A proxy may add a line of its own after the client's, so the last one counts.
static enum MHD_Result keep_forwarded_for(void *last, enum MHD_ValueKind kind, const char *name,
                                          const char *value)
{
    (void)kind;
    if (text_equals_any_case(name, strlen(name), "X-Forwarded-For"))
        *(const char **)last = value;
    return MHD_YES;
}

static bool find_player_address(const HttpServer *server, Request *request, PeerAddress *address)
{
    const char *forwarded_for = NULL;
    MHD_get_connection_values(request, MHD_HEADER_KIND, keep_forwarded_for, (void *)&forwarded_for);
    *address = client_of(request)->address;
    count(server, WEB_FORWARDS_IGNORED,
          forwarded_for && !proxies_include(&server->options.proxies, *address));
    return !forwarded_for || proxies_find_client(&server->options.proxies, forwarded_for, address);
}

// Or any site could reach a server on its visitors' own networks, or from their addresses.
static bool is_from_own_page(const HttpServer *server, Request *request)
{
    const char *origin = header(request, "Origin");
    const char *public_host = strstr(server->options.public_page.text, "://");
    return !origin || header_origin_is(origin, header(request, "Host")) ||
           (public_host && header_origin_is(origin, public_host + strlen("://")));
}

// The host's own limits come first, and tell the player why. This one counts sockets that are closing too.
static bool has_too_many_sockets(const HttpServer *server, PeerAddress address)
{
    int64_t limit = rate_limits_clients_per_address(server->max_per_address, address);
    return http_clients_count_from(&server->clients, HTTP_CLIENT_UPGRADED, address) >=
           2 * limit + CLOSING_SOCKETS_PER_ORIGIN;
}

static bool asks_for_websocket(Request *request)
{
    return header_lists(header(request, "Upgrade"), "websocket") &&
           header_lists(header(request, "Connection"), "upgrade") &&
           header_lists(header(request, "Sec-WebSocket-Version"), "13");
}

static enum MHD_Result upgrade(HttpServer *server, Request *request)
{
    WebSocketAccept accept;
    PeerAddress address;
    if (!header_accept_key(header(request, "Sec-WebSocket-Key"), &accept))
        return refuse(server, request, MHD_HTTP_BAD_REQUEST, "Sec-WebSocket-Key is not valid\n");
    if (!is_from_own_page(server, request))
        return refuse(server, request, MHD_HTTP_FORBIDDEN, "Origin is neither this host nor --public-url\n");
    if (!find_player_address(server, request, &address))
        return refuse(server, request, MHD_HTTP_BAD_REQUEST, "X-Forwarded-For does not end in an address\n");
    if (has_too_many_sockets(server, address))
        return refuse(server, request, MHD_HTTP_TOO_MANY_REQUESTS,
                      "too many connections from this address\n");
    if (!websocket_link_has_place(server->options.websockets))
        return refuse(server, request, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is full\n");
    Response *response = MHD_create_response_for_upgrade(on_upgraded, server);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Upgrade", "websocket");
    MHD_add_response_header(response, "Sec-WebSocket-Accept", accept.text);
    client_of(request)->address = address;
    http_clients_set_kind(&server->clients, client_of(request), HTTP_CLIENT_UPGRADED);
    return respond(request, MHD_HTTP_SWITCHING_PROTOCOLS, response);
}

// ---- Requests

// A proxy may or may not take the public URL's folder off.
static const char *path_in_site(const HttpServer *server, const char *path)
{
    const char *host = strstr(server->options.public_page.text, "://");
    const char *folder = host ? strchr(host + strlen("://"), '/') : "/";
    if (strncmp(path, folder, strlen(folder)) == 0)
        path += strlen(folder) - 1;
    return strcmp(path, "/") == 0 ? "/index.html" : path;
}

static enum MHD_Result route(HttpServer *server, Request *request, const char *path, bool is_head)
{
    if (strcmp(path, "/ws") == 0)
        return !is_head && asks_for_websocket(request)
                   ? upgrade(server, request)
                   : refuse(server, request, MHD_HTTP_UPGRADE_REQUIRED, "this is the game's WebSocket\n");
    const SiteFile *file = site_find(server->options.site, path, "");
    return file ? send_file(server, request, file, is_head)
                : refuse(server, request, MHD_HTTP_NOT_FOUND, "no such file\n");
}

static bool has_body(Request *request)
{
    const char *length = header(request, "Content-Length");
    return header(request, "Transfer-Encoding") || (length && strcmp(length, "0") != 0);
}

// The library calls this after the headers, and again at the request's end. An answer at the first call
// closes the connection without reading a body.
// NOLINTBEGIN(readability-non-const-parameter): the library's signature
static enum MHD_Result answer(void *owner, Request *request, const char *path, const char *method,
                              const char *version, const char *upload, size_t *upload_size, void **state)
// NOLINTEND(readability-non-const-parameter)
{
    (void)version, (void)upload, (void)upload_size;
    HttpServer *server = owner;
    bool is_head = strcmp(method, "HEAD") == 0;
    if (client_of(request)->kind != HTTP_CLIENT_PLAIN)
        return MHD_NO;
    if (*state)
        return route(server, request, path_in_site(server, path), is_head);
    *state = server;
    count(server, WEB_REQUESTS, 1);
    if (!is_head && strcmp(method, "GET") != 0)
        return refuse(server, request, MHD_HTTP_METHOD_NOT_ALLOWED, "only GET and HEAD\n");
    return has_body(request) ? refuse(server, request, MHD_HTTP_BAD_REQUEST, "a request has no body\n")
                             : MHD_YES;
}

static void on_answered(void *owner, Request *request, void **state, enum MHD_RequestTerminationCode why)
{
    (void)owner, (void)state, (void)why;
    http_client_allow(client_of(request), 0, clock_now());
}

// A file has exactly one spelling.
// NOLINTNEXTLINE(readability-non-const-parameter): the library's signature
static size_t leave_escaped(void *owner, Request *request, char *text)
{
    (void)owner, (void)request;
    return strlen(text);
}

// ---- Connections

static PeerAddress address_of(const struct sockaddr *system_address)
{
    uint8_t ip[IPV6_SIZE];
    ipv6_from_system(system_address, ip);
    return peer_address_from_ipv6(ip);
}

// A named proxy carries many origins, and limits them itself.
static enum MHD_Result may_connect(void *owner, const struct sockaddr *system_address, socklen_t size)
{
    (void)size;
    HttpServer *server = owner;
    PeerAddress address = address_of(system_address);
    int32_t players = rate_limits_clients_per_address(server->max_per_address, address);
    int64_t limit = (int64_t)max_i32(players, DEFAULT_MAX_PER_ADDRESS) * HTTP_CONNECTIONS_PER_PLAYER;
    bool allowed = proxies_include(&server->options.proxies, address) ||
                   http_clients_count_from(&server->clients, HTTP_CLIENT_PLAIN, address) < limit;
    count(server, WEB_CONNECTIONS_DROPPED, !allowed);
    return allowed ? MHD_YES : MHD_NO;
}

static void track(void *owner, Request *request, void **client, enum MHD_ConnectionNotificationCode what)
{
    HttpServer *server = owner;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
        http_clients_set_kind(&server->clients, *client, HTTP_CLIENT_NONE);
        return;
    }
    Socket socket = MHD_get_connection_info(request, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    PeerAddress address =
        address_of(MHD_get_connection_info(request, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    *client = http_clients_add(&server->clients, socket, address, clock_now());
}

static void serve(void *argument)
{
    HttpServer *server = argument;
    thread_lower_priority();
    while (!server->closing) {
        MHD_run_wait(server->daemon, ROUND_MS);
        clock_sleep_until(clock_now() + ROUND_SPACING);
        http_clients_cut_off_late(&server->clients, clock_now());
        websocket_link_reclaim(server->options.websockets, false, close_upgraded);
    }
}

HttpServer *http_server_open(Socket listener, const HttpOptions *options)
{
    HttpServer *server = calloc(1, sizeof *server);
    if (!server) {
        socket_close(listener);
        return NULL;
    }
    server->options = *options;
    server->max_per_address = options->max_per_address;
    server->clients.stats = options->stats;
    // clang-format off
    server->daemon = MHD_start_daemon(MHD_USE_AUTO | MHD_ALLOW_UPGRADE, 0, may_connect, server, answer, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)HTTP_CLIENT_PLACES,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HTTP_HEADER_BYTES_CAP,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)HTTP_STALL_SECONDS,
        MHD_OPTION_NOTIFY_CONNECTION, track, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_answered, server,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, server,
        MHD_OPTION_END);
    // clang-format on
    server->thread = server->daemon ? thread_start(serve, server) : NULL;
    if (server->thread)
        return server;
    http_server_close(server);
    return NULL;
}

void http_server_limit_per_address(HttpServer *server, int32_t max_per_address)
{
    server->max_per_address = max_per_address;
}

void http_server_close(HttpServer *server)
{
    if (!server)
        return;
    server->closing = true;
    if (server->thread)
        thread_join(server->thread);
    websocket_link_reclaim(server->options.websockets, true, close_upgraded);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    free(server);
}
