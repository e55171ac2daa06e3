// The real server as a process, and the server inside the program, over real sockets on 127.0.0.1.
#include "checks.h"

#include "base/json_document.h"
#include "harness/load_generator.h"
#include "harness/udp_relay.h"
#include "local/local_server.h"
#include "support/scratch.h"
#include "udp/udp_dialer.h"
#include "udp/udp_listener.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static const char SERVER[] = BIN_DIR "/matinee-server";
static const char BOT[] = BIN_DIR "/matinee-bot";
#define SERVING(...) ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port=0", __VA_ARGS__)

// Until each has seen so many more ticks confirmed, or has failed.
static void play_for(NetClient *const *clients, int count, int32_t ticks, Intent intent)
{
    int32_t goals[SEAT_COUNT] = {0};
    for (int waiting = count; waiting > 0; clock_sleep_until(clock_now() + MILLISECONDS(4))) {
        waiting = 0;
        for (int i = 0; i < count; i++) {
            net_client_update(clients[i], clock_now());
            while (net_client_tick_due(clients[i]))
                net_client_tick(clients[i], intent, intent);
            const Tableau *confirmed = net_client_confirmed(clients[i]);
            if (confirmed && goals[i] == 0)
                goals[i] = confirmed->tick + ticks;
            waiting += net_client_state(clients[i]) != NET_CLIENT_FAILED &&
                       (!confirmed || confirmed->tick < goals[i]);
        }
    }
}

static NetClient *join(const Content *content, const char *address, SeatChoice seat)
{
    JoinOptions request = join_options_for(content, seat, "orchard");
    request.room = "../a room";
    NetClient *client = net_client_join(content, address, UDP_DIALER, &request, &(Error){""});
    play_for(&client, 1, 1, (Intent){0});
    return client;
}

static void leave(NetClient *client)
{
    assert_true(net_client_leave(client, &(Error){""}));
}

static json_t *verified(const char *path)
{
    Process verifier;
    assert_int_equal(process_run(&verifier, ARGUMENTS(SERVER, "--verify", path)), 0);
    return json_loads(verifier.out, 0, NULL);
}

static void send_junk_to(int port)
{
    int sender = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in server = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    Random random = {1};
    for (int round = 0; round < 50; round++) {
        uint32_t junk[1500];
        for (int i = 0; i < COUNT_OF(junk); i++)
            junk[i] = random_next(&random);
        size_t size = (size_t)random_below(&random, round % 10 ? 80 : (int32_t)sizeof junk);
        assert_int_equal(sendto(sender, junk, size, 0, (struct sockaddr *)&server, sizeof server), size);
    }
    close(sender);
}

static void two_friends_play_until_the_server_is_told_to_stop(void **state)
{
    Path folder = scratch_create();
    Path report_path = path_format("%s/report.json", folder.text);
    Process server;
    process_start(&server, SERVING("--report", report_path.text, "--record",
                                   path_format("%s/replays", folder.text).text));
    ListenAddress listening = process_listen_address(&server);
    NetClient *clients[] = {join(*state, listening.text, SEAT_CHOICE_FIRST_FREE),
                            join(*state, listening.text, SEAT_CHOICE_FIRST_FREE)};
    NetClient *third = join(*state, listening.text, SEAT_CHOICE_HERO);
    assert_says(net_client_error_message(third), "seat is taken");
    leave(third);
    Fixed start = net_client_confirmed(clients[1])->tansy.body.at.x;
    send_junk_to(listening.port);
    play_for(clients, 2, 60, (Intent){.held = BUTTON_RIGHT});
    assert_true(net_client_confirmed(clients[1])->tansy.body.at.x > start);
    assert_true(net_client_confirmed(clients[0])->glove.present);

    kill(server.id, SIGTERM);
    play_for(clients, 2, 100000, (Intent){0});
    assert_int_equal(process_finish(&server, 0), 0);
    for (int i = 0; i < COUNT_OF(clients); i++) {
        assert_says(net_client_error_message(clients[i]), "the server has shut down");
        leave(clients[i]);
    }
    json_t *report = document_load(report_path.text, &(Error){""});
    assert_true(report_integer(report, "ticks") >= 60 &&
                report_integer(report, "late_ticks") <= report_integer(report, "ticks"));
    assert_true(json_real_value(json_object_get(report, "tick_ms_p99")) > 0);
    assert_int_equal(report_integer(report, "rooms_peak"), 1);
    assert_int_equal(report_integer(report, "players_peak"), 2);
    json_decref(report);

    glob_t replays;
    assert_int_equal(glob(path_format("%s/replays/*-___a_room.replay", folder.text).text, 0, NULL, &replays),
                     0);
    report = verified(replays.gl_pathv[0]);
    assert_true(report_integer(report, "ticks") >= 60);
    json_decref(report);
    globfree(&replays);
    scratch_remove(&folder);
}

