// What rooms cost the real server, beside a floor (ENet and encryption, and no game), a peer (Teeworlds) and
// the first release. Everything runs on 127.0.0.1, and CPU is the server process's own, user and system
// together.
#include "base/flags.h"
#include "base/json_document.h"
#include "harness/load_generator.h"
#include "harness/net_fixture.h"
#include "harness/process.h"
#include "net/secure_session.h"
#include "statistics.h"
#include "support/scratch.h"

#include <assert.h>
#include <enet/enet.h>
#include <signal.h>
#include <sodium.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    REDUCED_SNAPSHOTS_PER_SECOND = 30,
    COMPARED_ROOMS = 500,
    ROUND_CAP = 25,
    FLOOR_SNAPSHOT_BYTES = 48,
    WARM_UP_SECONDS = 5,
    SHORT_TILES = 400,
    STAGE_ROWS = 18
};

typedef struct {
    Content *content;
    Path scratch;
    int32_t seconds, rounds;
    const char *release; // its build folder
} Benchmark;

typedef struct {
    double cpu_ms; // a second, for all rooms
    double late_percent;
    long first_kilobytes, kilobytes;
    LoadTotals traffic;
} Cost;

// Left to itself, the kernel draws two programs that wake each other onto one core.
static void pin(pid_t id, long first_core, long last_core)
{
    Process taskset;
    process_run(&taskset,
                ARGUMENTS("/usr/bin/taskset", "-cp", path_format("%ld-%ld", first_core, last_core).text,
                          path_format("%d", id).text));
}

static Cost measure(const Benchmark *benchmark, pid_t server, LoadPlan plan)
{
    long last_core = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    pin(server, 0, 0);
    pin(getpid(), last_core, last_core);
    Load *load = load_create(&plan);
    load_run(load, SECONDS(WARM_UP_SECONDS));
    LoadTotals before = load_totals(load);
    Cost cost = {.cpu_ms = -process_cpu_ms(server), .first_kilobytes = process_kilobytes(server, "VmRSS")};
    Micros began = clock_now();
    load_run(load, SECONDS(benchmark->seconds));
    cost.cpu_ms = (cost.cpu_ms + process_cpu_ms(server)) * 1e6 / (double)(clock_now() - began);
    cost.kilobytes = process_kilobytes(server, "VmRSS");
    LoadTotals after = load_totals(load);
    int64_t shares = plan.rooms * SEAT_COUNT * benchmark->seconds;
    cost.traffic = (LoadTotals){.own_up = (after.own_up - before.own_up) / shares,
                                .own_down = (after.own_down - before.own_down) / shares,
                                .udp_up = (after.udp_up - before.udp_up) / shares,
                                .udp_down = (after.udp_down - before.udp_down) / shares,
                                .packets_up = (after.packets_up - before.packets_up) / shares,
                                .packets_down = (after.packets_down - before.packets_down) / shares,
                                .playing = after.playing};
    load_destroy(load);
    pin(getpid(), 0, last_core);
    return cost;
}

static void print_cost(const char *name, int32_t rooms, Cost cost)
{
    const LoadTotals *traffic = &cost.traffic;
    printf("%-16s %5d %8.3f %8.1f %7ld %5ld/%-5ld %5ld/%-5ld %3ld/%-3ld", name, rooms, cost.cpu_ms / rooms,
           cost.cpu_ms, cost.kilobytes, (long)traffic->own_down, (long)traffic->own_up,
           (long)traffic->udp_down, (long)traffic->udp_up, (long)traffic->packets_down,
           (long)traffic->packets_up);
    if (traffic->playing != rooms * SEAT_COUNT || traffic->packets_down < REDUCED_SNAPSHOTS_PER_SECOND - 1)
        printf(" (VOID: it did not keep up; %d players)", traffic->playing);
}

