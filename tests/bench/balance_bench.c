// How bots of each skill fare over many seeds, alone and against an Understudy.
#include "base/flags.h"
#include "base/json_document.h"
#include "base/paths.h"
#include "bot/modes/offline_match.h"
#include "bot/understudy/glove_control.h"
#include "sim/machinery.h"
#include "sim/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    LONGEST_SHOW_TICKS = 40 * 60 * TICKS_PER_SECOND,
    LOSS_CAP = 4096,
    SPOT_PIXELS = 200, // takes lost within this of a place count as lost there
};

typedef struct {
    Event event;
    int32_t chalk_mark;
} Loss;

typedef struct {
    int32_t entered, cleared, hits;
    int32_t last_run; // to enter it, counted from 1
    int64_t ticks, cleared_ticks, threatened_ticks;
    int32_t loss_count;
    Loss losses[LOSS_CAP];
} ActTally;

typedef struct {
    int32_t runs, outcomes[OUTCOME_COUNT], possessions;
    int64_t won_ticks;
    double cpu_seconds;
    ActTally acts[ACT_CAP];
} Tally;

typedef struct {
    Content *content;
    NavCache *nav_cache;
    RoomSetup setup;
    Playlist playlist;
    int32_t seeds;
    const char *marks_folder;
    Error error;
} Benchmark;

static double share(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

// Whether the Understudy has a body, or there is one or a machine in view that no chalk mark puts out of
// bounds.
static bool threat_in_view(const Rules *rules, const Tableau *tableau)
{
    if (glove_body(tableau) != NO_ACTOR ||
        glove_control_nearest_body(rules, tableau, tableau->view) != NO_ACTOR)
        return true;
    ThingList near = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++)
        if (glove_control_can_cue(rules, tableau, *thing) &&
            glove_check_machine(rules, tableau, *thing).refusal != REFUSAL_CHALK_MARK)
            return true;
    return false;
}

static void note_tick(OfflineMatch *match, Tally *tally)
{
    const Tableau *tableau = offline_room_tableau(match->room);
    Rules rules = offline_room_rules(match->room);
    ActTally *act = &tally->acts[tableau->match.act % ACT_CAP];
    if (tableau->match.phase == PHASE_PLAY) {
        act->entered += act->last_run != tally->runs + 1;
        act->last_run = tally->runs + 1;
        act->ticks++;
        act->threatened_ticks += match->bots[1] && threat_in_view(&rules, tableau);
    }
    for (const Event *event = offline_match_next_event(match); event;
         event = offline_match_next_event(match)) {
        act->hits += event->kind == EVENT_HURT;
        act->cleared += event->kind == EVENT_ACT_CLEARED;
        act->cleared_ticks += event->kind == EVENT_ACT_CLEARED ? tableau->tick : 0;
        if ((event->kind == EVENT_FELL || event->kind == EVENT_KNOCKED_OUT) && act->loss_count < LOSS_CAP)
            act->losses[act->loss_count++] = (Loss){*event, tableau->chalk_mark};
    }
}

static bool play_show(Benchmark *benchmark, const OfflineMatchOptions *options, Tally *tally)
{
    OfflineMatch match;
    if (!offline_match_open(&match, benchmark->content, benchmark->nav_cache, options, &benchmark->error)) {
        offline_match_close(&match, &benchmark->error);
        return false;
    }
    for (int32_t tick = 0; tick < LONGEST_SHOW_TICKS && offline_match_step(&match); tick++)
        note_tick(&match, tally);
    const Tableau *end = offline_room_tableau(match.room);
    if (end->match.outcome == OUTCOME_NONE)
        printf("  seed %u never ended: %s, at x %d, y %d\n", options->room.seed,
               offline_room_rules(match.room).level->name, fixed_to_pixels(end->tansy.body.at.x),
               fixed_to_pixels(end->tansy.body.at.y));
    tally->runs++;
    tally->outcomes[end->match.outcome]++;
    tally->possessions += end->run.possessions;
    tally->won_ticks += end->match.outcome == OUTCOME_WON ? end->run.earlier_ticks + end->tick : 0;
    return offline_match_close(&match, &benchmark->error);
}

