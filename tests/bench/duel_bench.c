// Whether the Understudy's skill counts: bots play whole shows and whole duels on many seeds.
#include "base/flags.h"
#include "base/paths.h"
#include "bot/modes/offline_match.h"
#include "harness/net_fixture.h"
#include "sim/contest.h"
#include "sim/set_piece.h"
#include "statistics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_SECONDS = 40 * 60, JOB_CAP = 64 };

// The first seat's bot, and the second's. In a show they are the hero and the Understudy.
typedef struct {
    bool duel, handicap, online;
    Skill skills[SEAT_COUNT];
    Habit habit;        // of the first
    Style style;        // the same
    bool all_technique; // the second knows all that the expert does, whatever its skill
} Pairing;

// Sums over games. Every member is an int64_t, so that they can be added as an array.
typedef struct {
    int64_t games, wins, unfinished;
    int64_t ticks, fight_ticks, all_ticks; // of play; of play in set pieces; of everything
    int64_t hits, fight_hits, notices;
    int64_t rounds_won, rounds_lost;
    int64_t halves[SEAT_COUNT], cleared[SEAT_COUNT], card_lost[SEAT_COUNT]; // as Tansy
    int64_t hits_by_type[ACTOR_TYPE_CAP];
} Totals;

typedef struct {
    Content *content;
    NavCache *nav_cache;
    const char *stage, *row;
    int32_t first_seed, seeds, jobs;
    bool details;
} Benchmark;

typedef struct {
    Totals *totals;
    int32_t events_read, phase;
    MatchState match; // as last seen, since a server may close the room once it has ended
} Observer;

static void observe(Observer *observer, const Tableau *tableau)
{
    Totals *totals = observer->totals;
    const MatchState *match = &tableau->match;
    totals->all_ticks++;
    totals->ticks += match->phase == PHASE_PLAY;
    totals->fight_ticks += match->phase == PHASE_PLAY && fight_is_on(tableau);
    observer->events_read = max_i32(observer->events_read, tableau->events.count - EVENT_CAP);
    while (observer->events_read < tableau->events.count) {
        const Event *event = &tableau->events.ring[observer->events_read++ % EVENT_CAP];
        totals->notices += event->kind == EVENT_NOTICE ? event->value : 0;
        if (event->kind != EVENT_HURT)
            continue;
        totals->hits++;
        totals->fight_hits += fight_is_on(tableau);
        totals->hits_by_type[event->subject]++;
    }
    if (match->phase == PHASE_DUEL_RESULT && observer->phase != PHASE_DUEL_RESULT) {
        const DuelHalf *half = &match->duel.halves[match->hero_seat];
        totals->halves[match->hero_seat]++;
        totals->cleared[match->hero_seat] += half->cleared;
        totals->card_lost[match->hero_seat] += half->card_lost + tableau->run.extra_card;
    }
    observer->phase = match->phase;
    observer->match = *match;
}

static void note_ending(Totals *totals, const MatchState *match)
{
    totals->games++;
    totals->unfinished += match->phase != PHASE_ENDING;
    totals->wins += match_is_duel(match) ? contest_winner(match) == 0 : match->outcome == OUTCOME_WON;
    totals->rounds_won += match->duel.rounds_won[0];
    totals->rounds_lost += match->duel.rounds_won[1];
}

static void configure(Bot *const bots[SEAT_COUNT], const Pairing *pairing)
{
    bot_set_habit(bots[0], pairing->habit);
    bot_set_style(bots[0], pairing->style);
    if (pairing->all_technique)
        bot_set_technique(bots[1], TECHNIQUE_ECONOMY);
}

static RoomSetup setup_for(const Benchmark *benchmark, const Pairing *pairing)
{
    return (RoomSetup){.stage = benchmark->stage ? content_find(benchmark->content, benchmark->stage) : NULL,
                       .duel = pairing->duel,
                       .no_handicap = !pairing->handicap};
}

