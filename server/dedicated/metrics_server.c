#include "dedicated/metrics_server.h"

#include "base/tcp.h"
#include "base/text.h"
#include "base/threads.h"
#include "host/server_log.h"

#include <errno.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { CLIENT_BYTES = 16 << 10, SPARE_CLIENTS = 16, ROUND_MS = 200 };
// Between rounds, so that a flood of requests cannot take the core from the tick.
#define ROUND_SPACING MILLISECONDS(2)

typedef struct {
    struct MHD_Connection *connection; // NULL if the slot is free
    Micros connected_at;
} Client;

struct MetricsServer {
    struct MHD_Daemon *daemon;
    Thread *thread;
    atomic_bool closing;
    Client clients[METRICS_CLIENT_CAP];
    Monitor *lock; // over the sample
    MetricsSample sample;
};

bool metrics_address_parse(const char *text, Address *address, Error *error)
{
    size_t length = strcspn(text, ":");
    const char *digits = text + length + (text[length] == ':');
    long port = strtol(digits, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")] || port > UINT16_MAX ||
        length >= sizeof address->host)
        return error_set(error, "\"%s\" is not ADDRESS:PORT, such as 127.0.0.1:9749", text);
    *address = (Address){"0.0.0.0", (int32_t)port};
    if (length > 0)
        snprintf(address->host, sizeof address->host, "%.*s", (int)length, text);
    return true;
}

// By Prometheus's custom, counters are those that end in "_total".
static void print_heading(FILE *out, const char *name, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
            strstr(name, "_total") ? "counter" : "gauge");
}

static void print_seconds(FILE *out, const char *name, Micros time, const char *help)
{
    print_heading(out, name, help);
    fprintf(out, "%s %" PRId64 ".%06" PRId64 "\n", name, time / SECONDS(1), time % SECONDS(1));
}

static void print_web(FILE *out, const WebStats *web)
{
    static const char *const FIGURES[WEB_STAT_COUNT][2] = {
        [WEB_HTTP_CONNECTIONS] = {"matinee_web_connections", "HTTP connections that are open."},
        [WEB_SOCKETS] = {"matinee_web_sockets", "Clients who are connected by WebSocket."},
        [WEB_REQUESTS] = {"matinee_web_requests_total", "HTTP requests."},
        [WEB_REQUESTS_REFUSED] = {"matinee_web_refused_requests_total",
                                  "Those that were answered with an error."},
        [WEB_FILE_BYTES] = {"matinee_web_file_bytes_total", "Bytes of the files that were asked for."},
        [WEB_CONNECTIONS_DROPPED] = {"matinee_web_dropped_connections_total",
                                     "Connections dropped for the web port's limits."},
        [WEB_FORWARDS_IGNORED] = {"matinee_web_ignored_forwards_total",
                                  "WebSockets with an X-Forwarded-For from no trusted proxy."},
        [WEB_SOCKETS_OPENED] = {"matinee_web_opened_sockets_total", "WebSockets opened."},
        [WEB_SOCKETS_MISBEHAVED] = {"matinee_web_misbehaved_sockets_total",
                                    "WebSockets closed for a bad frame, or for too many frames."},
        [WEB_SOCKETS_UNRESPONSIVE] = {"matinee_web_unresponsive_sockets_total",
                                      "WebSockets closed because the client stopped reading or answering."},
        [WEB_SNAPSHOTS_REPLACED] = {"matinee_web_replaced_snapshots_total",
                                    "Snapshots for slow WebSockets that a newer one replaced."},
    };
    for (int stat = 0; web && stat < WEB_STAT_COUNT; stat++) {
        print_heading(out, FIGURES[stat][0], FIGURES[stat][1]);
        fprintf(out, "%s %" PRId64 "\n", FIGURES[stat][0], web->counts[stat]);
    }
}

static void print_refusals(FILE *out, const HostStats *host)
{
    print_heading(out, "matinee_refusals_total", "Clients who were not let in.");
    for (DisconnectCause cause = 0; cause < DISCONNECT_COUNT; cause++)
        fprintf(out, "matinee_refusals_total{cause=\"%s\"} %" PRId64 "\n", server_log_cause_label(cause),
                host->refusals_by_cause[cause]);
}

