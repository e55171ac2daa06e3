// A game that is started again gets its held seat back, with the ticket that it kept on disk.
#include "checks.h"

#include "base/files.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    Content *content;
    Path home;
    NetFixture *net;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->content = *state;
    fixture->home = scratch_create_home();
    fixture->net = net_fixture_open((HostOptions){.content = fixture->content, .max_rooms = 2});
    *state = fixture;
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    net_fixture_close(fixture->net);
    scratch_remove(&fixture->home);
    test_free(fixture);
    return 0;
}

static TestPlayer *start_game(Fixture *fixture, JoinOptions options)
{
    options.stores_ticket = true;
    return net_fixture_await_join(fixture->net, net_fixture_join(fixture->net, options, PERFECT_NETWORK));
}

static void quit_after_a_cut(Fixture *fixture, TestPlayer *player, Micros silence)
{
    net_fixture_cut(player, true);
    net_fixture_run(fixture->net, silence);
    net_fixture_leave(player);
}

// Empty unless there is just one.
static Path only_ticket(void)
{
    glob_t found;
    bool one = glob(path_player_data("tickets/*/*").text, 0, NULL, &found) == 0 && found.gl_pathc == 1;
    Path path = path_format("%s", one ? found.gl_pathv[0] : "");
    globfree(&found);
    return path;
}

static void a_restarted_game_gets_its_seat_back_whether_or_not_the_server_noticed(void **state)
{
    Fixture *fixture = *state;
    TestPlayer *hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    uint32_t show = net_fixture_room(fixture->net)->show_id;
    const Micros silences[] = {SECONDS(1), SECONDS(4), SECONDS(20)};
    for (int i = 0; i < COUNT_OF(silences); i++) {
        quit_after_a_cut(fixture, hero, silences[i]);
        hero = start_game(fixture, (JoinOptions){.seat = i == 0 ? SEAT_CHOICE_HERO : SEAT_CHOICE_FIRST_FREE});
        assert_string_equal(net_client_error_message(hero->client), "");
        assert_int_equal(net_client_frame(hero->client)->role, ROLE_HERO);
        assert_int_equal(net_fixture_room(fixture->net)->show_id, show);
    }
}

static void a_locked_unlisted_room_takes_her_back_by_its_code(void **state)
{
    Fixture *fixture = *state;
    TestPlayer *hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO, .unlisted = true});
    RoomCode code = net_client_roster(hero->client)->code;
    net_client_lock_room(hero->client, true);
    net_fixture_run(fixture->net, MILLISECONDS(100));
    quit_after_a_cut(fixture, hero, SECONDS(4));
    assert_null(strstr(only_ticket().text, code.text));
    code.text[3] = ' ';
    hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO, .room = code.text});
    assert_true(net_client_state(hero->client) == NET_CLIENT_PLAYING &&
                net_client_roster(hero->client)->locked);
}

static void a_second_copy_of_the_game_never_takes_the_first_ones_seat(void **state)
{
    Fixture *fixture = *state;
    TestPlayer *first = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    assert_says(
        net_client_error_message(start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO})->client),
        "seat is taken");
    TestPlayer *second = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE});
    quit_after_a_cut(fixture, second, SECONDS(4));
    second = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE});
    assert_int_equal(net_client_frame(second->client)->role, ROLE_UNDERSTUDY);
    assert_int_equal(net_client_state(first->client), NET_CLIENT_PLAYING);
}

static void a_ticket_is_private_and_goes_when_she_leaves(void **state)
{
    Fixture *fixture = *state;
    TestPlayer *hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    struct stat status;
    assert_int_equal(stat(only_ticket().text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    net_fixture_leave(hero);
    assert_string_equal(only_ticket().text, "");
}

static void a_stale_or_damaged_ticket_keeps_nobody_out(void **state)
{
    Fixture *fixture = *state;
    TestPlayer *hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    for (int damaged = 0; damaged < 2; damaged++) {
        quit_after_a_cut(fixture, hero, SECONDS(4));
        net_fixture_restart(fixture->net);
        if (damaged)
            assert_true(file_write(only_ticket().text, "{", 1, &(Error){""}));
        hero = start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO});
        assert_string_equal(net_client_error_message(hero->client), "");
    }
}

static void a_ticket_does_not_let_other_tuning_in(void **state)
{
    Fixture *fixture = *state;
    quit_after_a_cut(fixture, start_game(fixture, (JoinOptions){.seat = SEAT_CHOICE_HERO}), SECONDS(4));
    Content retuned = *fixture->content;
    retuned.hash++;
    JoinOptions options = {.seat = SEAT_CHOICE_HERO, .stores_ticket = true};
    TestPlayer *hero = net_fixture_await_join(
        fixture->net, net_fixture_join_with(fixture->net, &retuned, options, PERFECT_NETWORK));
    assert_says(net_client_error_message(hero->client), "other tuning");
    net_fixture_leave(hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_restarted_game_gets_its_seat_back_whether_or_not_the_server_noticed,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_locked_unlisted_room_takes_her_back_by_its_code, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_second_copy_of_the_game_never_takes_the_first_ones_seat, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_ticket_is_private_and_goes_when_she_leaves, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_stale_or_damaged_ticket_keeps_nobody_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_ticket_does_not_let_other_tuning_in, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
