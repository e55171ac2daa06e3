// The playbill's way into a real game on this machine.
#include "drivers/main_menu.h"
#include "home/home.h"
#include "screens/main_menu/call.h"
#include "screens/play/play_screen.h"
#include "screens/session/game_session.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    GameSession *visit;
    HudState moment;
} Friend;

static void await_company(MainMenuDriver *driver, Friend *one, Friend *other)
{
    Micros give_up = clock_now() + SECONDS(60);
    for (int seated = 0; seated < 2;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        seated = 0;
        for (int each = 0; each < 2; each++) {
            Friend *friend = each ? other : one;
            game_session_update(friend->visit, clock_now(), &driver->input, true);
            assert_null(game_session_failure(friend->visit));
            seated += game_session_hud_state(friend->visit, &friend->moment);
        }
    }
}

static Friend open_visit(MainMenuDriver *driver, LaunchOptions launch)
{
    Error error = {0};
    Friend friend = {.visit = game_session_open(driver->content, &launch, &error)};
    assert_string_equal(error.text, "");
    return friend;
}

static Friend host(MainMenuDriver *driver, LaunchOptions launch)
{
    launch.mode = MODE_HOST;
    launch.bind = "127.0.0.1";
    Friend friend = open_visit(driver, launch);
    await_company(driver, &friend, &friend);
    return friend;
}

static void leave(Friend *friend)
{
    assert_true(game_session_close(friend->visit, &(Error){0}));
    friend->visit = NULL;
}

static MainMenuResult knock(MainMenuDriver *driver, const char *directions)
{
    menu_driver_reopen(driver);
    menu_driver_press(driver, "v!v!");
    menu_driver_type(driver, directions);
    MainMenuResult result = menu_driver_press(driver, "!");
    return result == MAIN_MENU_CONTINUE ? menu_driver_wait(driver) : result;
}

static void what_a_friend_sends_is_read_however_it_was_pasted(void **unused)
{
    (void)unused;
    static const char *const CASES[][3] = {
        {" 192.168.1.20:7490 ", "192.168.1.20:7490", ""},
        {"udp://example.test:7/", "example.test:7", ""},
        {"example.test  K7Q-M2X-P4D ", "example.test", "K7Q-M2X-P4D"},
        {"example.test/Tuesday club", "example.test", "Tuesday club"},
        {"k7q-m2x-p4d", "", "K7Q-M2X-P4D"},
        {"k7qm2xp4d", "k7qm2xp4d", ""},
    };
    for (int each = 0; each < COUNT_OF(CASES); each++) {
        Directions directions = directions_read(CASES[each][0]);
        assert_string_equal(directions.address, CASES[each][1]);
        assert_string_equal(directions.room, CASES[each][2]);
    }
}

static void a_password_is_asked_for_until_it_is_right(void **state)
{
    MainMenuDriver *driver = *state;
    Friend tansy = host(driver, (LaunchOptions){.trust.password = " pear tree"});
    knock(driver, tansy.moment.invite_address);
    assert_int_equal(menu_driver_page(driver), PAGE_PASSWORD);
    menu_driver_type(driver, "pear tree");
    assert_int_equal(page_menu(&driver->menu).items[0].text_kind, TEXT_PASSWORD);
    menu_driver_press(driver, "!");
    menu_driver_wait(driver);
    assert_int_equal(driver->menu.error.kind, JOIN_ERROR_WRONG_PASSWORD);
    menu_driver_type(driver, " pear tree");
    menu_driver_press(driver, "!");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    Friend understudy = open_visit(driver, driver->menu.launch);
    await_company(driver, &tansy, &understudy);
    assert_int_equal(understudy.moment.frame->role, ROLE_UNDERSTUDY);

    call_on(&driver->menu, "127.0.0.2:9");
    assert_string_equal(driver->menu.server.trust.password, "");
    leave(&understudy);
    leave(&tansy);
}

static void a_changed_key_is_shown_and_accepted_only_by_choice(void **state)
{
    MainMenuDriver *driver = *state;
    const JoinError *join_error = &driver->menu.error;
    Friend tansy = host(driver, (LaunchOptions){0});
    Invite before = *game_session_invite(tansy.visit);
    assert_int_equal(knock(driver, before.lan.text), MAIN_MENU_LAUNCH);
    leave(&tansy);

    Address address;
    assert_true(address_parse(before.lan.text, &address, &(Error){0}));
    assert_int_equal(remove(key_default_path().text), 0);
    tansy = host(driver, (LaunchOptions){.port = address.port});
    knock(driver, before.lan.text);
    assert_int_equal(menu_driver_page(driver), PAGE_KEY_CHANGED);
    assert_string_equal(join_error->pinned_key.text, before.key.text);
    assert_string_equal(join_error->offered_key.text, game_session_invite(tansy.visit)->key.text);
    menu_driver_press(driver, "!!");
    menu_driver_wait(driver);
    assert_int_equal(menu_driver_page(driver), PAGE_KEY_CHANGED);
    menu_driver_press(driver, "v!");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    assert_int_equal(knock(driver, before.lan.text), MAIN_MENU_LAUNCH);
    leave(&tansy);
}

static void an_unlisted_room_is_reached_by_what_its_maker_is_shown(void **state)
{
    MainMenuDriver *driver = *state;
    Friend tansy = host(driver, (LaunchOptions){.unlisted = true});
    assert_true(tansy.moment.roster->code.text[0]);
    assert_int_equal(knock(driver, tansy.moment.invite_address), MAIN_MENU_LAUNCH);
    Friend understudy = open_visit(driver, driver->menu.launch);
    await_company(driver, &tansy, &understudy);
    assert_true(understudy.moment.roster->taken[0] && !understudy.moment.roster->mine[0]);
    leave(&understudy);
    leave(&tansy);
}

