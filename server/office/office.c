#include "office/office.h"

#include "base/disk.h"
#include "base/document.h"
#include "base/logbook.h"
#include "base/password.h"
#include "base/signals.h"
#include "net/udp.h"
#include "office/extra_stages.h"
#include "office/metrics.h"

#include <time.h>

// Taking them visits every room.
#define VITALS_EVERY MILLISECONDS(100)

typedef struct {
    const Config *config;
    Logbook *logbook;
    Content *content;
    Password password;
    KeyPair key;
    Error key_warning;
    Link *udp; // the host's
    Address bound, metrics_bound;
    Host *host;
    Metrics *metrics;
    Micros work;
    Vitals vitals;
} Office;

static bool prepare_record_folder(const char *folder, Error *error)
{
    return folder_make(folder, error) && (disk_may_write_in(folder) || error_from_system(error, folder));
}

// Whoever names a key file counts on that key. Without one, a server that has no home folder still runs.
static bool load_key(Office *office, Error *error)
{
    const char *named = office->config->key_file;
    if (named)
        return key_require(named, &office->key, error);
    key_load_or_make(key_usual_path().text, &office->key, &office->key_warning);
    return true;
}

static bool load_files(Office *office, Error *error)
{
    const Config *config = office->config;
    office->content = content_load(error);
    return office->content &&
           (!config->password_file || password_read(config->password_file, &office->password, error)) &&
           (!config->stages ||
            extra_stages_load(office->content, config->stages, logbook_stream(office->logbook), error)) &&
           (!config->record || prepare_record_folder(config->record, error)) && load_key(office, error);
}

static bool open_host(Office *office, Error *error)
{
    const Config *config = office->config;
    UdpListening listening = {config->bind, config->port, host_peers_for(config->max_rooms), false};
    office->udp = udp_listen(&listening, &office->bound, error);
    if (!office->udp)
        return false;
    bool usual = config->max_per_address == 0;
    udp_limit_half_open(office->udp, usual ? USUAL_MAX_PER_ADDRESS : config->max_per_address, usual);
    HostOptions options = {.content = office->content,
                           .max_rooms = config->max_rooms,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .record_folder = config->record,
                           .log = logbook_stream(office->logbook),
                           .key = &office->key,
                           .password = office->password.text,
                           .max_per_address = config->max_per_address,
                           .answers_lan = true,
                           .name = config->name};
    office->host = host_create(&options, office->udp, error);
    return office->host;
}

static void renew_vitals(Office *office, Micros now)
{
    office->vitals = (Vitals){.host = host_figures(office->host),
                              .max_rooms = office->config->max_rooms,
                              .connects_dropped = udp_connects_dropped(office->udp),
                              .log_lines_dropped = logbook_dropped(office->logbook),
                              .work = office->work,
                              .taken_at = now};
    if (office->metrics)
        metrics_publish(office->metrics, &office->vitals);
}

static bool open_metrics(Office *office, Error *error)
{
    if (!office->config->metrics)
        return true;
    renew_vitals(office, clock_now());
    if (metrics_address_parse(office->config->metrics, &office->metrics_bound, error))
        office->metrics = metrics_open(&office->metrics_bound, &office->vitals, error);
    return office->metrics;
}

static void announce(const Office *office)
{
    const Host *host = office->host;
    if (office->key_warning.text[0])
        host_note(host, "%s", office->key_warning.text);
    host_note(host, "started: release %s, UDP port %d, key %s, %s", MATINEE_VERSION, office->bound.port,
              key_fingerprint(office->key.public).text,
              office->password.text[0] ? "with a password" : "no password");
    if (office->metrics)
        host_note(host, "metrics on http://%s:%d/metrics", office->metrics_bound.host,
                  office->metrics_bound.port);
    printf("listening on %s:%d\n", office->bound.host, office->bound.port);
    fflush(stdout);
}

// Returns why it ended.
static const char *serve(Office *office)
{
    Host *host = office->host;
    double quit_after = office->config->quit_after;
    Micros end = quit_after < 0 ? INT64_MAX : clock_now() + SECONDS(quit_after);
    for (Micros now = clock_now(); now < end; now = clock_now()) {
        if (signals_ask_to_stop())
            return "a signal";
        if (!office->vitals.host.draining && signals_ask_to_drain()) {
            host_drain(host, true);
            renew_vitals(office, now);
            host_note(host, "draining: no new rooms; %d still open", office->vitals.host.rooms);
        }
        host_serve(host, now);
        Micros served_at = clock_now();
        office->work += served_at - now;
        if (served_at - office->vitals.taken_at >= VITALS_EVERY)
            renew_vitals(office, served_at);
        if (office->vitals.host.draining && office->vitals.host.rooms == 0)
            return "drained";
        host_rest(host, served_at, end);
    }
    return "the time is up";
}

static bool finish(const Office *office, Error *error)
{
    bool good = host_close(office->host, error);
    if (logbook_dropped(office->logbook) > 0)
        host_note(office->host, "%lld lines of this log were dropped",
                  (long long)logbook_dropped(office->logbook));
    if (office->config->report) {
        json_t *report = host_report(office->host);
        good &= document_save(office->config->report, report, error);
        json_decref(report);
    }
    return good;
}

bool office_run(const Config *config, Error *error)
{
    signals_catch();
    signals_catch_drain();
    Office office = {.config = config, .logbook = logbook_open(stderr, error)};
    bool good = office.logbook && load_files(&office, error) && open_host(&office, error) &&
                open_metrics(&office, error);
    if (good) {
        announce(&office);
        host_note(office.host, "stopping: %s", serve(&office));
        good = finish(&office, error);
    }
    metrics_close(office.metrics);
    if (office.host)
        host_destroy(office.host);
    if (office.content)
        content_destroy(office.content);
    logbook_close(office.logbook);
    return good;
}
