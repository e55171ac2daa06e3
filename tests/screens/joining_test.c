// Joining a real game on loopback through the main menu.
#include "base/threads.h"
#include "drivers/main_menu.h"
#include "home/home.h"
#include "screens/play/play_screen.h"
#include "screens/session/game_session.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    GameSession *session;
    HudState state;
} Player;

static void wait_until_joined(MainMenuDriver *driver, Player *one, Player *other)
{
    Micros give_up = clock_now() + SECONDS(60);
    for (int joined = 0; joined < 2;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        joined = 0;
        for (int each = 0; each < 2; each++) {
            Player *player = each ? other : one;
            game_session_update(player->session, clock_now(), &driver->input, true);
            assert_null(game_session_failure(player->session));
            joined += game_session_hud_state(player->session, &player->state);
        }
    }
}

static Player open_session(MainMenuDriver *driver, LaunchOptions launch)
{
    Error error = {0};
    Player player = {.session = game_session_open(driver->content, &launch, &error)};
    assert_string_equal(error.text, "");
    return player;
}

static Player host(MainMenuDriver *driver, LaunchOptions launch)
{
    launch.mode = MODE_HOST;
    launch.bind = "127.0.0.1";
    Player player = open_session(driver, launch);
    wait_until_joined(driver, &player, &player);
    return player;
}

static void leave(Player *player)
{
    assert_true(game_session_close(player->session, &(Error){0}));
    player->session = NULL;
}

static MainMenuResult join_by_typing(MainMenuDriver *driver, const char *typed)
{
    menu_driver_reopen(driver);
    menu_driver_choose(driver, "Two players/Join a game");
    menu_driver_type(driver, typed);
    MainMenuResult result = menu_driver_press(driver, "!");
    return result == MAIN_MENU_CONTINUE ? menu_driver_wait(driver) : result;
}

static void a_password_is_asked_for_until_it_is_right(void **state)
{
    MainMenuDriver *driver = *state;
    Player tansy = host(driver, (LaunchOptions){.trust.password = " pear tree"});
    join_by_typing(driver, tansy.state.invite_address);
    assert_int_equal(menu_driver_page(driver), PAGE_PASSWORD);
    menu_driver_type(driver, "pear tree");
    assert_int_equal(main_menu_items(&driver->menu).items[0].text_kind, TEXT_PASSWORD);
    menu_driver_press(driver, "!");
    menu_driver_wait(driver);
    assert_int_equal(driver->menu.error.kind, JOIN_ERROR_WRONG_PASSWORD);
    menu_driver_type(driver, " pear tree");
    menu_driver_press(driver, "!");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    Player understudy = open_session(driver, driver->menu.launch);
    wait_until_joined(driver, &tansy, &understudy);
    assert_int_equal(understudy.state.frame->role, ROLE_UNDERSTUDY);

    menu_driver_choose(driver, "Cancel");
    assert_string_equal(driver->menu.server.trust.password, " pear tree");
    SDL_strlcpy(driver->menu.form.address, "127.0.0.1:9", ADDRESS_SIZE);
    menu_driver_choose(driver, "Address");
    assert_string_equal(driver->menu.server.trust.password, "");
    leave(&understudy);
    leave(&tansy);
}

static void a_changed_key_is_shown_and_accepted_only_by_choice(void **state)
{
    MainMenuDriver *driver = *state;
    const JoinError *join_error = &driver->menu.error;
    Player tansy = host(driver, (LaunchOptions){0});
    Invite before = *game_session_invite(tansy.session);
    assert_int_equal(join_by_typing(driver, before.lan.text), MAIN_MENU_LAUNCH);
    leave(&tansy);

    Address address;
    assert_true(address_parse(before.lan.text, &address, &(Error){0}));
    assert_int_equal(remove(key_default_path().text), 0);
    tansy = host(driver, (LaunchOptions){.port = address.port});
    join_by_typing(driver, before.lan.text);
    assert_int_equal(menu_driver_page(driver), PAGE_KEY_CHANGED);
    assert_string_equal(join_error->pinned_key.text, before.key.text);
    assert_string_equal(join_error->offered_key.text, game_session_invite(tansy.session)->key.text);
    // A hasty second Enter must not accept it.
    menu_driver_press(driver, "!!");
    menu_driver_wait(driver);
    assert_int_equal(menu_driver_page(driver), PAGE_KEY_CHANGED);
    menu_driver_choose(driver, "Accept the new key");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    assert_int_equal(join_by_typing(driver, before.lan.text), MAIN_MENU_LAUNCH);
    leave(&tansy);
}

static void an_unlisted_room_is_reached_by_what_its_owner_is_shown(void **state)
{
    MainMenuDriver *driver = *state;
    Player tansy = host(driver, (LaunchOptions){.unlisted = true});
    assert_true(tansy.state.roster->code.text[0]);
    assert_int_equal(join_by_typing(driver, tansy.state.invite_address), MAIN_MENU_LAUNCH);
    Player understudy = open_session(driver, driver->menu.launch);
    wait_until_joined(driver, &tansy, &understudy);
    assert_true(understudy.state.roster->taken[0] && !understudy.state.roster->mine[0]);
    leave(&understudy);
    leave(&tansy);
}