// It wakes as seldom as the real server does, and sends to half of its peers on each tick.
static void serve_floor(ENetHost *host)
{
    static const uint8_t SNAPSHOT[FLOOR_SNAPSHOT_BYTES];
    SecureSession *sessions = calloc(host->peerCount, sizeof *sessions);
    assert(sessions);
    uint8_t bytes[ENCRYPTED_PACKET_CAP];
    for (Micros tick = 0, start = clock_now();;
         clock_sleep_until(start + SECONDS(++tick) / TICKS_PER_SECOND)) {
        for (ENetEvent event;
             enet_host_check_events(host, &event) > 0 || enet_host_service(host, &event, 0) > 0;) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                enet_peer_ping_interval(event.peer, 2000);
                enet_peer_throttle_configure(event.peer, 5000, 2, 0);
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                DecryptResult result = secure_session_decrypt(
                    &sessions[event.peer - host->peers], event.packet->data, event.packet->dataLength, bytes);
                assert(result == DECRYPT_OK);
            }
            enet_packet_destroy(event.packet);
        }
        for (size_t i = (size_t)tick % 2; i < host->peerCount; i += 2) {
            if (host->peers[i].state != ENET_PEER_STATE_CONNECTED)
                continue;
            size_t size = secure_session_encrypt(&sessions[i], SNAPSHOT, sizeof SNAPSHOT, UNRELIABLE, bytes);
            enet_peer_send(&host->peers[i], 0, enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNSEQUENCED));
        }
        enet_host_flush(host);
    }
}

static Cost measure_floor(const Benchmark *benchmark, int32_t rooms)
{
    ENetHost *host =
        enet_host_create(&(ENetAddress){htonl(INADDR_LOOPBACK), 0}, (size_t)rooms * SEAT_COUNT, 1, 0, 0);
    assert(host);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    pid_t server = fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        serve_floor(host);
    }
    Cost cost = measure(benchmark, server, (LoadPlan){.port = host->address.port, .rooms = rooms});
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
    enet_host_destroy(host);
    print_cost("floor", rooms, cost);
    putchar('\n');
    return cost;
}

static Path report_path(const Benchmark *benchmark)
{
    return path_format("%s/report.json", benchmark->scratch.text);
}

static int start_server(const Benchmark *benchmark, int32_t max_rooms, Process *server)
{
    static const char SERVER[] = BIN_DIR "/matinee-server";
    process_start(server, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", "--max-rooms",
                                    path_format("%d", max_rooms).text, "--stages", benchmark->scratch.text,
                                    "--key-file", path_format("%s/key", benchmark->scratch.text).text,
                                    "--report", report_path(benchmark).text));
    return process_listen_address(server).port;
}

// With no `stage`, rooms play the show's stages in turn.
static Cost measure_rooms(const Benchmark *benchmark, int32_t rooms, const Level *stage)
{
    Process server;
    const Playlist *show = &benchmark->content->playlist;
    LoadPlan plan = {start_server(benchmark, max_i32(rooms, 500), &server), rooms, benchmark->content,
                     stage ? &stage : show->acts, stage ? 1 : show->act_count};
    Cost cost = measure(benchmark, server.id, plan);
    process_finish(&server, SIGTERM);
    json_t *report = document_load(report_path(benchmark).text, &(Error){""});
    print_cost(stage ? stage->name : "the show", rooms, cost);
    cost.late_percent = 100 * json_number_value(json_object_get(report, "late_ticks")) /
                        json_number_value(json_object_get(report, "ticks"));
    printf(" %6.3f%% %7.2f\n", cost.late_percent, json_number_value(json_object_get(report, "tick_ms_p99")));
    json_decref(report);
    return cost;
}

static double idle_cpu_ms(const Benchmark *benchmark)
{
    Process server;
    start_server(benchmark, 500, &server);
    double before = process_cpu_ms(server.id);
    clock_sleep_until(clock_now() + SECONDS(5));
    double used = process_cpu_ms(server.id) - before;
    process_finish(&server, SIGTERM);
    return used / 5;
}

static void place(json_t *objects, const char *type, int32_t column, int32_t width)
{
    json_array_append_new(objects, json_pack("{sI ss si si si si}", "id",
                                             (json_int_t)json_array_size(objects) + 1, "type", type, "x",
                                             column * TILE_PIXELS, "y", (STAGE_ROWS - 5) * TILE_PIXELS,
                                             "width", width * TILE_PIXELS, "height", TILE_PIXELS));
}