static int32_t losses_near(const ActTally *act, const Event *place)
{
    int32_t count = 0;
    for (const Loss *loss = act->losses; loss < act->losses + act->loss_count; loss++)
        count += abs(loss->event.x - place->x) <= SPOT_PIXELS && abs(loss->event.y - place->y) <= SPOT_PIXELS;
    return count;
}

static void print_losses(const Level *level, const ActTally *act)
{
    const Event *worst = &act->losses[0].event;
    int32_t falls = 0;
    for (const Loss *loss = act->losses; loss < act->losses + act->loss_count; loss++) {
        falls += loss->event.kind == EVENT_FELL;
        worst = losses_near(act, &loss->event) > losses_near(act, worst) ? &loss->event : worst;
    }
    printf("           %d takes, %d to falls; %.0f%% at the worst spot (tile %d,%d); by chalk mark:",
           act->loss_count, falls, 100 * share(losses_near(act, worst), act->loss_count),
           worst->x / TILE_PIXELS, worst->y / TILE_PIXELS);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        int32_t count = 0;
        for (int32_t loss = 0; loss < act->loss_count; loss++)
            count += act->losses[loss].chalk_mark == thing;
        Point feet = box_feet(level->things[thing].box);
        if (count > 0)
            printf(" %d from %d,%d;", count, tile_of(feet.x), tile_of(feet.y));
    }
    printf("\n");
}

static void print_tally(const Benchmark *benchmark, const Tally *tally, bool understudy)
{
    int32_t wins = tally->outcomes[OUTCOME_WON];
    printf("  wins %d of %d, in %.1f min; out of takes %d, curtain %d; %.2f s of CPU a show\n", wins,
           tally->runs, share(tally->won_ticks, wins) / (60 * TICKS_PER_SECOND),
           tally->outcomes[OUTCOME_OUT_OF_TAKES], tally->outcomes[OUTCOME_CURTAIN],
           tally->cpu_seconds / tally->runs);
    for (int32_t index = 0; index < benchmark->playlist.act_count; index++) {
        const ActTally *act = &tally->acts[index];
        if (act->entered == 0)
            continue;
        printf("  %-8s cleared %d of %d, in %.0f s; %.2f takes and %.1f hits a visit",
               benchmark->playlist.acts[index]->name, act->cleared, act->entered,
               share(act->cleared_ticks, act->cleared) / TICKS_PER_SECOND,
               share(act->loss_count, act->entered), share(act->hits, act->entered));
        if (understudy)
            printf("; a body or machine in view %.1f%% of the time",
                   100 * share(act->threatened_ticks, act->ticks));
        printf("\n");
        if (act->loss_count > 0)
            print_losses(benchmark->playlist.acts[index], act);
    }
    fflush(stdout);
}

static bool write_marks(Benchmark *benchmark, const Tally *tally, const char *title)
{
    bool written = folder_make(benchmark->marks_folder, &benchmark->error);
    for (int32_t index = 0; written && index < benchmark->playlist.act_count; index++) {
        const ActTally *act = &tally->acts[index];
        json_t *marks = json_array();
        for (const Loss *loss = act->losses; loss < act->losses + act->loss_count; loss++)
            json_array_append_new(marks, json_pack("{sisi}", "x", loss->event.x, "y", loss->event.y));
        Path path = path_format("%s/%s-%s.json", benchmark->marks_folder,
                                benchmark->playlist.acts[index]->name, title);
        written = document_save(path.text, marks, &benchmark->error);
        json_decref(marks);
    }
    return written;
}

