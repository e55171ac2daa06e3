// How the game feels on a bad network: bots play from the start of each stage, through the real client and
// server, on a simulated clock, and what they were shown is compared with what the server did. Byte counts
// leave out encryption.
#include "base/flags.h"
#include "harness/netcode_meter.h"
#include "harness/process.h"
#include "harness/udp_relay.h"
#include "statistics.h"
#include "udp/udp_dialer.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { JOIN_CAP = 1000, JOINS_AT_ONCE = 20 };

typedef struct {
    const Content *content;
    NavCache *nav_cache;
    int32_t seeds, win_seeds, seconds, real_seconds, real_joins, frames_per_second;
    int32_t only_rtt_ms; // or -1
    const char *only_stage;
} Plan;

static NetcodeTotals play_stages(const Plan *plan, NetcodeRun run)
{
    NetcodeTotals totals = {0};
    run.content = plan->content;
    run.nav_cache = plan->nav_cache;
    run.seconds = plan->seconds;
    for (int32_t act = 0; act < plan->content->playlist.act_count; act++) {
        run.stage = plan->content->playlist.acts[act]->name;
        if (plan->only_stage && strcmp(plan->only_stage, run.stage) != 0)
            continue;
        for (run.seed = 1; run.seed <= (uint32_t)plan->seeds; run.seed++)
            netcode_measure(&run, &totals);
    }
    return totals;
}

static void print_seat(const char *name, const SeatTotals *seat)
{
    double seconds = (double)seat->ticks / TICKS_PER_SECOND;
    printf("  %-20s %9.2f%% %8.1f %7.2f%% %8ld %5ld %7ld %5.1f%% %9.1f%% %6.0f %6.0f %6.0f\n", name,
           percent(seat->corrections, seat->snapshots), (double)seat->corrections * 60 / seconds,
           percent(seat->rough_frames, seat->frames), (long)seat->presses, (long)seat->lost,
           (long)seat->doubled, percent(seat->late, seat->presses),
           percent(seat->drawn_with_new_tick, seat->drawn),
           (double)seat->lag_ticks * 1000 / TICKS_PER_SECOND / (double)seat->ticks,
           (double)seat->bytes_down / seconds, (double)seat->bytes_up / seconds);
}

static void print_recoils(const char *foe, const RecoilTotals *recoils)
{
    printf("  from her blow to the recoil of %s: mean %.0f ms, and by the next frame for %.1f%% of %ld\n",
           foe, recoils->blows ? recoils->total_ms / (double)recoils->blows : 0,
           percent(recoils->by_next_frame, recoils->blows), (long)recoils->blows);
}

static void print_aim(const NetcodeTotals *totals)
{
    printf(
        "  Tansy on the Understudy's screen, from where she then is: running, median %d px and 90%% within "
        "%d; at all times, %d and %d\n",
        distances_percentile(&totals->aim_running, 50), distances_percentile(&totals->aim_running, 90),
        distances_percentile(&totals->aim_always, 50), distances_percentile(&totals->aim_always, 90));
    printf("  she is inside a wall, or stands on air, in %.2f%% of their frames\n",
           percent(totals->misplaced_frames, totals->seats[1].frames));
    printf(
        "  the Understudy's hits: %.0f%% of %ld that they saw land counted, and they saw %.0f%% of %ld that "
        "counted\n",
        percent(totals->hits_seen_and_counted, totals->hits_seen), (long)totals->hits_seen,
        percent(totals->hits_seen_and_counted, totals->hits_counted), (long)totals->hits_counted);
}

