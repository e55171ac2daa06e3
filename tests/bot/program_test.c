// matinee-bot, as a script would use it.
#include "base/clock.h"
#include "base/json_document.h"
#include "bot_tests/large_stages.h"
#include "bot_tests/sample_stages.h"
#include "harness/process.h"
#include "net/server_key.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char BOT[] = BIN_DIR "/matinee-bot";
static const char SERVER[] = BIN_DIR "/matinee-server";

static int make_scratch(void **state)
{
    Path *folder = *state = malloc(sizeof *folder);
    *folder = scratch_create();
    // For servers' keys, bots' pins, and proofs that are given no name.
    return setenv("XDG_DATA_HOME", folder->text, 1) || setenv("XDG_CONFIG_HOME", folder->text, 1) ||
           setenv("XDG_STATE_HOME", folder->text, 1) || chdir(folder->text);
}

static int remove_scratch(void **state)
{
    scratch_remove(*state);
    free(*state);
    return 0;
}

static Path scratch_file(void **state, const char *name)
{
    return path_format("%s/%s", ((const Path *)*state)->text, name);
}

// As JSON, or "" if it is missing.
static Path field_of(const char *report_text, const char *key)
{
    json_t *report = json_loads(report_text, 0, NULL);
    char *text = json_dumps(json_object_get(report, key), JSON_ENCODE_ANY);
    Path field = path_format("%s", text ? text : "");
    free(text);
    json_decref(report);
    return field;
}

static void stage_starts_at_each_stage(void **state)
{
    (void)state;
    static const char *const stages[] = {"orchard", "sea", "loft", "pit"};
    for (int i = 0; i < 4; i++) {
        Process bot;
        assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--skill=idle", "--stage", stages[i],
                                                     "--quit-after", "2")),
                         0);
        assert_says(field_of(bot.out, "stage").text, stages[i]);
        assert_string_equal(field_of(bot.out, "outcome").text, "\"quit\"");
        assert_string_equal(field_of(bot.out, "ticks").text, "120");
    }
}

static void a_recorded_run_verifies_to_the_same_hash(void **state)
{
    Path replay = scratch_file(state, "finale.replay");
    Path report = scratch_file(state, "report.json");
    Process bot;
    Process again;
    Process server;
    assert_int_equal(
        process_run(&bot, ARGUMENTS(BOT, "--offline", "--stage=pit", "--seed=5", "--against=average",
                                    "--record", replay.text, "--report", report.text)),
        0);
    assert_int_equal(
        process_run(&again, ARGUMENTS(BOT, "--offline", "--stage=pit", "--seed=5", "--against=average")), 0);
    assert_int_equal(process_run(&server, ARGUMENTS(SERVER, "--verify", replay.text)), 0);

    Path hash = field_of(bot.out, "state_hash");
    assert_string_not_equal(hash.text, "");
    assert_string_equal(field_of(again.out, "state_hash").text, hash.text);
    assert_string_equal(field_of(server.out, "state_hash").text, hash.text);
    json_t *written = document_load(report.text, &(Error){0});
    assert_string_equal(json_string_value(json_object_get(written, "outcome")), "won");
    json_decref(written);
}

static void a_pacifist_does_not_beat_the_boss(void **state)
{
    (void)state;
    Process bot;
    assert_int_equal(
        process_run(&bot, ARGUMENTS(BOT, "--offline", "--stage=pit", "--style=pacifist", "--quit-after=300")),
        0);
    assert_string_equal(field_of(bot.out, "stages_cleared").text, "0");
    assert_int_equal(
        process_run(&bot, ARGUMENTS(BOT, "--offline", "--stage=pit", "--style=careful", "--quit-after=300")),
        0);
    assert_string_equal(field_of(bot.out, "stages_cleared").text, "1");
}

static void an_idle_bot_offline_gives_up_by_itself(void **state)
{
    (void)state;
    Process bot;
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--skill", "idle")), 0);
    assert_string_equal(field_of(bot.out, "stages_cleared").text, "0");
}

static void rooms_fills_both_seats_of_each(void **state)
{
    Path report = scratch_file(state, "server.json");
    Process server;
    Process bot;
    process_start(&server, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port", "0", "--report", report.text));
    ListenAddress address = process_listen_address(&server);
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--join", address.text, "--rooms=3", "--stage=pit",
                                                 "--quit-after=3")),
                     0);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
    json_t *figures = document_load(report.text, &(Error){0});
    assert_int_equal(json_integer_value(json_object_get(figures, "rooms_peak")), 3);
    assert_int_equal(json_integer_value(json_object_get(figures, "players_peak")), 6);
    json_decref(figures);
}

static void write_stage(const char *path, void *scenario)
{
    char *text = scenario_map_text(scenario);
    assert_true(file_write(path, text, strlen(text), &(Error){0}));
    free(text);
    scenario_tear_down(&scenario);
}

