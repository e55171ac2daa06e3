#include "dedicated/dedicated_server.h"

#include "base/async_log.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/json_document.h"
#include "base/signals.h"
#include "base/threads.h"
#include "dedicated/commands.h"
#include "dedicated/metrics_server.h"
#include "host/offered_stages.h"
#include "host/server_log.h"
#include "lan/networks.h"
#include "udp/udp_memory.h"
#include "web/web_listener.h"

#include <time.h>

// A sample for the metrics visits every room.
#define SAMPLE_EVERY MILLISECONDS(100)

typedef struct {
    const Config *config; // as it was at the start
    AsyncLog *async_log;  // NULL without threads
    FILE *log;
    LiveSettings settings;
    KeyPair key;
    Error key_warning;
    Listening listening;
    Address metrics_bound;
    Host *host;
    ControlServer *control;
    Commands *commands;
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
    return live_settings_load(&server->settings, config, server->log, error) &&
           (!config->record || prepare_record_folder(config->record, error)) && load_key(server, error);
}

static bool open_host(DedicatedServer *server, Error *error)
{
    const Config *config = server->config;
    UdpListenOptions udp = {config->bind, config->port, host_peer_capacity(config->max_rooms), false};
    WebOptions web = {config->web, config->public_url, config->trusted_proxy, config->max_per_address};
    Link *link = web_listen(&udp, &web, &server->listening, error);
    if (!link)
        return false;
    HostOptions options = {.content = server->settings.content,
                           .max_rooms = config->max_rooms,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .record_folder = config->record,
                           .log = server->log,
                           .key = &server->key,
                           .web = server->listening.offer};
    live_settings_apply(&server->settings, &options, server->listening.udp);
    server->host = host_create(&options, link, error);
    if (server->host)
        udp_set_out_of_band_handler(server->listening.udp, host_answer_lan_query, server->host);
    return server->host;
}

static bool open_commands(DedicatedServer *server, Error *error)
{
    if (server->config->control) {
        server->control = control_server_open(server->config->control, error);
        if (!server->control)
            return false;
    }
    server->commands =
        commands_create(server->control, &server->settings, server->host, server->listening.udp);
    return server->commands || error_set(error, "out of memory");
}

static void take_sample(DedicatedServer *server, Micros now)
{
    server->sample = (MetricsSample){.host = host_stats(server->host),
                                     .commands = commands_stats(server->commands),
                                     .web = server->listening.web_stats,
                                     .max_rooms = host_options_room_limit(host_options(server->host)),
                                     .connects_dropped = udp_connects_dropped(server->listening.udp),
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

// A server on all addresses cannot know which of them players reach it by, so it takes the likeliest.
static InvitationLink link_to(const DedicatedServer *server)
{
    Address address = server->listening.bound;
    snprintf(address.host, sizeof address.host, "%s", networks_own_address(address.host).text);
    Invitation invitation = invitation_by_offer(&address, &server->listening.offer);
    invitation.key = key_fingerprint(server->key.public);
    return invitation_write(&invitation);
}

static bool link_is_private(const DedicatedServer *server)
{
    uint32_t ip = 0;
    if (server->config->public_url || !ip_parse(networks_own_address(server->listening.bound.host).text, &ip))
        return false;
    return ip_kind(ip) != IP_PUBLIC && ip_kind(ip) != IP_LOOPBACK;
}

static void announce_link(const DedicatedServer *server)
{
    const Config *config = server->config;
    if (!config->web && (config->public_url || config->trusted_proxy))
        server_log(server->log, "public-url and trusted-proxy do nothing without web");
    server_log(server->log, "%s: %s", config->web ? "link for browsers and the game" : "link for the game",
               link_to(server).text);
    if (link_is_private(server))
        server_log(server->log,
                   "that link has a private address, so it works only on this network. For the "
                   "internet, forward %s port %d to this computer, and %s",
                   config->web ? "TCP and UDP" : "UDP", server->listening.bound.port,
                   config->web ? "give the public address as --public-url"
                               : "put the public address in the link");
    if (config->web)
        printf("link: %s\n", link_to(server).text);
}

static void announce(const DedicatedServer *server)
{
    if (server->key_warning.text[0])
        server_log(server->log, "%s", server->key_warning.text);
    server_log(server->log, "started: release %s, UDP port %d, key %s, %s", MATINEE_VERSION,
               server->listening.bound.port, key_fingerprint(server->key.public).text,
               server->settings.password.text[0] ? "with a password" : "no password");
    if (server->metrics)
        server_log(server->log, "metrics on http://%s:%d/metrics", server->metrics_bound.host,
                   server->metrics_bound.port);
    if (server->settings.bans.count > 0)
        server_log(server->log, "banned addresses: %d, from %s", server->settings.bans.count,
                   config_ban_path(server->config).text);
    if (server->control)
        server_log(server->log, "taking commands on %s", server->config->control);
    printf("listening on %s:%d\n", server->listening.bound.host, server->listening.bound.port);
    announce_link(server);
    fflush(stdout);
}

typedef enum { STOP_SIGNAL, STOP_DRAINED, STOP_TIME_UP } StopReason;

static const char *const STOP_TEXTS[] = {"a signal", "drained", "the time is up"};

// An idle server sleeps for a second, and whoever watches it should not be told the old state for that long.
static bool sample_is_due(const DedicatedServer *server, Micros now)
{
    const Rooms *rooms = host_rooms(server->host);
    const HostStats *sampled = &server->sample.host;
    return now - server->sample.taken_at >= SAMPLE_EVERY || rooms->draining != sampled->draining ||
           (rooms->count == 0) != (sampled->rooms == 0);
}

static void obey_signals(DedicatedServer *server)
{
    if (signals_take_reload_request()) {
        server_log(server->log, "SIGHUP: playing on, and reloading");
        commands_request_reload(server->commands);
    }
    if (signals_drain_requested())
        commands_drain(server->commands);
}

static StopReason serve(DedicatedServer *server)
{
    Host *host = server->host;
    const Rooms *rooms = host_rooms(host);
    double quit_after = server->config->quit_after;
    Micros end = quit_after < 0 ? INT64_MAX : clock_now() + SECONDS(quit_after);
    for (Micros now = clock_now(); now < end; now = clock_now()) {
        if (signals_stop_requested())
            return STOP_SIGNAL;
        obey_signals(server);
        host_serve(host, now);
        commands_serve(server->commands, now);
        if (sample_is_due(server, now)) {
            web_limit_per_address(&server->listening, host_options(host)->max_per_address);
            offered_stages_collect(host_stages(host), rooms);
            take_sample(server, now);
        }
        if (rooms->draining && rooms->count == 0)
            return STOP_DRAINED;
        Micros served_at = clock_now();
        server->work += served_at - now;
        WaitSet others = {0};
        Micros commands_due = commands_watch(server->commands, now, &others);
        host_wait_also(host, served_at, commands_due < end ? commands_due : end, &others);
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
                open_commands(&server, error) && open_metrics(&server, error);
    if (good) {
        announce(&server);
        good = finish(&server, serve(&server), error);
    }
    control_server_close(server.control);
    commands_destroy(server.commands);
    metrics_server_close(server.metrics);
    if (server.host)
        host_destroy(server.host);
    live_settings_free(&server.settings);
    async_log_close(server.async_log);
    return good;
}
