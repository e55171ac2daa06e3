// What the system layer does about Windows' own ways.
#include "support/testing.h"

#include "base/async_log.h"
#include "base/clock.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/numbers.h"
#include "base/signals.h"
#include "base/text.h"
#include "base/threads.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

static void a_path_comes_apart_at_either_slash_and_keeps_its_root(void **unused)
{
    (void)unused;
    const char *const cases[][3] = {{"C:\\a/b\\c.tmj", "C:\\a/b", "c.tmj"},
                                    {"C:\\c", "C:\\", "c"},
                                    {"d:c", "d:", "c"},
                                    {"\\\\server\\share\\c", "\\\\server\\share\\", "c"}};
    for (int at = 0; at < COUNT_OF(cases); at++) {
        assert_string_equal(path_folder(cases[at][0]).text, cases[at][1]);
        assert_string_equal(path_name(cases[at][0]), cases[at][2]);
    }
}

static void a_path_may_be_longer_than_260_characters(void **state)
{
    Path folder = scratch_path(state, path_format("%0150d\\%0150d", 1, 2).text);
    Path path = path_format("%s/save.json", folder.text);
    assert_true(folder_make(folder.text, &(Error){""}));
    scratch_write(path.text, "saved");
    assert_true(scratch_says(path.text, "saved"));
    Path real = disk_real_path(path_format("%s/../%0150d/save.json", folder.text, 2).text);
    assert_true(text_ends_with(real.text, path_format("/%0150d/%0150d/save.json", 1, 2).text));
    assert_true(scratch_says(real.text, "saved"));
}

static void the_name_of_a_device_is_taken(void **state)
{
    assert_int_equal(disk_file_create(scratch_path(state, "nul.tmj").text, false), NO_DISK_FILE);
    assert_int_equal(errno, EEXIST);
}

static void a_file_that_cannot_be_replaced_is_left_whole(void **state)
{
    Path path = scratch_path(state, "save.json");
    scratch_write(path.text, "old");
    FILE *held = fopen(path.text, "rb");
    Error error;
    assert_false(file_write(path.text, "new", 3, &error));
    assert_says(error.text, "save.json: ");
    fclose(held);
    assert_true(scratch_says(path.text, "old"));
    assert_false(file_exists(disk_temporary_path(path.text).text));
}

static void scan(void *file)
{
    Sleep(50);
    fclose(file);
}

static void a_file_is_replaced_though_a_virus_scanner_has_it_open_for_a_moment(void **state)
{
    Path path = scratch_path(state, "save.json");
    Path replacement = scratch_path(state, "save.json.part");
    scratch_write(path.text, "old");
    scratch_write(replacement.text, "new");
    Thread *scanner = thread_start(scan, fopen(path.text, "rb"));
    bool replaced = disk_rename(replacement.text, path.text);
    thread_join(scanner);
    assert_true(replaced);
    assert_true(scratch_says(path.text, "new"));
}

static void a_log_that_nobody_reads_drops_lines_and_holds_nothing_up(void **unused)
{
    (void)unused;
    int ends[2];
    assert_int_equal(_pipe(ends, 4096, O_BINARY), 0);
    AsyncLog *log = async_log_open(_fdopen(ends[1], "wb"), &(Error){""});
    for (int line = 0; line < 1000; line++) {
        fprintf(async_log_stream(log), "%01000d\n", line);
        fflush(async_log_stream(log));
    }
    assert_true(async_log_dropped(log) > 0);
    async_log_close(log);
}

// Windows starts a thread at this function when a console is closed.
static void a_closed_console_requests_a_stop_and_waits_for_it(void **unused)
{
    (void)unused;
    signals_catch();
    FARPROC routine = GetProcAddress(GetModuleHandleA("kernel32"), "CtrlRoutine");
    assert_non_null(routine);
    HANDLE handler =
        CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    for (Micros limit = clock_now() + SECONDS(60); !signals_stop_requested();)
        assert_true(clock_now() < limit);
    assert_int_equal(WaitForSingleObject(handler, 100), WAIT_TIMEOUT);
}

static void capitals_are_known_beyond_ascii(void **unused)
{
    (void)unused;
    assert_int_equal(uppercase_letter(NULL, L'é'), L'É');
    assert_int_equal(uppercase_letter(NULL, L'я'), L'Я');
    assert_int_equal(uppercase_letter(NULL, 0x10061), 0x10061);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_comes_apart_at_either_slash_and_keeps_its_root),
        IN_SCRATCH(a_path_may_be_longer_than_260_characters),
        IN_SCRATCH(the_name_of_a_device_is_taken),
        IN_SCRATCH(a_file_that_cannot_be_replaced_is_left_whole),
        IN_SCRATCH(a_file_is_replaced_though_a_virus_scanner_has_it_open_for_a_moment),
        cmocka_unit_test(a_log_that_nobody_reads_drops_lines_and_holds_nothing_up),
        cmocka_unit_test(capitals_are_known_beyond_ascii),
        cmocka_unit_test(a_closed_console_requests_a_stop_and_waits_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
