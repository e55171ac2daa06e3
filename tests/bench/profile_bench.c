// The cost of saving and recording a show: the replay's size, and the longest that a frame or a viewer is
// held up.
#include "base/disk.h"
#include "bot/modes/offline_match.h"
#include "client/net/replay_player.h"
#include "harness/net_fixture.h"
#include "home/home.h"
#include "profile/ghost.h"
#include "statistics.h"

#include <stdio.h>
#include <time.h>

static void note_longest(double *longest, double began)
{
    double taken = thread_cpu_ms() - began;
    *longest = taken > *longest ? taken : *longest;
}

static void measure_opening(const Content *content, const char *path)
{
    Error error;
    double began = thread_cpu_ms();
    ReplayPlayer *player = replay_player_open(path, content, &error);
    double opened = thread_cpu_ms();
    Ghost *ghost = ghost_open(content, PROFILE_PLAYER, NULL, &error);
    printf("  %.1f minutes in %ld KB; the viewer opens it in %.0f ms, and the ghosts in %.0f ms\n",
           replay_player_duration_seconds(player) / 60, (long)disk_entry(path).size / 1000, opened - began,
           thread_cpu_ms() - opened);
    ghost_close(ghost);
    replay_player_close(player);
}

static void measure(const Content *content, NavCache *nav_cache, bool understudy)
{
    Error error;
    RecorderFixture viewing = recorder_fixture_open(content, (ProgressOptions){0}, SEAT_COUNT);
    Path path = path_format("%s", progress_recorder_replay_path(viewing.recorder));
    ReplayWriter *replay_writer =
        replay_writer_open(path_player_data("timed.replay").text, content, &content->playlist, &error);
    OfflineMatch match;
    OfflineMatchOptions options = {{.seed = 1, .understudy = understudy, .record_path = path.text},
                                   SKILL_EXPERT,
                                   SKILL_EXPERT,
                                   GRIEFING_NONE};
    offline_match_open(&match, content, nav_cache, &options, &error);
    double saving = 0;
    double recording = 0;
    while (offline_match_step(&match)) {
        double began = thread_cpu_ms();
        recorder_fixture_update(&viewing, &content->playlist, offline_room_tableau(match.room));
        note_longest(&saving, began);
        began = thread_cpu_ms();
        replay_writer_add_tableau(replay_writer, offline_room_tableau(match.room));
        note_longest(&recording, began);
    }
    int32_t cleared = offline_room_tableau(match.room)->run.stages_cleared;
    offline_match_close(&match, &error);
    replay_writer_close(replay_writer, &error);
    recorder_fixture_close(&viewing);
    printf("%s, who cleared %d stages of %d\n  at worst a frame gives %.2f ms to saves and medals, and %.2f "
           "ms to the replay\n",
           understudy ? "two players" : "Tansy alone", cleared, content->playlist.act_count, saving,
           recording);
    measure_opening(content, path.text);
}

int main(void)
{
    Content *content = shipped_content();
    NavCache *nav_cache = nav_cache_create();
    for (int understudy = 0; understudy < 2; understudy++) {
        home_create(NULL);
        measure(content, nav_cache, understudy);
        home_remove(NULL);
    }
    nav_cache_destroy(nav_cache);
    content_destroy(content);
    return 0;
}
