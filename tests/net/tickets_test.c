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
    NetFixture *tryout;
} Scene;

static int open_scene(void **state)
{
    Scene *scene = test_calloc(1, sizeof *scene);
    scene->content = *state;
    scene->home = scratch_create_home();
    scene->tryout = net_fixture_open((HostOptions){.content = scene->content, .max_rooms = 2});
    *state = scene;
    return 0;
}

static int close_scene(void **state)
{
    Scene *scene = *state;
    net_fixture_close(scene->tryout);
    scratch_remove(&scene->home);
    test_free(scene);
    return 0;
}

static TestPlayer *start_game(Scene *scene, JoinOptions request)
{
    request.stores_ticket = true;
    return net_fixture_await_join(scene->tryout, net_fixture_join(scene->tryout, request, PERFECT_NETWORK));
}

static void quit_after_a_cut(Scene *scene, TestPlayer *player, Micros silence)
{
    net_fixture_cut(player, true);
    net_fixture_run(scene->tryout, silence);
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

static void she_is_back_in_her_own_show_whether_or_not_the_server_has_missed_her(void **state)
{
    Scene *scene = *state;
    TestPlayer *hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    uint32_t show = net_fixture_room(scene->tryout)->show_id;
    const Micros silences[] = {SECONDS(1), SECONDS(4), SECONDS(20)};
    for (int i = 0; i < COUNT_OF(silences); i++) {
        quit_after_a_cut(scene, hero, silences[i]);
        hero = start_game(scene, (JoinOptions){.seat = i == 0 ? SEAT_CHOICE_HERO : SEAT_CHOICE_FIRST_FREE});
        assert_string_equal(net_client_error_message(hero->client), "");
        assert_int_equal(net_client_frame(hero->client)->role, ROLE_HERO);
        assert_int_equal(net_fixture_room(scene->tryout)->show_id, show);
    }
}

static void a_locked_unlisted_room_takes_her_back_by_its_code(void **state)
{
    Scene *scene = *state;
    TestPlayer *hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO, .unlisted = true});
    RoomCode code = net_client_roster(hero->client)->code;
    net_client_lock_room(hero->client, true);
    net_fixture_run(scene->tryout, MILLISECONDS(100));
    quit_after_a_cut(scene, hero, SECONDS(4));
    assert_null(strstr(only_ticket().text, code.text));
    code.text[3] = ' ';
    hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO, .room = code.text});
    assert_true(net_client_state(hero->client) == NET_CLIENT_PLAYING &&
                net_client_roster(hero->client)->locked);
}

static void a_second_copy_of_the_game_never_takes_the_first_ones_seat(void **state)
{
    Scene *scene = *state;
    TestPlayer *first = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    assert_says(net_client_error_message(start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO})->client),
                "seat is taken");
    TestPlayer *second = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE});
    quit_after_a_cut(scene, second, SECONDS(4));
    second = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE});
    assert_int_equal(net_client_frame(second->client)->role, ROLE_UNDERSTUDY);
    assert_int_equal(net_client_state(first->client), NET_CLIENT_PLAYING);
}

static void a_ticket_is_private_and_goes_when_she_leaves(void **state)
{
    Scene *scene = *state;
    TestPlayer *hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    struct stat status;
    assert_int_equal(stat(only_ticket().text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    net_fixture_leave(hero);
    assert_string_equal(only_ticket().text, "");
}

static void a_stale_or_damaged_ticket_keeps_nobody_out(void **state)
{
    Scene *scene = *state;
    TestPlayer *hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO});
    for (int damaged = 0; damaged < 2; damaged++) {
        quit_after_a_cut(scene, hero, SECONDS(4));
        net_fixture_restart(scene->tryout);
        if (damaged)
            assert_true(file_write(only_ticket().text, "{", 1, &(Error){""}));
        hero = start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO});
        assert_string_equal(net_client_error_message(hero->client), "");
    }
}

static void a_ticket_does_not_let_other_tuning_in(void **state)
{
    Scene *scene = *state;
    quit_after_a_cut(scene, start_game(scene, (JoinOptions){.seat = SEAT_CHOICE_HERO}), SECONDS(4));
    Content retuned = *scene->content;
    retuned.hash++;
    JoinOptions request = {.seat = SEAT_CHOICE_HERO, .stores_ticket = true};
    TestPlayer *hero = net_fixture_await_join(
        scene->tryout, net_fixture_join_with(scene->tryout, &retuned, request, PERFECT_NETWORK));
    assert_says(net_client_error_message(hero->client), "other tuning");
    net_fixture_leave(hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(she_is_back_in_her_own_show_whether_or_not_the_server_has_missed_her,
                                        open_scene, close_scene),
        cmocka_unit_test_setup_teardown(a_locked_unlisted_room_takes_her_back_by_its_code, open_scene,
                                        close_scene),
        cmocka_unit_test_setup_teardown(a_second_copy_of_the_game_never_takes_the_first_ones_seat, open_scene,
                                        close_scene),
        cmocka_unit_test_setup_teardown(a_ticket_is_private_and_goes_when_she_leaves, open_scene,
                                        close_scene),
        cmocka_unit_test_setup_teardown(a_stale_or_damaged_ticket_keeps_nobody_out, open_scene, close_scene),
        cmocka_unit_test_setup_teardown(a_ticket_does_not_let_other_tuning_in, open_scene, close_scene),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
