// How bots of each skill and style fare over many seeds, in the whole show and in each stage by itself.
#include "base/flags.h"
#include "base/json_document.h"
#include "base/paths.h"
#include "base/threads.h"
#include "bot_tests/match_record.h"
#include "profile/stars.h"
#include "statistics.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    STAGE_LIMIT_TICKS = 10 * MINUTE,
    STYLE_LIMIT_TICKS = 5 * MINUTE,
    STYLE_FIGHT_LIMIT_TICKS = 2 * MINUTE,
    SPOT_PIXELS = 200, // takes lost within this of a place count as lost there
    SPOTS_SHOWN = 3,
    JOB_CAP = 64,
    WHOLE_SHOW = -1,
};

// PART_UNDERSTUDY is run only when it is asked for.
typedef enum { PART_SHOWS, PART_STAGES, PART_STYLES, PART_STRETCHES, PART_UNDERSTUDY, PART_COUNT } Part;
static const char *const PART_NAMES[PART_COUNT] = {"shows", "stages", "styles", "stretches", "understudy"};

typedef struct {
    Content *content;
    Playlist playlist;
    int32_t first_stage, end_stage; // those that are measured
    int32_t seeds, jobs;
    bool seeds_given;
    int hero, understudy; // or SKILL_COUNT for each that the part has
    const char *marks_folder;
    NavCache *nav_caches[JOB_CAP];
} Benchmark;

// One match for each of the seeds from 1 to `count`.
typedef struct {
    const Benchmark *benchmark;
    RecordOptions options;
    int32_t count;
    MatchRecord *records;
    atomic_int next_job, next_record;
} Batch;

static void fail(const char *cause)
{
    fprintf(stderr, "balance_bench: %s\n", cause);
    exit(STATUS_FAILED);
}

// Playing

static void play_share(void *argument)
{
    Batch *batch = argument;
    NavCache *nav_cache = batch->benchmark->nav_caches[batch->next_job++];
    for (int32_t index = batch->next_record++; index < batch->count; index = batch->next_record++) {
        RecordOptions options = batch->options;
        options.match.room.seed = (uint32_t)index + 1;
        Error error;
        if (!match_record_play(&batch->records[index], batch->benchmark->content, nav_cache, &options,
                               &error))
            fail(error.text);
    }
}

// The caller frees the records.
static void batch_play(Batch *batch, const Benchmark *benchmark, RecordOptions options, int32_t count)
{
    *batch = (Batch){benchmark, options, count, .records = calloc((size_t)count, sizeof(MatchRecord))};
    if (!batch->records)
        fail("out of memory");
    Thread *threads[JOB_CAP] = {0};
    for (int32_t job = 1; job < benchmark->jobs; job++)
        threads[job] = thread_start(play_share, batch);
    play_share(batch);
    for (int32_t job = 1; job < benchmark->jobs; job++)
        if (threads[job])
            thread_join(threads[job]);
}

// An idle Understudy stands for an empty seat.
static RecordOptions options_for(const Benchmark *benchmark, int32_t stage, Skill hero, Skill understudy)
{
    RoomSetup setup = {0};
    if (stage != WHOLE_SHOW)
        setup = (RoomSetup){.stage = benchmark->playlist.acts[stage], .one_stage = true};
    return (RecordOptions){.match = {.room = {.setup = setup, .understudy = understudy != SKILL_IDLE},
                                     .hero = hero,
                                     .understudy = understudy},
                           .stage_limit_ticks = STAGE_LIMIT_TICKS};
}

// Some rows need fewer seeds than others, unless --seeds says how many.
static int32_t seeds_or(const Benchmark *benchmark, int32_t usual)
{
    return benchmark->seeds_given ? benchmark->seeds : usual;
}

// Printing

typedef struct {
    int32_t entered, cleared, falls, knock_outs, hits, bounces, hooks, glides, slings, searches;
    int64_t ticks, cleared_ticks, threatened_ticks;
} Totals;

static void add_stage(Totals *totals, const StageRecord *stage)
{
    totals->entered += stage->entered;
    totals->cleared += stage->cleared;
    totals->hits += stage->hits;
    totals->bounces += stage->bounces;
    totals->hooks += stage->hooks;
    totals->glides += stage->glides;
    totals->slings += stage->slings;
    totals->searches += stage->searches;
    totals->ticks += stage->ticks;
    totals->cleared_ticks += stage->cleared ? stage->ticks : 0;
    totals->threatened_ticks += stage->threatened_ticks;
    for (const LostTake *loss = stage->losses; loss < stage->losses + stage->loss_count; loss++) {
        totals->knock_outs += loss->to_hit;
        totals->falls += !loss->to_hit;
    }
}