static void play_offline(const Benchmark *benchmark, const Pairing *pairing, uint32_t seed, Totals *totals)
{
    OfflineMatchOptions options = {.room = {setup_for(benchmark, pairing), seed, true, NULL},
                                   .hero = pairing->skills[0],
                                   .understudy = pairing->skills[1]};
    OfflineMatch match;
    Error error;
    if (!offline_match_open(&match, benchmark->content, benchmark->nav_cache, &options, &error)) {
        fprintf(stderr, "duel_bench: %s\n", error.text);
        _exit(STATUS_FAILED);
    }
    configure(match.bots, pairing);
    Observer observer = {.totals = totals};
    for (int32_t tick = 0; tick < LONGEST_SECONDS * TICKS_PER_SECOND && offline_match_step(&match); tick++)
        observe(&observer, offline_room_tableau(match.room));
    note_ending(totals, &offline_room_tableau(match.room)->match);
    offline_match_close(&match, &error);
}

static void observe_server(NetFixture *net)
{
    observe(net->data, net_fixture_server_state(net));
}

// Through the real server and two real clients, each on its own bad line.
static void play_online(const Benchmark *benchmark, const Pairing *pairing, uint32_t seed, Totals *totals)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = benchmark->content, .max_rooms = 1, .seed = seed});
    Observer observer = {.totals = totals};
    net->data = &observer;
    net->after_tick = observe_server;
    Bot *bots[SEAT_COUNT];
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        JoinOptions options = {.seat = (SeatChoice)seat, .setup = setup_for(benchmark, pairing)};
        bots[seat] = bot_create_with_cache(benchmark->nav_cache, pairing->skills[seat], seat ? ~seed : seed);
        net_fixture_give_bot(net_fixture_await_join(net, net_fixture_join(net, options, BAD_NETWORK)),
                             bots[seat]);
    }
    configure(bots, pairing);
    for (int32_t second = 0; second < LONGEST_SECONDS && observer.phase != PHASE_ENDING; second++)
        net_fixture_run(net, SECONDS(1));
    note_ending(totals, &observer.match);
    net_fixture_close(net);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(bots[seat]);
}

// Each job is a process that plays its share of the seeds, and writes its totals to the pipe.
static Totals play(const Benchmark *benchmark, Pairing pairing)
{
    int pipe_ends[2];
    if (pipe(pipe_ends) != 0)
        exit(STATUS_FAILED);
    fflush(stdout);
    for (int32_t job = 0; job < benchmark->jobs; job++) {
        if (fork() != 0)
            continue;
        Totals own = {0};
        for (int32_t game = job; game < benchmark->seeds; game += benchmark->jobs)
            (pairing.online ? play_online : play_offline)(benchmark, &pairing,
                                                          (uint32_t)(benchmark->first_seed + game), &own);
        _exit(write(pipe_ends[1], &own, sizeof own) == sizeof own ? STATUS_OK : STATUS_FAILED);
    }
    close(pipe_ends[1]);
    Totals totals = {0};
    for (Totals part; read(pipe_ends[0], &part, sizeof part) == sizeof part;)
        for (size_t at = 0; at < sizeof totals / sizeof(int64_t); at++)
            ((int64_t *)&totals)[at] += ((const int64_t *)&part)[at];
    close(pipe_ends[0]);
    while (wait(NULL) > 0)
        continue;
    if (totals.games != benchmark->seeds) {
        fprintf(stderr, "duel_bench: a job failed\n");
        exit(STATUS_FAILED);
    }
    return totals;
}

static double a_minute(int64_t count, int64_t ticks)
{
    return share(count, ticks) * 60 * TICKS_PER_SECOND;
}

static void end_row(const Benchmark *benchmark, const Totals *totals)
{
    if (totals->unfinished)
        printf("  (%ld never ended)", (long)totals->unfinished);
    if (benchmark->details)
        printf("\n      hits by:");
    for (int32_t type = 0; benchmark->details && type < benchmark->content->cast.count; type++)
        if (totals->hits_by_type[type])
            printf(" %s %.0f%%", benchmark->content->cast.names[type],
                   100 * share(totals->hits_by_type[type], totals->hits));
    printf("\n");
}

static bool is_wanted(const Benchmark *benchmark, const char *title)
{
    return !benchmark->row || strstr(title, benchmark->row);
}

