#include "local/local.h"

#include "base/threads.h"
#include "base/words.h"
#include "host/host.h"
#include "net/ip.h"
#include "net/udp.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LOOPBACK "127.0.0.1"
#define CLOSING_POLL MILLISECONDS(50)

enum { LOCAL_ROOMS = 4 };

struct Local {
    const Content *content;
    Host *host;
    Address bound;
    char address[HOST_SIZE + sizeof ":65535"];
    KeyPair key;
    Error warning;
    Trust trust;
    char name[LABEL_SIZE];
    Thread *thread; // only when hosting
    atomic_bool closing;
};

// A friend's game must not wait for this player's window, so a hosted server has a thread of its own.
static void serve(void *argument)
{
    Local *local = argument;
    while (!local->closing) {
        Micros now = clock_now();
        host_serve(local->host, now);
        host_rest(local->host, clock_now(), now + CLOSING_POLL);
    }
}

Local *local_open(const Content *content, const LocalOptions *options, Error *error)
{
    Local *local = calloc(1, sizeof *local);
    if (!local) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    bool hosting = options->hosting;
    local->key = key_make();
    if (hosting) {
        key_load_or_make(key_usual_path().text, &local->key, &local->warning);
        snprintf(local->trust.password, PASSWORD_SIZE, "%s", options->password ? options->password : "");
        if (options->name && strlen(options->name) < LABEL_SIZE && label_is_clean(options->name))
            memcpy(local->name, options->name, strlen(options->name));
    }
    UdpListening listening = {hosting ? options->bind : LOOPBACK, hosting ? options->port : 0,
                              host_peers_for(LOCAL_ROOMS), !hosting};
    HostOptions serving = {.content = content,
                           .max_rooms = LOCAL_ROOMS,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .in_players_game = true,
                           .keeps_players_time = !hosting,
                           .key = &local->key,
                           .password = local->trust.password,
                           .answers_lan = hosting,
                           .name = local->name};
    Link *link = udp_listen(&listening, &local->bound, error);
    if (link)
        udp_limit_half_open(link, USUAL_MAX_PER_ADDRESS, true);
    local->content = content;
    local->host = link ? host_create(&serving, link, error) : NULL;
    snprintf(local->address, sizeof local->address, "%s:%d", local->bound.host, local->bound.port);
    if (local->host && hosting) {
        local->thread = thread_start(serve, local);
        if (!local->thread)
            error_set(error, TR("cannot start a thread"));
    }
    if (local->host && (local->thread || !hosting))
        return local;
    local_close(local);
    return NULL;
}

void local_close(Local *local)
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

const char *local_address(const Local *local)
{
    return local->address;
}

Fingerprint local_fingerprint(const Local *local)
{
    return key_fingerprint(local->key.public);
}

const char *local_warning(const Local *local)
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
    udp_of(link)->hang_up(udp_of(link), peer, reason);
}

static bool tandem_busy(Link *link)
{
    return udp_of(link)->busy(udp_of(link));
}

static void tandem_wait(Link *link, Micros longest)
{
    udp_of(link)->wait(udp_of(link), longest);
}

static void tandem_destroy(Link *link)
{
    udp_of(link)->destroy(udp_of(link));
    host_serve(((Tandem *)link)->host, clock_now());
    free(link);
}

static Link *tandem_connect(Local *local, Error *error)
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
                 tandem_wait,    tandem_destroy, 1};
    *tandem = (Tandem){link, udp, local->host};
    return &tandem->link;
}

Play *local_join(Local *local, const PlayRequest *request, Error *error)
{
    PlayRequest own = *request;
    own.trust = local->trust;
    own.keeps_ticket = false;
    if (!local->thread)
        return play_join_over(local->content, tandem_connect(local, error), local->address, &own, error);
    char address[sizeof local->address];
    bool everywhere = strcmp(local->bound.host, "0.0.0.0") == 0;
    snprintf(address, sizeof address, "%s:%d", everywhere ? LOOPBACK : local->bound.host, local->bound.port);
    return play_join(local->content, address, &own, error);
}
