#include "dedicated/metrics_page.h"

#include "host/server_log.h"

#include <inttypes.h>
#include <string.h>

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

static void print_refusals(FILE *out, const HostStats *host)
{
    print_heading(out, "matinee_refusals_total", "Clients who were not let in.");
    for (DisconnectCause cause = 0; cause < DISCONNECT_COUNT; cause++)
        fprintf(out, "matinee_refusals_total{cause=\"%s\"} %" PRId64 "\n", server_log_cause_label(cause),
                host->refusals_by_cause[cause]);
}

void metrics_page_print(FILE *out, const MetricsSample *sample, Micros now)
{
    const HostStats *host = &sample->host;
    const struct {
        const char *name;
        int64_t value;
        const char *help;
    } counts[] = {
        {"matinee_rooms", host->rooms, "Rooms that are open."},
        {"matinee_max_rooms", sample->max_rooms, "Rooms that may be open at once."},
        {"matinee_players", host->players, "Seats that are taken."},
        {"matinee_audience", host->audience, "Clients who are watching."},
        {"matinee_held_seats", host->held_seats, "Seats kept for a player whose line has dropped."},
        {"matinee_connections", host->connections, "Clients who are connected."},
        {"matinee_handshakes", host->handshakes, "Connections that have yet to finish their handshake."},
        {"matinee_draining", host->draining, "1 if the server opens no new rooms, and will exit when empty."},
        {"matinee_ticks_total", host->ticks, "Ticks, summed over rooms."},
        {"matinee_late_ticks_total", host->late_ticks, "Ticks that began over a tick after they were due."},
        {"matinee_rooms_opened_total", host->rooms_opened, "Rooms opened."},
        {"matinee_joins_total", host->joins, "Clients let into a room."},
        {"matinee_resumes_total", host->resumes, "Players who came back to a held seat."},
        {"matinee_wrong_passwords_total", host->wrong_guesses,
         "Wrong guesses at the password or a room's code."},
        {"matinee_stages_sent_total", host->stages_sent, "Stages sent to clients who lacked them."},
        {"matinee_record_faults_total", host->record_failures, "Replays that could not be written."},
        {"matinee_received_packets_total", host->packets_in, "Packets received."},
        {"matinee_sent_packets_total", host->packets_out, "Packets sent."},
        {"matinee_received_bytes_total", host->bytes_in, "Bytes received, without the transport's headers."},
        {"matinee_sent_bytes_total", host->bytes_out, "Bytes sent, without the transport's headers."},
        {"matinee_forged_packets_total", host->forged_packets, "Packets dropped for a bad seal."},
        {"matinee_repeated_packets_total", host->replayed_packets, "Packets dropped for having come before."},
        {"matinee_dropped_connects_total", sample->connects_dropped,
         "Connects dropped for the half-open limits."},
        {"matinee_dropped_log_lines_total", sample->log_lines_dropped,
         "Log lines dropped because nothing read them."},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        print_heading(out, counts[i].name, counts[i].help);
        fprintf(out, "%s %" PRId64 "\n", counts[i].name, counts[i].value);
    }
    print_refusals(out, host);
    print_seconds(out, "matinee_work_seconds_total", sample->work,
                  "Time that the loop was awake; its rate is the load.");
    print_seconds(out, "matinee_loop_age_seconds", now > sample->taken_at ? now - sample->taken_at : 0,
                  "Time since the loop last came round; up to 1 when idle.");
    print_seconds(out, "process_cpu_seconds_total", clock_cpu_used(), "User and system CPU time.");
    print_heading(out, "matinee_build_info", "Always 1; the label gives the release.");
    fprintf(out, "matinee_build_info{version=\"%s\"} 1\n", MATINEE_VERSION);
}