static void an_ending_can_be_read_after_the_host_has_gone(void **state)
{
    MainMenuDriver *driver = *state;
    Friend tansy =
        host(driver, (LaunchOptions){.setup = {content_find(driver->content, "pit"), .dev = true}});
    UiContext ui = {.input = &(Input){0}, .preferences = &(SettingsFile){.current = settings_default()}};
    PlayScreen *guest = test_calloc(1, sizeof *guest);
    LaunchOptions launch = {.mode = MODE_JOIN, .seat = SEAT_CHOICE_UNDERSTUDY, .test_play = true};
    SDL_strlcpy(launch.address, tansy.moment.invite_address, sizeof launch.address);
    GameSession *session = game_session_open(driver->content, &launch, &(Error){0});
    assert_non_null(session);
    play_screen_open(guest, session, &driver->menu.notices);
    for (Micros give_up = clock_now() + SECONDS(60); !guest->state.server_lost;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        game_session_update(session, clock_now(), &driver->input, true);
        assert_true(play_screen_read_session(guest, &ui));
        if (!tansy.visit)
            continue;
        input_queue_order(&driver->input, 0, ORDER_DEV_NEXT_ACT);
        game_session_update(tansy.visit, clock_now(), &driver->input, true);
        if (guest->joined && hud_state_match(&guest->state)->phase == PHASE_ENDING)
            leave(&tansy);
    }
    assert_int_equal(ending_menu(&guest->state, (OverlayCursor){0}).count, 1);
    play_screen_close(guest);
    assert_true(game_session_close(session, &(Error){0}));
    test_free(guest);
}

static void a_game_nearby_is_listed_and_then_remembered(void **state)
{
    MainMenuDriver *driver = *state;
    Friend tansy = host(driver, (LaunchOptions){.name = "Zoë"});
    JoinAddress address = game_session_invite(tansy.visit)->lan;
    setenv("PAPER_MATINEE_LAN", address.text, true);
    menu_driver_press(driver, "v!v!");
    menu_driver_press_on(driver, "Your name", "");
    for (Micros give_up = clock_now() + SECONDS(60); driver->menu.game_list.heard == 0;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        main_menu_update(&driver->menu, clock_now());
    }
    menu_driver_type(driver, "x");
    assert_string_equal(driver->settings.name, "x");
    menu_driver_press_on(driver, "Zoë", "!");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    assert_string_equal(driver->menu.launch.address, address.text);
    leave(&tansy);

    menu_driver_reopen(driver);
    menu_driver_press(driver, "v!v!");
    main_menu_update(&driver->menu, clock_now());
    assert_string_equal(menu_driver_detail(driver, address.text).text, "visited lately");
}

static void recent_servers_are_few_and_each_is_kept_once(void **state)
{
    NoticeQueue *notices = &((MainMenuDriver *)*state)->menu.notices;
    home_put("recent.json", "{\"version\": 1, \"servers\": [\"one.test\", \"two.test:7491\"]}");
    recent_servers_add("three.test", notices);
    recent_servers_add("ONE.test:7490", notices);
    RecentServers recent = recent_servers_load(notices);
    assert_int_equal(recent.count, 3);
    assert_string_equal(recent.addresses[2], "two.test:7491");
    for (int port = 1; port <= 10; port++)
        recent_servers_add(ui_format("one.test:%d", port).text, notices);
    assert_int_equal(recent_servers_load(notices).count, RECENT_SERVER_CAP);
    assert_int_equal(notices->count, 0);
}

static void slower_play_and_extra_card_are_only_for_ones_own_game(void **state)
{
    MainMenuDriver *driver = *state;
    int32_t usual = driver->content->tuning.tansy.card;
    Friend hosting = host(driver, (LaunchOptions){.extra_card = 6});
    assert_int_equal(game_session_set_speed(hosting.visit, 50), FULL_SPEED_PERCENT);
    assert_int_equal(hosting.moment.frame->tableau.tansy.card, usual);
    leave(&hosting);

    Friend alone = open_visit(
        driver, (LaunchOptions){.extra_card = 6, .setup.stage = driver->content->playlist.acts[0]});
    await_company(driver, &alone, &alone);
    assert_int_equal(alone.moment.frame->tableau.tansy.card, usual + 6);
    game_session_set_speed(alone.visit, 50);
    Micros now = clock_now();
    game_session_update(alone.visit, now, &driver->input, true);
    int32_t began = net_client_confirmed(game_session_client(alone.visit))->match.clock;
    for (int frame = 0; frame < 400; frame++)
        game_session_update(alone.visit, now += MILLISECONDS(10), &driver->input, true);
    assert_between(net_client_confirmed(game_session_client(alone.visit))->match.clock - began, 115, 125);
    leave(&alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_friend_sends_is_read_however_it_was_pasted),
        MAIN_MENU_TEST(a_password_is_asked_for_until_it_is_right),
        MAIN_MENU_TEST(a_changed_key_is_shown_and_accepted_only_by_choice),
        MAIN_MENU_TEST(an_unlisted_room_is_reached_by_what_its_maker_is_shown),
        MAIN_MENU_TEST(an_ending_can_be_read_after_the_host_has_gone),
        MAIN_MENU_TEST(a_game_nearby_is_listed_and_then_remembered),
        MAIN_MENU_TEST(recent_servers_are_few_and_each_is_kept_once),
        MAIN_MENU_TEST(slower_play_and_extra_card_are_only_for_ones_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
