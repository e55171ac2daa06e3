// The real server as a process, and the server inside the program, over real sockets on 127.0.0.1.
#include "checks.h"

#include "base/document.h"
#include "harness/load.h"
#include "harness/relay.h"
#include "local/local.h"
#include "net/udp.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <glob.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static const char SERVER[] = BIN_DIR "/matinee-server";
static const char BOT[] = BIN_DIR "/matinee-bot";
#define SERVING(...) ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--port=0", __VA_ARGS__)

// Until each has seen so many more ticks confirmed, or has failed.
static void play_for(Play *const *plays, int count, int32_t ticks, Intent intent)
{
    int32_t goals[SEAT_COUNT] = {0};
    for (int waiting = count; waiting > 0; clock_sleep_until(clock_now() + MILLISECONDS(4))) {
        waiting = 0;
        for (int i = 0; i < count; i++) {
            play_update(plays[i], clock_now());
            while (play_tick_due(plays[i]))
                play_tick(plays[i], intent, intent);
            const Tableau *confirmed = play_confirmed(plays[i]);
            if (confirmed && goals[i] == 0)
                goals[i] = confirmed->tick + ticks;
            waiting += play_state(plays[i]) != PLAY_FAILED && (!confirmed || confirmed->tick < goals[i]);
        }
    }
}

static Play *join(const Content *content, const char *address, SeatWish seat)
{
    PlayRequest request = request_for(content, seat, "orchard");
    request.room = "../a room";
    Play *play = play_join(content, address, &request, &(Error){""});
    play_for(&play, 1, 1, (Intent){0});
    return play;
}

static void leave(Play *play)
{
    assert_true(play_leave(play, &(Error){""}));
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
                                   path_format("%s/reels", folder.text).text));
    Listening listening = process_listening(&server);
    Play *plays[] = {join(*state, listening.text, WISH_FIRST_FREE),
                     join(*state, listening.text, WISH_FIRST_FREE)};
    Play *third = join(*state, listening.text, WISH_HERO);
    assert_says(play_failure(third), "seat is taken");
    leave(third);
    Fixed start = play_confirmed(plays[1])->tansy.body.at.x;
    send_junk_to(listening.port);
    play_for(plays, 2, 60, (Intent){.held = BUTTON_RIGHT});
    assert_true(play_confirmed(plays[1])->tansy.body.at.x > start);
    assert_true(play_confirmed(plays[0])->glove.present);

    kill(server.id, SIGTERM);
    play_for(plays, 2, 100000, (Intent){0});
    assert_int_equal(process_finish(&server, 0), 0);
    for (int i = 0; i < COUNT_OF(plays); i++) {
        assert_says(play_failure(plays[i]), "the server has shut down");
        leave(plays[i]);
    }
    json_t *report = document_load(report_path.text, &(Error){""});
    assert_true(figure(report, "ticks") >= 60 && figure(report, "late_ticks") <= figure(report, "ticks"));
    assert_true(json_real_value(json_object_get(report, "tick_ms_p99")) > 0);
    assert_int_equal(figure(report, "rooms_peak"), 1);
    assert_int_equal(figure(report, "players_peak"), 2);
    json_decref(report);

    glob_t reels;
    assert_int_equal(glob(path_format("%s/reels/*-___a_room.replay", folder.text).text, 0, NULL, &reels), 0);
    report = verified(reels.gl_pathv[0]);
    assert_true(figure(report, "ticks") >= 60);
    json_decref(report);
    globfree(&reels);
    scratch_remove(&folder);
}

static void two_bots_play_through_bad_lines_and_each_keeps_a_true_replay(void **unused)
{
    (void)unused;
    Path folder = scratch_create();
    Process server;
    process_start(&server, SERVING("--max-rooms=1"));
    Relay *relays[SEAT_COUNT];
    Process bots[SEAT_COUNT];
    Path paths[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        relays[seat] = relay_open(process_listening(&server).port, BAD_LINE, (uint32_t)seat);
        paths[seat] = path_format("%s/%d.replay", folder.text, seat);
        process_start(&bots[seat],
                      ARGUMENTS(BOT, "--join", relay_address(relays[seat]), "--as", ROLE_NAMES[seat],
                                "--skill=idle", "--stage=pit", "--record", paths[seat].text));
        assert_true(process_says(&server, seat == 0 ? "client 0 joined" : "client 1 joined"));
    }
    Process third;
    assert_int_equal(
        process_run(&third, ARGUMENTS(BOT, "--join", process_listening(&server).text, "--room=attic")), 1);
    assert_says(third.err, "the server is full");
    clock_sleep_until(clock_now() + SECONDS(3));

    assert_int_equal(process_finish(&bots[0], SIGINT), 0);
    assert_int_equal(process_finish(&server, SIGINT), 0);
    assert_int_equal(process_finish(&bots[1], 0), 1);
    assert_says(bots[1].err, "Disconnected from 127.0.0.1:");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_between((long long)relay_close(relays[seat]), 100, DATAGRAM_SIZE);
        json_t *report = verified(paths[seat].text);
        assert_true(figure(report, "ticks") > 0);
        json_decref(report);
    }
    scratch_remove(&folder);
}

