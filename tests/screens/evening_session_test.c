// What a hosted session keeps over several matches from its lobby, against the fill-in bot.
#include "drivers/main_menu.h"
#include "drivers/player_files.h"
#include "home/home.h"
#include "profile/replay_list.h"
#include "screens/session/game_session.h"
#include "support/testing.h"

typedef struct {
    MainMenuDriver *driver;
    GameSession *session;
    NetClient *client;
} Evening;

static void run_until(const Evening *evening, bool (*reached)(const NetClient *client))
{
    for (Micros give_up = clock_now() + SECONDS(120); !reached(evening->client);) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        game_session_update(evening->session, clock_now(), &evening->driver->input, true);
        assert_null(game_session_failure(evening->session));
    }
}

static bool other_is_ready(const NetClient *client)
{
    const LobbyView *view = net_client_lobby(client);
    const Person *other = lobby_view_opponent(view, view->you);
    return other && other->ready;
}

static bool has_played_a_second(const NetClient *client)
{
    return net_client_state(client) == NET_CLIENT_PLAYING &&
           net_client_confirmed(client)->match.clock > TICKS_PER_SECOND;
}

static void play(const Evening *evening, const RoomSetup *setup, int32_t slot)
{
    game_session_choose(evening->session, setup, NULL, slot);
    net_client_set_ready(evening->client, true);
    run_until(evening, has_played_a_second);
    net_client_return_to_lobby(evening->client);
    run_until(evening, net_client_in_lobby);
    run_until(evening, other_is_ready);
}

static void each_match_has_its_own_replay_and_a_run_keeps_to_its_own_slot(void **state)
{
    Evening evening = {.driver = *state};
    const Content *content = evening.driver->content;
    give_saved_run(content, 1, 100);
    give_saved_run(content, 3, 300);
    LaunchOptions launch = {.mode = MODE_HOST,
                            .bind = "127.0.0.1",
                            .in_lobby = true,
                            .saves_progress = true,
                            .skill = SKILL_IDLE};
    Error error = {""};
    evening.session = game_session_open(content, &launch, &error);
    evening.client = game_session_client(evening.session);
    run_until(&evening, net_client_in_lobby);
    assert_true(game_session_add_fill_in_bot(evening.session, &error));
    run_until(&evening, other_is_ready);

    RoomSetup resumed = {0};
    SavedRun third = home_slot(content, 3);
    room_setup_resume(&resumed, &third);
    play(&evening, &resumed, 3);
    assert_true(home_slot(content, 3).order > third.order);
    play(&evening, &(RoomSetup){.duel = true}, SLOT_UNCHOSEN);
    play(&evening, &(RoomSetup){0}, SLOT_UNCHOSEN);
    assert_true(game_session_close(evening.session, &error));

    assert_int_equal(home_slot(content, 1).save_state.run.applause, 100);
    assert_int_equal(home_slot(content, 3).save_state.run.applause, 300);
    ReplayList list;
    replay_list_load(PROFILE_PLAYER, &list);
    assert_int_equal(list.count, 3);
    for (int32_t i = 0; i < list.count; i++) {
        assert_false(list.entries[i].empty);
        assert_int_equal(list.entries[i].summary.is_duel, i == 1);
    }
    assert_int_equal(list.entries[2].summary.applause, 300);
    replay_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIN_MENU_TEST(each_match_has_its_own_replay_and_a_run_keeps_to_its_own_slot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
