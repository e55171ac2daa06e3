// What the rest of the game counts on from the system beneath it, on Linux and on Windows.
#include "support/testing.h"

#include "base/async_log.h"
#include "base/clock.h"
#include "base/disk.h"
#include "base/files.h"
#include "base/ini_file.h"
#include "base/ip.h"
#include "base/numbers.h"
#include "base/random.h"
#include "base/sockets.h"
#include "base/tcp.h"
#include "base/text.h"
#include "base/threads.h"
#include "support/scratch.h"

#include <errno.h>
#include <stdlib.h>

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

static void a_name_in_any_script_is_written_listed_and_removed(void **state)
{
    Path folder = scratch_path(state, "Зоя é/劇 🎭");
    Path path = path_format("%s/forêt.tmj", folder.text);
    assert_true(folder_make(folder.text, &(Error){""}));
    scratch_write(path.text, "old");
    scratch_write(path.text, "a\r\n\x1A b\n");
    assert_true(scratch_says(path.text, "a\r\n\x1A b\n"));
    assert_null(fopen(path.text, "wbx"));
    assert_int_equal(errno, EEXIST);
    Path listed = {""};
    assert_true(folder_walk(path_folder(folder.text).text, append_name, &listed, &(Error){""}));
    assert_true(folder_walk(folder.text, append_name, &listed, &(Error){""}));
    assert_string_equal(listed.text, "劇 🎭 forêt.tmj ");
    assert_int_equal(remove(path.text), 0);
    assert_int_equal(remove(folder.text), 0);
    assert_false(file_exists(folder.text));
}

static void text_saved_as_utf16_reads_the_same_in_either_byte_order(void **state)
{
    const char *const files[] = {"\xFF\xFE\xE9\x00\r\x00\n\x00", "\xFE\xFF\x00\xE9\x00\r\x00\n"};
    Path path = scratch_path(state, "typed.ini");
    Blob text;
    Error error;
    for (int at = 0; at < COUNT_OF(files); at++) {
        assert_true(file_write(path.text, files[at], 8, &error));
        assert_true(text_file_read(path.text, 100, &text, &error));
        assert_string_equal(text.bytes, "é\n");
        blob_free(&text);
    }
    assert_true(file_write(path.text, files[0], 7, &error));
    assert_false(text_file_read(path.text, 100, &text, &error));
    assert_says(error.text, "damaged UTF-16");
}

static void a_folder_has_one_lock_by_whatever_name(void **state)
{
    DiskFolder *first = disk_folder_open(scratch_path(state, "").text);
    DiskFolder *second = disk_folder_open(scratch_path(state, ".").text);
    assert_true(disk_folder_try_lock(first));
    assert_false(disk_folder_try_lock(second));
    disk_folder_close(first);
    assert_true(disk_folder_try_lock(second));
    disk_folder_close(second);
}

static void a_log_passes_on_its_last_lines_before_it_closes(void **state)
{
    Path path = scratch_path(state, "log");
    FILE *file = fopen(path.text, "wb");
    AsyncLog *log = async_log_open(file, &(Error){""});
    fputs("first\nlast\n", async_log_stream(log));
    async_log_close(log);
    for (Micros limit = clock_now() + SECONDS(60); !scratch_says(path.text, "first\nlast\n");)
        assert_true(clock_now() < limit);
    fclose(file);
}

static int32_t next_datagram(Socket handle, uint8_t *bytes, size_t capacity, DatagramRoute *route)
{
    int32_t size = -1;
    for (Micros limit = clock_now() + SECONDS(60); size < 0 && clock_now() < limit;) {
        wait_set_sleep(&(WaitSet){.sockets = {handle}, .count = 1}, SECONDS(1));
        size = socket_receive(handle, bytes, capacity, route);
    }
    return size;
}

static void a_datagram_is_answered_by_its_route_and_a_long_one_is_passed_over(void **unused)
{
    (void)unused;
    SocketAddress here = {.ip = ip_loopback()};
    SocketAddress there = here;
    Socket asker = socket_open_udp(&here);
    Socket answerer = socket_open_udp(&there);
    uint8_t bytes[4] = {0};
    DatagramRoute route = {.remote = there};
    assert_int_equal(socket_receive(answerer, bytes, sizeof bytes, &(DatagramRoute){0}), -1);
    socket_send(asker, (const uint8_t *)"too long", 8, route);
    socket_send(asker, (const uint8_t *)"ask", 4, route);
    assert_int_equal(next_datagram(answerer, bytes, sizeof bytes, &route), 0);
    assert_int_equal(next_datagram(answerer, bytes, sizeof bytes, &route), 4);
    assert_int_equal(route.local_ip, ip_loopback());
    socket_send(answerer, (const uint8_t *)"yes", 4, route);
    assert_int_equal(next_datagram(asker, bytes, sizeof bytes, &route), 4);
    assert_string_equal(bytes, "yes");
    assert_int_equal(route.remote.port, there.port);
    socket_close(asker);
    socket_close(answerer);
}

static void a_port_that_is_taken_is_refused_with_that_cause(void **unused)
{
    (void)unused;
    Socket (*const openers[])(SocketAddress *) = {socket_open_udp, tcp_listen_ipv4};
    for (int at = 0; at < COUNT_OF(openers); at++) {
        SocketAddress address = {.ip = ip_loopback()};
        Socket first = openers[at](&address);
        assert_true(address.port > 0);
        assert_true(openers[at](&address) == NO_SOCKET);
        assert_says(strerror(errno), "in use");
        socket_close(first);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_is_read_up_to_its_limit_and_refused_past_it),
        IN_SCRATCH(an_ini_file_is_read_past_its_first_fault_which_is_named),
        cmocka_unit_test(a_printed_ini_value_has_nothing_that_a_terminal_would_obey),
        cmocka_unit_test(a_folder_whose_name_is_too_long_is_not_reported_made),
        IN_SCRATCH(a_folder_is_listed_in_byte_order_without_its_hidden_files),
        cmocka_unit_test(a_path_comes_apart_at_its_last_slash),
        cmocka_unit_test(a_word_is_known_in_either_case_but_only_whole),
        cmocka_unit_test(control_characters_and_malformed_utf8_are_escaped),
        cmocka_unit_test(any_escaped_text_is_printable_and_escapes_to_itself),
        cmocka_unit_test(a_date_is_written_or_left_empty),
        cmocka_unit_test(a_wait_ends_at_its_moment_or_when_another_thread_calls),
        IN_SCRATCH(a_name_in_any_script_is_written_listed_and_removed),
        IN_SCRATCH(text_saved_as_utf16_reads_the_same_in_either_byte_order),
        IN_SCRATCH(a_folder_has_one_lock_by_whatever_name),
        IN_SCRATCH(a_log_passes_on_its_last_lines_before_it_closes),
        cmocka_unit_test(a_datagram_is_answered_by_its_route_and_a_long_one_is_passed_over),
        cmocka_unit_test(a_port_that_is_taken_is_refused_with_that_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
