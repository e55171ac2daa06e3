// What keeping a whole show costs: the replay's size, and the longest that a frame or a viewer is held up.
#include "base/disk.h"
#include "bot/modes/match.h"
#include "harness/tryout.h"
#include "home/home.h"
#include "keeps/ghost.h"
#include "play/watch.h"

#include <stdio.h>
#include <time.h>

// Of this thread alone, so that a busy machine does not count.
static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void note_longest(double *longest, double began)
{
    double taken = cpu_ms() - began;
    *longest = taken > *longest ? taken : *longest;
}

static void measure_opening(const Content *content, const char *path)
{
    Error error;
    double began = cpu_ms();
    Watch *watch = watch_open(path, content, &error);
    double opened = cpu_ms();
    Ghost *ghost = ghost_open(content, SAVES_OF_PLAYER, NULL, &error);
    printf("  %.1f minutes in %ld KB; the viewer opens it in %.0f ms, and the ghosts in %.0f ms\n",
           watch_seconds(watch) / 60, (long)disk_entry(path).size / 1000, opened - began, cpu_ms() - opened);
    ghost_close(ghost);
    watch_close(watch);
}

static void measure(const Content *content, ChartCache *charts, bool understudy)
{
    Error error;
    Viewing viewing = viewing_open(content, (KeeperOptions){0}, SEAT_COUNT);
    Path path = path_format("%s", keeper_record_path(viewing.keeper));
    Recorder *recorder =
        recorder_open(path_player_data("timed.replay").text, content, &content->show, &error);
    Match match;
    MatchOptions options = {{.seed = 1, .understudy = understudy, .record_path = path.text},
                            SKILL_EXPERT,
                            SKILL_EXPERT,
                            SPOILER_NONE};
    match_open(&match, content, charts, &options, &error);
    double keeping = 0;
    double recording = 0;
    while (match_step(&match)) {
        double began = cpu_ms();
        viewing_show(&viewing, &content->show, offline_tableau(match.room));
        note_longest(&keeping, began);
        began = cpu_ms();
        recorder_add_tableau(recorder, offline_tableau(match.room));
        note_longest(&recording, began);
    }
    match_close(&match, &error);
    recorder_close(recorder, &error);
    viewing_close(&viewing);
    printf("%s\n  at worst a frame gives %.2f ms to saves and medals, and %.2f ms to the replay\n",
           understudy ? "two players" : "Tansy alone", keeping, recording);
    measure_opening(content, path.text);
}

int main(void)
{
    Content *content = shipped_content();
    ChartCache *charts = chart_cache_create();
    for (int understudy = 0; understudy < 2; understudy++) {
        home_create(NULL);
        measure(content, charts, understudy);
        home_remove(NULL);
    }
    chart_cache_destroy(charts);
    content_destroy(content);
    return 0;
}