// Returns her hits a minute, or 0 if the row is not wanted.
static double show_row(const Benchmark *benchmark, const char *title, Pairing pairing)
{
    if (!is_wanted(benchmark, title))
        return 0;
    pairing.skills[0] = SKILL_AVERAGE;
    Totals totals = play(benchmark, pairing);
    printf("  %-34s %6.2f %10.2f %10.2f %8.1f %8.1f %5.0f%%", title, a_minute(totals.hits, totals.ticks),
           a_minute(totals.fight_hits, totals.fight_ticks),
           a_minute(totals.hits - totals.fight_hits, totals.ticks - totals.fight_ticks),
           share(totals.notices, totals.games), share(totals.ticks, totals.games) / (60 * TICKS_PER_SECOND),
           100 * share(totals.wins, totals.games));
    end_row(benchmark, &totals);
    return a_minute(totals.hits, totals.ticks);
}

static void print_show_heading(void)
{
    printf("\nAn average Tansy plays the show. Her hits a minute:\n  %-34s %6s %10s %10s %8s %8s %6s\n",
           "Understudy", "all", "set pieces", "elsewhere", "Notices", "minutes", "wins");
}

static void measure_hits(const Benchmark *benchmark)
{
    print_show_heading();
    double hits[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        hits[skill] = show_row(benchmark, SKILL_NAMES[skill], (Pairing){.skills[1] = skill});
    show_row(benchmark, "novice, with the expert's technique",
             (Pairing){.skills[1] = SKILL_NOVICE, .all_technique = true});
    if (!benchmark->row)
        printf(
            "  the expert hits %.2f times as often as the idle one, and %.2f times as often as the novice\n",
            hits[SKILL_EXPERT] / hits[SKILL_IDLE], hits[SKILL_EXPERT] / hits[SKILL_NOVICE]);
}

static void measure_line(const Benchmark *benchmark)
{
    print_show_heading();
    double offline = show_row(benchmark, "expert", (Pairing){.skills[1] = SKILL_EXPERT});
    double online =
        show_row(benchmark, "expert, both at 150 ms", (Pairing){.online = true, .skills[1] = SKILL_EXPERT});
    if (!benchmark->row)
        printf("  over the line, %.0f%% of the offline figure\n", 100 * online / offline);
}

static void print_duel_heading(const char *title)
{
    printf("\n%s\n  %-34s %5s %13s %15s %13s %8s %8s\n", title, "", "wins", "rounds", "clears as Tansy",
           "card lost", "fight s", "minutes");
}

static void duel_row(const Benchmark *benchmark, const char *title, Pairing pairing)
{
    if (!is_wanted(benchmark, title))
        return;
    pairing.duel = true;
    Totals totals = play(benchmark, pairing);
    printf("  %-34s %4.0f%% %6.2f : %4.2f %7.0f%% : %3.0f%% %6.1f : %4.1f %8.1f %8.1f", title,
           100 * share(totals.wins, totals.games), share(totals.rounds_won, totals.games),
           share(totals.rounds_lost, totals.games), 100 * share(totals.cleared[0], totals.halves[0]),
           100 * share(totals.cleared[1], totals.halves[1]), share(totals.card_lost[0], totals.halves[0]),
           share(totals.card_lost[1], totals.halves[1]),
           share(totals.ticks, totals.halves[0] + totals.halves[1]) / TICKS_PER_SECOND,
           share(totals.all_ticks, totals.games) / (60 * TICKS_PER_SECOND));
    end_row(benchmark, &totals);
}

static void skills_row(const Benchmark *benchmark, Skill first, Skill second, Pairing pairing)
{
    pairing.skills[0] = first;
    pairing.skills[1] = second;
    Path title = path_format("%s against %s%s", SKILL_NAMES[first], SKILL_NAMES[second],
                             pairing.online ? ", 150 ms" : "");
    duel_row(benchmark, title.text, pairing);
}

static void measure_duels(const Benchmark *benchmark)
{
    print_duel_heading("Duels with no handicap, for the first named:");
    skills_row(benchmark, SKILL_EXPERT, SKILL_NOVICE, (Pairing){0});
    skills_row(benchmark, SKILL_EXPERT, SKILL_AVERAGE, (Pairing){0});
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        skills_row(benchmark, skill, skill, (Pairing){0});
    print_duel_heading("With the handicap:");
    skills_row(benchmark, SKILL_NOVICE, SKILL_EXPERT, (Pairing){.handicap = true});
    skills_row(benchmark, SKILL_AVERAGE, SKILL_EXPERT, (Pairing){.handicap = true});
}

static void habit_row(const Benchmark *benchmark, const char *title, Habit habit, Style style)
{
    duel_row(benchmark, title,
             (Pairing){.skills = {SKILL_EXPERT, SKILL_EXPERT}, .habit = habit, .style = style});
}

static void measure_habits(const Benchmark *benchmark)
{
    print_duel_heading("An expert with one habit, against the expert's mixed play, with no handicap:");
    const Cast *cast = &benchmark->content->cast;
    for (int32_t type = 0; type < cast->count; type++) {
        if (cast->types[type].cost == 0)
            continue;
        ActorTypeSet only = actor_type_bit(type);
        habit_row(benchmark, path_format("plays only the %s", cast->names[type]).text,
                  (Habit){.bodies = only}, STYLE_CAREFUL);
        habit_row(benchmark, path_format("casts only the %s", cast->names[type]).text, (Habit){.cast = only},
                  STYLE_CAREFUL);
        habit_row(benchmark, path_format("only the %s's first move", cast->names[type]).text,
                  (Habit){.cast = only, .aims = 1U << AIM_HIGH}, STYLE_CAREFUL);
        habit_row(benchmark, path_format("only the %s's second move", cast->names[type]).text,
                  (Habit){.cast = only, .aims = 1U << AIM_SECOND}, STYLE_CAREFUL);
    }
    habit_row(benchmark, "makes only first moves", (Habit){.aims = 1U << AIM_HIGH}, STYLE_CAREFUL);
    habit_row(benchmark, "makes only second moves", (Habit){.aims = 1U << AIM_SECOND}, STYLE_CAREFUL);
    habit_row(benchmark, "runs away as the Understudy", (Habit){.runs_away = true}, STYLE_CAREFUL);
    habit_row(benchmark, "runs away as Tansy", (Habit){0}, STYLE_PACIFIST);
}

int main(int argc, char **argv)
{
    static const char *const PART_NAMES[] = {"all", "hits", "line", "duels", "habits"};
    static void (*const PARTS[])(const Benchmark *) = {NULL, measure_hits, measure_line, measure_duels,
                                                       measure_habits};
    Benchmark benchmark = {
        .first_seed = 1, .seeds = 100, .jobs = clamp_i32((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1, JOB_CAP)};
    int part = 0;
    const Flag flags[] = {
        {"seeds", "N", "for each row (default: 100)", .integer = &benchmark.seeds, .low = 1, .high = 10000},
        {"first-seed", "N", "(default: 1)", .integer = &benchmark.first_seed, .low = 1, .high = 1000000},
        {"only", NULL, "one part", .choice = &part, .choices = PART_NAMES,
         .choice_count = COUNT_OF(PART_NAMES)},
        {"row", "TEXT", "only the rows with this in their titles", .text = &benchmark.row},
        {"stage", "NAME", "start each show here, or play each duel here", .text = &benchmark.stage},
        {"jobs", "N", "processes (default: one for each core)", .integer = &benchmark.jobs, .low = 1,
         .high = JOB_CAP},
        {"details", NULL, "also say what the hits were by", &benchmark.details},
    };
    int status = STATUS_OK;
    if (!flags_parse(
            &(Usage){"duel_bench", "Plays bots against each other, and counts.", flags, COUNT_OF(flags)},
            argc, argv, &status))
        return status;
    benchmark.content = shipped_content();
    benchmark.nav_cache = nav_cache_create();
    if (benchmark.stage && !content_find(benchmark.content, benchmark.stage)) {
        fprintf(stderr, "duel_bench: --stage: there is no stage named \"%s\"\n", benchmark.stage);
        status = STATUS_FAILED;
    } else {
        printf("Bots' figures, not people's, on seeds %d to %d.\n", benchmark.first_seed,
               benchmark.first_seed + benchmark.seeds - 1);
    }
    for (int at = 1; at < COUNT_OF(PARTS) && status == STATUS_OK; at++)
        if (part == 0 || part == at)
            PARTS[at](&benchmark);
    nav_cache_destroy(benchmark.nav_cache);
    content_destroy(benchmark.content);
    return status;
}
