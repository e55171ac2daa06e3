#include "dedicated/dedicated_server.h"

#include "base/async_log.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/json_document.h"
#include "base/signals.h"
#include "base/threads.h"
#include "dedicated/extra_stages.h"
#include "dedicated/metrics_server.h"
#include "host/server_log.h"
#include "udp/udp_listener.h"
#include "udp/udp_memory.h"

#include <time.h>

// A sample for the metrics visits every room.
#define SAMPLE_EVERY MILLISECONDS(100)

typedef struct {
    const Config *config;
    AsyncLog *async_log; // NULL without threads
    FILE *log;
    Content *content;
    Password password;
    KeyPair key;
    Error key_warning;
    Link *udp; // the host's
    Address bound, metrics_bound;
    Host *host;
    MetricsServer *metrics;
    Micros work;
    MetricsSample sample;
} DedicatedServer;

static bool open_log(DedicatedServer *server, Error *error)
{
    if (!threads_available()) {
        server->log = stderr;
        return true;
    }
    server->async_log = async_log_open(stderr, error);
    if (server->async_log)
        server->log = async_log_stream(server->async_log);
    return server->async_log;
}

static int64_t log_lines_dropped(const DedicatedServer *server)
{
    return server->async_log ? async_log_dropped(server->async_log) : 0;
}

static bool prepare_record_folder(const char *folder, Error *error)
{
    return folder_make(folder, error) &&
           (disk_folder_is_writable(folder) || error_from_system(error, folder));
}

// A named key file must be usable. Without one, a server that has no home folder still runs.
static bool load_key(DedicatedServer *server, Error *error)
{
    const char *named = server->config->key_file;
    if (named)
        return key_require(named, &server->key, error);
    key_load_or_generate(key_default_path().text, &server->key, &server->key_warning);
    return true;
}

static bool load_files(DedicatedServer *server, Error *error)
{
    const Config *config = server->config;
    server->content = content_load(error);
    return server->content &&
           (!config->password_file || password_read(config->password_file, &server->password, error)) &&
           (!config->stages || extra_stages_load(server->content, config->stages, server->log, error)) &&
           (!config->record || prepare_record_folder(config->record, error)) && load_key(server, error);
}

static bool open_host(DedicatedServer *server, Error *error)
{
    const Config *config = server->config;
    UdpListenOptions listening = {config->bind, config->port, host_peer_capacity(config->max_rooms), false};
    server->udp = udp_listen(&listening, &server->bound, error);
    if (!server->udp)
        return false;
    bool by_default = config->max_per_address == 0;
    udp_limit_half_open(server->udp, by_default ? DEFAULT_MAX_PER_ADDRESS : config->max_per_address,
                        by_default);
    HostOptions options = {.content = server->content,
                           .max_rooms = config->max_rooms,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .record_folder = config->record,
                           .log = server->log,
                           .key = &server->key,
                           .password = server->password.text,
                           .max_per_address = config->max_per_address,
                           .name = config->name};
    server->host = host_create(&options, server->udp, error);
    if (server->host)
        udp_set_out_of_band_handler(server->udp, host_answer_lan_query, server->host);
    return server->host;
}

static void take_sample(DedicatedServer *server, Micros now)
{
    server->sample = (MetricsSample){.host = host_stats(server->host),
                                     .max_rooms = server->config->max_rooms,
                                     .connects_dropped = udp_connects_dropped(server->udp),
                                     .log_lines_dropped = log_lines_dropped(server),
                                     .work = server->work,
                                     .taken_at = now};
    if (server->metrics)
        metrics_server_publish(server->metrics, &server->sample);
}

static bool open_metrics(DedicatedServer *server, Error *error)
{
    if (!server->config->metrics)
        return true;
    take_sample(server, clock_now());
    if (metrics_address_parse(server->config->metrics, &server->metrics_bound, error))
        server->metrics = metrics_server_open(&server->metrics_bound, &server->sample, error);
    return server->metrics;
}

static void announce(const DedicatedServer *server)
{
    if (server->key_warning.text[0])
        server_log(server->log, "%s", server->key_warning.text);
    server_log(server->log, "started: release %s, UDP port %d, key %s, %s", MATINEE_VERSION,
               server->bound.port, key_fingerprint(server->key.public).text,
               server->password.text[0] ? "with a password" : "no password");
    if (server->metrics)
        server_log(server->log, "metrics on http://%s:%d/metrics", server->metrics_bound.host,
                   server->metrics_bound.port);
    printf("listening on %s:%d\n", server->bound.host, server->bound.port);
    fflush(stdout);
}

typedef enum { STOP_SIGNAL, STOP_DRAINED, STOP_TIME_UP } StopReason;

static const char *const STOP_TEXTS[] = {"a signal", "drained", "the time is up"};

static StopReason serve(DedicatedServer *server)
{
    Host *host = server->host;
    double quit_after = server->config->quit_after;
    Micros end = quit_after < 0 ? INT64_MAX : clock_now() + SECONDS(quit_after);
    for (Micros now = clock_now(); now < end; now = clock_now()) {
        if (signals_stop_requested())
            return STOP_SIGNAL;
        if (signals_take_reload_request())
            server_log(server->log, "SIGHUP: playing on; settings are read only at the start");
        if (!server->sample.host.draining && signals_drain_requested()) {
            host_drain(host, true);
            take_sample(server, now);
            server_log(server->log, "draining: no new rooms; %d still open", server->sample.host.rooms);
        }
        host_serve(host, now);
        Micros served_at = clock_now();
        server->work += served_at - now;
        if (served_at - server->sample.taken_at >= SAMPLE_EVERY)
            take_sample(server, served_at);
        if (server->sample.host.draining && server->sample.host.rooms == 0)
            return STOP_DRAINED;
        host_wait(host, served_at, end);
    }
    return STOP_TIME_UP;
}

static bool finish(const DedicatedServer *server, StopReason reason, Error *error)
{
    server_log(server->log, "stopping: %s", STOP_TEXTS[reason]);
    // A service manager restarts a server that fails, which must not undo an operator's signal. The log has
    // named each lost replay already.
    bool good = host_close(server->host, error) || reason != STOP_TIME_UP;
    if (log_lines_dropped(server) > 0)
        server_log(server->log, "%lld lines of this log were dropped", (long long)log_lines_dropped(server));
    if (server->config->report) {
        json_t *report = host_report(server->host);
        good &= document_save(server->config->report, report, error);
        json_decref(report);
    }
    return good;
}

bool dedicated_server_run(const Config *config, Error *error)
{
    signals_catch();
    signals_catch_reload();
    signals_catch_drain();
    udp_reuse_memory();
    DedicatedServer server = {.config = config};
    bool good = open_log(&server, error) && load_files(&server, error) && open_host(&server, error) &&
                open_metrics(&server, error);
    if (good) {
        announce(&server);
        good = finish(&server, serve(&server), error);
    }
    metrics_server_close(server.metrics);
    if (server.host)
        host_destroy(server.host);
    if (server.content)
        content_destroy(server.content);
    async_log_close(server.async_log);
    return good;
}
