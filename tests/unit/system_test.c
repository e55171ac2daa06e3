// What the rest of the game counts on from the system beneath it.
#include "support/testing.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/folder.h"
#include "base/numbers.h"
#include "base/random.h"
#include "base/signals.h"
#include "base/text.h"
#include "base/threads.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_pipe_given_for_a_file_is_refused_and_not_waited_on(void **state)
{
    Path pipe = scratch_path(state, "stage.tmj");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    Blob blob;
    Error error;
    assert_false(file_read(pipe.text, 100, &blob, &error));
    assert_says(error.text, "stage.tmj: not a file");
}

static void a_file_is_read_up_to_its_limit_and_refused_past_it(void **state)
{
    Path path = scratch_path(state, "five");
    scratch_write(path.text, "12345");
    Blob blob;
    Error error;
    assert_true(file_read(path.text, 5, &blob, &error));
    assert_string_equal(blob.bytes, "12345");
    blob_free(&blob);
    assert_false(file_read(path.text, 4, &blob, &error));
    assert_says(error.text, "five: larger than the limit of 4 bytes");
}

static void writing_through_a_link_leaves_it_a_link(void **state)
{
    Path link = scratch_path(state, "link");
    scratch_write(scratch_path(state, "report").text, "old");
    assert_int_equal(symlink("report", link.text), 0);
    scratch_write(link.text, "new");
    assert_int_equal(disk_kind_no_follow(link.text), DISK_LINK);
    assert_true(scratch_says(scratch_path(state, "report").text, "new"));
}

static void a_folder_whose_name_is_too_long_is_not_reported_made(void **unused)
{
    (void)unused;
    char name[sizeof(Path) + 1] = "";
    memset(name, 'a', sizeof name - 1);
    assert_false(folder_make(name, &(Error){""}));
}

static bool append_name(const char *path, const char *name, void *context)
{
    (void)path;
    Path *names = context;
    *names = path_format("%s%s ", names->text, name);
    return true;
}

static void a_folder_is_listed_in_byte_order_without_its_hidden_files(void **state)
{
    const char *const names[] = {"b", ".hidden", "a", "Z"};
    for (int at = 0; at < COUNT_OF(names); at++)
        scratch_write(scratch_path(state, names[at]).text, "");
    Path listed = {""};
    assert_true(folder_walk(scratch_path(state, "").text, append_name, &listed, &(Error){""}));
    assert_string_equal(listed.text, "Z a b ");
}

static void a_path_comes_apart_at_its_last_slash(void **unused)
{
    (void)unused;
    const char *const cases[][3] = {{"a/b/c.tmj", "a/b", "c.tmj"},
                                    {"c.tmj", ".", "c.tmj"},
                                    {"/c", "/", "c"},
                                    {"a/", "a", ""},
                                    {"", ".", ""}};
    for (int at = 0; at < COUNT_OF(cases); at++) {
        assert_string_equal(path_folder(cases[at][0]).text, cases[at][1]);
        assert_string_equal(path_name(cases[at][0]), cases[at][2]);
    }
}

static void a_word_is_known_in_either_case_but_only_whole(void **unused)
{
    (void)unused;
    assert_true(text_equals_any_case("FR_ca", 2, "fr"));
    assert_false(text_equals_any_case("fra", 3, "fr"));
    assert_false(text_equals_any_case("f", 1, "fr"));
    assert_true(text_ends_with("a.replay", ".replay"));
    assert_false(text_ends_with("play", ".replay"));
}

static void control_characters_and_malformed_utf8_are_escaped(void **unused)
{
    (void)unused;
    const char *const cases[][2] = {
        {"forêt Зоя 劇 \\ %s", "forêt Зоя 劇 \\ %s"},
        {"\x1B[2J\r\n\t\x7F", "\\x1B[2J\\x0D\\x0A\\x09\\x7F"},
        {"\xC2\x9BH", "\\xC2\\x9BH"},                            // C1's CSI
        {"\xE2\x80\xA8z", "\\xE2\\x80\\xA8z"},                   // a line separator
        {"\xC0\x8A \xED\xA0\x80", "\\xC0\\x8A \\xED\\xA0\\x80"}, // an overlong newline, and a surrogate
        {"cut \xD0", "cut \\xD0"},
    };
    for (int at = 0; at < COUNT_OF(cases); at++)
        assert_string_equal(text_escape(cases[at][0]).text, cases[at][1]);
}

