// matinee-server as its operator runs it. tests/long/metrics-page adds promtool and slow and malformed HTTP
// clients.
#include "base/async_log.h"
#include "base/files.h"
#include "client/net/net_client.h"
#include "dedicated/metrics_server.h"
#include "harness/process.h"
#include "lan/scanner.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "udp/udp_dialer.h"

#include <arpa/inet.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char SERVER[] = BIN_DIR "/matinee-server";
static const char BOT[] = BIN_DIR "/matinee-bot";
#define SERVING(...) ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", __VA_ARGS__)
#define PLAYING(address, ...) ARGUMENTS(BOT, "--join", (address).text, "--skill", "idle", __VA_ARGS__)

typedef struct {
    char text[16 << 10];
} Response;

static int make_home(void **state)
{
    return scratch_set_up(state) || setenv("XDG_DATA_HOME", scratch_path(state, "").text, 1);
}

static Path write_text(void **state, const char *name, const char *text)
{
    Path path = scratch_path(state, name);
    scratch_write(path.text, text);
    return path;
}

static Response fetch(int port, const char *request)
{
    int client = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(client, (struct sockaddr *)&address, sizeof address), 0);
    dprintf(client, "%s HTTP/1.0\r\n\r\n", request);
    Response page = {""};
    assert_true(recv(client, page.text, sizeof page.text - 1, MSG_WAITALL) > 0);
    close(client);
    return page;
}

static int metrics_port(Process *server)
{
    assert_true(process_await_output(server, "/metrics\n"));
    return (int)strtol(strstr(server->err, "http://127.0.0.1:") + strlen("http://127.0.0.1:"), NULL, 10);
}

static void an_error_in_the_config_is_named_with_its_line(void **state)
{
    const char *const cases[][2] = {
        {"port = 0\r\n\r\nMax_Romos = 3\r\n", "server.ini:3: unknown key \"Max_Romos\""},
        {"# ours\nport = 70000\n", "server.ini:2: port: \"70000\" is not a whole number from 0 to 65535"},
        {"max-rooms = 3 rooms\n", "server.ini:1: max-rooms: \"3 rooms\" is not"},
        {"password-file = ; to do\n", "server.ini:1: password-file: needs a value"},
        {"metrics = 9749\n", "server.ini:1: metrics: \"9749\" is not ADDRESS:PORT"},
        {"bind = 127.0.0.1:7490\n", "server.ini:1: bind: "},
        {"name = caf\xE9\n", "server.ini:1: name: must be UTF-8"},
        {"config = other.ini\n", "server.ini:1: \"config\" can only be given as a flag"},
        {"[client]\nport = 1\n", "server.ini:2: \"port\" is in the unknown section [client]"},
    };
    Process server;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path file = write_text(state, "server.ini", cases[i][0]);
        assert_int_equal(process_run(&server, SERVING("--config", file.text, "--print-config")), 1);
        assert_says(server.err, cases[i][1]);
    }
    assert_int_equal(process_run(&server, SERVING("--config", SOURCE_DIR, "--print-config")), 1);
    assert_says(server.err, "Is a directory");
    assert_int_equal(process_run(&server, SERVING("--metrics", "127.0.0.1")), 2);
}

static void the_example_config_loads_and_no_password_is_printed(void **state)
{
    static const char EXAMPLE[] = SOURCE_DIR "/deploy/server.ini";
    Path password = write_text(state, "password", "greasepaint\n");
    Process server;
    assert_int_equal(process_run(&server, SERVING("--config", EXAMPLE, "--password-file", password.text,
                                                  "--print-config")),
                     0);
    assert_says(server.out, "\nmax-rooms = 100\n");
    assert_says(server.out, password.text);
    assert_null(strstr(server.out, "greasepaint"));
}

static void the_key_outlasts_a_restart_and_a_damaged_one_stops_the_start(void **state)
{
    Path key = scratch_path(state, "key");
    Process first;
    Process second;
    assert_int_equal(process_run(&first, SERVING("--key-file", key.text, "--quit-after=0")), 0);
    assert_int_equal(process_run(&second, SERVING("--key-file", key.text, "--quit-after=0")), 0);
    assert_says(first.err, ", key ");
    assert_memory_equal(strstr(first.err, ", key "), strstr(second.err, ", key "), sizeof(Fingerprint));
    write_text(state, "key", "{");
    assert_int_equal(process_run(&first, SERVING("--key-file", key.text, "--quit-after=0")), 1);
    assert_says(first.err, key.text);
}