static Totals totals_of(const Batch *batch, int32_t stage)
{
    Totals totals = {0};
    for (int32_t index = 0; index < batch->count; index++)
        add_stage(&totals, &batch->records[index].stages[stage]);
    return totals;
}

static void print_heading(void)
{
    printf("  %-18s %9s %7s | takes lost to: falls   hits | %5s %7s %5s %6s %6s %8s\n", "means of a visit",
           "cleared", "seconds", "hurt", "bounces", "hooks", "glides", "slings", "searches");
}

static void print_fights(const Batch *batch, int32_t stage)
{
    const Level *level = batch->benchmark->playlist.acts[stage];
    for (int32_t piece = 0; piece < level->thing_count; piece++) {
        int32_t won = 0;
        int64_t ticks = 0;
        for (const MatchRecord *record = batch->records; record < batch->records + batch->count; record++)
            for (int32_t index = 0; index < record->stages[stage].fight_count; index++) {
                const FightRecord *fight = &record->stages[stage].fights[index];
                won += fight->piece == piece && fight->won;
                ticks += fight->piece == piece && fight->won ? fight->ticks : 0;
            }
        Point feet = box_feet(level->things[piece].box);
        if (won > 0)
            printf("      the set piece at tile %d,%d lasts %.0f s\n", tile_of(feet.x), tile_of(feet.y),
                   share(ticks, won) / TICKS_PER_SECOND);
    }
}

static void print_stars(const Batch *batch, int32_t stage)
{
    Rules rules = playlist_rules(&batch->benchmark->playlist, stage);
    Par par = stage_par(&rules);
    int32_t won[STAR_COUNT] = {0};
    int32_t all_five = 0;
    for (const MatchRecord *record = batch->records; record < batch->records + batch->count; record++) {
        const StageRecord *visit = &record->stages[stage];
        for (Star star = 0; star < STAR_COUNT; star++)
            won[star] += visit->cleared && star_shortfall(star, par, &visit->result) == 0;
        all_five += visit->cleared && stars_won(par, &visit->result) == STAR_COUNT;
    }
    printf("      five stars in %d; the star for takes in %d, hits %d, time %d, Applause %d\n", all_five,
           won[STAR_TAKES], won[STAR_HITS], won[STAR_TIME], won[STAR_APPLAUSE]);
}

// The caller frees them.
static LostTake *gather_losses(const Batch *batch, int32_t stage, int32_t *count)
{
    LostTake *losses = calloc((size_t)batch->count * RECORD_LOSS_CAP, sizeof *losses);
    if (!losses)
        fail("out of memory");
    *count = 0;
    for (const MatchRecord *record = batch->records; record < batch->records + batch->count; record++)
        for (int32_t index = 0; index < record->stages[stage].loss_count; index++)
            losses[(*count)++] = record->stages[stage].losses[index];
    return losses;
}

static bool at_same_spot(LostTake a, LostTake b)
{
    return a.to_hit == b.to_hit && abs(a.x - b.x) <= SPOT_PIXELS && abs(a.y - b.y) <= SPOT_PIXELS;
}

// Prints the spot where most of them were lost, and returns how many are left without those.
static int32_t take_worst_spot(LostTake *losses, int32_t count)
{
    LostTake worst = losses[0];
    int32_t most = 0;
    for (const LostTake *place = losses; place < losses + count; place++) {
        int32_t near = 0;
        for (const LostTake *other = losses; other < losses + count; other++)
            near += at_same_spot(*place, *other);
        worst = near > most ? *place : worst;
        most = max_i32(most, near);
    }
    printf(" %d to %s at tile %d,%d;", most, worst.to_hit ? "hits" : "falls", worst.x / TILE_PIXELS,
           worst.y / TILE_PIXELS);
    int32_t left = 0;
    for (int32_t index = 0; index < count; index++)
        if (!at_same_spot(worst, losses[index]))
            losses[left++] = losses[index];
    return left;
}

