#include "office/metrics.h"

#include "base/threads.h"
#include "base/words.h"

#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { CLIENT_BYTES = 16 << 10, PAGE_BYTES = 16 << 10, SPARE_CLIENTS = 16, BACKLOG = 128, NICENESS = 10 };
// Between rounds, so that a flood of requests cannot take the core from the tick.
#define BREATHER MILLISECONDS(2)

typedef struct {
    struct MHD_Connection *connection; // NULL if the place is free
    Micros came_at;
} Client;

struct Metrics {
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int stop[2];
    Client clients[METRICS_CLIENT_CAP];
    pthread_mutex_t lock;
    Vitals vitals;
};

bool metrics_address_parse(const char *text, Address *address, Error *error)
{
    size_t length = strcspn(text, ":");
    const char *digits = text + length + (text[length] == ':');
    long port = strtol(digits, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")] || port > UINT16_MAX ||
        length >= sizeof address->host)
        return error_set(error, TR("\"%s\" is not ADDRESS:PORT, such as 127.0.0.1:9749"), text);
    *address = (Address){"0.0.0.0", (int32_t)port};
    if (length > 0)
        snprintf(address->host, sizeof address->host, "%.*s", (int)length, text);
    return true;
}

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status, const char *type,
                             const char *text)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result reply_with_page(struct MHD_Connection *connection, const Vitals *vitals)
{
    char page[PAGE_BYTES] = "";
    FILE *out = fmemopen(page, sizeof page - 1, "w");
    if (!out)
        return MHD_NO;
    page_print(out, vitals, clock_now());
    if (fclose(out) != 0)
        return MHD_NO;
    return reply(connection, MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8", page);
}

// NOLINTBEGIN(readability-non-const-parameter): the library's signature
static enum MHD_Result answer(void *owner, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
// NOLINTEND(readability-non-const-parameter)
{
    (void)version, (void)upload, (void)upload_size, (void)state;
    Metrics *metrics = owner;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return reply(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", "only GET and HEAD\n");
    pthread_mutex_lock(&metrics->lock);
    Vitals vitals = metrics->vitals;
    pthread_mutex_unlock(&metrics->lock);
    if (strcmp(url, "/metrics") == 0)
        return reply_with_page(connection, &vitals);
    if (strcmp(url, "/healthz") != 0)
        return reply(connection, MHD_HTTP_NOT_FOUND, "text/plain", "try /metrics or /healthz\n");
    if (clock_now() - vitals.taken_at > METRICS_STALL)
        return reply(connection, MHD_HTTP_SERVICE_UNAVAILABLE, "text/plain", "stalled\n");
    return reply(connection, MHD_HTTP_OK, "text/plain", vitals.host.draining ? "draining\n" : "ok\n");
}

// The library's own time-out starts again at each byte, so a client that dribbles would stay for good.
static void cut_off(Client *client)
{
    shutdown(MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
             SHUT_RDWR);
    client->connection = NULL;
}

static void note_client(void *owner, struct MHD_Connection *connection, void **state,
                        enum MHD_ConnectionNotificationCode what)
{
    Metrics *metrics = owner;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
        Client *client = *state;
        if (client && client->connection == connection)
            client->connection = NULL;
        return;
    }
    Client *place = &metrics->clients[0];
    for (int i = 1; place->connection && i < METRICS_CLIENT_CAP; i++) {
        if (!metrics->clients[i].connection || metrics->clients[i].came_at < place->came_at)
            place = &metrics->clients[i];
    }
    if (place->connection)
        cut_off(place);
    *place = (Client){connection, clock_now()};
    *state = place;
}

// Returns how many milliseconds the thread may sleep, or -1 for as long as nothing comes.
static int cut_off_lingerers(Metrics *metrics)
{
    int sleep_ms = -1;
    Micros now = clock_now();
    for (Client *client = metrics->clients; client < metrics->clients + METRICS_CLIENT_CAP; client++) {
        if (client->connection && now - client->came_at > SECONDS(METRICS_CLIENT_SECONDS))
            cut_off(client);
        if (client->connection)
            sleep_ms = 1000;
    }
    MHD_UNSIGNED_LONG_LONG wanted_ms = 0;
    if (MHD_get_timeout(metrics->daemon, &wanted_ms) == MHD_YES)
        sleep_ms = wanted_ms < 1000 ? (int)wanted_ms : 1000;
    return sleep_ms;
}

static void *serve(void *argument)
{
    Metrics *metrics = argument;
    // On Linux this lowers only the calling thread, so that the tick comes first on a shared core.
    setpriority(PRIO_PROCESS, 0, NICENESS);
    struct pollfd watched[] = {
        {metrics->stop[0], POLLIN, 0},
        {MHD_get_daemon_info(metrics->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    while (watched[0].revents == 0) {
        MHD_run(metrics->daemon);
        clock_sleep_until(clock_now() + BREATHER);
        poll(watched, COUNT_OF(watched), cut_off_lingerers(metrics));
    }
    return NULL;
}

// The socket is made here, since the library would not say why it could not.
static int listen_on(Address *address, Error *error)
{
    struct addrinfo *found = NULL;
    if (getaddrinfo(address->host, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) != 0) {
        error_set(error, TR("cannot serve metrics on %s: no such IPv4 address"), address->host);
        return -1;
    }
    struct sockaddr_in own;
    memcpy(&own, found->ai_addr, sizeof own);
    freeaddrinfo(found);
    own.sin_port = htons((uint16_t)address->port);
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&own, sizeof own) == 0 && listen(listener, BACKLOG) == 0 &&
        getsockname(listener, (struct sockaddr *)&own, &(socklen_t){sizeof own}) == 0) {
        address->port = ntohs(own.sin_port);
        return listener;
    }
    error_set(error, TR("cannot serve metrics on %s:%d: %s"), address->host, address->port, strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

static void metrics_free(Metrics *metrics)
{
    if (metrics->daemon)
        MHD_stop_daemon(metrics->daemon);
    close(metrics->stop[0]);
    pthread_mutex_destroy(&metrics->lock);
    free(metrics);
}

Metrics *metrics_open(Address *address, const Vitals *vitals, Error *error)
{
    int listener = listen_on(address, error);
    if (listener < 0)
        return NULL;
    Metrics *metrics = calloc(1, sizeof *metrics);
    if (metrics && pipe(metrics->stop) == 0) {
        metrics->vitals = *vitals;
        pthread_mutex_init(&metrics->lock, NULL);
        metrics->daemon = MHD_start_daemon(
            MHD_USE_EPOLL, 0, NULL, NULL, answer, metrics, MHD_OPTION_LISTEN_SOCKET, listener,
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)(METRICS_CLIENT_CAP + SPARE_CLIENTS),
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CLIENT_BYTES, MHD_OPTION_CONNECTION_TIMEOUT,
            (unsigned)METRICS_CLIENT_SECONDS, MHD_OPTION_NOTIFY_CONNECTION, note_client, metrics,
            MHD_OPTION_END);
        if (metrics->daemon && thread_start(&metrics->thread, serve, metrics))
            return metrics;
        close(metrics->stop[1]);
        metrics_free(metrics);
    } else {
        close(listener);
        free(metrics);
    }
    error_set(error, TR("cannot serve metrics on %s:%d: %s"), address->host, address->port, strerror(errno));
    return NULL;
}

void metrics_close(Metrics *metrics)
{
    if (!metrics)
        return;
    close(metrics->stop[1]);
    pthread_join(metrics->thread, NULL);
    metrics_free(metrics);
}

void metrics_publish(Metrics *metrics, const Vitals *vitals)
{
    if (pthread_mutex_trylock(&metrics->lock) != 0)
        return;
    metrics->vitals = *vitals;
    pthread_mutex_unlock(&metrics->lock);
}