static void launch_and_be_refused(MainMenuDriver *driver, Player *tansy)
{
    Player guest = open_session(driver, driver->menu.launch);
    main_menu_show_connecting(&driver->menu, game_session_launch(guest.session));
    for (Micros give_up = clock_now() + SECONDS(60); !game_session_failure(guest.session);) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        game_session_update(tansy->session, clock_now(), &driver->input, true);
        game_session_update(guest.session, clock_now(), &driver->input, true);
    }
    main_menu_show_join_error(&driver->menu, net_client_error(game_session_client(guest.session)));
    leave(&guest);
}

static void a_taken_role_can_be_tried_again_or_the_other_taken(void **state)
{
    MainMenuDriver *driver = *state;
    Player tansy = host(driver, (LaunchOptions){0});
    menu_driver_choose(driver, "Two players/Join as the hero");
    menu_driver_type(driver, tansy.state.invite_address);
    menu_driver_press(driver, "!");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    launch_and_be_refused(driver, &tansy);
    assert_int_equal(menu_driver_choose(driver, "Try again"), MAIN_MENU_LAUNCH);
    assert_int_equal(driver->menu.launch.seat, SEAT_CHOICE_HERO);
    launch_and_be_refused(driver, &tansy);
    assert_int_equal(menu_driver_choose(driver, "Join as the enemy"), MAIN_MENU_LAUNCH);
    Player guest = open_session(driver, driver->menu.launch);
    wait_until_joined(driver, &tansy, &guest);
    assert_int_equal(guest.state.frame->role, ROLE_UNDERSTUDY);
    leave(&guest);
    leave(&tansy);
}

