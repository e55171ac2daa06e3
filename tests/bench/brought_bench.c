// What stages that players bring can cost a server: in each load and tick, in memory, and to other rooms.
#include "base/flags.h"
#include "base/json_document.h"
#include "content/catalogue.h"
#include "content/stage_name.h"
#include "harness/load_generator.h"
#include "harness/net_fixture.h"
#include "harness/process.h"
#include "net/memory_link.h"
#include "support/heavy_stages.h"
#include "support/scratch.h"
#include "support/stage_maker.h"

#include <assert.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zstd.h>

enum { TICKS = 900, REPEATS = 3, ORDINARY_ROOMS = 20, UPLOADING_ROOMS = 8, WARM_UP_ROOMS = 100 };

static const char SERVER[] = BIN_DIR "/matinee-server";

// Takes the document.
static Blob text_of(json_t *map)
{
    Blob text = maker_text(map);
    json_decref(map);
    return text;
}

static Level *load_accepted(const Content *content, const Blob *text)
{
    StageVerdict verdict;
    Level *level = stage_load_within_limits(text, &content->cast, &verdict);
    if (!level)
        error_print("brought_bench", "a stage was refused: %s", stage_verdict_label(verdict));
    assert(level);
    return level;
}

static Micros least(Micros first, Micros second)
{
    return first < second ? first : second;
}

// ---- Each load and tick, in CPU time. The least of a few identical runs leaves out what the machine added.

typedef struct {
    char type[NAME_SIZE];
    CrowdPlace place;
    double mean;
    Micros longest;
} TickCost;

// Each tick has a whole snapshot, which costs more than the usual changes.
static void time_ticks(const Content *content, const Level *level, Micros ticks[TICKS])
{
    static Show show;
    static Schema schema;
    schema_build(&schema, NULL);
    Playlist playlist;
    int32_t act = content_playlist(content, level, &playlist);
    show_open(&show, &playlist, &(MatchSetup){.seed = 1, .first_act = act, .dev = true});
    ShowInput input = {.present = {true, true}};
    Random random = {1};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = random_intent(&random, input.intents[seat]);
        input.intents[0].order = tick == 1 ? ORDER_DEV_INVULNERABLE : ORDER_AGAIN;
        Packet packet;
        Micros began = clock_cpu_used();
        show_step(&show, &input);
        snapshot_write(&packet, &schema, &(SnapshotHeader){0}, NULL, (Omissions){0}, &show.stage.tableau);
        ticks[tick] = least(ticks[tick], clock_cpu_used() - began);
    }
}

static TickCost tick_cost(const Content *content, const Level *level, int repeats)
{
    Micros ticks[TICKS];
    for (int32_t tick = 0; tick < TICKS; tick++)
        ticks[tick] = INT64_MAX;
    while (repeats-- > 0)
        time_ticks(content, level, ticks);
    TickCost cost = {0};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        cost.mean += (double)ticks[tick] / TICKS;
        cost.longest = ticks[tick] > cost.longest ? ticks[tick] : cost.longest;
    }
    return cost;
}

static TickCost crowd_cost(const Content *content, const char *type, CrowdPlace place, int repeats)
{
    Blob text = text_of(heavy_stage_crowd(content, type, place));
    Level *level = load_accepted(content, &text);
    TickCost cost = tick_cost(content, level, repeats);
    snprintf(cost.type, sizeof cost.type, "%s", type);
    cost.place = place;
    level_destroy(level);
    blob_free(&text);
    return cost;
}

static TickCost find_worst_crowd(const Content *content)
{
    Catalogue catalogue;
    catalogue_fill(&catalogue, &content->cast);
    TickCost shipped = tick_cost(content, content->playlist.acts[0], REPEATS);
    printf("A tick and a whole snapshot, in microseconds of CPU\n%-36s mean %4.0f, longest %4d\n",
           "the first act", shipped.mean, (int)shipped.longest);
    TickCost worst = {0};
    for (CrowdPlace place = 0; place < CROWD_PLACE_COUNT; place++) {
        TickCost here = {0};
        for (const ObjectType *type = catalogue.types; type < catalogue.types + catalogue.count; type++) {
            TickCost cost = type->kind < THING_KIND_COUNT ? crowd_cost(content, type->name, place, 1) : here;
            here = cost.mean > here.mean ? cost : here;
        }
        here = crowd_cost(content, here.type, place, REPEATS);
        printf("%-12s worst with %-12s mean %4.0f, longest %4d\n", CROWD_PLACE_NAMES[place], here.type,
               here.mean, (int)here.longest);
        worst = here.mean > worst.mean ? here : worst;
    }
    return worst;
}