static void write_marks(const Batch *batch, const Level *level, const LostTake *losses, int32_t count)
{
    const OfflineMatchOptions *match = &batch->options.match;
    json_t *marks = json_array();
    for (const LostTake *loss = losses; loss < losses + count; loss++)
        json_array_append_new(marks, json_pack("{sisi}", "x", loss->x, "y", loss->y));
    Path path = path_format("%s/%s-%s%s%s.json", batch->benchmark->marks_folder, level->name,
                            SKILL_NAMES[match->hero], match->room.understudy ? "-against-" : "",
                            match->room.understudy ? SKILL_NAMES[match->understudy] : "");
    Error error;
    if (!folder_make(batch->benchmark->marks_folder, &error) || !document_save(path.text, marks, &error))
        fail(error.text);
    json_decref(marks);
}

static void report_losses(const Batch *batch, int32_t stage)
{
    int32_t count;
    LostTake *losses = gather_losses(batch, stage, &count);
    write_marks(batch, batch->benchmark->playlist.acts[stage], losses, count);
    if (count > 0) {
        printf("      of %d takes lost:", count);
        for (int32_t spot = 0; spot < SPOTS_SHOWN && count > 0; spot++)
            count = take_worst_spot(losses, count);
        printf("\n");
    }
    free(losses);
}

static void print_mishaps(const Batch *batch, int32_t stage)
{
    for (int32_t index = 0; index < batch->count; index++) {
        const MatchRecord *record = &batch->records[index];
        Point searched_at = record->stages[stage].searched_at;
        if (record->stages[stage].searches > 0)
            printf("      seed %d fell back on the search at tile %d,%d\n", index + 1, tile_of(searched_at.x),
                   tile_of(searched_at.y));
        if (record->outcome == OUTCOME_NONE && record->last_stage == stage)
            printf("      seed %d never ended, at tile %d,%d\n", index + 1, tile_of(record->last_place.x),
                   tile_of(record->last_place.y));
    }
}

static void print_stage(const Batch *batch, int32_t stage, Totals *all)
{
    Totals totals = totals_of(batch, stage);
    int32_t visits = totals.entered;
    if (visits == 0)
        return;
    printf("  %-18s %4d/%-4d %7.0f | %20.2f %6.2f | %5.1f %7.1f %5.1f %6.1f %6.1f %8.2f\n",
           batch->benchmark->playlist.acts[stage]->name, totals.cleared, visits,
           share(totals.cleared_ticks, totals.cleared) / TICKS_PER_SECOND, share(totals.falls, visits),
           share(totals.knock_outs, visits), share(totals.hits, visits), share(totals.bounces, visits),
           share(totals.hooks, visits), share(totals.glides, visits), share(totals.slings, visits),
           share(totals.searches, visits));
    if (batch->options.match.room.understudy)
        printf("      a body or machine in view %.1f%% of the time\n",
               100 * share(totals.threatened_ticks, totals.ticks));
    print_stars(batch, stage);
    print_fights(batch, stage);
    report_losses(batch, stage);
    print_mishaps(batch, stage);
    for (int32_t index = 0; index < batch->count; index++)
        add_stage(all, &batch->records[index].stages[stage]);
    fflush(stdout);
}

static void print_sum(const Totals *all)
{
    printf("  %.0f%% of %d lost takes went to hits; %d fallback searches in %d visits\n",
           100 * share(all->knock_outs, all->knock_outs + all->falls), all->knock_outs + all->falls,
           all->searches, all->entered);
}

static void print_pairing(Skill hero, Skill understudy, const char *playing)
{
    printf("\n%s%s%s, %s\n", SKILL_NAMES[hero], understudy == SKILL_IDLE ? "" : " against ",
           understudy == SKILL_IDLE ? "" : SKILL_NAMES[understudy], playing);
}

// The parts

// Returns the share of wins.
static double measure_show(const Benchmark *benchmark, Skill hero, Skill understudy, int32_t seeds)
{
    print_pairing(hero, understudy, "the whole show");
    Batch batch;
    batch_play(&batch, benchmark, options_for(benchmark, WHOLE_SHOW, hero, understudy), seeds);
    int32_t outcomes[OUTCOME_COUNT] = {0};
    int64_t won_ticks = 0;
    for (const MatchRecord *record = batch.records; record < batch.records + seeds; record++) {
        outcomes[record->outcome]++;
        won_ticks += record->outcome == OUTCOME_WON ? record->ticks : 0;
    }
    printf("  wins %d of %d, in %.1f min; out of takes %d, curtain %d, never ended %d\n",
           outcomes[OUTCOME_WON], seeds, share(won_ticks, outcomes[OUTCOME_WON]) / MINUTE,
           outcomes[OUTCOME_OUT_OF_TAKES], outcomes[OUTCOME_CURTAIN], outcomes[OUTCOME_NONE]);
    print_heading();
    Totals all = {0};
    for (int32_t stage = 0; stage < benchmark->playlist.act_count; stage++)
        print_stage(&batch, stage, &all);
    print_sum(&all);
    free(batch.records);
    return share(outcomes[OUTCOME_WON], seeds);
}

