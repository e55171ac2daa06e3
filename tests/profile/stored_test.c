// What every stored file may rely on.
#include "home/home.h"

#include "base/stored_file.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void read_count(const Fields *file, void *into)
{
    *(int32_t *)into = fields_int(file, "count", 0, INT32_MAX);
}

static int32_t open_count(StoredFile *file, StoredPurpose purpose)
{
    int32_t count = 0;
    return stored_open_json(file, path_player_data("count.json").text, purpose, 1, read_count, &count) ? count
                                                                                                       : 0;
}

static int32_t count_now(Error *notice)
{
    StoredFile file;
    int32_t count = open_count(&file, STORED_TO_READ);
    *notice = file.notice;
    stored_close(&file);
    return count;
}

static bool count_up(Error *error)
{
    StoredFile file;
    int32_t count = open_count(&file, STORED_TO_CHANGE);
    bool written = stored_write_json(&file, json_pack("{s:i,s:i}", "version", 1, "count", count + 1), error);
    stored_close(&file);
    return written;
}

static void count_up_to(int32_t times)
{
    for (Error error; times > 0; times--)
        assert_true(count_up(&error));
}

static void reading_makes_nothing(void **state)
{
    (void)state;
    Error notice;
    assert_int_equal(count_now(&notice), 0);
    assert_string_equal(notice.text, "");
    assert_false(home_has(""));
}

static void each_damaged_file_is_set_aside_and_the_one_before_takes_its_place(void **state)
{
    (void)state;
    const char *damage[] = {"", "{\"version\": 1, \"cou", "[]", "{\"version\": 1, \"count\": -4}",
                            "{\"count\": 9}"};
    for (int at = 0; at < COUNT_OF(damage); at++) {
        count_up_to(2);
        home_put("count.json", damage[at]);
        Error notice;
        assert_int_equal(count_now(&notice), at + 1);
        Path aside = path_format("count.json.unread-%d", at + 1);
        assert_says(notice.text, aside.text);
        assert_true(home_has(aside.text));
        assert_string_equal(home_text(aside.text).text, damage[at]);
        assert_int_equal(count_now(&notice), at + 1);
        assert_string_equal(notice.text, "");
    }
}

static void when_both_are_damaged_both_are_kept(void **state)
{
    (void)state;
    home_put("count.json", "torn");
    home_put("count.json.before", "also torn");
    count_up_to(3);
    assert_string_equal(home_text("count.json.unread-1").text, "torn");
    assert_string_equal(home_text("count.json.unread-2").text, "also torn");
}

static void a_pipe_in_its_place_is_set_aside_unopened(void **state)
{
    (void)state;
    home_put("other", "");
    assert_int_equal(mkfifo(path_player_data("count.json").text, 0600), 0);
    count_up_to(1);
    assert_true(home_has("count.json.unread-1"));
}

static void a_newer_versions_file_is_left_alone(void **state)
{
    (void)state;
    const char *newer = "{\"version\": 2, \"count\": \"many\"}";
    home_put("count.json", newer);
    Error error;
    assert_false(count_up(&error));
    assert_says(error.text, "newer version");
    StoredFile file;
    open_count(&file, STORED_TO_CHANGE);
    assert_false(stored_remove(&file, &error));
    stored_close(&file);
    assert_string_equal(home_text("count.json").text, newer);
    assert_false(home_has("count.json.unread-1"));
}

static void a_link_stays_a_link(void **state)
{
    (void)state;
    home_put("elsewhere.json", "{\"version\": 1, \"count\": 4}");
    assert_int_equal(symlink("elsewhere.json", path_player_data("count.json").text), 0);
    count_up_to(1);
    assert_says(home_text("elsewhere.json").text, "5");
}

static void a_full_disk_leaves_the_file_and_the_one_before(void **state)
{
    (void)state;
    count_up_to(2);
    Error error;
    home_limit_files(10);
    bool written = count_up(&error);
    home_limit_files(-1);
    assert_false(written);
    assert_says(error.text, "count.json: File too large");
    assert_int_equal(count_now(&error), 2);
    assert_says(home_text("count.json.before").text, "\"count\": 1");
    assert_false(home_has("count.json.part"));
}

// Each success is a byte down the pipe.
static pid_t start_counter(int32_t times, int pipe_end)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0)
        return child;
    for (Error error; times > 0; times--)
        if (!count_up(&error) || write(pipe_end, "+", 1) != 1)
            _exit(1);
    _exit(0);
}

static void copies_that_write_at_once_lose_nothing(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t children[] = {start_counter(15, ends[1]), start_counter(15, ends[1]), start_counter(15, ends[1])};
    for (int at = 0, status; at < COUNT_OF(children); at++)
        assert_true(waitpid(children[at], &status, 0) > 0 && status == 0);
    assert_int_equal(count_now(&(Error){""}), 45);
    close(ends[0]);
    close(ends[1]);
}

static void a_kill_at_any_moment_loses_only_the_write_in_hand(void **state)
{
    (void)state;
    Random random = {9};
    for (int32_t round = 0, before = 0; round < 30; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = start_counter(10000, ends[1]);
        close(ends[1]);
        char byte;
        int32_t finished = (int32_t)read(ends[0], &byte, 1);
        clock_sleep_until(clock_now() + random_below(&random, 3000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &byte, 1) == 1)
            finished++;
        close(ends[0]);
        Error notice;
        int32_t count = count_now(&notice);
        assert_between(count - before, finished, finished + 1);
        assert_string_equal(notice.text, "");
        before = count;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(reading_makes_nothing),
        AT_HOME(each_damaged_file_is_set_aside_and_the_one_before_takes_its_place),
        AT_HOME(when_both_are_damaged_both_are_kept),
        AT_HOME(a_pipe_in_its_place_is_set_aside_unopened),
        AT_HOME(a_newer_versions_file_is_left_alone),
        AT_HOME(a_link_stays_a_link),
        AT_HOME(a_full_disk_leaves_the_file_and_the_one_before),
        AT_HOME(copies_that_write_at_once_lose_nothing),
        AT_HOME(a_kill_at_any_moment_loses_only_the_write_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