static void every_bad_stage_is_named_and_only_a_bad_tmj_stops_the_start(void **state)
{
    Path folder = scratch_path(state, "stages");
    assert_true(folder_make(folder.text, &(Error){""}));
    Blob stage;
    assert_true(file_read(SOURCE_DIR "/levels/pit.tmj", 1 << 24, &stage, &(Error){""}));
    write_text(state, "stages/cellar.json", stage.bytes);
    write_text(state, "stages/broken.tmx", "<map");
    blob_free(&stage);
    Process server;
    Process bot;
    process_start(&server, SERVING("--stages", folder.text));
    ListenAddress address = process_listen_address(&server);
    Path cellar = scratch_path(state, "stages/cellar.json");
    process_start(&bot, PLAYING(address, "--stage", cellar.text));
    assert_true(process_await_output(&server, "joined room"));
    process_finish(&bot, SIGTERM);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
    assert_says(server.err, "broken.tmx");

    write_text(state, "stages/a.tmj", "{}");
    write_text(state, "stages/b.tmj", "");
    assert_int_equal(process_run(&server, SERVING("--stages", folder.text, "--quit-after=0")), 1);
    assert_says(server.err, "a.tmj");
    assert_says(server.err, "b.tmj");
}

static void a_draining_server_opens_no_room_and_exits_when_its_show_ends(void **state)
{
    Path password = write_text(state, "password", "\xEF\xBB\xBFgreasepaint\r\n");
    Path plain = write_text(state, "plain", "greasepaint");
    Process server;
    process_start(&server, SERVING("--metrics", "127.0.0.1:0", "--password-file", password.text));
    ListenAddress address = process_listen_address(&server);
    int port = metrics_port(&server);
    Process hero;
    Process latecomer;
    assert_int_equal(process_run(&latecomer, PLAYING(address, "--quit-after=30")), 1);
    assert_says(latecomer.err, "password");
    process_start(&hero, PLAYING(address, "--password-file", plain.text));
    assert_true(process_await_output(&server, "joined room"));

    kill(server.id, SIGUSR1);
    assert_true(process_await_output(&server, "draining"));
    assert_int_equal(process_run(&latecomer, PLAYING(address, "--password-file", plain.text, "--room=late",
                                                     "--quit-after=30")),
                     1);
    Response page = fetch(port, "GET /metrics");
    assert_says(page.text, "\nmatinee_refusals_total{cause=\"");
    assert_says(page.text, "\nmatinee_rooms 1\n");
    assert_says(page.text, "\nmatinee_draining 1\n");
    assert_says(page.text, "\nmatinee_reduced_rate_clients ");
    assert_int_equal(process_finish(&hero, SIGTERM), 0);
    assert_true(process_await_output(&server, "stopping: drained"));
    assert_int_equal(process_finish(&server, 0), 0);
    assert_null(strstr(server.err, "greasepaint"));
}

static void a_hangup_leaves_the_server_playing_with_or_without_threads(void **state)
{
    for (int threads = 0; threads < 2; threads++) {
        Path folder = scratch_path(state, threads ? "threaded" : "unthreaded");
        Path report = path_format("%s.json", folder.text);
        Process server;
        Process hero;
        setenv("PAPER_MATINEE_THREADS", threads ? "1" : "0", 1);
        process_start(&server, SERVING("--record", folder.text, "--report", report.text));
        unsetenv("PAPER_MATINEE_THREADS");
        ListenAddress address = process_listen_address(&server);
        process_start(&hero, PLAYING(address, "--stage=pit"));
        assert_true(process_await_output(&server, "joined room"));
        kill(server.id, SIGHUP);
        assert_true(process_await_output(&server, "SIGHUP: playing on"));
        assert_int_equal(process_finish(&hero, SIGTERM), 0);
        assert_true(process_await_output(&server, "left: said goodbye"));
        assert_int_equal(process_finish(&server, SIGTERM), 0);
        assert_true(scratch_says(report.text, "\"rooms_peak\": 1"));
        glob_t replays;
        assert_int_equal(glob(path_format("%s/*.replay", folder.text).text, 0, NULL, &replays), 0);
        assert_int_equal(process_run(&server, ARGUMENTS(SERVER, "--verify", replays.gl_pathv[0])), 0);
        globfree(&replays);
    }
}

static void a_lost_replay_is_logged_as_text_and_does_not_fail_a_stop_or_a_drain(void **state)
{
    Path folder = scratch_path(state, "gone\x1B[2J\n");
    const int signals[] = {SIGTERM, SIGUSR1};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Process server;
        Process hero;
        process_start(&server, SERVING("--record", folder.text, "--metrics=127.0.0.1:0"));
        ListenAddress address = process_listen_address(&server);
        assert_int_equal(rmdir(folder.text), 0);
        process_start(&hero, PLAYING(address, "--room=attic\"} 1"));
        assert_true(process_await_output(&server, "cannot record to"));
        assert_true(process_await_output(&server, "No such file"));
        assert_says(server.err, "gone\\x1B[2J\\x0A/");
        assert_null(strstr(fetch(metrics_port(&server), "GET /metrics").text, "attic"));
        assert_int_equal(process_finish(&hero, SIGTERM), 0);
        assert_int_equal(process_finish(&server, signals[i]), 0);
    }
}

