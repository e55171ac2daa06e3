#include "local/local_server.h"

#include "base/ip.h"
#include "base/page.h"
#include "base/threads.h"
#include "base/translation.h"
#include "host/host.h"
#include "net/memory_link.h"
#include "udp/udp_dialer.h"
#include "udp/udp_link.h"
#include "web/site.h"
#include "web/web_listener.h"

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
    bool hosting;
    Link *memory_link; // the host owns it; NULL over UDP
    Link *udp;         // the same, the other way round
    Address bound;
    WebOffer web_offer;
    AddressText address;
    KeyPair key;
    Ticket own_ticket; // for its first client, who is the hosting player
    bool joined;
    Error warning;
    ServerTrust trust;
    char name[DISPLAY_NAME_SIZE];
    Thread *thread; // or NULL
    atomic_bool closing;
};

static void serve_until_closed(void *argument)
{
    LocalServer *local = argument;
    while (!local->closing) {
        Micros now = clock_now();
        host_serve(local->host, now);
        host_wait(local->host, clock_now(), now + CLOSING_POLL);
    }
}

static bool solo_uses_memory_link(void)
{
    const char *choice = getenv("PAPER_MATINEE_SOLO_LINK");
    return choice && strcmp(choice, "memory") == 0;
}

static Link *listen_in_memory(LocalServer *local, Error *error)
{
    local->bound = (Address){LOOPBACK, DEFAULT_PORT}; // only to name it in errors
    local->memory_link = memory_link_listen(host_peer_capacity(LOCAL_ROOMS));
    if (!local->memory_link)
        error_set(error, TR("out of memory"));
    return local->memory_link;
}

static Link *listen_on_udp(LocalServer *local, const LocalServerOptions *options, Error *error)
{
    UdpListenOptions udp = {.bind = options->hosting ? options->bind : LOOPBACK,
                            .port = options->hosting ? options->port : 0,
                            .peer_cap = host_peer_capacity(LOCAL_ROOMS),
                            .no_timeout = !options->hosting};
    WebOptions web = {.enabled = options->hosting && options->web, .public_url = options->public_url};
    Listening listening;
    Link *link = web_listen(&udp, &web, &listening, error);
    if (!link)
        return NULL;
    local->udp = listening.udp;
    local->bound = listening.bound;
    local->web_offer = listening.offer;
    udp_limit_half_open(local->udp, DEFAULT_MAX_PER_ADDRESS, true);
    return link;
}

static void set_up_hosting(LocalServer *local, const LocalServerOptions *options)
{
    key_load_or_generate(key_default_path().text, &local->key, &local->warning);
    snprintf(local->trust.password, PASSWORD_SIZE, "%s", options->password ? options->password : "");
    if (options->name && strlen(options->name) < DISPLAY_NAME_SIZE && display_name_is_valid(options->name))
        memcpy(local->name, options->name, strlen(options->name));
}

LocalServer *local_server_open(const Content *content, const LocalServerOptions *options, Error *error)
{
    LocalServer *local = calloc(1, sizeof *local);
    if (!local) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    local->content = content;
    local->hosting = options->hosting;
    local->key = key_generate();
    local->own_ticket = ticket_make();
    if (local->hosting)
        set_up_hosting(local, options);
    Link *link = IN_BROWSER || (!local->hosting && solo_uses_memory_link())
                     ? listen_in_memory(local, error)
                     : listen_on_udp(local, options, error);
    HostOptions host_options = {.content = content,
                                .max_rooms = LOCAL_ROOMS,
                                .seed = (uint32_t)(clock_now() ^ time(NULL)),
                                .listen_server = true,
                                .lockstep = !local->hosting,
                                .key = &local->key,
                                .web = local->web_offer,
                                .own_ticket = &local->own_ticket,
                                .max_brought_rooms = local->hosting ? LOCAL_ROOMS : 0,
                                .password = local->trust.password,
                                .name = local->name};
    local->host = link ? host_create(&host_options, link, error) : NULL;
    if (!local->host) {
        free(local);
        return NULL;
    }
    local->address = address_text(&local->bound);
    if (!IN_BROWSER && local->hosting) {
        udp_set_out_of_band_handler(local->udp, host_answer_lan_query, local->host);
        // So that a friend's game does not wait for this player's window.
        local->thread = thread_start(serve_until_closed, local);
    }
    return local;
}

void local_server_close(LocalServer *local)
{
    if (!local)
        return;
    local->closing = true;
    if (local->thread)
        thread_join(local->thread);
    host_destroy(local->host);
    free(local);
}

const char *local_server_address(const LocalServer *local)
{
    return local->address.text;
}

Fingerprint local_server_fingerprint(const LocalServer *local)
{
    return key_fingerprint(local->key.public);
}

bool local_server_can_serve_web(void)
{
    return !IN_BROWSER && site_exists();
}

const char *local_server_warning(const LocalServer *local)
{
    return local->warning.text;
}

// A client's link to a server that has no thread. It runs the server before each receive, so an input is
// answered within the frame that sent it.
typedef struct {
    LinkWrapper wrapper;
    Host *host;
} ServingLink;

static void serving_receive(Link *link)
{
    ServingLink *serving = (ServingLink *)link;
    host_serve(serving->host, clock_now());
    serving->wrapper.inner->receive(serving->wrapper.inner);
}

static void serving_destroy(Link *link)
{
    ServingLink *serving = (ServingLink *)link;
    serving->wrapper.inner->destroy(serving->wrapper.inner);
    host_serve(serving->host, clock_now());
    free(serving);
}

static Link *connect_to(LocalServer *local, const Address *address, Error *error)
{
    if (!IN_BROWSER && local->hosting)
        return UDP_DIALER.dial(UDP_DIALER.context, address, error);
    if (!IN_BROWSER && !local->memory_link)
        return udp_connect(ip_loopback(), address->port, error);
    Link *link = memory_link_connect(local->memory_link);
    if (!link)
        error_set(error, TR("out of memory"));
    return link;
}

static Link *dial_local(void *context, const Address *address, Error *error)
{
    LocalServer *local = context;
    Link *inner = connect_to(local, address, error);
    if (!inner || local->thread)
        return inner;
    ServingLink *serving = malloc(sizeof *serving);
    if (!serving) {
        inner->destroy(inner);
        error_set(error, TR("out of memory"));
        return NULL;
    }
    *serving = (ServingLink){link_wrap(inner, serving_destroy), local->host};
    serving->wrapper.link.receive = serving_receive;
    return &serving->wrapper.link;
}

NetClient *local_server_join(LocalServer *local, const JoinOptions *options, Error *error)
{
    JoinOptions own = *options;
    own.trust = local->trust;
    own.stores_ticket = false;
    own.ticket = local->joined ? NULL : &local->own_ticket;
    local->joined = true;
    bool all_addresses = strcmp(local->bound.host, "0.0.0.0") == 0;
    Address address = all_addresses ? (Address){LOOPBACK, local->bound.port} : local->bound;
    return net_client_join(local->content, address_text(&address).text, (Dialer){dial_local, local}, &own,
                           error);
}
