// What rooms cost the real server, beside a floor (ENet and encryption, and no game) and a peer (Teeworlds).
// Everything runs on 127.0.0.1, and CPU is the server process's own, user and system together.
#include "base/flags.h"
#include "base/json_document.h"
#include "harness/load_generator.h"
#include "harness/net_fixture.h"
#include "harness/process.h"
#include "net/secure_session.h"
#include "support/scratch.h"

#include <assert.h>
#include <enet/enet.h>
#include <signal.h>
#include <sodium.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SNAPSHOTS_PER_SECOND = 30,
    FLOOR_SNAPSHOT_BYTES = 48,
    WARM_UP_SECONDS = 5,
    SHORT_TILES = 400,
    STAGE_ROWS = 18
};

typedef struct {
    Content *content;
    Path scratch;
    int32_t seconds;
} Benchmark;

typedef struct {
    double cpu_ms; // a second, for all rooms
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
    cost.traffic = (LoadTotals){(after.own_up - before.own_up) / shares,
                                (after.own_down - before.own_down) / shares,
                                (after.udp_up - before.udp_up) / shares,
                                (after.udp_down - before.udp_down) / shares,
                                (after.packets_up - before.packets_up) / shares,
                                (after.packets_down - before.packets_down) / shares,
                                after.playing};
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
    if (traffic->playing != rooms * SEAT_COUNT || traffic->packets_down < SNAPSHOTS_PER_SECOND - 1)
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

// With no `stage`, rooms play the show's acts in turn.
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
    printf(" %6.3f%% %7.2f\n",
           100 * json_number_value(json_object_get(report, "late_ticks")) /
               json_number_value(json_object_get(report, "ticks")),
           json_number_value(json_object_get(report, "tick_ms_p99")));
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

static void compare(Benchmark *benchmark, int32_t most_rooms)
{
    Cost floor = measure_floor(benchmark, 500);
    Cost one = measure_rooms(benchmark, 1, NULL);
    Cost fifty = measure_rooms(benchmark, 50, NULL);
    Cost full = measure_rooms(benchmark, 500, NULL);
    if (most_rooms > 500)
        measure_rooms(benchmark, most_rooms, NULL);
    Cost short_stage = measure_rooms(benchmark, 200, make_flat_stage(benchmark, "street", SHORT_TILES));
    Cost long_stage =
        measure_rooms(benchmark, 200, make_flat_stage(benchmark, "street-x10", 10 * SHORT_TILES));
    printf("\nEach of 500 rooms costs %.2f times the floor, and %.2f times each of 50.\n",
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
    Benchmark benchmark = {.seconds = 20};
    int32_t only_rooms = 0;
    int32_t most_rooms = 1000;
    const Flag flags[] = {
        {"seconds", "N", "of each measurement", .integer = &benchmark.seconds, .low = 1, .high = 7200},
        {"most-rooms", "N", "the largest load", .integer = &most_rooms, .high = ROOM_LIMIT},
        {"soak", "ROOMS", "only this load, and how its memory grows", .integer = &only_rooms, .low = 1,
         .high = ROOM_LIMIT},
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
        compare(&benchmark, most_rooms);
    }
    scratch_remove(&benchmark.scratch);
    content_destroy(benchmark.content);
    return STATUS_OK;
}