// A plain street with the same crowd all the way along.
static const Level *make_flat_stage(Benchmark *benchmark, const char *name, int32_t width)
{
    static const char *const CROWD[] = {"clacker", "button", "corker", "button-card", "bobbin"};
    json_t *tiles = json_array();
    for (int32_t i = 0; i < width * STAGE_ROWS; i++)
        json_array_append_new(tiles, json_integer(i / width >= STAGE_ROWS - 4));
    json_t *objects = json_array();
    place(objects, "start", 4, 1);
    place(objects, "exit", width - 4, 1);
    for (int32_t column = 16; column < width - 10; column += 4)
        place(objects, CROWD[column / 4 % COUNT_OF(CROWD)], column, 3);
    json_t *map = json_pack("{ss si si si si s[{si s[{si ss}]}] s[{ss ss so} {ss ss so}]}", "orientation",
                            "orthogonal", "width", width, "height", STAGE_ROWS, "tilewidth", TILE_PIXELS,
                            "tileheight", TILE_PIXELS, "tilesets", "firstgid", 1, "tiles", "id", 0, "type",
                            "solid", "layers", "type", "tilelayer", "name", "ground", "data", tiles, "type",
                            "objectgroup", "name", "things", "objects", objects);
    Path path = path_format("%s/%s.tmj", benchmark->scratch.text, name);
    Error error = {""};
    const Level *level = document_save(path.text, map, &error)
                             ? content_find_or_load(benchmark->content, path.text, &error)
                             : NULL;
    json_decref(map);
    if (!level)
        fprintf(stderr, "%s\n", error.text);
    assert(level);
    return level;
}

// The release speaks another protocol, so its own benchmark loads it, with players who behave as ours do.
static bool measure_release(const Benchmark *benchmark, Cost *cost)
{
    static const char NAME[] = "the show";
    Process release;
    int status =
        process_run(&release, ARGUMENTS(path_format("%s/bench/server_bench", benchmark->release).text,
                                        "--soak", path_format("%d", COMPARED_ROOMS).text, "--seconds",
                                        path_format("%d", benchmark->seconds).text));
    char *row = strstr(release.out, NAME);
    char *late = row ? strchr(row, '%') : NULL;
    if (status != 0 || !late) {
        fprintf(stderr, "The release's benchmark failed:\n%s%s", release.out, release.err);
        return false;
    }
    row += strlen(NAME);
    printf("%-*s%.*s\n", (int)strlen(NAME), "release", (int)strcspn(row, "\n"), row);
    // The columns are the rooms, the CPU for each, and the CPU in all.
    for (int column = 0; column < 3; column++)
        cost->cpu_ms = strtod(row, &row);
    while (late[-1] != ' ')
        late--;
    cost->late_percent = strtod(late, NULL);
    return true;
}

// They take turns, and take turns to go first, since the machine's speed wanders.
static bool compare_with_release(const Benchmark *benchmark)
{
    Process build;
    if (process_run(&build, ARGUMENTS(SOURCE_DIR "/tests/bench/build_release.sh", benchmark->release)) != 0) {
        fprintf(stderr, "The release could not be built:\n%s", build.err);
        return false;
    }
    enum { TODAY, RELEASE };
    double room_ms[2][ROUND_CAP];
    double late_percent[2][ROUND_CAP];
    for (int32_t turn = 0; turn < 2 * benchmark->rounds; turn++) {
        int32_t round = turn / 2;
        int32_t side = (turn + round) % 2;
        Cost cost = {0};
        if (side == TODAY)
            cost = measure_rooms(benchmark, COMPARED_ROOMS, NULL);
        else if (!measure_release(benchmark, &cost))
            return false;
        room_ms[side][round] = cost.cpu_ms / COMPARED_ROOMS;
        late_percent[side][round] = cost.late_percent;
    }
    double today = median(room_ms[TODAY], benchmark->rounds);
    double release = median(room_ms[RELEASE], benchmark->rounds);
    printf("\nBy the medians, each of %d rooms costs %.3f ms a second, which is %.2f of the release's %.3f.\n"
           "%.3f%% of ticks are late, and %.3f%% of the release's.\n\n",
           COMPARED_ROOMS, today, today / release, release, median(late_percent[TODAY], benchmark->rounds),
           median(late_percent[RELEASE], benchmark->rounds));
    return true;
}

