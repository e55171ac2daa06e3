#include "local/local_server.h"

#include "base/ip.h"
#include "base/threads.h"
#include "base/translation.h"
#include "host/host.h"
#include "udp/udp_link.h"
#include "udp/udp_listener.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LOOPBACK "127.0.0.1"
#define CLOSING_POLL MILLISECONDS(50)

enum { LOCAL_ROOMS = 4 };

struct LocalServer {
    const Content *content;
    Host *host;
    Address bound;
    char address[HOST_SIZE + sizeof ":65535"];
    KeyPair key;
    Error warning;
    ServerTrust trust;
    char name[DISPLAY_NAME_SIZE];
    Thread *thread; // only when hosting
    atomic_bool closing;
};

// A friend's game must not wait for this player's window, so a hosted server has a thread of its own.
static void serve(void *argument)
{
    LocalServer *local = argument;
    while (!local->closing) {
        Micros now = clock_now();
        host_serve(local->host, now);
        host_wait(local->host, clock_now(), now + CLOSING_POLL);
    }
}

LocalServer *local_server_open(const Content *content, const LocalServerOptions *options, Error *error)
{
    LocalServer *local = calloc(1, sizeof *local);
    if (!local) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    bool hosting = options->hosting;
    local->key = key_generate();
    if (hosting) {
        key_load_or_generate(key_default_path().text, &local->key, &local->warning);
        snprintf(local->trust.password, PASSWORD_SIZE, "%s", options->password ? options->password : "");
        if (options->name && strlen(options->name) < DISPLAY_NAME_SIZE &&
            display_name_is_valid(options->name))
            memcpy(local->name, options->name, strlen(options->name));
    }
    UdpListenOptions listening = {hosting ? options->bind : LOOPBACK, hosting ? options->port : 0,
                                  host_peer_capacity(LOCAL_ROOMS), !hosting};
    HostOptions serving = {.content = content,
                           .max_rooms = LOCAL_ROOMS,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .listen_server = true,
                           .lockstep = !hosting,
                           .key = &local->key,
                           .password = local->trust.password,
                           .name = local->name};
    Link *link = udp_listen(&listening, &local->bound, error);
    if (link)
        udp_limit_half_open(link, DEFAULT_MAX_PER_ADDRESS, true);
    local->content = content;
    local->host = link ? host_create(&serving, link, error) : NULL;
    if (local->host && hosting)
        udp_set_out_of_band_handler(link, host_answer_lan_query, local->host);
    snprintf(local->address, sizeof local->address, "%s:%d", local->bound.host, local->bound.port);
    if (local->host && hosting) {
        local->thread = thread_start(serve, local);
        if (!local->thread)
            error_set(error, TR("cannot start a thread"));
    }
    if (local->host && (local->thread || !hosting))
        return local;
    local_server_close(local);
    return NULL;
}

void local_server_close(LocalServer *local)
{
    if (!local)
        return;
    local->closing = true;
    if (local->thread)
        thread_join(local->thread);
    if (local->host)
        host_destroy(local->host);
    free(local);
}

const char *local_server_address(const LocalServer *local)
{
    return local->address;
}

Fingerprint local_server_fingerprint(const LocalServer *local)
{
    return key_fingerprint(local->key.public);
}

const char *local_server_warning(const LocalServer *local)
{
    return local->warning.text;
}

// A client's link that gives the server its turn before every listen, so that an input is answered at once.
typedef struct {
    Link link;
    Link *udp;
    Host *host;
} Tandem;

static Link *udp_of(Link *link)
{
    return ((Tandem *)link)->udp;
}

static void tandem_receive(Link *link)
{
    host_serve(((Tandem *)link)->host, clock_now());
    udp_of(link)->receive(udp_of(link));
}

static bool tandem_next(Link *link, LinkEvent *event)
{
    return udp_of(link)->next(udp_of(link), event);
}

static void tandem_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    udp_of(link)->send(udp_of(link), peer, bytes, size, delivery);
}

static void tandem_flush(Link *link)
{
    udp_of(link)->flush(udp_of(link));
}

static void tandem_hang_up(Link *link, Peer peer, int32_t reason)
{
    udp_of(link)->disconnect(udp_of(link), peer, reason);
}

static bool tandem_busy(Link *link)
{
    return udp_of(link)->busy(udp_of(link));
}

static void tandem_watch(Link *link, WaitSet *set)
{
    udp_of(link)->watch(udp_of(link), set);
}

static void tandem_destroy(Link *link)
{
    udp_of(link)->destroy(udp_of(link));
    host_serve(((Tandem *)link)->host, clock_now());
    free(link);
}

static Link *tandem_connect(LocalServer *local, Error *error)
{
    uint32_t ip = 0;
    ip_parse(LOOPBACK, &ip);
    Tandem *tandem = malloc(sizeof *tandem);
    Link *udp = tandem ? udp_connect(ip, local->bound.port, error) : NULL;
    if (!udp) {
        if (!tandem)
            error_set(error, TR("out of memory"));
        free(tandem);
        return NULL;
    }
    Link link = {tandem_receive, tandem_next,    tandem_send,
                 tandem_flush,   tandem_hang_up, tandem_busy,
                 tandem_watch,   tandem_destroy, 1};
    *tandem = (Tandem){link, udp, local->host};
    return &tandem->link;
}

NetClient *local_server_join(LocalServer *local, const JoinOptions *request, Error *error)
{
    JoinOptions own = *request;
    own.trust = local->trust;
    own.stores_ticket = false;
    if (!local->thread)
        return net_client_join_over(local->content, tandem_connect(local, error), local->address, &own,
                                    error);
    char address[sizeof local->address];
    bool everywhere = strcmp(local->bound.host, "0.0.0.0") == 0;
    snprintf(address, sizeof address, "%s:%d", everywhere ? LOOPBACK : local->bound.host, local->bound.port);
    return net_client_join(local->content, address, &own, error);
}