static void an_ending_can_be_read_after_the_host_has_gone(void **state)
{
    MainMenuDriver *driver = *state;
    Player tansy =
        host(driver, (LaunchOptions){.setup = {content_find(driver->content, "pit"), .dev = true}});
    UiContext ui = {.input = &(Input){0}, .settings_file = &(SettingsFile){.current = settings_default()}};
    PlayScreen *guest = test_calloc(1, sizeof *guest);
    LaunchOptions launch = {.mode = MODE_JOIN, .seat = SEAT_CHOICE_UNDERSTUDY, .test_play = true};
    SDL_strlcpy(launch.address, tansy.state.invite_address, sizeof launch.address);
    GameSession *session = game_session_open(driver->content, &launch, &(Error){0});
    assert_non_null(session);
    play_screen_open(guest, session, driver->content, &driver->menu.notices);
    for (Micros give_up = clock_now() + SECONDS(60); !guest->state.server_lost;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        game_session_update(session, clock_now(), &driver->input, true);
        assert_true(play_screen_read_session(guest, &ui));
        if (!tansy.session)
            continue;
        input_queue_order(&driver->input, 0, ORDER_DEV_NEXT_ACT);
        game_session_update(tansy.session, clock_now(), &driver->input, true);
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
    Player tansy = host(driver, (LaunchOptions){.name = "Zoë"});
    JoinAddress address = game_session_invite(tansy.session)->lan;
    setenv("PAPER_MATINEE_LAN", address.text, true);
    menu_driver_choose(driver, "Two players/Join a game");
    menu_driver_move_to(driver, "Your name");
    for (Micros give_up = clock_now() + SECONDS(60); driver->menu.server_list.lan_count == 0;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        main_menu_update(&driver->menu, clock_now());
    }
    menu_driver_type(driver, "x");
    assert_string_equal(driver->settings.name, "x");
    assert_string_equal(menu_driver_detail(driver, "Zoë").text, "Zoë  ·  needs an enemy");
    menu_driver_choose(driver, "Zoë");
    assert_int_equal(menu_driver_wait(driver), MAIN_MENU_LAUNCH);
    assert_string_equal(driver->menu.launch.address, address.text);
    leave(&tansy);

    menu_driver_reopen(driver);
    menu_driver_choose(driver, "Two players/Join a game");
    main_menu_update(&driver->menu, clock_now());
    assert_string_equal(menu_driver_detail(driver, address.text).text, "joined recently");
}

static void a_server_is_queried_without_threads_too(void **state)
{
    MainMenuDriver *driver = *state;
    Player tansy = host(driver, (LaunchOptions){0});
    // Only the menu goes without: the host keeps the thread that it has, to stand in for another computer.
    setenv("PAPER_MATINEE_THREADS", "0", true);
    assert_false(threads_available());
    MainMenuResult result = join_by_typing(driver, tansy.state.invite_address);
    unsetenv("PAPER_MATINEE_THREADS");
    assert_int_equal(result, MAIN_MENU_LAUNCH);
    assert_string_equal(driver->menu.launch.room, "main");
    leave(&tansy);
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
    Player hosting = host(driver, (LaunchOptions){.assists.extra_card = 6});
    assert_int_equal(game_session_set_speed(hosting.session, 50), FULL_SPEED_PERCENT);
    assert_int_equal(hosting.state.frame->tableau.tansy.card, usual);
    leave(&hosting);

    Player alone = open_session(
        driver, (LaunchOptions){.assists.extra_card = 6, .setup.stage = driver->content->playlist.acts[0]});
    wait_until_joined(driver, &alone, &alone);
    assert_int_equal(alone.state.frame->tableau.tansy.card, usual + 6);
    game_session_set_speed(alone.session, 50);
    Micros now = clock_now();
    game_session_update(alone.session, now, &driver->input, true);
    int32_t began = net_client_confirmed(game_session_client(alone.session))->match.clock;
    for (int frame = 0; frame < 400; frame++)
        game_session_update(alone.session, now += MILLISECONDS(10), &driver->input, true);
    assert_between(net_client_confirmed(game_session_client(alone.session))->match.clock - began, 115, 125);
    leave(&alone);
}

static void make_a_site(void)
{
    Path folder = path_player_data("web");
    assert_true(folder_make(folder.text, &(Error){0}));
    assert_true(file_write(path_format("%s/index.html", folder.text).text, "", 0, &(Error){0}));
    setenv("PAPER_MATINEE_WEB", folder.text, true);
}

static void a_pasted_link_leads_to_the_free_seat_and_a_guest_can_pass_one_on(void **state)
{
    MainMenuDriver *driver = *state;
    make_a_site();
    Player first =
        host(driver, (LaunchOptions){.seat = SEAT_CHOICE_UNDERSTUDY, .unlisted = true, .web = true});
    const Invite *invite = game_session_invite(first.session);
    UiText start = ui_format("http://%.*s/#room=%s&as=", (int)strcspn(invite->lan.text, " "),
                             invite->lan.text, first.state.roster->code.text);
    assert_string_equal(invite_link(invite), ui_format("%shero&key=%s", start.text, invite->key.text).text);
    assert_says(start.text, invite->page.text);
    assert_string_equal(invite->short_link.text, ui_format("%shero", start.text).text);

    menu_driver_choose(driver, "Two players/Join a game");
    menu_driver_type(driver, ui_format("%shero&key=1234", start.text).text);
    menu_driver_press(driver, "!");
    assert_says(driver->menu.error.message.text, "Copy the whole link");
    assert_int_equal(join_by_typing(driver, ui_format("Come: <%s>!", invite_link(invite)).text),
                     MAIN_MENU_LAUNCH);
    assert_int_equal(driver->menu.launch.seat, SEAT_CHOICE_HERO);
    assert_string_equal(driver->menu.launch.trust.link_key.text, invite->key.text);
    Player guest = open_session(driver, driver->menu.launch);
    wait_until_joined(driver, &first, &guest);
    assert_string_equal(invite_link(game_session_invite(guest.session)),
                        ui_format("%saudience&key=%s", start.text, invite->key.text).text);

    SDL_strlcpy(driver->menu.form.address, "127.0.0.1:9", ADDRESS_SIZE);
    menu_driver_choose(driver, "Address");
    assert_string_equal(driver->menu.server.trust.link_key.text, "");
    leave(&guest);
    leave(&first);
}

static void a_guest_who_typed_an_address_is_shown_the_servers_own_link(void **state)
{
    MainMenuDriver *driver = *state;
    make_a_site();
    static const struct {
        LaunchOptions hosting;
        const char *link;
    } CASES[] = {
        {{.web = false}, "udp://127.0.0.1:"},
        {{.web = true}, "http://127.0.0.1:"},
        {{.web = true, .public_url = "https://example.org/play"},
         "https://example.org/play/#as=audience&udp="},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Player tansy = host(driver, CASES[i].hosting);
        assert_int_equal(join_by_typing(driver, tansy.state.invite_address), MAIN_MENU_LAUNCH);
        Player guest = open_session(driver, driver->menu.launch);
        wait_until_joined(driver, &tansy, &guest);
        const char *link = invite_link(game_session_invite(guest.session));
        assert_says(link, CASES[i].link);
        assert_string_equal(strchr(join_target_read(link).address, ':'),
                            strchr(tansy.state.invite_address, ':'));
        leave(&guest);
        leave(&tansy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIN_MENU_TEST(a_password_is_asked_for_until_it_is_right),
        MAIN_MENU_TEST(a_changed_key_is_shown_and_accepted_only_by_choice),
        MAIN_MENU_TEST(an_unlisted_room_is_reached_by_what_its_owner_is_shown),
        MAIN_MENU_TEST(a_taken_role_can_be_tried_again_or_the_other_taken),
        MAIN_MENU_TEST(a_pasted_link_leads_to_the_free_seat_and_a_guest_can_pass_one_on),
        MAIN_MENU_TEST(a_guest_who_typed_an_address_is_shown_the_servers_own_link),
        MAIN_MENU_TEST(an_ending_can_be_read_after_the_host_has_gone),
        MAIN_MENU_TEST(a_game_nearby_is_listed_and_then_remembered),
        MAIN_MENU_TEST(a_server_is_queried_without_threads_too),
        MAIN_MENU_TEST(recent_servers_are_few_and_each_is_kept_once),
        MAIN_MENU_TEST(slower_play_and_extra_card_are_only_for_ones_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