static void measure_stages(const Benchmark *benchmark, Skill hero, Skill understudy, int32_t seeds)
{
    print_pairing(hero, understudy, "each stage from its own start, with no tricks");
    print_heading();
    Totals all = {0};
    for (int32_t stage = benchmark->first_stage; stage < benchmark->end_stage; stage++) {
        Batch batch;
        batch_play(&batch, benchmark, options_for(benchmark, stage, hero, understudy), seeds);
        print_stage(&batch, stage, &all);
        free(batch.records);
    }
    print_sum(&all);
}

static bool is_one_stage(const Benchmark *benchmark)
{
    return benchmark->end_stage - benchmark->first_stage == 1;
}

static void measure_skills(const Benchmark *benchmark, Part part)
{
    static const int32_t SEEDS[][SKILL_COUNT] = {
        [PART_SHOWS] = {[SKILL_IDLE] = 1, [SKILL_NOVICE] = 20, [SKILL_AVERAGE] = 100, [SKILL_EXPERT] = 100},
        [PART_STAGES] = {[SKILL_IDLE] = 1, [SKILL_NOVICE] = 40, [SKILL_AVERAGE] = 100, [SKILL_EXPERT] = 20},
    };
    Skill understudy = benchmark->understudy == SKILL_COUNT ? SKILL_IDLE : (Skill)benchmark->understudy;
    for (int hero = SKILL_EXPERT; hero >= SKILL_IDLE; hero--) {
        if (benchmark->hero == SKILL_COUNT ? hero == SKILL_IDLE : hero != benchmark->hero)
            continue;
        int32_t seeds = seeds_or(benchmark, SEEDS[part][hero]);
        if (part == PART_SHOWS)
            measure_show(benchmark, (Skill)hero, understudy, seeds);
        else
            measure_stages(benchmark, (Skill)hero, understudy, seeds);
    }
}

static void measure_style(const Benchmark *benchmark, int32_t stage, Style style)
{
    RecordOptions options = options_for(benchmark, stage, SKILL_EXPERT, SKILL_IDLE);
    options.match.style = style;
    options.stage_limit_ticks = STYLE_LIMIT_TICKS;
    options.fight_limit_ticks = STYLE_FIGHT_LIMIT_TICKS;
    Batch batch;
    batch_play(&batch, benchmark, options, seeds_or(benchmark, 6));
    printf("; the %s clears %d of %d", STYLE_NAMES[style], totals_of(&batch, stage).cleared, batch.count);
    free(batch.records);
}

static void measure_styles(const Benchmark *benchmark)
{
    printf("\nstyles, at the expert's skill, given %d min for a stage and %d for a set piece\n",
           STYLE_LIMIT_TICKS / MINUTE, STYLE_FIGHT_LIMIT_TICKS / MINUTE);
    for (int32_t stage = benchmark->first_stage; stage < benchmark->end_stage; stage++) {
        const Level *level = benchmark->playlist.acts[stage];
        bool boss = stage_has_boss(&benchmark->content->cast, level);
        printf("  %-18s %s", level->name,
               boss                         ? "a boss"
               : level->set_piece_count > 0 ? "a set piece"
                                            : "no fight");
        measure_style(benchmark, stage, STYLE_PACIFIST);
        if (boss)
            measure_style(benchmark, stage, STYLE_MASHER);
        printf("\n");
        fflush(stdout);
    }
}

static void measure_stretches(const Benchmark *benchmark)
{
    printf("\nthe longest stretch that asks only for one held key, from points along the expert's runs\n");
    for (int32_t stage = benchmark->first_stage; stage < benchmark->end_stage; stage++) {
        RecordOptions options = options_for(benchmark, stage, SKILL_EXPERT, SKILL_IDLE);
        options.finds_stretches = true;
        Batch batch;
        batch_play(&batch, benchmark, options, seeds_or(benchmark, 4));
        Stretch longest = {0};
        for (const MatchRecord *record = batch.records; record < batch.records + batch.count; record++)
            if (record->stages[stage].longest_stretch.ticks > longest.ticks)
                longest = record->stages[stage].longest_stretch;
        printf("  %-18s %4.1f s, from tile %d,%d to %d,%d\n", benchmark->playlist.acts[stage]->name,
               share(longest.ticks, TICKS_PER_SECOND), tile_of(longest.from.x), tile_of(longest.from.y),
               tile_of(longest.to.x), tile_of(longest.to.y));
        fflush(stdout);
        free(batch.records);
    }
}