static size_t bytes_allocated(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void print_load_cost(const Content *content, const char *name, const Blob *text)
{
    Micros parse = INT64_MAX, build = INT64_MAX;
    size_t peak = 0, kept = 0;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        StageVerdict verdict;
        size_t before = bytes_allocated();
        Micros began = clock_cpu_used();
        json_t *document = stage_parse_within_limits(text, &verdict);
        Micros parsed = clock_cpu_used();
        Level *level = document ? stage_build_within_limits(document, &content->cast, &verdict) : NULL;
        assert(level);
        peak = bytes_allocated() - before;
        json_decref(document);
        parse = least(parse, parsed - began);
        build = least(build, clock_cpu_used() - parsed);
        kept = bytes_allocated() - before;
        level_destroy(level);
    }
    printf("%-14s %3zu KB: parsed in %4.1f ms, built in %4.1f ms; %4zu KB while loading, %3zu KB after\n",
           name, text->size >> 10, (double)parse / 1000, (double)build / 1000, peak >> 10, kept >> 10);
}

static void print_load_costs(const Content *content)
{
    printf("A load, in CPU time\n");
    print_load_cost(content, "the first act", &content->playlist.acts[0]->source);
    for (Bulk bulk = 0; bulk < BULK_COUNT; bulk++) {
        Blob text = text_of(heavy_stage_bulk(bulk));
        print_load_cost(content, BULK_NAMES[bulk], &text);
        blob_free(&text);
    }
}

// ---- Memory: a real host and real clients in this program, on a clock that skips the waits.

typedef struct {
    Host *host;
    Link *link;
    Micros now;
} Server;

static Link *dial_in_memory(void *context, const Address *address, Error *error)
{
    (void)address, (void)error;
    return memory_link_connect(((Server *)context)->link);
}

static void serve(Server *server, NetClient *const clients[SEAT_COUNT], Micros step)
{
    server->now += step;
    host_serve(server->host, server->now);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (clients[seat])
            net_client_update(clients[seat], server->now);
}

// The maker brings a stage that no room has had, a friend fetches it, they play, and both leave.
static void visit_room(Server *server, const Content *content, int32_t number)
{
    Content *own = content_fork(content, NULL, &(Error){0});
    json_t *map = json_loads(content->duel_stages[number % content->duel_stage_count]->source.bytes, 0, NULL);
    maker_set_property(map, "encore", json_integer(number));
    Level *level = level_from_document("own", map, &own->cast, NULL, &(Error){0});
    json_decref(map);
    content_add_stage(own, level, &(Error){0});
    NetClient *clients[SEAT_COUNT] = {0};
    server->now += SECONDS(1);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        JoinOptions options = {.seat = (SeatChoice)seat, .setup.stage = seat == 0 ? level : NULL};
        clients[seat] = net_client_join(seat == 0 ? own : content, "it", (Dialer){dial_in_memory, server},
                                        &options, &(Error){0});
        while (net_client_state(clients[seat]) == NET_CLIENT_JOINING) {
            serve(server, clients, host_room(server->host, 0) ? MILLISECONDS(17) : 1);
            sched_yield();
        }
        assert(net_client_frame(clients[seat]) &&
               net_client_frame(clients[seat])->rules.level->hash == level->hash);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        server_connection_leave(net_client_connection(clients[seat]));
    serve(server, clients, MILLISECONDS(17));
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        net_client_leave(clients[seat], &(Error){0});
    content_destroy(own);
}

