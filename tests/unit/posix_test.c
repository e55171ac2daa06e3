// What the system layer does with pipes, modes, symbolic links and signals, which Windows lacks.
#include "support/testing.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/numbers.h"
#include "base/signals.h"
#include "base/stored_file.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_pipe_given_for_a_file_is_refused_and_not_waited_on),
        IN_SCRATCH(a_rewritten_file_keeps_its_mode_and_a_new_one_follows_the_umask),
        IN_SCRATCH(a_symbolic_link_stays_and_its_target_is_replaced_in_one_step),
        IN_SCRATCH(a_redirected_descriptor_is_written_and_not_replaced),
        IN_SCRATCH(only_the_players_own_folders_are_made_private),
        cmocka_unit_test(sighup_stops_a_game_except_under_nohup_and_reloads_a_server),
        cmocka_unit_test(no_signal_that_a_person_sends_ends_a_game_before_it_has_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