static void measure_network(const Plan *plan, NetConditions conditions, int32_t frames_per_second,
                            bool reduced_rate)
{
    printf("\n%d ms round trip, +-%d ms jitter and %d%% loss each way, at %d frames a second%s\n",
           conditions.rtt_ms, conditions.jitter_ms, conditions.lost_per_thousand / 10, frames_per_second,
           reduced_rate ? ", at the reduced packet rate" : "");
    printf("  %-20s %10s %8s %8s %8s %5s %7s %6s %10s %6s %6s %6s\n", "", "corrected", "a minute", "rough",
           "presses", "lost", "doubled", "late", "next frame", "lag ms", "B/s dn", "B/s up");
    NetcodeRun run = {.conditions = conditions,
                      .hero_skill = SKILL_AVERAGE,
                      .frames_per_second = frames_per_second,
                      .reduced_rate = reduced_rate};
    NetcodeTotals alone = play_stages(plan, run);
    print_seat("hero alone", &alone.seats[0]);
    run.understudy = true;
    NetcodeTotals both = play_stages(plan, run);
    print_seat("hero, opposed", &both.seats[0]);
    print_seat("Understudy", &both.seats[1]);
    printf("  contacts judged as she saw them: %.2f%% of %ld alone, %.2f%% of %ld opposed\n",
           percent(alone.contacts_agreed, alone.contacts), (long)alone.contacts,
           percent(both.contacts_agreed, both.contacts), (long)both.contacts);
    print_recoils("an AI foe", &alone.ai_recoils);
    print_recoils("the Understudy's puppet", &both.puppet_recoils);
    print_aim(&both);
    fflush(stdout);
}

static void measure_networks(const Plan *plan)
{
    const struct {
        NetConditions conditions;
        bool reduced_rate;
    } networks[] = {{PERFECT_NETWORK},   {{80, 30, 50, 10}},      {BAD_NETWORK},
                    {{250, 30, 50, 10}}, {PERFECT_NETWORK, true}, {BAD_NETWORK, true}};
    for (int i = 0; i < COUNT_OF(networks); i++) {
        NetConditions conditions = networks[i].conditions;
        if (plan->only_rtt_ms >= 0 && plan->only_rtt_ms != conditions.rtt_ms)
            continue;
        measure_network(plan, conditions, plan->frames_per_second ? plan->frames_per_second : 60,
                        networks[i].reduced_rate);
        if (!plan->frames_per_second)
            measure_network(plan, conditions, 30, networks[i].reduced_rate);
    }
}

static int32_t expert_wins(const Plan *plan, NetConditions conditions)
{
    NetcodeTotals totals = {0};
    NetcodeRun run = {.content = plan->content,
                      .nav_cache = plan->nav_cache,
                      .stage = plan->content->playlist.acts[0]->name,
                      .conditions = conditions,
                      .hero_skill = SKILL_EXPERT,
                      .seconds = 3600};
    for (run.seed = 1; run.seed <= (uint32_t)plan->win_seeds; run.seed++)
        netcode_measure(&run, &totals);
    return totals.wins;
}

static const char SERVER[] = BIN_DIR "/matinee-server";

// The real programs, in real time, each through a relay that delays and loses datagrams.
static void confirm_on_sockets(const Plan *plan)
{

    static const char BOT[] = BIN_DIR "/matinee-bot";
    Process server;
    process_start(&server, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0"));
    Relay *relays[SEAT_COUNT];
    Process bots[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        relays[seat] = relay_open(process_listen_address(&server).port, BAD_NETWORK, (uint32_t)seat);
        process_start(&bots[seat],
                      ARGUMENTS(BOT, "--join", relay_address(relays[seat]), "--as", ROLE_NAMES[seat],
                                "--skill", "average", "--stage", plan->only_stage ? plan->only_stage : "sea",
                                "--quit-after", path_format("%d", plan->real_seconds).text));
    }
    printf("\nOn real sockets at 150 ms, for %d s\n", plan->real_seconds);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        process_finish(&bots[seat], 0);
        json_t *report = json_loads(bots[seat].out, 0, NULL);
        json_int_t snapshots = json_integer_value(json_object_get(report, "snapshots"));
        printf("  %-10s %.2f%% of %ld snapshots corrected, round trip %ld ms, largest datagram %zu bytes\n%s",
               ROLE_NAMES[seat],
               percent(json_integer_value(json_object_get(report, "corrections")), snapshots),
               (long)snapshots, (long)json_integer_value(json_object_get(report, "rtt_ms")),
               relay_close(relays[seat]), bots[seat].err);
        json_decref(report);
    }
    process_finish(&server, SIGTERM);
}

