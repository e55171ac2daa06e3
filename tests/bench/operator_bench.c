// What the operator's commands cost the thread that runs the ticks, on a server at its limits of stages and
// bans; and whether reloading grows its memory. Times are that thread's own CPU time, so other load does not
// count.
#include "base/flags.h"
#include "base/local_socket.h"
#include "dedicated/commands.h"
#include "harness/process.h"
#include "harness/raw_client.h"
#include "host/offered_stages.h"
#include "statistics.h"
#include "support/scratch.h"
#include "udp/udp_listener.h"

#include <assert.h>
#include <malloc.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ROOMS = 200, CHANGED_STAGES = 3 };

typedef struct {
    Path folder, socket;
    Blob stage;
    int32_t stages, edition;
    NetFixture *net;
    Commands *commands;
} Benchmark;

static FILE *create(const Benchmark *benchmark, const char *name)
{
    FILE *file = fopen(path_format("%s/%s", benchmark->folder.text, name).text, "w");
    assert(file);
    return file;
}

// Spaces at the end make each edition another file.
static void write_stages(Benchmark *benchmark, int32_t count)
{
    benchmark->edition++;
    for (int32_t i = 0; i < count; i++) {
        FILE *file = create(benchmark, path_format("%d.tmj", i).text);
        fprintf(file, "%s%*s", benchmark->stage.bytes, benchmark->edition, "");
        fclose(file);
    }
}

static void write_bans(const Benchmark *benchmark)
{
    FILE *file = create(benchmark, "bans.txt");
    for (int32_t i = 0; i < BAN_LIST_CAP - 1; i++)
        fprintf(file, "10.1.%d.%d # a note\n", i / 256, i % 256);
    fclose(file);
}

// Or what was sent to the players would wait in this program's memory.
static void deliver_packets(NetFixture *net)
{
    net_fixture_run(net, MILLISECONDS(5));
    for (int32_t i = 0; i < net->raw_client_count; i++)
        raw_client_read_disconnect(net->raw_clients[i]);
}

// Returns its longest slice, in milliseconds.
static double carry_out(const Benchmark *benchmark, const char *line)
{
    Socket client =
        local_socket_connect(benchmark->socket.text, MILLISECONDS(1), &(bool){false}, &(Error){""});
    dprintf(client, "%s\n", line);
    double longest = 0;
    static char piece[1 << 16];
    bool succeeded = false;
    for (int64_t size = 0; size != LOCAL_SOCKET_ENDED;
         size = local_socket_read(client, piece, sizeof piece)) {
        succeeded |= size > 0 && strncmp(piece, "{\"ok\":true", strlen("{\"ok\":true")) == 0;
        double began = thread_cpu_ms();
        commands_serve(benchmark->commands, clock_now());
        double served = thread_cpu_ms();
        offered_stages_collect(host_stages(benchmark->net->host), host_rooms(benchmark->net->host));
        double collected = thread_cpu_ms();
        longest = served - began > longest ? served - began : longest;
        longest = collected - served > longest ? collected - served : longest;
    }
    assert(succeeded);
    socket_close(client);
    deliver_packets(benchmark->net);
    return longest;
}

static void measure(Benchmark *benchmark, int32_t reloads)
{
    static const char *const LINES[] = {"rooms",      "bans",          "say Hello",
                                        "kick Zoë 7", "ban 192.0.2.1", "reload"};
    printf("longest slice, with %d rooms, %d stages and %d bans\n", ROOMS, benchmark->stages, BAN_LIST_CAP);
    for (int i = 0; i < COUNT_OF(LINES); i++)
        printf("%6.2f ms  %s\n", carry_out(benchmark, LINES[i]), LINES[i]);
    write_stages(benchmark, benchmark->stages);
    printf("%6.2f ms  reload, with every stage changed\n", carry_out(benchmark, "reload"));
    for (int32_t done = 1; done <= reloads; done++) {
        write_stages(benchmark, CHANGED_STAGES);
        carry_out(benchmark, "reload");
        if (done % max_i32(reloads / 5, 1) == 0)
            printf("%6ld KB resident and %zu KB allocated after %d reloads that each change %d stages\n",
                   process_kilobytes(getpid(), "VmRSS"), (mallinfo2().uordblks + mallinfo2().hblkhd) / 1024,
                   done, CHANGED_STAGES);
    }
}

static void fill_rooms(NetFixture *net)
{
    for (int32_t i = 0; i < ROOMS; i++) {
        Join join = join_for(net->content, SEAT_CHOICE_HERO, "pit");
        join.in_lobby = true;
        snprintf(join.room, sizeof join.room, "room %d", i);
        snprintf(join.name, sizeof join.name, "Zoë %d", i);
        raw_client_join(net, join);
    }
    assert(host_stats(net->host).rooms == ROOMS);
}

int main(int argc, char **argv)
{
    int32_t reloads = 50;
    int32_t stages = 250;
    const Flag flags[] = {
        {"reloads", "N", "how many to watch memory over", .integer = &reloads, .high = 1000000},
        {"stages", "N", "in the folder", .integer = &stages, .low = CHANGED_STAGES, .high = 250}};
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"operator_bench", "Measures the operator's commands.", flags, COUNT_OF(flags)},
                     argc, argv, &status))
        return status;
    Benchmark benchmark = {.folder = scratch_create(), .stages = stages};
    benchmark.socket = path_format("%s/control", benchmark.folder.text);
    Error error = {""};
    bool good = file_read(path_shipped("levels/loft.tmj").text, 1 << 20, &benchmark.stage, &error);
    assert(good);
    write_stages(&benchmark, stages);
    write_bans(&benchmark);
    Path bans = path_format("%s/bans.txt", benchmark.folder.text);
    Config config = {.stages = benchmark.folder.text, .ban_file = bans.text, .max_rooms = ROOMS};
    LiveSettings settings;
    good = live_settings_load(&settings, &config, stderr, &error);
    Link *udp = udp_listen(&(UdpListenOptions){"127.0.0.1", 0, 1, false}, &(Address){0}, &error);
    ControlServer *control = control_server_open(benchmark.socket.text, &error);
    assert(good && udp && control);
    benchmark.net = net_fixture_open((HostOptions){.content = settings.content, .max_rooms = ROOMS});
    benchmark.commands = commands_create(control, &settings, benchmark.net->host, udp);
    fill_rooms(benchmark.net);
    measure(&benchmark, reloads);
    commands_destroy(benchmark.commands);
    control_server_close(control);
    net_fixture_close(benchmark.net);
    udp->destroy(udp);
    live_settings_free(&settings);
    blob_free(&benchmark.stage);
    scratch_remove(&benchmark.folder);
    return STATUS_OK;
}
