// What the rest of the game counts on from the system beneath it.
#include "support/testing.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/ini_file.h"
#include "base/numbers.h"
#include "base/random.h"
#include "base/signals.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "base/threads.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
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

static int mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static StoredState accept_any(const char *path, const Blob *text, void *into, Error *cause)
{
    (void)path, (void)text, (void)into, (void)cause;
    return STORED_VALID;
}

static void write_plain(const char *path, const char *text)
{
    assert_true(file_write(path, text, strlen(text), &(Error){""}));
}

static void write_stored(const char *path, const char *text)
{
    StoredFile file;
    stored_open(&file, path, STORED_TO_CHANGE, accept_any, NULL);
    assert_true(stored_write(&file, text, strlen(text), &(Error){""}));
    stored_close(&file);
}

static void (*const WRITERS[])(const char *, const char *) = {write_plain, write_stored};

static void a_rewritten_file_keeps_its_mode_and_a_new_one_follows_the_umask(void **state)
{
    const int modes[] = {0600, 0664, 0755};
    mode_t umask_before = umask(027);
    for (int writer = 0; writer < COUNT_OF(WRITERS); writer++) {
        Path path = scratch_path(state, path_format("file-%d", writer).text);
        WRITERS[writer](path.text, "new");
        assert_int_equal(mode_of(path.text), 0640);
        for (int at = 0; at < COUNT_OF(modes); at++) {
            assert_int_equal(chmod(path.text, (mode_t)modes[at]), 0);
            WRITERS[writer](path.text, path_format("text %d", at).text);
            assert_int_equal(mode_of(path.text), modes[at]);
        }
    }
    umask(umask_before);
}

static void a_symbolic_link_stays_and_its_target_is_replaced_in_one_step(void **state)
{
    for (int writer = 0; writer < COUNT_OF(WRITERS); writer++) {
        Path link = scratch_path(state, path_format("link-%d", writer).text);
        Path middle = scratch_path(state, path_format("middle-%d", writer).text);
        Path target = scratch_path(state, path_format("target-%d", writer).text);
        assert_int_equal(symlink(path_name(middle.text), link.text), 0);
        assert_int_equal(symlink(target.text, middle.text), 0);
        WRITERS[writer](link.text, "first"); // the target does not exist yet
        assert_int_equal(chmod(target.text, 0600), 0);
        uint64_t first_inode = disk_entry(target.text).inode;
        WRITERS[writer](link.text, "second");
        assert_int_equal(disk_kind_no_follow(link.text), DISK_LINK);
        assert_int_equal(disk_kind_no_follow(middle.text), DISK_LINK);
        assert_true(scratch_says(target.text, "second"));
        assert_int_equal(mode_of(target.text), 0600);
        assert_int_not_equal(disk_entry(target.text).inode, first_inode);
    }
}

static void a_redirected_descriptor_is_written_and_not_replaced(void **state)
{
    FILE *file = fopen(scratch_path(state, "report").text, "w+");
    write_plain(path_format("/dev/fd/%d", fileno(file)).text, "report");
    char text[16] = "";
    assert_non_null(fgets(text, sizeof text, file));
    assert_string_equal(text, "report");
    fclose(file);
}

static void only_the_players_own_folders_are_made_private(void **state)
{
    mode_t umask_before = umask(022);
    setenv("XDG_DATA_HOME", scratch_path(state, "data").text, 1);
    setenv("XDG_CONFIG_HOME", scratch_path(state, "config").text, 1);
    assert_true(folder_make(path_player_data("replays").text, &(Error){""}));
    write_stored(path_player_config("settings.ini").text, "");
    assert_true(folder_make(scratch_path(state, "public").text, &(Error){""}));
    const char *const private[] = {"data", "data/paper-matinee/replays", "config", "config/paper-matinee"};
    for (int at = 0; at < COUNT_OF(private); at++)
        assert_int_equal(mode_of(scratch_path(state, private[at]).text), 0700);
    assert_int_equal(mode_of(scratch_path(state, "public").text), 0755);
    umask(umask_before);
}

static bool list_entry(void *listed, const IniEntry *entry, Error *error)
{
    (void)error;
    Path *list = listed;
    *list =
        path_format("%s%d:%s.%s=<%s> ", list->text, entry->line, entry->section, entry->key, entry->value);
    return true;
}

