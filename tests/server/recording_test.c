// A server that records its rooms, on a disk that fails or hangs. The disk is a mock: the linker wraps
// base/disk.h's calls, which then block or fail as write(2) does on a dead network share or a full disk.
#include "base/disk.h"
#include "game/replay_verify.h"
#include "harness/net_fixture.h"
#include "replay/replay_queue.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <errno.h>
#include <glob.h>
#include <stdatomic.h>
#include <stdlib.h>

#define TIMEOUT SECONDS(60)

static struct {
    atomic_bool hung, full;
    atomic_int stuck_calls, calls_on_tick, open_files;
} disk;
static _Thread_local bool is_tick_thread;

static void enter_disk(void)
{
    disk.calls_on_tick += is_tick_thread;
    disk.stuck_calls++;
    while (disk.hung && !is_tick_thread)
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    disk.stuck_calls--;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
DiskFile __real_disk_file_create(const char *path, bool replace);
bool __real_disk_file_write(DiskFile file, const void *bytes, size_t size);
bool __real_disk_file_close(DiskFile file);

DiskFile __wrap_disk_file_create(const char *path, bool replace)
{
    enter_disk();
    DiskFile file = __real_disk_file_create(path, replace);
    disk.open_files += file != NO_DISK_FILE;
    return file;
}

bool __wrap_disk_file_write(DiskFile file, const void *bytes, size_t size)
{
    enter_disk();
    errno = ENOSPC;
    return !disk.full && __real_disk_file_write(file, bytes, size);
}

bool __wrap_disk_file_close(DiskFile file)
{
    enter_disk();
    disk.open_files--;
    return __real_disk_file_close(file);
}
// NOLINTEND(bugprone-reserved-identifier)

#define await(condition)                                                                                     \
    for (Micros end = clock_now() + TIMEOUT; !(condition); clock_sleep_until(clock_now() + MILLISECONDS(1))) \
    assert_true(clock_now() < end)

static Content *content;

static int set_up(void **state)
{
    disk.hung = disk.full = false;
    disk.calls_on_tick = 0;
    return unsetenv("PAPER_MATINEE_THREADS") || scratch_set_up(state);
}

static NetFixture *open_server(const Content *offered, const Path *folder, FILE *log)
{
    return net_fixture_open(
        (HostOptions){.content = offered, .max_rooms = 2, .record_folder = folder->text, .log = log});
}

static TestPlayer *open_room(NetFixture *net, const char *room, const char *stage)
{
    JoinOptions options = join_options_for(net->content, SEAT_CHOICE_HERO, stage);
    options.room = room;
    TestPlayer *player = net_fixture_await_join(net, net_fixture_join(net, options, PERFECT_NETWORK));
    net_fixture_mash_keys(net, player);
    return player;
}

// The one file that matches.
static Path find_file(void **state, const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(scratch_path(state, pattern).text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    Path path = path_format("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void assert_verifies(const Path *path, int32_t least_seconds)
{
    Error error = {""};
    json_t *report = NULL;
    Replay *replay = replay_load(path->text, NULL, &error);
    if (!replay || !verify_replay(replay, &report, &error))
        fail_msg("%s", error.text);
    assert_true(json_integer_value(json_object_get(report, "ticks")) >= least_seconds * TICKS_PER_SECOND);
    json_decref(report);
    replay_destroy(replay);
}

static void rooms_open_play_and_close_while_the_disk_hangs_and_nothing_is_lost(void **state)
{
    Path folder = scratch_path(state, "");
    NetFixture *net = open_server(content, &folder, NULL);
    disk.hung = true;
    open_room(net, "long", "orchard");
    TestPlayer *brief = open_room(net, "brief", "pit");
    net_fixture_run(net, SECONDS(6));
    net_fixture_leave(brief);
    net_fixture_run(net, SECONDS(6));
    await(disk.stuck_calls == 1);
    assert_int_equal(host_stats(net->host).rooms, 1);

    disk.hung = false;
    assert_true(host_close(net->host, &(Error){""}));
    net_fixture_close(net);
    assert_int_equal(disk.calls_on_tick, 0);
    Path paths[] = {find_file(state, "*-1-long.replay"), find_file(state, "*-2-brief.replay")};
    assert_verifies(&paths[0], 10);
    assert_verifies(&paths[1], 1);
}

static void a_full_disk_costs_that_replay_alone_and_is_logged_while_the_room_plays(void **state)
{
    Path folder = scratch_path(state, "");
    char *log = NULL;
    size_t log_size = 0;
    FILE *stream = open_memstream(&log, &log_size);
    NetFixture *net = open_server(content, &folder, stream);
    disk.full = true;
    TestPlayer *player = open_room(net, "lost", "pit");
    await((net_fixture_run(net, MILLISECONDS(20)), host_stats(net->host).record_failures > 0));
    assert_says(log, "-lost.replay: No space left");
    disk.full = false;
    open_room(net, "kept", "orchard");
    net_fixture_run(net, SECONDS(6));
    assert_int_equal(net_client_state(player->client), NET_CLIENT_PLAYING);
    assert_false(host_close(net->host, &(Error){""}));
    assert_int_equal(host_stats(net->host).record_failures, 1);
    net_fixture_close(net);
    Path kept = find_file(state, "*-kept.replay");
    assert_verifies(&kept, 5);
    fclose(stream);
    free(log);
}

static void without_threads_a_large_stage_is_written_over_many_ticks(void **state)
{
    enum { PADDING = 8 << 20 };
    setenv("PAPER_MATINEE_THREADS", "0", 1);
    const Blob *source = &content->playlist.acts[0]->source;
    char *text = malloc(source->size + PADDING);
    memcpy(text, source->bytes, source->size);
    memset(text + source->size, ' ', PADDING);
    Error error = {""};
    Content *offered = content_fork(content, NULL, &error);
    assert_true(content_add_stage(
        offered, level_parse("large", text, source->size + PADDING, &offered->cast, &error), &error));
    free(text);

    Path folder = scratch_path(state, "");
    NetFixture *net = open_server(offered, &folder, NULL);
    open_room(net, "main", "large");
    // The stage is the last chunk before the first seconds of play.
    net_fixture_run(net, MILLISECONDS(200));
    int calls_before_stage = disk.calls_on_tick;
    net_fixture_run(net, SECONDS(3));
    assert_int_equal(disk.calls_on_tick, calls_before_stage + 1);
    net_fixture_close(net);
    Path path = find_file(state, "*-main.replay");
    assert_verifies(&path, 2);
    content_destroy(offered);
}

static NumberedPath numbered(void **state, const char *suffix)
{
    NumberedPath path = {scratch_path(state, "show-"), 1, ""};
    snprintf(path.suffix, sizeof path.suffix, "%s", suffix);
    return path;
}

static void a_backlog_is_bounded_and_a_disk_that_never_answers_is_given_up(void **state)
{
    static const char CHUNK[10 << 10];
    ReplayQueue *queue = replay_queue_create(
        (ReplayQueueOptions){.byte_limit = 10 * sizeof CHUNK, .disk_timeout = MILLISECONDS(20)});
    disk.hung = true;
    Error error = {""};
    NumberedPath paths[] = {numbered(state, "-busy"), numbered(state, "-quiet")};
    ReplayFile *busy = replay_file_create_later(queue, &paths[0], &error);
    ReplayFile *quiet = replay_file_create_later(queue, &paths[1], &error);
    int added = 0;
    for (; added < 100 && !replay_queue_take_failure(queue, &error); added++)
        replay_file_add(busy, CHUNK_TRACK, CHUNK, sizeof CHUNK);
    assert_between(added, 5, 10);
    assert_says(error.text, "show-1-busy: the disk is too slow");
    int opened = 0;
    for (ReplayFile *more; opened < 100 && (more = replay_file_create_later(queue, &paths[1], &error));
         opened++)
        replay_file_close(more);
    assert_between(opened, 0, 5);

    replay_file_close(busy);
    replay_file_close(quiet);
    replay_queue_drain(queue);
    for (int i = 0; i < 1 + opened; i++) {
        assert_true(replay_queue_take_failure(queue, &error));
        assert_says(error.text, "show-1-quiet: the disk does not respond");
    }
    assert_false(replay_queue_take_failure(queue, &error));
    replay_queue_destroy(queue);
    assert_int_equal(disk.stuck_calls, 1);
    disk.hung = false;
    await(file_exists(scratch_path(state, "show-1-busy").text) && disk.stuck_calls == 0 &&
          disk.open_files == 0);
}

static void a_queue_that_waits_when_full_loses_nothing_and_replaces_no_other_file(void **state)
{
    enum { CHUNKS = 200 };
    scratch_write(scratch_path(state, "show-1").text, "another server's");
    for (int threads = 0; threads < 2; threads++) {
        setenv("PAPER_MATINEE_THREADS", threads ? "1" : "0", 1);
        ReplayQueue *queue = replay_queue_create(
            (ReplayQueueOptions){.byte_limit = 16 << 10, .waits_when_full = true, .disk_timeout = TIMEOUT});
        NumberedPath path = numbered(state, "");
        Error error = {""};
        ReplayFile *file = replay_file_create_later(queue, &path, &error);
        Random random = {1};
        uint32_t noise[1024];
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            for (int i = 0; i < COUNT_OF(noise); i++)
                noise[i] = random_next(&random);
            replay_file_add(file, CHUNK_TRACK, noise, sizeof noise);
        }
        replay_file_close(file);
        replay_queue_drain(queue);
        assert_false(replay_queue_take_failure(queue, &error));
        replay_queue_destroy(queue);
        assert_true(disk_entry(scratch_path(state, threads ? "show-3" : "show-2").text).size >
                    (int64_t)(CHUNKS * sizeof noise));
    }
    assert_true(scratch_says(scratch_path(state, "show-1").text, "another server's"));
}

#define ON_MOCK_DISK(test) cmocka_unit_test_setup_teardown(test, set_up, scratch_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_MOCK_DISK(rooms_open_play_and_close_while_the_disk_hangs_and_nothing_is_lost),
        ON_MOCK_DISK(a_full_disk_costs_that_replay_alone_and_is_logged_while_the_room_plays),
        ON_MOCK_DISK(without_threads_a_large_stage_is_written_over_many_ticks),
        ON_MOCK_DISK(a_backlog_is_bounded_and_a_disk_that_never_answers_is_given_up),
        ON_MOCK_DISK(a_queue_that_waits_when_full_loses_nothing_and_replaces_no_other_file),
    };
    is_tick_thread = true;
    content = shipped_content();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    content_destroy(content);
    return failures;
}