static void any_escaped_text_is_printable_and_escapes_to_itself(void **unused)
{
    (void)unused;
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        char text[sizeof(EscapedText)] = "";
        for (int32_t at = random_below(&random, sizeof text - 1); at >= 0; at--)
            text[at] = (char)random_between(&random, 1, UINT8_MAX);
        EscapedText escaped = text_escape(text);
        assert_true(text_is_printable(escaped.text));
        assert_string_equal(text_escape(escaped.text).text, escaped.text);
    }
}

enum { NOTHING_REQUESTED, STOP_REQUESTED = 1, RELOAD_REQUESTED = 2, RELOAD_REPEATED = 4 };

// In a child, since handlers and requests last as long as the process.
static int requests_after_sighup(void (*inherited)(int), bool is_server)
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGHUP, inherited);
        signals_catch();
        if (is_server)
            signals_catch_reload();
        raise(SIGHUP);
        int requests = signals_stop_requested() ? STOP_REQUESTED : 0;
        requests |= signals_take_reload_request() ? RELOAD_REQUESTED : 0;
        requests |= signals_take_reload_request() ? RELOAD_REPEATED : 0;
        _exit(requests);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void sighup_stops_a_game_except_under_nohup_and_reloads_a_server(void **unused)
{
    (void)unused;
    assert_int_equal(requests_after_sighup(SIG_DFL, false), STOP_REQUESTED);
    assert_int_equal(requests_after_sighup(SIG_IGN, false), NOTHING_REQUESTED);
    assert_int_equal(requests_after_sighup(SIG_DFL, true), RELOAD_REQUESTED);
    assert_int_equal(requests_after_sighup(SIG_IGN, true), RELOAD_REQUESTED);
}

static void a_date_is_written_or_left_empty(void **unused)
{
    (void)unused;
    assert_string_equal(clock_date(86400 * 366, ZONE_UTC, "%Y-%m-%d").text, "1971-01-02");
    assert_string_equal(clock_date(INT64_MAX, ZONE_UTC, "%Y").text, "");
}

typedef struct {
    Monitor *lock;
    bool rung;
} Bell;

static void ring(void *argument)
{
    Bell *bell = argument;
    monitor_enter(bell->lock);
    bell->rung = true;
    monitor_wake_all(bell->lock);
    monitor_leave(bell->lock);
}

static void a_wait_ends_at_its_moment_or_when_another_thread_calls(void **unused)
{
    (void)unused;
    Bell bell = {monitor_create(), false};
    monitor_enter(bell.lock);
    Micros moment = clock_now() + MILLISECONDS(5);
    while (monitor_wait_until(bell.lock, moment))
        continue;
    assert_true(clock_now() >= moment);
    Thread *thread = thread_start(ring, &bell);
    while (!bell.rung)
        monitor_wait(bell.lock);
    monitor_leave(bell.lock);
    thread_join(thread);
    monitor_destroy(bell.lock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_pipe_given_for_a_file_is_refused_and_not_waited_on),
        IN_SCRATCH(a_file_is_read_up_to_its_limit_and_refused_past_it),
        IN_SCRATCH(writing_through_a_link_leaves_it_a_link),
        cmocka_unit_test(a_folder_whose_name_is_too_long_is_not_reported_made),
        IN_SCRATCH(a_folder_is_listed_in_byte_order_without_its_hidden_files),
        cmocka_unit_test(a_path_comes_apart_at_its_last_slash),
        cmocka_unit_test(a_word_is_known_in_either_case_but_only_whole),
        cmocka_unit_test(control_characters_and_malformed_utf8_are_escaped),
        cmocka_unit_test(any_escaped_text_is_printable_and_escapes_to_itself),
        cmocka_unit_test(sighup_stops_a_game_except_under_nohup_and_reloads_a_server),
        cmocka_unit_test(a_date_is_written_or_left_empty),
        cmocka_unit_test(a_wait_ends_at_its_moment_or_when_another_thread_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