static void a_player_whose_router_rebinds_comes_back_by_herself(void **state)
{
    Process server;
    process_start(&server, SERVING("--max-rooms=1"));
    Relay *relay = relay_open(process_listening(&server).port, PERFECT_LINE, 1);
    Play *play = join(*state, relay_address(relay), WISH_HERO);
    relay_rebind(relay);
    play_for(&play, 1, 2 * TICKS_PER_SECOND, (Intent){0});
    assert_int_equal(play_state(play), PLAY_ON);
    assert_true(process_says(&server, "came back to"));
    assert_null(strstr(server.err, "from a save"));
    leave(play);
    assert_true(process_says(&server, "\"../a room\" closed"));
    relay_close(relay);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void a_crowd_that_comes_all_at_once_is_let_in(void **state)
{
    Process server;
    process_start(&server, SERVING("--max-rooms=60"));
    const Content *content = *state;
    Load *load =
        load_create(&(LoadPlan){process_listening(&server).port, 60, content, content->show.acts, 1});
    for (int waits = 0; waits < 300 && load_figures(load).playing < 120; waits++)
        load_run(load, MILLISECONDS(100));
    assert_int_equal(load_figures(load).playing, 120);
    load_destroy(load);
    assert_int_equal(process_finish(&server, SIGTERM), 0);
}

static void solo_and_couch_move_one_tick_for_each_input_and_record_it(void **state)
{
    Path folder = scratch_create();
    Path path = path_format("%s/solo.replay", folder.text);
    for (int couch = 0; couch < 2; couch++) {
        Error error = {""};
        Local *local = local_open(*state, &(LocalOptions){0}, &error);
        PlayRequest request = request_for(*state, couch ? WISH_BOTH : WISH_HERO, "orchard");
        request.record_path = path.text;
        Play *play = local_join(local, &request, &error);
        play_for(&play, 1, 20, (Intent){.held = BUTTON_RIGHT});
        play_update(play, clock_now() + SECONDS(600)); // a stall loses nothing
        int32_t before = play_confirmed(play)->tick;
        while (play_tick_due(play))
            play_tick(play, (Intent){0}, (Intent){0});
        assert_in_range(play_confirmed(play)->tick - before, 1, 2);
        assert_int_equal(play_frame(play)->tableau.tick, play_confirmed(play)->tick);
        assert_int_equal(play_confirmed(play)->glove.at.x > VIEW_WIDTH * 3 / 4, couch);
        json_t *played = play_report(play);
        leave(play);
        local_close(local);

        json_t *again = verified(path.text);
        assert_int_equal(figure(again, "ticks"), figure(played, "ticks"));
        assert_int_equal(figure(again, "x"), figure(played, "x"));
        assert_int_equal(figure(played, "corrections"), 0);
        json_decref(again);
        json_decref(played);
    }
    scratch_remove(&folder);
}

static void a_friend_joins_a_host_and_is_told_when_it_leaves(void **state)
{
    Error error = {""};
    Local *local = local_open(*state, &(LocalOptions){.hosting = true, .bind = "127.0.0.1"}, &error);
    PlayRequest request = request_for(*state, WISH_HERO, "sea");
    request.room = "../a room";
    request.opening.dev = true;
    Play *plays[2] = {local_join(local, &request, &error)};
    play_for(plays, 1, 1, (Intent){0});
    plays[1] = join(*state, local_address(local), WISH_FIRST_FREE);
    play_for(plays, 2, 20, (Intent){0});
    assert_int_equal(play_frame(plays[1])->role, ROLE_UNDERSTUDY);
    assert_string_equal(play_frame(plays[1])->rules.level->name, "sea");
    leave(plays[0]);
    local_close(local);
    play_for(plays + 1, 1, 100000, (Intent){0});
    assert_says(play_failure(plays[1]), "the server has shut down");
    leave(plays[1]);
}

// No resolver can even spell this name, so no question leaves the machine.
static void an_unknown_host_is_named(void **state)
{
    Play *play = join(*state, "no..such..host", WISH_HERO);
    assert_string_equal(play_failure(play), "Could not join no..such..host:7490: no such host.");
    leave(play);
}

static void a_port_in_use_is_named(void **unused)
{
    (void)unused;
    Address bound;
    Link *squatter = udp_listen(&(UdpListening){"127.0.0.1", 0, 1, false}, &bound, &(Error){""});
    Process server;
    assert_int_equal(process_run(&server, SERVING("--port", path_format("%d", bound.port).text)), 1);
    assert_says(server.err, "Address already in use");
    squatter->destroy(squatter);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_friends_play_until_the_server_is_told_to_stop),
        cmocka_unit_test(two_bots_play_through_bad_lines_and_each_keeps_a_true_replay),
        cmocka_unit_test(a_player_whose_router_rebinds_comes_back_by_herself),
        cmocka_unit_test(a_crowd_that_comes_all_at_once_is_let_in),
        cmocka_unit_test(solo_and_couch_move_one_tick_for_each_input_and_record_it),
        cmocka_unit_test(a_friend_joins_a_host_and_is_told_when_it_leaves),
        cmocka_unit_test(an_unknown_host_is_named),
        cmocka_unit_test(a_port_in_use_is_named),
        cmocka_unit_test(the_server_reads_its_command_line_as_every_program_does),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