// An idle Understudy stands for none. Gives the share of wins, or -1 after an error.
static double play_seeds(Benchmark *benchmark, Skill hero, Skill understudy, int32_t seeds)
{
    bool opposed = understudy != SKILL_IDLE;
    Path title = path_format("%s%s%s", SKILL_NAMES[hero], opposed ? "-against-" : "",
                             opposed ? SKILL_NAMES[understudy] : "");
    printf("%s\n", title.text);
    Tally *tally = calloc(1, sizeof *tally);
    bool well = tally != NULL;
    if (!well)
        error_set(&benchmark->error, "out of memory");
    clock_t began = clock();
    for (int32_t seed = 1; well && seed <= seeds; seed++)
        well =
            play_show(benchmark,
                      &(OfflineMatchOptions){
                          {benchmark->setup, (uint32_t)seed, opposed, NULL}, hero, understudy, GRIEFING_NONE},
                      tally);
    double wins = -1;
    if (well && write_marks(benchmark, tally, title.text)) {
        tally->cpu_seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        print_tally(benchmark, tally, opposed);
        wins = share(tally->outcomes[OUTCOME_WON], seeds);
    }
    free(tally);
    return wins;
}

static bool play_everything(Benchmark *benchmark)
{
    if (play_seeds(benchmark, SKILL_NOVICE, SKILL_IDLE, benchmark->seeds) < 0 ||
        play_seeds(benchmark, SKILL_EXPERT, SKILL_IDLE, benchmark->seeds) < 0)
        return false;
    double alone = play_seeds(benchmark, SKILL_AVERAGE, SKILL_IDLE, 2 * benchmark->seeds);
    double opposed =
        alone < 0 ? -1 : play_seeds(benchmark, SKILL_AVERAGE, SKILL_AVERAGE, 2 * benchmark->seeds);
    if (opposed < 0)
        return false;
    printf("an average Understudy lowers the average hero's wins by %.1f points\n", 100 * (alone - opposed));
    return play_seeds(benchmark, SKILL_EXPERT, SKILL_EXPERT, 2 * benchmark->seeds) >= 0;
}

static bool choose_stage(Benchmark *benchmark, const char *stage)
{
    benchmark->playlist = benchmark->content->playlist;
    if (stage)
        benchmark->setup.stage = content_find_or_load(benchmark->content, stage, &benchmark->error);
    if (benchmark->setup.stage)
        content_playlist(benchmark->content, benchmark->setup.stage, &benchmark->playlist);
    return !stage || benchmark->setup.stage;
}

int main(int argc, char **argv)
{
    Benchmark benchmark = {.seeds = 100, .marks_folder = BIN_DIR "/../balance"};
    const char *stage = NULL;
    int hero = SKILL_AVERAGE;
    int understudy = SKILL_IDLE;
    bool one_pairing = false;
    const Flag flags[] = {
        {"seeds", "N", "for each skill (default: 100); twice as many where an Understudy is weighed",
         .integer = &benchmark.seeds, .low = 1, .high = 500},
        {"skill", NULL, "only this hero", &one_pairing, .choice = &hero, .choices = SKILL_NAMES,
         .choice_count = SKILL_COUNT},
        {"against", NULL, "only this Understudy", &one_pairing, .choice = &understudy, .choices = SKILL_NAMES,
         .choice_count = SKILL_COUNT},
        {"stage", "NAME|FILE", "start each run here", .text = &stage},
        {"marks", "FOLDER", "for the places where takes were lost (default: balance/ in the build folder)",
         .text = &benchmark.marks_folder},
    };
    int status = STATUS_OK;
    if (!flags_parse(
            &(Usage){"balance_bench", "Plays bots through the show, and counts.", flags, COUNT_OF(flags)},
            argc, argv, &status))
        return status;

    printf("Bots' figures, not people's.\n");
    benchmark.content = content_load(&benchmark.error);
    benchmark.nav_cache = nav_cache_create();
    if (!benchmark.content || !choose_stage(&benchmark, stage) ||
        !(one_pairing ? play_seeds(&benchmark, (Skill)hero, (Skill)understudy, benchmark.seeds) >= 0
                      : play_everything(&benchmark))) {
        fprintf(stderr, "balance_bench: %s\n", benchmark.error.text);
        status = STATUS_FAILED;
    }
    nav_cache_destroy(benchmark.nav_cache);
    content_destroy(benchmark.content);
    return status;
}