static bool measure_memory(const Content *content, int32_t rooms)
{
    Server server = {.link = memory_link_listen(host_peer_capacity(1)), .now = SECONDS(1)};
    server.host = host_create(&(HostOptions){.content = content, .max_rooms = 1, .max_brought_rooms = 1},
                              server.link, &(Error){0});
    for (int32_t room = 0; room < WARM_UP_ROOMS; room++)
        visit_room(&server, content, room);
    size_t before = bytes_allocated();
    long resident = process_kilobytes(getpid(), "VmRSS");
    for (int32_t room = 0; room < rooms; room++)
        visit_room(&server, content, WARM_UP_ROOMS + room);
    size_t after = bytes_allocated();
    HostStats stats = host_stats(server.host);
    printf("%d rooms, with %d stages brought and %d fetched: allocated %zu bytes before and %zu after; "
           "resident %ld KB and %ld KB\n",
           (int)stats.rooms_opened - WARM_UP_ROOMS, (int)stats.stages_brought - WARM_UP_ROOMS,
           (int)stats.stages_sent - WARM_UP_ROOMS, before, after, resident,
           process_kilobytes(getpid(), "VmRSS"));
    host_destroy(server.host);
    // malloc's caches hold less than this, and one lost block in each of 10,000 rooms would be more.
    return stats.rooms == 0 && after < before + (256 << 10);
}

// ---- Other rooms: the real server, over loopback.

typedef struct {
    LoadUpload worst;                   // to play
    LoadUpload refused[BULK_COUNT + 1]; // each only once all of its cost has been paid; the last is a bomb
} Uploaded;

static LoadUpload upload_of(const Content *content, json_t *map)
{
    Blob text = text_of(map);
    Level *level = load_accepted(content, &text);
    level->brought = true;
    LoadUpload upload = {stage_id(level), compressed_stage_create(&text)};
    level_destroy(level);
    blob_free(&text);
    return upload;
}

static Uploaded prepare_uploads(const Content *content, const TickCost *worst)
{
    enum { BOMB_BYTES = 1 << 30, PACKED_CAP = 64 << 10 };
    Uploaded uploaded = {.worst = upload_of(content, heavy_stage_crowd(content, worst->type, worst->place))};
    for (Bulk bulk = 0; bulk < BULK_COUNT; bulk++) {
        uploaded.refused[bulk] = upload_of(content, heavy_stage_bulk(bulk));
        uploaded.refused[bulk].id.hash++;
    }
    LoadUpload *bomb = &uploaded.refused[BULK_COUNT];
    void *zeros = calloc(BOMB_BYTES, 1);
    *bomb = (LoadUpload){uploaded.refused[0].id, {.bytes = malloc(PACKED_CAP)}};
    bomb->compressed.size = ZSTD_compress(bomb->compressed.bytes, PACKED_CAP, zeros, BOMB_BYTES, 1);
    assert(!ZSTD_isError(bomb->compressed.size));
    free(zeros);
    return uploaded;
}

// In a process of its own, which fails unless those players were playing, or uploading, at the end.
static pid_t start_players(const LoadPlan *plan, Micros duration, const char *who)
{
    fflush(stdout);
    pid_t child = fork();
    if (child != 0)
        return child;
    Load *load = load_create(plan);
    load_run(load, duration);
    LoadTotals totals = load_totals(load);
    printf("    %s: %d of %d playing, %d uploads judged\n", who, totals.playing, plan->rooms * SEAT_COUNT,
           (int)totals.uploads_judged);
    fflush(stdout);
    _exit(totals.playing == plan->rooms * SEAT_COUNT ||
                  (plan->rooms == UPLOADING_ROOMS && totals.uploads_judged > 0)
              ? 0
              : 1);
}

// Of the thread that runs the rooms. Time spent waiting for a core is the machine's doing.
static void print_main_thread(pid_t server, int32_t seconds)
{
    FILE *file = fopen(path_format("/proc/%d/schedstat", server).text, "r");
    char line[128] = "";
    if (file && fgets(line, sizeof line, file)) {
        char *rest;
        double ran = strtod(line, &rest);
        printf("    in each second the rooms' thread ran %.0f ms, and waited %.0f ms for a core\n",
               ran / 1e6 / seconds, strtod(rest, NULL) / 1e6 / seconds);
    }
    if (file)
        fclose(file);
}