static void measure_understudy(const Benchmark *benchmark)
{
    int32_t seeds = seeds_or(benchmark, 100);
    if (is_one_stage(benchmark)) {
        measure_stages(benchmark, SKILL_AVERAGE, SKILL_AVERAGE, seeds);
        measure_stages(benchmark, SKILL_EXPERT, SKILL_EXPERT, seeds);
        return;
    }
    double alone = measure_show(benchmark, SKILL_AVERAGE, SKILL_IDLE, seeds);
    double opposed = measure_show(benchmark, SKILL_AVERAGE, SKILL_AVERAGE, seeds);
    printf("an average Understudy lowers the average hero's wins by %.1f points\n", 100 * (alone - opposed));
    measure_show(benchmark, SKILL_EXPERT, SKILL_EXPERT, seeds);
}

static void measure(const Benchmark *benchmark, Part part)
{
    if (part == PART_STYLES)
        measure_styles(benchmark);
    else if (part == PART_STRETCHES)
        measure_stretches(benchmark);
    else if (part == PART_UNDERSTUDY)
        measure_understudy(benchmark);
    else if (part == PART_STAGES || !is_one_stage(benchmark))
        measure_skills(benchmark, part);
}

static void benchmark_open(Benchmark *benchmark, const char *stage)
{
    Error error;
    benchmark->content = content_load(&error);
    const Level *level =
        benchmark->content && stage ? content_find_or_load(benchmark->content, stage, &error) : NULL;
    if (!benchmark->content || (stage && !level))
        fail(error.text);
    benchmark->playlist = benchmark->content->playlist;
    benchmark->first_stage = level ? content_playlist(benchmark->content, level, &benchmark->playlist) : 0;
    benchmark->end_stage = level ? benchmark->first_stage + 1 : benchmark->playlist.act_count;
    for (int32_t job = 0; job < benchmark->jobs; job++)
        benchmark->nav_caches[job] = nav_cache_create();
}

int main(int argc, char **argv)
{
    Benchmark benchmark = {
        .jobs = 2, .hero = SKILL_COUNT, .understudy = SKILL_COUNT, .marks_folder = BIN_DIR "/../balance"};
    const char *stage = NULL;
    int only = PART_COUNT;
    bool one_pairing = false;
    const Flag flags[] = {
        {"only", NULL, "this part (default: all but the last)", .choice = &only, .choices = PART_NAMES,
         .choice_count = PART_COUNT},
        {"stage", "NAME|FILE", "only this stage, and no whole shows", .text = &stage},
        {"seeds", "N", "for every row (default: from 4 to 100, by the row)", &benchmark.seeds_given,
         .integer = &benchmark.seeds, .low = 1, .high = 500},
        {"skill", NULL, "only this hero, in shows and stages", &one_pairing, .choice = &benchmark.hero,
         .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"against", NULL, "a second player, in shows and stages", &one_pairing,
         .choice = &benchmark.understudy, .choices = SKILL_NAMES, .choice_count = SKILL_COUNT},
        {"jobs", "N", "threads (default: 2)", .integer = &benchmark.jobs, .low = 1, .high = JOB_CAP},
        {"marks", "FOLDER", "for the places where takes were lost (default: balance/ in the build folder)",
         .text = &benchmark.marks_folder},
    };
    int status = STATUS_OK;
    if (!flags_parse(
            &(Usage){"balance_bench", "Plays bots through the show, and counts.", flags, COUNT_OF(flags)},
            argc, argv, &status))
        return status;

    benchmark_open(&benchmark, stage);
    printf("Bots' figures, not people's.\n");
    int end = one_pairing ? PART_STYLES : PART_UNDERSTUDY;
    for (int part = 0; part < PART_COUNT; part++)
        if (only == PART_COUNT ? part < end : part == only)
            measure(&benchmark, (Part)part);
    for (int32_t job = 0; job < benchmark.jobs; job++)
        nav_cache_destroy(benchmark.nav_caches[job]);
    content_destroy(benchmark.content);
    return status;
}