static void an_ini_file_is_read_past_its_first_fault_which_is_named(void **state)
{
    Path path = scratch_path(state, "typed.ini");
    scratch_write(path.text, "\xEF\xBB\xBFtop: 1\r\n"
                             "  [ My_Section ] remark\r\n"
                             "\tMax Rooms = a#b ; note\r\n"
                             "stray words\r\n"
                             "# note = 1\r\n"
                             "[open\r\n"
                             "name\xC2\xA0= 'it''s ; mine' # note\r\n"
                             "tab = $'a\\x09'");
    Path listed = {""};
    Error error;
    assert_false(ini_file_read(path.text, list_entry, &listed, &error));
    assert_says(error.text, "typed.ini:4: expected");
    assert_string_equal(listed.text,
                        "1:.top=<1> 3:my-section.max-rooms=<a#b> 7:my-section.name=<it's ; mine> "
                        "8:my-section.tab=<a\t> ");
}

static void a_printed_ini_value_has_nothing_that_a_terminal_would_obey(void **unused)
{
    (void)unused;
    Blob printed;
    FILE *stream = memory_stream_open(&printed);
    ini_file_print(stream, "c1", "a\xC2\x9BH");
    ini_file_print(stream, "plain", "forêt");
    assert_true(memory_stream_close(stream, &printed));
    assert_string_equal(printed.bytes, "c1 = $'a\\xC2\\x9BH'\nplain = forêt\n");
    blob_free(&printed);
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
static int requests_after(int signal_number, void (*inherited)(int), bool is_server)
{
    pid_t child = fork();
    if (child == 0) {
        signal(signal_number, inherited);
        signals_catch();
        if (is_server)
            signals_catch_reload();
        raise(signal_number);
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
    assert_int_equal(requests_after(SIGHUP, SIG_DFL, false), STOP_REQUESTED);
    assert_int_equal(requests_after(SIGHUP, SIG_IGN, false), NOTHING_REQUESTED);
    assert_int_equal(requests_after(SIGHUP, SIG_DFL, true), RELOAD_REQUESTED);
    assert_int_equal(requests_after(SIGHUP, SIG_IGN, true), RELOAD_REQUESTED);
}

static void no_signal_that_a_person_sends_ends_a_game_before_it_has_saved(void **unused)
{
    (void)unused;
    assert_int_equal(requests_after(SIGINT, SIG_DFL, false), STOP_REQUESTED);
    assert_int_equal(requests_after(SIGTERM, SIG_DFL, false), STOP_REQUESTED);
    assert_int_equal(requests_after(SIGQUIT, SIG_DFL, false), STOP_REQUESTED);
    assert_int_equal(requests_after(SIGUSR1, SIG_DFL, false), NOTHING_REQUESTED);
    assert_int_equal(requests_after(SIGUSR2, SIG_DFL, false), NOTHING_REQUESTED);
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
        IN_SCRATCH(a_rewritten_file_keeps_its_mode_and_a_new_one_follows_the_umask),
        IN_SCRATCH(a_symbolic_link_stays_and_its_target_is_replaced_in_one_step),
        IN_SCRATCH(a_redirected_descriptor_is_written_and_not_replaced),
        IN_SCRATCH(only_the_players_own_folders_are_made_private),
        IN_SCRATCH(an_ini_file_is_read_past_its_first_fault_which_is_named),
        cmocka_unit_test(a_printed_ini_value_has_nothing_that_a_terminal_would_obey),
        cmocka_unit_test(a_folder_whose_name_is_too_long_is_not_reported_made),
        IN_SCRATCH(a_folder_is_listed_in_byte_order_without_its_hidden_files),
        cmocka_unit_test(a_path_comes_apart_at_its_last_slash),
        cmocka_unit_test(a_word_is_known_in_either_case_but_only_whole),
        cmocka_unit_test(control_characters_and_malformed_utf8_are_escaped),
        cmocka_unit_test(any_escaped_text_is_printable_and_escapes_to_itself),
        cmocka_unit_test(no_signal_that_a_person_sends_ends_a_game_before_it_has_saved),
        cmocka_unit_test(sighup_stops_a_game_except_under_nohup_and_reloads_a_server),
        cmocka_unit_test(a_date_is_written_or_left_empty),
        cmocka_unit_test(a_wait_ends_at_its_moment_or_when_another_thread_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