static void compare(Benchmark *benchmark, int32_t most_rooms)
{
    Cost floor = measure_floor(benchmark, 500);
    Cost one = measure_rooms(benchmark, 1, NULL);
    Cost fifty = measure_rooms(benchmark, 50, NULL);
    Cost full = measure_rooms(benchmark, 500, NULL);
    if (most_rooms > 500)
        measure_rooms(benchmark, most_rooms, NULL);
    // Enough rooms that both have the reduced packet rate.
    Cost short_stage = measure_rooms(benchmark, 300, make_flat_stage(benchmark, "street", SHORT_TILES));
    Cost long_stage =
        measure_rooms(benchmark, 300, make_flat_stage(benchmark, "street-x10", 10 * SHORT_TILES));
    printf("\nEach of 500 rooms costs %.2f times the floor, and %.2f times each of 50 at the full rate.\n",
           full.cpu_ms / floor.cpu_ms, full.cpu_ms / 10 / fifty.cpu_ms);
    printf("A stage ten times as long costs %.2f times as much.\n", long_stage.cpu_ms / short_stage.cpu_ms);
    printf("Each further room takes %ld KB.\n", (full.kilobytes - fifty.kilobytes) / 450);
    printf("With nobody connected it uses %.3f ms a second.\n", idle_cpu_ms(benchmark));

    Process peer;
    if (process_run(&peer, ARGUMENTS(SOURCE_DIR "/tests/bench/teeworlds.sh")) != 0) {
        printf("Teeworlds was not measured: %s", peer.err);
        return;
    }
    double peer_ms = strtod(peer.out, NULL);
    printf("Teeworlds with two players: %sA single room costs %.2f of that, and each of 500 costs %.3f.\n",
           peer.out, one.cpu_ms / peer_ms, full.cpu_ms / 500 / peer_ms);
}

int main(int argc, char **argv)
{
    Benchmark benchmark = {.seconds = 20, .rounds = 3, .release = BIN_DIR "/../release-bench"};
    bool only_release = false;
    int32_t only_rooms = 0;
    int32_t most_rooms = 1000;
    const Flag flags[] = {
        {"seconds", "N", "of each measurement", .integer = &benchmark.seconds, .low = 1, .high = 7200},
        {"most-rooms", "N", "the largest load", .integer = &most_rooms, .high = ROOM_LIMIT},
        {"soak", "ROOMS", "only this load, and how its memory grows", .integer = &only_rooms, .low = 1,
         .high = ROOM_LIMIT},
        {"against-release", NULL, "only 500 rooms, today's and the first release's in turn",
         .given = &only_release},
        {"rounds", "N", "of that comparison", .integer = &benchmark.rounds, .low = 1, .high = ROUND_CAP},
        {"release-build", "FOLDER", "a build of that release (default: one made from git history)",
         .text = &benchmark.release},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"server_bench", "Measures the server.", flags, COUNT_OF(flags)}, argc, argv,
                     &status))
        return status;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (sodium_init() < 0)
        return STATUS_FAILED;
    benchmark.content = shipped_content();
    benchmark.scratch = scratch_create();
    printf("%22s %17s %7s %35s\n", "", "CPU ms a second", "", "each player a second, down/up");
    printf("%-16s %5s %8s %8s %7s %11s %11s %7s %7s %7s\n", "", "rooms", "a room", "in all", "KB",
           "our bytes", "UDP bytes", "packets", "late", "p99 ms");
    if (only_rooms > 0) {
        Cost cost = measure_rooms(&benchmark, only_rooms, NULL);
        printf("Memory went from %ld KB to %ld KB.\n", cost.first_kilobytes, cost.kilobytes);
    } else {
        status = compare_with_release(&benchmark) ? STATUS_OK : STATUS_FAILED;
        if (!only_release)
            compare(&benchmark, most_rooms);
    }
    scratch_remove(&benchmark.scratch);
    content_destroy(benchmark.content);
    return status;
}