static void print_page(FILE *out, const MetricsSample *sample, Micros now)
{
    const HostStats *host = &sample->host;
    const CommandStats *commands = &sample->commands;
    const struct {
        const char *name;
        int64_t value;
        const char *help;
    } counts[] = {
        {"matinee_rooms", host->rooms, "Rooms that are open."},
        {"matinee_brought_rooms", host->brought_rooms, "Rooms that hold a player's own stage."},
        {"matinee_rooms_in_lobby", host->rooms_in_lobby, "Open rooms that are between matches."},
        {"matinee_max_rooms", sample->max_rooms, "Rooms that may be open at once."},
        {"matinee_players", host->players, "Seats that are taken."},
        {"matinee_audience", host->audience, "Clients who are watching."},
        {"matinee_held_seats", host->held_seats, "Seats kept for a player who is disconnected."},
        {"matinee_connections", host->connections, "Clients who are connected."},
        {"matinee_handshakes", host->handshakes, "Connections that have yet to finish their handshake."},
        {"matinee_draining", host->draining, "1 if the server opens no new rooms, and will exit when empty."},
        {"matinee_busy", host->busy, "1 if load has stepped every client down to the reduced packet rate."},
        {"matinee_full_rate_clients", host->full_rate_clients, "Clients on 60 packets a second each way."},
        {"matinee_reduced_rate_clients", host->reduced_rate_clients, "Clients on the reduced packet rate."},
        {"matinee_poor_line_clients", host->poor_line_clients,
         "Clients whose own loss has stepped them down."},
        {"matinee_busy_step_downs_total", host->busy_step_downs, "Times that load stepped the server down."},
        {"matinee_poor_line_step_downs_total", host->poor_line_step_downs,
         "Times that loss stepped a client down."},
        {"matinee_ticks_total", host->ticks, "Ticks, summed over rooms."},
        {"matinee_late_ticks_total", host->late_ticks, "Ticks that began over a tick after they were due."},
        {"matinee_rooms_opened_total", host->rooms_opened, "Rooms opened."},
        {"matinee_matches_ended_total", host->matches_ended,
         "Matches that reached an ending, or were abandoned for the lobby."},
        {"matinee_joins_total", host->joins, "Clients let into a room."},
        {"matinee_resumes_total", host->resumes, "Players who reconnected to a held seat."},
        {"matinee_wrong_passwords_total", host->wrong_guesses,
         "Wrong guesses at the password or a room's code."},
        {"matinee_stages_sent_total", host->stages_sent, "Stages sent to clients who lacked them."},
        {"matinee_stages_brought_total", host->stages_brought, "Stages that players brought to their rooms."},
        {"matinee_stages_refused_total", host->stages_refused, "Stages that players could not bring."},
        {"matinee_record_faults_total", host->record_failures, "Replays that could not be written."},
        {"matinee_received_packets_total", host->packets_in, "Packets received."},
        {"matinee_sent_packets_total", host->packets_out, "Packets sent."},
        {"matinee_received_bytes_total", host->bytes_in, "Bytes received, without the transport's headers."},
        {"matinee_sent_bytes_total", host->bytes_out, "Bytes sent, without the transport's headers."},
        {"matinee_forged_packets_total", host->forged_packets, "Packets dropped that failed authentication."},
        {"matinee_repeated_packets_total", host->replayed_packets, "Packets dropped as duplicates."},
        {"matinee_dropped_connects_total", sample->connects_dropped,
         "Connects dropped for the half-open limits."},
        {"matinee_dropped_log_lines_total", sample->log_lines_dropped,
         "Log lines dropped because nothing read them."},
        {"matinee_control_commands_total", commands->commands, "Commands taken from the control socket."},
        {"matinee_bans", commands->bans, "Addresses that are banned."},
        {"matinee_removed_players_total", commands->removed_players, "Clients removed by a kick or a ban."},
        {"matinee_reloads_total", commands->reloads, "Reloads, by command or by SIGHUP."},
        {"matinee_reload_failures_total", commands->reload_failures, "Reloads that found a broken file."},
        {"matinee_last_reload_successful", commands->last_reload_succeeded,
         "0 if the last reload found a broken file."},
        {"matinee_extra_stages", commands->extra_stages, "Stages offered from the --stages folder."},
        {"matinee_withdrawn_stages", commands->withdrawn_stages,
         "Stages that a reload replaced or removed, kept while rooms play them."},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        print_heading(out, counts[i].name, counts[i].help);
        fprintf(out, "%s %" PRId64 "\n", counts[i].name, counts[i].value);
    }
    print_refusals(out, host);
    print_web(out, sample->web);
    print_seconds(out, "matinee_work_seconds_total", sample->work,
                  "Time that the loop was awake; its rate is the load.");
    print_seconds(out, "matinee_loop_age_seconds", now > sample->taken_at ? now - sample->taken_at : 0,
                  "Time since the main loop last ran; up to 1 when idle.");
    print_seconds(out, "process_cpu_seconds_total", clock_cpu_used(), "User and system CPU time.");
    print_heading(out, "matinee_build_info", "Always 1; the label gives the release.");
    fprintf(out, "matinee_build_info{version=\"%s\"} 1\n", MATINEE_VERSION);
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

static enum MHD_Result reply_with_page(struct MHD_Connection *connection, const MetricsSample *sample)
{
    Blob page;
    FILE *out = memory_stream_open(&page);
    if (out)
        print_page(out, sample, clock_now());
    enum MHD_Result queued = MHD_NO;
    if (memory_stream_close(out, &page))
        queued = reply(connection, MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8", page.bytes);
    blob_free(&page);
    return queued;
}

// NOLINTBEGIN(readability-non-const-parameter): the library's signature
static enum MHD_Result answer(void *owner, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
// NOLINTEND(readability-non-const-parameter)
{
    (void)version, (void)upload, (void)upload_size, (void)state;
    MetricsServer *metrics = owner;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return reply(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", "only GET and HEAD\n");
    monitor_enter(metrics->lock);
    MetricsSample sample = metrics->sample;
    monitor_leave(metrics->lock);
    if (strcmp(url, "/metrics") == 0)
        return reply_with_page(connection, &sample);
    if (strcmp(url, "/healthz") != 0)
        return reply(connection, MHD_HTTP_NOT_FOUND, "text/plain", "try /metrics or /healthz\n");
    if (clock_now() - sample.taken_at > METRICS_STALL)
        return reply(connection, MHD_HTTP_SERVICE_UNAVAILABLE, "text/plain", "stalled\n");
    return reply(connection, MHD_HTTP_OK, "text/plain", sample.host.draining ? "draining\n" : "ok\n");
}

// The library's own time-out starts again at each byte, so a client that sends slowly could stay for ever.
static void disconnect_client(Client *client)
{
    tcp_shut_down(MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    client->connection = NULL;
}

static void track_client(void *owner, struct MHD_Connection *connection, void **state,
                         enum MHD_ConnectionNotificationCode what)
{
    MetricsServer *metrics = owner;
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
        Client *client = *state;
        if (client && client->connection == connection)
            client->connection = NULL;
        return;
    }
    Client *slot = &metrics->clients[0];
    for (int i = 1; slot->connection && i < METRICS_CLIENT_CAP; i++) {
        if (!metrics->clients[i].connection || metrics->clients[i].connected_at < slot->connected_at)
            slot = &metrics->clients[i];
    }
    if (slot->connection)
        disconnect_client(slot);
    *slot = (Client){connection, clock_now()};
    *state = slot;
}

static void disconnect_slow_clients(MetricsServer *metrics)
{
    Micros now = clock_now();
    for (Client *client = metrics->clients; client < metrics->clients + METRICS_CLIENT_CAP; client++)
        if (client->connection && now - client->connected_at > SECONDS(METRICS_CLIENT_SECONDS))
            disconnect_client(client);
}

static void serve(void *argument)
{
    MetricsServer *metrics = argument;
    thread_lower_priority();
    while (!metrics->closing) {
        MHD_run_wait(metrics->daemon, ROUND_MS);
        clock_sleep_until(clock_now() + ROUND_SPACING);
        disconnect_slow_clients(metrics);
    }
}

static bool refuse(const Address *address, Error *error)
{
    return error_set(error, "cannot serve metrics on %s:%d: %s", address->host, address->port,
                     strerror(errno));
}

// The socket is made here, since the library would not say why it could not.
static bool listen_on(Address *address, Socket *listener, Error *error)
{
    IpList found;
    if (ip_lookup(address->host, &found) != IP_LOOKUP_FOUND)
        return error_set(error, "cannot serve metrics on %s: no such IPv4 address", address->host);
    SocketAddress own = {found.ips[0], address->port};
    *listener = tcp_listen_ipv4(&own);
    address->port = own.port;
    return *listener != NO_SOCKET || refuse(address, error);
}

MetricsServer *metrics_server_open(Address *address, const MetricsSample *sample, Error *error)
{
    if (!threads_available()) {
        error_set(error, "cannot serve metrics without threads");
        return NULL;
    }
    Socket listener = NO_SOCKET;
    if (!listen_on(address, &listener, error))
        return NULL;
    MetricsServer *metrics = calloc(1, sizeof *metrics);
    if (!metrics) {
        refuse(address, error);
        socket_close(listener);
        return NULL;
    }
    metrics->sample = *sample;
    metrics->lock = monitor_create();
    metrics->daemon =
        MHD_start_daemon(MHD_USE_AUTO, 0, NULL, NULL, answer, metrics, MHD_OPTION_LISTEN_SOCKET, listener,
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)(METRICS_CLIENT_CAP + SPARE_CLIENTS),
                         MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CLIENT_BYTES,
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)METRICS_CLIENT_SECONDS,
                         MHD_OPTION_NOTIFY_CONNECTION, track_client, metrics, MHD_OPTION_END);
    if (metrics->lock && metrics->daemon)
        metrics->thread = thread_start(serve, metrics);
    if (metrics->thread)
        return metrics;
    refuse(address, error);
    metrics_server_close(metrics);
    return NULL;
}

void metrics_server_close(MetricsServer *metrics)
{
    if (!metrics)
        return;
    metrics->closing = true;
    if (metrics->thread)
        thread_join(metrics->thread);
    if (metrics->daemon)
        MHD_stop_daemon(metrics->daemon);
    monitor_destroy(metrics->lock);
    free(metrics);
}

void metrics_server_publish(MetricsServer *metrics, const MetricsSample *sample)
{
    if (!monitor_try_enter(metrics->lock))
        return;
    metrics->sample = *sample;
    monitor_leave(metrics->lock);
}