static void lan_replies_name_listed_rooms_only(void **unused)
{
    (void)unused;
    Process server;
    process_start(&server, SERVING("--name", "Grenier"));
    ListenAddress address = process_listen_address(&server);
    Error error = {""};
    Content *content = content_load(&error);
    NetClient *hidden =
        net_client_join(content, address.text, UDP_DIALER, &(JoinOptions){.unlisted = true}, &error);
    NetClient *open =
        net_client_join(content, address.text, UDP_DIALER, &(JoinOptions){.room = "attic"}, &error);
    LanScanner *scanner = lan_scanner_create(address.text, &error);
    for (Micros end = clock_now() + SECONDS(60); lan_scanner_count(scanner) == 0 && clock_now() < end;) {
        net_client_update(hidden, clock_now());
        net_client_update(open, clock_now());
        if (net_client_state(hidden) == NET_CLIENT_PLAYING && net_client_state(open) == NET_CLIENT_PLAYING)
            lan_scanner_poll(scanner, clock_now());
        clock_sleep_until(clock_now() + MILLISECONDS(5));
    }
    assert_int_equal(lan_scanner_count(scanner), 1);
    const LanServerInfo *info = &lan_scanner_game(scanner, 0)->info;
    assert_string_equal(info->name, "Grenier");
    assert_true(info->room_total == 1 && info->room_count == 1 && info->free_seats == 1);
    assert_string_equal(info->rooms[0].name, "attic");
    lan_scanner_destroy(scanner);
    net_client_leave(hidden, &error);
    net_client_leave(open, &error);
    content_destroy(content);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void health_fails_while_the_loop_is_stalled(void **unused)
{
    (void)unused;
    Address address = {"127.0.0.1", 0};
    MetricsServer *metrics = metrics_server_open(
        &address, &(MetricsSample){.taken_at = clock_now() - 2 * METRICS_STALL}, &(Error){""});
    assert_says(fetch(address.port, "GET /healthz").text, " 503 ");
    metrics_server_publish(metrics, &(MetricsSample){.taken_at = clock_now() + SECONDS(600)});
    assert_says(fetch(address.port, "GET /healthz").text, " 200 ");
    assert_says(fetch(address.port, "GET /").text, " 404 ");
    assert_says(fetch(address.port, "DELETE /metrics").text, " 405 ");
    Error error;
    assert_null(metrics_server_open(&address, &(MetricsSample){0}, &error));
    assert_says(error.text, "Address already in use");
    metrics_server_close(metrics);
}

static void a_log_that_nobody_reads_drops_whole_lines_and_counts_them(void **unused)
{
    (void)unused;
    enum { LINES = 20000 };
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    FILE *writer = fdopen(ends[1], "w");
    AsyncLog *log = async_log_open(writer, &(Error){""});
    for (int i = 0; i < LINES; i++) {
        fprintf(async_log_stream(log), "%98d\n", i);
        fflush(async_log_stream(log));
    }
    int64_t kept = LINES - async_log_dropped(log);
    assert_between(kept, 1, LINES - 1);
    FILE *reader = fdopen(ends[0], "r");
    for (char line[200]; kept > 0; kept--)
        assert_int_equal(strlen(fgets(line, sizeof line, reader)), 99);
    async_log_close(log);
    fclose(writer);
    assert_int_equal(fgetc(reader), EOF);
    fclose(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_in_the_config_is_named_with_its_line),
        cmocka_unit_test(the_example_config_loads_and_no_password_is_printed),
        cmocka_unit_test(the_key_outlasts_a_restart_and_a_damaged_one_stops_the_start),
        cmocka_unit_test(every_bad_stage_is_named_and_only_a_bad_tmj_stops_the_start),
        cmocka_unit_test(a_draining_server_opens_no_room_and_exits_when_its_show_ends),
        cmocka_unit_test(a_hangup_leaves_the_server_playing_with_or_without_threads),
        cmocka_unit_test(a_lost_replay_is_logged_as_text_and_does_not_fail_a_stop_or_a_drain),
        cmocka_unit_test(lan_replies_name_listed_rooms_only),
        cmocka_unit_test(health_fails_while_the_loop_is_stalled),
        cmocka_unit_test(a_log_that_nobody_reads_drops_whole_lines_and_counts_them),
    };
    return cmocka_run_group_tests(tests, make_home, scratch_tear_down);
}