static bool measure_lateness(const Content *content, const Uploaded *uploaded, bool threads, int32_t seconds)
{
    Path scratch = scratch_create_home();
    Path report_path = path_format("%s/report.json", scratch.text);
    Process server;
    // In a session of its own, or Linux would give it and the players one share of the cores between them.
    // One more room than are played, so that the uploads are not turned away unread.
    process_start(&server,
                  ARGUMENTS("/usr/bin/setsid", "/usr/bin/env",
                            threads ? "PAPER_MATINEE_THREADS=1" : "PAPER_MATINEE_THREADS=0", SERVER, "--bind",
                            "127.0.0.1", "--port", "0", "--report", report_path.text, "--max-brought-rooms",
                            path_format("%d", DEFAULT_MAX_BROUGHT_ROOMS + 1).text));
    int port = process_listen_address(&server).port;
    const LoadPlan plans[] = {
        {port, ORDINARY_ROOMS, content, content->playlist.acts, content->playlist.act_count, NULL, 0},
        {port, DEFAULT_MAX_BROUGHT_ROOMS, content, NULL, 1, uploaded ? &uploaded->worst : NULL, 1000},
        {port, UPLOADING_ROOMS, content, NULL, BULK_COUNT + 1, uploaded ? uploaded->refused : NULL, 2000}};
    static const char *const WHO[] = {"ordinary rooms", "rooms with the worst stage", "uploaders"};
    pid_t children[COUNT_OF(plans)];
    int count = uploaded ? COUNT_OF(plans) : 1;
    printf("%s, %s\n", uploaded ? "With brought stages" : "Without", threads ? "threads" : "no threads");
    double cpu_ms = -process_cpu_ms(server.id);
    for (int at = 0; at < count; at++)
        children[at] = start_players(&plans[at], SECONDS(seconds), WHO[at]);
    bool ran = true;
    for (int at = 0, status = 0; at < count; at++)
        ran &= waitpid(children[at], &status, 0) > 0 && status == 0;
    cpu_ms += process_cpu_ms(server.id);
    print_main_thread(server.id, seconds);
    long peak = process_kilobytes(server.id, "VmHWM");
    ran &= process_finish(&server, SIGTERM) == 0;
    json_t *report = document_load(report_path.text, &(Error){0});
    printf("    %.0f of %.0f ticks late; work in a tick at p99 %.2f ms; CPU %.0f ms a second; peak memory "
           "%ld KB\n",
           json_number_value(json_object_get(report, "late_ticks")),
           json_number_value(json_object_get(report, "ticks")),
           json_number_value(json_object_get(report, "tick_ms_p99")), cpu_ms / seconds, peak);
    json_decref(report);
    scratch_remove(&scratch);
    return ran;
}

int main(int argc, char **argv)
{
    int32_t rooms = 10000;
    int32_t seconds = 20;
    const Flag flags[] = {
        {"rooms", "N", "to open for the test of memory; 0 skips it", .integer = &rooms, .high = 1000000},
        {"seconds", "N", "of each run of the real server; 0 skips them", .integer = &seconds, .high = 600},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"brought_bench", "Measures what players' own stages cost a server.", flags,
                              COUNT_OF(flags)},
                     argc, argv, &status))
        return status;
    Content *content = shipped_content();
    bool held = rooms == 0 || measure_memory(content, rooms);
    print_load_costs(content);
    TickCost worst = find_worst_crowd(content);
    Uploaded uploaded = prepare_uploads(content, &worst);
    for (int run = 0; run < 3 && seconds > 0; run++)
        held &= measure_lateness(content, run > 0 ? &uploaded : NULL, run < 2, seconds);
    compressed_stage_free(&uploaded.worst.compressed);
    for (int at = 0; at < COUNT_OF(uploaded.refused); at++)
        compressed_stage_free(&uploaded.refused[at].compressed);
    content_destroy(content);
    return held ? STATUS_OK : STATUS_FAILED;
}