static void two_bots_play_on_a_bad_network_and_each_keeps_a_replay_that_verifies(void **unused)
{
    (void)unused;
    Path folder = scratch_create();
    Process server;
    process_start(&server, SERVING("--max-rooms=1"));
    Relay *relays[SEAT_COUNT];
    Process bots[SEAT_COUNT];
    Path paths[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        relays[seat] = relay_open(process_listen_address(&server).port, BAD_NETWORK, (uint32_t)seat);
        paths[seat] = path_format("%s/%d.replay", folder.text, seat);
        process_start(&bots[seat],
                      ARGUMENTS(BOT, "--join", relay_address(relays[seat]), "--as", ROLE_NAMES[seat],
                                "--skill=idle", "--stage=pit", "--record", paths[seat].text));
        assert_true(process_await_output(&server, seat == 0 ? "client 0 joined" : "client 1 joined"));
    }
    Process third;
    assert_int_equal(
        process_run(&third, ARGUMENTS(BOT, "--join", process_listen_address(&server).text, "--room=attic")),
        1);
    assert_says(third.err, "the server is full");
    clock_sleep_until(clock_now() + SECONDS(3));

    assert_int_equal(process_finish(&bots[0], SIGINT), 0);
    assert_int_equal(process_finish(&server, SIGINT), 0);
    assert_int_equal(process_finish(&bots[1], 0), 1);
    assert_says(bots[1].err, "Disconnected from 127.0.0.1:");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_between((long long)relay_close(relays[seat]), 100, DATAGRAM_SIZE);
        json_t *report = verified(paths[seat].text);
        assert_true(report_integer(report, "ticks") > 0);
        json_decref(report);
    }
    scratch_remove(&folder);
}