static void write_sample_stage(const char *path, const char *name, bool winnable)
{
    write_stage(path, sample_stage_named(&(void *){NULL}, name, winnable));
}

static void each_act_is_proved_with_a_replay_that_verifies(void **state)
{
    (void)state;
    static const char *const acts[] = {"orchard", "sea", "loft", "pit"};
    for (int act = 0; act < COUNT_OF(acts); act++) {
        Path stage = path_format("%s/levels/%s.tmj", SOURCE_DIR, acts[act]);
        Process bot;
        Process server;
        assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", stage.text, "--record=act.replay",
                                                     "--quit-after=300")),
                         0);
        assert_int_equal(process_run(&server, ARGUMENTS(SERVER, "--verify", "act.replay")), 0);
        assert_string_equal(field_of(bot.out, "proved").text, "true");
        assert_says(field_of(server.out, "stage").text, acts[act]);
        assert_string_equal(field_of(server.out, "outcome").text, "\"won\"");
        assert_string_equal(field_of(server.out, "state_hash").text, field_of(bot.out, "state_hash").text);
    }
}

static void a_proof_with_no_name_writes_over_nothing(void **state)
{
    (void)state;
    write_sample_stage("hop.tmj", "high wall", true);
    assert_true(file_write("hop-proof.replay", "mine", 4, &(Error){0}));
    Process bot;
    Process server;
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "hop.tmj")), 0);
    assert_string_equal(field_of(bot.out, "replay").text, "\"./hop-proof-2.replay\"");
    assert_int_equal(process_run(&server, ARGUMENTS(SERVER, "--verify", "hop-proof-2.replay")), 0);
    Blob mine;
    assert_true(file_read("hop-proof.replay", 100, &mine, &(Error){0}));
    assert_string_equal(mine.bytes, "mine");
    blob_free(&mine);
}

static void with_no_proof_it_says_how_far_it_got(void **state)
{
    (void)state;
    write_sample_stage("locked.tmj", "key and door", false);
    Process bot;
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "locked.tmj", "--quit-after=0.3",
                                                 "--record=none.replay", "--report=locked.json")),
                     1);
    assert_says(bot.err, "there may be one");
    assert_string_equal(field_of(bot.out, "search").text, "\"out-of-time\"");
    assert_says(field_of(bot.out, "furthest").text, "\"row\": ");
    assert_false(file_exists("none.replay"));
    json_t *written = document_load("locked.json", &(Error){0});
    assert_true(json_is_false(json_object_get(written, "proved")));
    json_decref(written);
}

static void a_bot_gives_a_password_fetches_a_stage_and_checks_the_server_key(void **state)
{
    (void)state;
    assert_true(folder_make("offered", &(Error){0}));
    write_sample_stage("offered/fence.tmj", "high wall", true);
    assert_true(file_write("password", "after you\n", 10, &(Error){0}));
    Process server;
    Process bot;
    process_start(&server, ARGUMENTS(SERVER, "--bind=127.0.0.1", "--port=0", "--stages=offered",
                                     "--password-file=password"));
    ListenAddress address = process_listen_address(&server);
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--join", address.text)), 1);
    assert_says(bot.err, "password");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--join", address.text, "--password-file=password",
                                                 "--stage=fence")),
                     0);
    assert_string_equal(field_of(bot.out, "stage").text, "\"fence\"");
    assert_string_not_equal(field_of(bot.out, "outcome").text, "\"disconnected\"");
    assert_int_equal(process_finish(&server, SIGTERM), 0);

    KeyPair key;
    assert_true(key_load_or_generate("other.key", &key, &(Error){0}));
    Fingerprint other = key_fingerprint(key.public);
    Path port = path_format("--port=%d", address.port);
    process_start(&server, ARGUMENTS(SERVER, "--bind=127.0.0.1", port.text, "--key-file=other.key"));
    process_listen_address(&server);
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--join", address.text)), 1);
    assert_says(bot.err, "--accept-key");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--join", address.text, "--accept-key", other.text,
                                                 "--quit-after=1")),
                     0);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

// Its graph takes many seconds to build, and its exit is walled in.
static void write_slow_stage(const char *path)
{
    Scenario *scenario = large_stage_named(&(void *){NULL}, "decks on one screen", 1000);
    paint_tiles(scenario, '#', 56, 0, 2, FLOOR_ROW);
    paint_tiles(scenario, '#', 56, 0, 8, 8);
    write_stage(path, scenario);
}

static bool catches_sigterm(pid_t id)
{
    FILE *status = fopen(path_format("/proc/%d/status", id).text, "r");
    assert_non_null(status);
    char line[256];
    unsigned long long caught = 0;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "SigCgt:", 7) == 0)
            caught = strtoull(line + 7, NULL, 16);
    fclose(status);
    return caught >> (SIGTERM - 1) & 1U;
}

