// matinee-server: the dedicated server, and the checks of stages and replays that need no screen.
#include "base/document.h"
#include "base/flags.h"
#include "base/paths.h"
#include "base/signals.h"
#include "base/words.h"
#include "game/verify.h"
#include "host/host.h"
#include "net/report.h"
#include "net/request.h"
#include "net/udp.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define PROGRAM "matinee-server"

enum { DEFAULT_MAX_ROOMS = 500 };

typedef struct {
    const char *bind, *stages, *record, *report, *check, *verify;
    int32_t port, max_rooms;
    bool quits;
    double quit_after;
} Settings;

static bool check_stage(const Content *content, const char *path, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    if (!level)
        return false;
    int32_t solid_tiles = 0;
    for (int32_t i = 0; i < level->width * level->height; i++)
        solid_tiles += tile_blocks((Tile)level->tiles[i]);
    json_t *report = json_pack("{si si si si}", "width", level->width, "height", level->height, "solid_tiles",
                               solid_tiles, "entities", level->thing_count);
    report_add_hash(report, "hash", level->hash);
    report_print(report);
    json_decref(report);
    level_destroy(level);
    return true;
}

static bool verify(const Settings *settings, Error *error)
{
    Replay *replay = replay_load(settings->verify, NULL, error);
    if (!replay)
        return false;
    json_t *report = NULL;
    bool good = verify_replay(replay, &report, error) || error_at(error, "%s", settings->verify);
    if (report)
        report_print(report);
    if (report && settings->report)
        good &= document_save(settings->report, report, error);
    json_decref(report);
    replay_destroy(replay);
    return good;
}

static int is_stage_file(const struct dirent *entry)
{
    const char *ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending && strcmp(ending, ".tmj") == 0;
}

static bool load_stages(Content *content, const char *folder, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_stage_file, alphasort);
    if (count < 0)
        return error_set(error, "%s: %s", folder, strerror(errno));
    bool good = true;
    for (int i = 0; i < count; i++) {
        Path path = path_format("%s/%s", folder, entries[i]->d_name);
        Level *level = good ? level_load(path.text, &content->cast, error) : NULL;
        good = level && content_adopt(content, level, error);
        free(entries[i]);
    }
    free(entries);
    return good;
}

static bool prepare_record_folder(const char *folder, Error *error)
{
    if (!folder_make(folder, error))
        return false;
    return access(path_format("%s/.", folder).text, W_OK) == 0 ||
           error_set(error, "%s: %s", folder, strerror(errno));
}

static bool serve(Content *content, const Settings *settings, Error *error)
{
    if ((settings->stages && !load_stages(content, settings->stages, error)) ||
        (settings->record && !prepare_record_folder(settings->record, error)))
        return false;
    UdpListening listening = {settings->bind, settings->port, host_peers_for(settings->max_rooms), false};
    HostOptions options = {.content = content,
                           .max_rooms = settings->max_rooms,
                           .seed = (uint32_t)(clock_now() ^ time(NULL)),
                           .record_folder = settings->record,
                           .log = stderr};
    Address bound;
    Link *link = udp_listen(&listening, &bound, error);
    Host *host = link ? host_create(&options, link, error) : NULL;
    if (!host)
        return false;
    printf("listening on %s:%d\n", bound.host, bound.port);
    fflush(stdout);

    Micros end = settings->quits ? clock_now() + SECONDS(settings->quit_after) : INT64_MAX;
    for (Micros now = clock_now(); now < end && !signals_ask_to_stop(); now = clock_now()) {
        host_serve(host, now);
        host_rest(host, clock_now(), end);
    }
    bool good = host_close(host, error);
    if (settings->report) {
        json_t *report = host_report(host);
        good &= document_save(settings->report, report, error);
        json_decref(report);
    }
    host_destroy(host);
    return good;
}

static bool run(const Settings *settings, Error *error)
{
    if (settings->verify)
        return verify(settings, error);
    if (!settings->check)
        signals_catch();
    Content *content = content_load(error);
    if (!content)
        return false;
    bool good =
        settings->check ? check_stage(content, settings->check, error) : serve(content, settings, error);
    content_destroy(content);
    return good;
}

int main(int argc, char **argv)
{
    Settings settings = {.port = DEFAULT_PORT, .max_rooms = DEFAULT_MAX_ROOMS};
    const Flag flags[] = {
        {"bind", "ADDRESS", TR_LATER("listen on this address (default: all)"), .text = &settings.bind},
        {"port", "N", TR_LATER("listen on this UDP port (default 7490; 0 picks a free one)"),
         .integer = &settings.port, .high = UINT16_MAX},
        {"max-rooms", "N", TR_LATER("hold at most this many rooms (default 500)"),
         .integer = &settings.max_rooms, .low = 1, .high = ROOM_LIMIT},
        {"stages", "DIR", TR_LATER("offer the .tmj stages in this folder too"), .text = &settings.stages},
        {"record", "DIR", TR_LATER("write each room's replay into this folder"), .text = &settings.record},
        {"check", "STAGE_FILE", TR_LATER("validate a stage, print its figures and exit"),
         .text = &settings.check},
        {"verify", "REPLAY", TR_LATER("run a replay again, print its report and exit"),
         .text = &settings.verify},
        {"quit-after", "SECONDS", TR_LATER("stop by itself"), &settings.quits,
         .seconds = &settings.quit_after},
        {"report", "FILE", TR_LATER("write a JSON report on the way out"), .text = &settings.report},
    };
    Usage usage = {PROGRAM, TR_LATER("Hosts games of Paper Matinee."), flags, COUNT_OF(flags)};
    int status = STATUS_DONE;
    if (!flags_parse(&usage, argc, argv, &status))
        return status;
    if (settings.check && settings.verify)
        return flags_misuse(PROGRAM, TR("give --check or --verify, not both"));

    Error error = {""};
    if (run(&settings, &error))
        return STATUS_DONE;
    fprintf(stderr, "%s: %s\n", PROGRAM, error.text);
    return STATUS_FAILED;
}