static void a_player_whose_router_rebinds_comes_back_by_herself(void **state)
{
    Process server;
    process_start(&server, SERVING("--max-rooms=1"));
    Relay *relay = relay_open(process_listen_address(&server).port, PERFECT_NETWORK, 1);
    NetClient *client = join(*state, relay_address(relay), SEAT_CHOICE_HERO);
    relay_rebind(relay);
    play_for(&client, 1, 2 * TICKS_PER_SECOND, (Intent){0});
    assert_int_equal(net_client_state(client), NET_CLIENT_PLAYING);
    assert_true(process_await_output(&server, "came back to"));
    assert_null(strstr(server.err, "from a save"));
    leave(client);
    assert_true(process_await_output(&server, "\"../a room\" closed"));
    relay_close(relay);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void a_crowd_that_comes_all_at_once_is_let_in(void **state)
{
    Process server;
    process_start(&server, SERVING("--max-rooms=60"));
    const Content *content = *state;
    Load *load = load_create(
        &(LoadPlan){process_listen_address(&server).port, 60, content, content->playlist.acts, 1});
    for (int waits = 0; waits < 300 && load_totals(load).playing < 120; waits++)
        load_run(load, MILLISECONDS(100));
    assert_int_equal(load_totals(load).playing, 120);
    load_destroy(load);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void solo_and_couch_move_one_tick_for_each_input_and_record_it(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/solo.replay", folder.text);
    for (int couch = 0; couch < 2; couch++) {
        Error error = {""};
        LocalServer *local = local_server_open(*state, &(LocalServerOptions){0}, &error);
        JoinOptions request =
            join_options_for(*state, couch ? SEAT_CHOICE_BOTH : SEAT_CHOICE_HERO, "orchard");
        request.record_path = path.text;
        NetClient *client = local_server_join(local, &request, &error);
        play_for(&client, 1, 20, (Intent){.held = BUTTON_RIGHT});
        net_client_update(client, clock_now() + SECONDS(600)); // a stall loses nothing
        int32_t before = net_client_confirmed(client)->tick;
        while (net_client_tick_due(client))
            net_client_tick(client, (Intent){0}, (Intent){0});
        assert_in_range(net_client_confirmed(client)->tick - before, 1, 2);
        assert_int_equal(net_client_frame(client)->tableau.tick, net_client_confirmed(client)->tick);
        const Tableau *now = net_client_confirmed(client);
        assert_int_equal(now->match.seats[1].present && now->glove.at.x > VIEW_WIDTH * 3 / 4, couch);
        json_t *played = net_client_report(client);
        leave(client);
        local_server_close(local);

        json_t *again = verified(path.text);
        assert_int_equal(report_integer(again, "ticks"), report_integer(played, "ticks"));
        assert_int_equal(report_integer(again, "x"), report_integer(played, "x"));
        assert_int_equal(report_integer(played, "corrections"), 0);
        json_decref(again);
        json_decref(played);
    }
    scratch_remove(&folder);
}

static void a_friend_joins_a_host_and_is_told_when_it_leaves(void **state)
{
    Error error = {""};
    LocalServer *local =
        local_server_open(*state, &(LocalServerOptions){.hosting = true, .bind = "127.0.0.1"}, &error);
    JoinOptions request = join_options_for(*state, SEAT_CHOICE_HERO, "sea");
    request.room = "../a room";
    request.setup.dev = true;
    NetClient *clients[2] = {local_server_join(local, &request, &error)};
    play_for(clients, 1, 1, (Intent){0});
    JoinOptions guest = {.seat = SEAT_CHOICE_FIRST_FREE, .room = "../a room"};
    clients[1] = net_client_join(*state, local_server_address(local), UDP_DIALER, &guest, &error);
    play_for(clients, 2, 20, (Intent){0});
    assert_int_equal(net_client_frame(clients[1])->role, ROLE_UNDERSTUDY);
    assert_string_equal(net_client_frame(clients[1])->rules.level->name, "sea");
    leave(clients[0]);
    local_server_close(local);
    play_for(clients + 1, 1, 100000, (Intent){0});
    assert_says(net_client_error_message(clients[1]), "the server has shut down");
    leave(clients[1]);
}

static int count_open_files(void)
{
    int count = 0;
    for (int file = 0; file < 256; file++)
        count += fcntl(file, F_GETFD) != -1;
    return count;
}

static void solo_uses_sockets_unless_it_is_given_the_memory_link(void **state)
{
    for (int in_memory = 0; in_memory < 2; in_memory++) {
        setenv("PAPER_MATINEE_SOLO_LINK", in_memory ? "memory" : "", 1);
        int before = count_open_files();
        LocalServer *local = local_server_open(*state, &(LocalServerOptions){0}, &(Error){""});
        JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
        NetClient *client = local_server_join(local, &options, &(Error){""});
        play_for(&client, 1, 1, (Intent){0});
        assert_int_equal(net_client_state(client), NET_CLIENT_PLAYING);
        assert_int_equal(count_open_files() == before, in_memory);
        leave(client);
        local_server_close(local);
    }
}

static int use_no_threads_and_the_memory_link(void **unused)
{
    (void)unused;
    return setenv("PAPER_MATINEE_THREADS", "0", 1) || setenv("PAPER_MATINEE_SOLO_LINK", "memory", 1);
}

static int restore_environment(void **unused)
{
    (void)unused;
    return unsetenv("PAPER_MATINEE_THREADS") || unsetenv("PAPER_MATINEE_SOLO_LINK");
}

// No resolver can even spell this name, so no question leaves the machine.
static void an_unknown_host_is_named(void **state)
{
    NetClient *client = join(*state, "no..such..host", SEAT_CHOICE_HERO);
    assert_string_equal(net_client_error_message(client),
                        "Could not join no..such..host:7490: no such host.");
    leave(client);
}

static void a_port_in_use_is_named(void **unused)
{
    (void)unused;
    Address bound;
    Link *other_server = udp_listen(&(UdpListenOptions){"127.0.0.1", 0, 1, false}, &bound, &(Error){""});
    Process server;
    assert_int_equal(process_run(&server, SERVING("--port", path_format("%d", bound.port).text)), 1);
    assert_says(server.err, "Address already in use");
    other_server->destroy(other_server);
}

static void the_server_reads_its_command_line_as_every_program_does(void **unused)
{
    (void)unused;
    static const char LEVELS[] = SOURCE_DIR "/levels";
    static const char PIT[] = SOURCE_DIR "/levels/pit.tmj";
    static const char LICENCE[] = SOURCE_DIR "/LICENSE";
    const struct {
        const char *const *arguments;
        int status;
        const char *words;
    } cases[] = {
        {SERVING("--help"), 0, "--max-rooms N"},
        {SERVING("--version"), 0, "matinee-server " MATINEE_VERSION},
        {SERVING("--quit-after=0.05"), 0, "listening on 127.0.0.1:"},
        {SERVING("--quit-after", "0", "--stages", LEVELS), 0, "listening on"},
        {SERVING("--check", PIT), 0, "\"solid_tiles\": "},
        {SERVING("--check", LICENCE), 1, "LICENSE:1:"},
        {SERVING("--verify", LICENCE), 1, "LICENSE: not a replay"},
        {SERVING("--stages", "/no/such/folder"), 1, "/no/such/folder: No such file"},
        {SERVING("--record", LICENCE), 1, "Not a directory"},
        {SERVING("--encore"), 2, "unknown flag \"--encore\""},
        {SERVING("stray"), 2, "\"stray\""},
        {SERVING("--port"), 2, "--port: needs a value"},
        {SERVING("--report", "--port=0"), 2, "--report: needs a value"},
        {SERVING("--port=65536"), 2, "from 0 to 65535"},
        {SERVING("--max-rooms", "2x"), 2, "not a whole number"},
        {SERVING("--quit-after", "-1"), 2, "not a number of seconds"},
        {SERVING("--check=a", "--verify=b"), 2, "not both"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Process server;
        assert_int_equal(process_run(&server, cases[i].arguments), cases[i].status);
        assert_says(cases[i].status == 0 ? server.out : server.err, cases[i].words);
    }
}

static void run_until(NetClient *client, bool (*reached)(const NetClient *client))
{
    for (Micros give_up = clock_now() + SECONDS(120); !reached(client);) {
        assert_true(clock_now() < give_up && net_client_state(client) != NET_CLIENT_FAILED);
        clock_sleep_until(clock_now() + MILLISECONDS(4));
        net_client_update(client, clock_now());
        while (net_client_tick_due(client))
            net_client_tick(client, (Intent){.order = ORDER_DEV_NEXT_ACT}, (Intent){0});
    }
}

static bool both_are_in_the_lobby(const NetClient *client)
{
    return net_client_in_lobby(client) && net_client_lobby(client)->person_count == SEAT_COUNT;
}

static bool is_at_ending(const NetClient *client)
{
    return net_client_state(client) == NET_CLIENT_PLAYING &&
           net_client_confirmed(client)->match.phase == PHASE_ENDING;
}

static void the_bot_follows_a_room_from_match_to_match_until_its_host_goes_home(void **state)
{
    Error error = {""};
    LocalServer *server =
        local_server_open(*state, &(LocalServerOptions){.hosting = true, .bind = "127.0.0.1"}, &error);
    JoinOptions options = join_options_for(*state, SEAT_CHOICE_HERO, "orchard");
    options.in_lobby = options.setup.dev = options.setup.one_stage = true;
    NetClient *host = local_server_join(server, &options, &error);
    run_until(host, net_client_in_lobby);
    Process bot;
    process_start(&bot, ARGUMENTS(BOT, "--join", local_server_address(server)));
    run_until(host, both_are_in_the_lobby);
    for (int32_t match = 1; match <= 2; match++) {
        net_client_set_ready(host, true);
        run_until(host, is_at_ending);
        net_client_return_to_lobby(host);
        run_until(host, both_are_in_the_lobby);
        assert_int_equal(net_client_me(host)->tally.wins, match);
    }
    leave(host);
    local_server_close(server);
    assert_int_equal(process_finish(&bot, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_follows_a_room_from_match_to_match_until_its_host_goes_home),
        cmocka_unit_test(two_friends_play_until_the_server_is_told_to_stop),
        cmocka_unit_test(two_bots_play_on_a_bad_network_and_each_keeps_a_replay_that_verifies),
        cmocka_unit_test(a_player_whose_router_rebinds_comes_back_by_herself),
        cmocka_unit_test(a_crowd_that_comes_all_at_once_is_let_in),
        cmocka_unit_test(solo_and_couch_move_one_tick_for_each_input_and_record_it),
        cmocka_unit_test(a_friend_joins_a_host_and_is_told_when_it_leaves),
        cmocka_unit_test_teardown(solo_uses_sockets_unless_it_is_given_the_memory_link, restore_environment),
        cmocka_unit_test_setup_teardown(solo_and_couch_move_one_tick_for_each_input_and_record_it,
                                        use_no_threads_and_the_memory_link, restore_environment),
        cmocka_unit_test_setup_teardown(a_friend_joins_a_host_and_is_told_when_it_leaves,
                                        use_no_threads_and_the_memory_link, restore_environment),
        cmocka_unit_test(an_unknown_host_is_named),
        cmocka_unit_test(a_port_in_use_is_named),
        cmocka_unit_test(the_server_reads_its_command_line_as_every_program_does),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
