// The WebSocket beside ENet, on real sockets in real time, over a line that delays and loses IP packets. Both
// players are bots behind the real client, and both use the same transport. It needs /dev/net/tun, and makes
// a network namespace of its own.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS
#include "base/flags.h"
#include "harness/netcode_meter.h"
#include "statistics.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const int32_t LOSS_PERCENTS[] = {0, 1, 5};
enum { LINE_COUNT = 2 * COUNT_OF(LOSS_PERCENTS) };

typedef struct {
    const Content *content;
    NavCache *nav_cache;
    int32_t stages, seconds, rtt_ms, seed;
} Plan;

typedef struct {
    NetcodeTotals totals;
    Micros time_lost;
} Result;

static NetcodeRun run_of(const Plan *plan, int32_t stage, int line)
{
    const Playlist *playlist = &plan->content->playlist;
    return (NetcodeRun){.content = plan->content,
                        .nav_cache = plan->nav_cache,
                        .stage = playlist->acts[stage * playlist->act_count / plan->stages]->name,
                        .seed = (uint32_t)(plan->seed + stage),
                        .conditions = {.rtt_ms = plan->rtt_ms,
                                       .lost_per_thousand = 10 * LOSS_PERCENTS[line / 2],
                                       .by_websocket = line % 2},
                        .understudy = true,
                        .hero_skill = SKILL_AVERAGE,
                        .seconds = plan->seconds};
}

static void measure_line(const Plan *plan, int line, Result *result)
{
    for (int32_t stage = 0; stage < plan->stages; stage++) {
        NetcodeRun run = run_of(plan, stage, line);
        run.real = real_network_create_lossy(line, run.conditions, run.seed);
        netcode_measure(&run, &result->totals);
        result->time_lost += real_network_time_lost(run.real);
        real_network_destroy(run.real);
    }
}

static void print_line(int line, const Result *result)
{
    for (int index = 0; index < SEAT_COUNT; index++) {
        const SeatTotals *seat = &result->totals.seats[index];
        printf("%3d%% %-9s %-10s %8.0f %6.2f%% %8.2f%% %7ld %4ld %5.1f%% %10ld", LOSS_PERCENTS[line / 2],
               line % 2 ? "WebSocket" : "ENet", ROLE_NAMES[index],
               (double)seat->lag_ticks * 1000 / TICKS_PER_SECOND / (double)seat->ticks,
               percent(seat->rough_frames, seat->frames), percent(seat->corrections, seat->snapshots),
               (long)seat->presses, (long)seat->lost, percent(seat->late, seat->presses),
               (long)seat->reconnects);
        if (index == ROLE_HERO)
            printf(" %7.1f%% %8.1f%%", percent(result->totals.contacts_agreed, result->totals.contacts),
                   percent(result->time_lost, SECONDS(seat->ticks) / TICKS_PER_SECOND));
        putchar('\n');
    }
}

// They mostly sleep, so all run at once, each in a process of its own.
static bool measure_lines(const Plan *plan)
{
    Result *results =
        mmap(NULL, LINE_COUNT * sizeof(Result), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert(results != MAP_FAILED);
    for (int line = 0; line < LINE_COUNT; line++) {
        if (fork() == 0) {
            measure_line(plan, line, &results[line]);
            _exit(EXIT_SUCCESS);
        }
    }
    int finished = 0;
    for (int status = 0; wait(&status) > 0;)
        finished += status == 0;
    printf("%d ms round trip, and that loss each way; %d stages for up to %d s\n", plan->rtt_ms, plan->stages,
           plan->seconds);
    puts("loss transport seat       delay ms   rough corrected presses lost   late reconnects contacts time "
         "lost");
    for (int line = 0; line < LINE_COUNT; line++)
        print_line(line, &results[line]);
    return finished == LINE_COUNT;
}

// Starts this program again as the first process of namespaces of its own.
static void leave_the_real_network(int argc, char **argv)
{
    static const char SCRIPT[] = "exec unshare --map-root-user --net --pid --fork --kill-child sh -c "
                                 "'PATH=$PATH:/usr/sbin; ip link set lo up && exec \"$@\"' sh \"$@\"";
    const char **words = calloc((size_t)argc + 5, sizeof *words);
    assert(words);
    words[0] = words[3] = "/bin/sh";
    words[1] = "-c";
    words[2] = SCRIPT;
    for (int i = 0; i < argc; i++)
        words[4 + i] = argv[i];
    execv(words[0], (char **)words);
    abort();
}

static void count_interface(const NetworkInterface *found, void *count)
{
    (void)found;
    ++*(int *)count;
}

int main(int argc, char **argv)
{
    Plan plan = {.stages = 5, .seconds = 60, .rtt_ms = 150, .seed = 1};
    const Flag flags[] = {
        {"stages", "N", "how many of the show's to play", .integer = &plan.stages, .low = 1, .high = 100},
        {"seconds", "N", "of each play", .integer = &plan.seconds, .low = 5, .high = 3600},
        {"rtt", "MS", "the round trip", .integer = &plan.rtt_ms, .high = 500},
        {"seed", "N", "of the bots and the losses", .integer = &plan.seed, .high = 1000000},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"websocket_bench", "Measures play over TCP and UDP.", flags, COUNT_OF(flags)},
                     argc, argv, &status))
        return status;
    if (getpid() != 1)
        leave_the_real_network(argc, argv);
    int interfaces = 0;
    network_interfaces_walk(count_interface, &interfaces);
    if (interfaces > 0)
        return flags_usage_error("websocket_bench", "this is not a new network namespace");

    Content *content = shipped_content();
    plan.content = content;
    plan.nav_cache = nav_cache_create();
    // The bots map each stage first, on a simulated clock.
    for (int32_t stage = 0; stage < plan.stages; stage++) {
        NetcodeRun run = run_of(&plan, stage, 0);
        netcode_measure(&run, &(NetcodeTotals){0});
    }
    status = measure_lines(&plan) ? STATUS_OK : STATUS_FAILED;
    nav_cache_destroy(plan.nav_cache);
    content_destroy(content);
    return status;
}