// Starts a program, and waits until it handles signals.
static void start_signallable(Process *process, const char *const *arguments)
{
    // A child inherits an ignored SIGHUP, and these tests may be run under nohup.
    signal(SIGHUP, SIG_DFL);
    process_start(process, arguments);
    Micros deadline = clock_now() + SECONDS(60);
    while (!catches_sigterm(process->id)) {
        assert_true(clock_now() < deadline);
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
}

// Signals the bot once it has used more CPU time than starting up takes. Returns its exit status.
static int signal_when_busy(Process *bot, int signal_number)
{
    double busy_ms = process_cpu_ms(bot->id) + 200;
    Micros deadline = clock_now() + SECONDS(60);
    while (process_cpu_ms(bot->id) < busy_ms && clock_now() < deadline)
        clock_sleep_until(clock_now() + MILLISECONDS(10));
    return process_finish(bot, signal_number);
}

static void a_signal_stops_a_long_computation_with_a_report(void **state)
{
    (void)state;
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    write_slow_stage("slow.tmj");
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Process bot;
        start_signallable(&bot, ARGUMENTS(BOT, "--offline", "--stage=slow.tmj"));
        assert_int_equal(signal_when_busy(&bot, signals[i]), 0);
        assert_string_equal(field_of(bot.out, "outcome").text, "\"quit\"");
        assert_string_equal(field_of(bot.out, "ticks").text, "0");
        start_signallable(&bot, ARGUMENTS(BOT, "--prove=slow.tmj"));
        assert_int_equal(signal_when_busy(&bot, signals[i]), 1);
        assert_string_equal(field_of(bot.out, "search").text, "\"interrupted\"");
    }
}

static void a_stage_check_gives_its_report_despite_a_signal(void **state)
{
    (void)state;
    write_slow_stage("slow.tmj");
    Process check;
    start_signallable(&check, ARGUMENTS(SERVER, "--check=slow.tmj"));
    assert_int_equal(process_finish(&check, SIGTERM), 0);
    assert_string_not_equal(field_of(check.out, "hash").text, "");
}

static void an_online_bot_stays_connected_while_it_builds_a_graph(void **state)
{
    (void)state;
    assert_true(folder_make("large", &(Error){0}));
    write_slow_stage("large/crowd.tmj");
    Process server;
    Process bot;
    process_start(&server, ARGUMENTS(SERVER, "--bind=127.0.0.1", "--port=0", "--stages=large"));
    ListenAddress address = process_listen_address(&server);
    start_signallable(&bot, ARGUMENTS(BOT, "--join", address.text, "--stage=large/crowd.tmj"));
    assert_true(process_await_output(&server, "to play"));
    assert_int_equal(signal_when_busy(&bot, SIGTERM), 0);
    assert_string_equal(field_of(bot.out, "outcome").text, "\"quit\"");
    assert_string_equal(field_of(bot.out, "resumes").text, "0");
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void bad_arguments_are_named(void **state)
{
    Path nowhere = scratch_file(state, "missing/report.json");
    Process bot;
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT)), 2);
    assert_says(bot.err, "--join or --offline");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--skill", "wizard")), 2);
    assert_says(bot.err, "wizard");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--style", "dainty")), 2);
    assert_says(bot.err, "dainty");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "pit", "--style", "masher")), 2);
    assert_says(bot.err, "--style");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--as", "understudy")), 2);
    assert_says(bot.err, "--against");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--offline", "--stage", "attic")), 1);
    assert_says(bot.err, "attic");
    assert_int_equal(
        process_run(&bot, ARGUMENTS(BOT, "--offline", "--quit-after=0", "--report", nowhere.text)), 1);
    assert_says(bot.err, nowhere.text);
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "pit", "--offline")), 2);
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "attic.tmj")), 1);
    assert_says(bot.err, "attic.tmj");
    assert_int_equal(process_run(&bot, ARGUMENTS(BOT, "--prove", "pit", "--record", nowhere.text)), 1);
    assert_says(bot.err, nowhere.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stage_starts_at_each_stage),
        cmocka_unit_test(a_recorded_run_verifies_to_the_same_hash),
        cmocka_unit_test(a_pacifist_does_not_beat_the_boss),
        cmocka_unit_test(an_idle_bot_offline_gives_up_by_itself),
        cmocka_unit_test(rooms_fills_both_seats_of_each),
        cmocka_unit_test(each_act_is_proved_with_a_replay_that_verifies),
        cmocka_unit_test(a_proof_with_no_name_writes_over_nothing),
        cmocka_unit_test(with_no_proof_it_says_how_far_it_got),
        cmocka_unit_test(a_bot_gives_a_password_fetches_a_stage_and_checks_the_server_key),
        cmocka_unit_test(a_signal_stops_a_long_computation_with_a_report),
        cmocka_unit_test(a_stage_check_gives_its_report_despite_a_signal),
        cmocka_unit_test(an_online_bot_stays_connected_while_it_builds_a_graph),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, make_scratch, remove_scratch);
}