// Each joins a room of its own, through a relay of its own. Adds the seconds of each success to `times`.
static void join_together(const Plan *plan, int port, int32_t first, double *times, int32_t *joined)
{
    int32_t count = min_i32(JOINS_AT_ONCE, plan->real_joins - first);
    Relay *relays[JOINS_AT_ONCE];
    NetClient *clients[JOINS_AT_ONCE];
    Micros began = clock_now();
    for (int32_t i = 0; i < count; i++) {
        relays[i] = relay_open(port, LOSSY_NETWORK, (uint32_t)(first + i + 1));
        clients[i] = net_client_join(plan->content, relay_address(relays[i]), UDP_DIALER,
                                     &(JoinOptions){.room = path_format("%d", first + i).text}, &(Error){""});
    }
    for (int32_t left = count; left > 0; clock_sleep_until(clock_now() + MILLISECONDS(16))) {
        for (int32_t i = 0; i < count; i++) {
            if (!clients[i])
                continue;
            net_client_update(clients[i], clock_now());
            if (net_client_state(clients[i]) == NET_CLIENT_JOINING)
                continue;
            if (net_client_state(clients[i]) == NET_CLIENT_PLAYING)
                times[(*joined)++] = (double)(clock_now() - began) / SECONDS(1);
            else
                printf("  %s\n", net_client_error_message(clients[i]));
            net_client_leave(clients[i], &(Error){""});
            clients[i] = NULL;
            left--;
        }
    }
    for (int32_t i = 0; i < count; i++)
        relay_close(relays[i]);
}

static void join_on_sockets(const Plan *plan)
{
    Process server;
    process_start(&server, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", "--max-rooms", "1000"));
    printf("\nJoins on real sockets at 150 ms, +-30 ms jitter and 20%% loss each way\n");
    double times[JOIN_CAP] = {0};
    int32_t joined = 0;
    for (int32_t first = 0; first < plan->real_joins; first += JOINS_AT_ONCE)
        join_together(plan, process_listen_address(&server).port, first, times, &joined);

    printf("  %d of %d succeeded: median %.1f s, slowest %.1f s\n", joined, plan->real_joins,
           median(times, max_i32(joined, 1)), percentile(times, max_i32(joined, 1), 100));
    process_finish(&server, SIGTERM);
}

int main(int argc, char **argv)
{
    Plan plan = {.seeds = 1,
                 .win_seeds = 20,
                 .seconds = 150,
                 .real_seconds = 120,
                 .real_joins = 200,
                 .only_rtt_ms = -1};
    const Flag flags[] = {
        {"seeds", "N", "plays from each stage on each network", .integer = &plan.seeds, .high = 1000},
        {"seconds", "N", "of each play", .integer = &plan.seconds, .low = 5, .high = 3600},
        {"win-seeds", "N", "whole shows for the expert", .integer = &plan.win_seeds, .high = 1000},
        {"real-seconds", "N", "of play on real sockets", .integer = &plan.real_seconds, .high = 3600},
        {"real-joins", "N", "joins on real sockets at 20% loss", .integer = &plan.real_joins,
         .high = JOIN_CAP},
        {"fps", "N", "only this frame rate, rather than 60 and 30", .integer = &plan.frames_per_second,
         .low = 5, .high = 500},
        {"rtt", "MS", "only the network with this round trip", .integer = &plan.only_rtt_ms, .high = 1000},
        {"stage", "NAME", "only from this stage", .text = &plan.only_stage},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"netcode_bench", "Measures play on bad networks.", flags, COUNT_OF(flags)},
                     argc, argv, &status))
        return status;
    Content *content = shipped_content();
    plan.content = content;
    plan.nav_cache = nav_cache_create();

    if (plan.seeds > 0)
        measure_networks(&plan);
    if (plan.win_seeds > 0)
        printf("\nWhole shows that the expert wins, of %d: %d on a perfect network, %d at 150 ms\n",
               plan.win_seeds, expert_wins(&plan, PERFECT_NETWORK), expert_wins(&plan, BAD_NETWORK));
    if (plan.real_seconds > 0)
        confirm_on_sockets(&plan);
    if (plan.real_joins > 0)
        join_on_sockets(&plan);
    nav_cache_destroy(plan.nav_cache);
    content_destroy(content);
    return STATUS_OK;
}
