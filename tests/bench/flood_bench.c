// A real match on a server with a memory cap, while unwanted traffic of every kind arrives on loopback.
#include "base/flags.h"
#include "base/json_document.h"
#include "base/numbers.h"
#include "harness/flood.h"
#include "support/scratch.h"

#include <signal.h>
#include <sodium.h>

enum { CAP_MEGABYTES = 64, CALM_SECONDS = 2, SPELLS = 4 };

static const char SERVER[] = BIN_DIR "/matinee-server";
static const char BOT[] = BIN_DIR "/matinee-bot";

static Path report_of(const Path *scratch, const char *who)
{
    return path_format("%s/%s.json", scratch->text, who);
}

static void start_bot(Process *bot, const Path *scratch, const char *seat, ListenAddress address)
{
    process_start(bot, ARGUMENTS(BOT, "--join", address.text, "--as", seat, "--skill", "expert", "--stage",
                                 "orchard", "--report", report_of(scratch, seat).text));
}

static double figure(const json_t *report, const char *key)
{
    return json_number_value(json_object_get(report, key));
}

// False if it did not play to the end.
static bool finish_bot(Process *bot, const Path *scratch, const char *seat)
{
    int status = process_finish(bot, SIGTERM);
    json_t *report = document_load(report_of(scratch, seat).text, &(Error){""});
    printf("The %s had %.0f snapshots, %.0f corrections and %.0f resumes. %s\n", seat,
           figure(report, "snapshots"), figure(report, "corrections"), figure(report, "resumes"),
           status == 0 ? "" : bot->err);
    bool played = status == 0 && figure(report, "snapshots") > 0;
    json_decref(report);
    return played;
}

static bool measure(const Path *scratch, int32_t seconds, int32_t strength)
{
    Process server, hero, understudy;
    process_start(&server, ARGUMENTS("/usr/bin/prlimit", path_format("--data=%d", CAP_MEGABYTES << 20).text,
                                     SERVER, "--bind", "127.0.0.1", "--port", "0", "--max-per-address", "16",
                                     "--key-file", path_format("%s/key", scratch->text).text, "--report",
                                     report_of(scratch, "server").text));
    ListenAddress address = process_listen_address(&server);
    Flood *flood = flood_create(address.port);
    start_bot(&hero, scratch, "hero", flood_tap(flood));
    flood_run(flood, SECONDS(CALM_SECONDS), 0);
    printf("Under a cap of %d MB, memory was %ld KB, and in the flood", CAP_MEGABYTES,
           process_kilobytes(server.id, "VmRSS"));
    double cpu_ms = -process_cpu_ms(server.id);
    for (int spell = 0; spell < SPELLS; spell++) {
        if (spell == 1)
            start_bot(&understudy, scratch, "understudy", address);
        flood_run(flood, SECONDS(seconds) / SPELLS, strength);
        printf(" %ld", process_kilobytes(server.id, "VmRSS"));
    }
    cpu_ms += process_cpu_ms(server.id);
    FloodCounts counts = flood_counts(flood);
    printf(" KB.\nEach second: %ld junk, %ld oversized, %ld replayed and %ld half-open datagrams, and %ld "
           "clients that never join.\n"
           "The hero's packets were the ones replayed, and the Understudy joined in the flood.\n",
           (long)counts.junk / seconds, (long)counts.oversized / seconds, (long)counts.replayed / seconds,
           (long)counts.half_open / seconds, (long)counts.stalled / seconds);
    bool held = finish_bot(&hero, scratch, "hero");
    held &= finish_bot(&understudy, scratch, "understudy");
    held &= process_finish(&server, SIGTERM) == 0;
    flood_destroy(flood);
    json_t *report = document_load(report_of(scratch, "server").text, &(Error){""});
    printf("The server used %.0f ms of CPU a second, and %.0f of %.0f ticks were late.\n", cpu_ms / seconds,
           figure(report, "late_ticks"), figure(report, "ticks"));
    json_decref(report);
    return held;
}

int main(int argc, char **argv)
{
    int32_t seconds = 40;
    int32_t strength = 2;
    const Flag flags[] = {
        {"seconds", "N", "of the flood", .integer = &seconds, .low = 8, .high = 400},
        {"strength", "N", "about 13,000 datagrams a second for each", .integer = &strength, .low = 1,
         .high = 20},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"flood_bench", "Floods a server of its own.", flags, COUNT_OF(flags)}, argc,
                     argv, &status))
        return status;
    Path scratch = scratch_create();
    bool held = sodium_init() >= 0 && measure(&scratch, seconds, strength);
    scratch_remove(&scratch);
    return held ? STATUS_OK : STATUS_FAILED;
}
