// The main menu's pages, and the sessions that they launch.
#include "drivers/main_menu.h"
#include "drivers/player_files.h"
#include "home/home.h"
#include "keys.h"
#include "screens/app/command_line.h"
#include "support/show_stages.h"
#include "support/testing.h"

// On disk, because the menu reads the slots again when it launches. Its Applause is its slot.
static void fill_slot(MainMenuDriver *driver, int32_t slot)
{
    give_saved_run(driver->content, slot, slot);
    main_menu_load_progress(&driver->menu);
    assert_non_null(driver->menu.progress.slots[slot - 1].stage);
}

static Vec centre_of_item(const MainMenuDriver *driver, const char *label)
{
    Menu menu = main_menu_items(&driver->menu);
    return rect_centre(menu_item_rect(&menu, menu_find_label(&menu, label)));
}

static void point_at_item(MainMenuDriver *driver, const char *label)
{
    menu_driver_send(driver, (SDL_Event){0},
                     (UiEvent){.pointed = true, .pointer = centre_of_item(driver, label)});
}

static void every_way_of_playing_can_be_chosen_by_keys_or_gamepad(void **state)
{
    static const struct {
        const char *path;
        LaunchMode mode;
        SeatChoice seat;
        bool against_bot, double_bill;
    } WAYS[] = {
        {"Play alone", MODE_SOLO, SEAT_CHOICE_HERO},
        {"Two players/Host a game/Start hosting", MODE_HOST, SEAT_CHOICE_HERO},

        {"Two players/One keyboard/Start the game", MODE_COUCH, SEAT_CHOICE_HERO},
        {"Two players/Double bill/Host a game/Start hosting", MODE_HOST, SEAT_CHOICE_HERO, false, true},
        {"Two players/Double bill/One keyboard", MODE_COUCH, SEAT_CHOICE_HERO, false, true},
        {"Two players/Double bill/Against a bot", MODE_SOLO, SEAT_CHOICE_HERO, true, true},
        {"Against a bot/Play the hero", MODE_SOLO, SEAT_CHOICE_HERO, true},
        {"Against a bot/Play the enemy", MODE_SOLO, SEAT_CHOICE_UNDERSTUDY, true},
        {"Against a bot/Practise as the enemy", MODE_SOLO, SEAT_CHOICE_UNDERSTUDY},
    };
    MainMenuDriver *driver = *state;
    const LaunchOptions *launch = &driver->menu.launch;
    for (int trial = 0; trial < 2 * COUNT_OF(WAYS); trial++) {
        int way = trial / 2;
        menu_driver_reopen(driver);
        driver->uses_pad = trial % 2;
        assert_int_equal(menu_driver_choose(driver, WAYS[way].path), MAIN_MENU_LAUNCH);
        assert_int_equal(launch->mode, WAYS[way].mode);
        assert_int_equal(launch->seat, WAYS[way].seat);
        assert_int_equal(launch->against_bot, WAYS[way].against_bot);
        assert_int_equal(launch->setup.double_bill, WAYS[way].double_bill);
        assert_int_equal(launch->in_lobby, launch->mode == MODE_HOST);
        assert_false(launch->opens_router);
    }
}

static void a_game_is_joined_in_the_role_that_was_chosen(void **state)
{
    static const struct {
        const char *item, *role;
        SeatChoice seat;
    } WAYS[] = {
        {"Join as the hero", "", SEAT_CHOICE_HERO},
        {"Join as the enemy", "", SEAT_CHOICE_UNDERSTUDY},
        {"Join a game", "", SEAT_CHOICE_FIRST_FREE},
        {"Join as the hero", "spectator", SEAT_CHOICE_AUDIENCE},
    };
    MainMenuDriver *driver = *state;
    menu_driver_choose(driver, "Two players");
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        menu_driver_choose(driver, WAYS[way].item);
        if (way == 0)
            menu_driver_type(driver, "127.0.0.1:9 main");
        menu_driver_select(driver, "Your role", WAYS[way].role);
        assert_int_equal(menu_driver_choose(driver, "Address"), MAIN_MENU_LAUNCH);
        assert_int_equal(driver->menu.launch.mode, MODE_JOIN);
        assert_int_equal(driver->menu.launch.seat, WAYS[way].seat);
        menu_driver_choose(driver, "Back");
    }
}

// On a Steam Deck, SDL opens the system's keyboard whenever text input is on.
static void text_input_is_wanted_only_in_a_text_field(void **state)
{
    MainMenuDriver *driver = *state;
    assert_false(main_menu_wants_text_input(&driver->menu));
    menu_driver_choose(driver, "Two players/Host a game");
    assert_false(main_menu_wants_text_input(&driver->menu));
    menu_driver_move_to(driver, "Password");
    assert_true(main_menu_wants_text_input(&driver->menu));
    menu_driver_move_to(driver, "Back");
    assert_false(main_menu_wants_text_input(&driver->menu));
}

static void tab_moves_between_fields_and_a_dead_key_does_not(void **state)
{
    MainMenuDriver *driver = *state;
    menu_driver_choose(driver, "Two players/Join a game");
    menu_driver_move_to(driver, "Address");
    // In the place of S, which is Down in a menu.
    menu_driver_send(driver, layout_key_event(SDL_SCANCODE_S, SDLK_UNKNOWN, KMOD_NONE, true), (UiEvent){0});
    menu_driver_type(driver, "a");
    menu_driver_send(driver, key_event(SDL_SCANCODE_TAB, true), (UiEvent){0});
    menu_driver_type(driver, "b");
    menu_driver_send(driver, layout_key_event(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT, true), (UiEvent){0});
    menu_driver_type(driver, "c");
    assert_string_equal(driver->menu.form.address, "ac");
}

static void a_composition_that_the_mouse_interrupts_does_not_block_the_keys(void **state)
{
    MainMenuDriver *driver = *state;
    menu_driver_choose(driver, "Two players/Join a game");
    menu_driver_move_to(driver, "Your name");
    menu_driver_send(driver, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "やま"}}, (UiEvent){0});
    point_at_item(driver, "Back");
    point_at_item(driver, "Your name");
    menu_driver_choose(driver, "Back");
    assert_int_equal(menu_driver_page(driver), PAGE_TWO_PLAYERS);
}

static void a_returning_player_can_resume_or_start_from_any_act_reached(void **state)
{
    MainMenuDriver *driver = *state;
    const LaunchOptions *launch = &driver->menu.launch;
    const Level *third_act = driver->content->playlist.acts[show_act_start(driver->content, 2)];
    fill_slot(driver, 1);
    fill_slot(driver, 3);
    assert_int_equal(menu_driver_choose(driver, "Resume"), MAIN_MENU_LAUNCH);
    assert_true(launch->setup.resumed && launch->setup.save_state.run.applause == 3 && launch->slot == 3);

    assert_int_equal(menu_driver_choose(driver, "Play alone/Slot 1"), MAIN_MENU_LAUNCH);
    assert_true(launch->setup.resumed && launch->setup.save_state.run.applause == 1 && launch->slot == 1);
    driver->menu.progress.bests.furthest_act = show_act_start(driver->content, 2);
    menu_driver_select(driver, "Start from", third_act->heading.text);
    assert_int_equal(menu_driver_choose(driver, "New run"), MAIN_MENU_LAUNCH);
    assert_ptr_equal(launch->setup.stage, third_act);
    assert_true(!launch->setup.resumed && launch->slot == 2);
    driver->menu.progress.bests.won = true;
    menu_driver_select(driver, "Start from", "second house");
    assert_int_equal(menu_driver_choose(driver, "New run"), MAIN_MENU_LAUNCH);
    assert_true(launch->setup.second_house && !launch->setup.stage);
    menu_driver_select(driver, "Start from", "Opening night");
    assert_int_equal(menu_driver_choose(driver, "New run"), MAIN_MENU_LAUNCH);
    assert_true(launch->setup.opening_night && !launch->setup.second_house && !launch->setup.stage);
}

static void no_saved_run_is_replaced_unasked(void **state)
{
    MainMenuDriver *driver = *state;
    const LaunchOptions *launch = &driver->menu.launch;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        fill_slot(driver, slot);
    assert_int_equal(menu_driver_choose(driver, "Play alone/New run"), MAIN_MENU_CONTINUE);
    assert_int_equal(menu_driver_page(driver), PAGE_SLOT);
    // A hasty second Enter must not replace anything.
    assert_int_equal(menu_driver_press(driver, "!"), MAIN_MENU_LAUNCH);
    assert_true(launch->slot == SLOT_UNCHOSEN && launch->free_slot_only);
    assert_int_equal(menu_driver_choose(driver, "Slot 2"), MAIN_MENU_LAUNCH);
    assert_true(launch->slot == 2 && !launch->setup.resumed);

    menu_driver_choose(driver, "Back/Back/Two players/Join a game");
    menu_driver_type(driver, "127.0.0.1:9 main");
    assert_int_equal(menu_driver_press(driver, "!"), MAIN_MENU_LAUNCH);
    assert_true(launch->mode == MODE_JOIN && launch->slot == SLOT_UNCHOSEN && launch->free_slot_only);
}

static LaunchOptions launch_from_flag(MainMenuDriver *driver, const char *flag, bool finds_slot)
{
    CommandLine options;
    int status = 0;
    assert_true(command_line_parse(2, (char *[]){"matinee", (char *)flag}, &options, &status));
    assert_true(command_line_resolve(&options, driver->content, &(Error){0}));
    assert_int_equal(player_progress_assign_slot(&driver->menu.progress, &options.launch), finds_slot);
    return options.launch;
}

static void no_saved_run_is_replaced_by_a_flag_that_does_not_name_its_slot(void **state)
{
    static const char *const FLAGS[] = {"--solo", "--couch", "--host", "--stage=sea", "--second-house"};
    MainMenuDriver *driver = *state;
    fill_slot(driver, 1);
    fill_slot(driver, 3);
    for (int flag = 0; flag < COUNT_OF(FLAGS); flag++)
        assert_int_equal(launch_from_flag(driver, FLAGS[flag], true).slot, 2);
    fill_slot(driver, 2);
    LaunchOptions unsaved = launch_from_flag(driver, "--solo", false);
    assert_true(unsaved.slot == SLOT_UNCHOSEN && unsaved.free_slot_only);
    assert_int_equal(launch_from_flag(driver, "--slot=1", true).slot, 1);
}

static void each_damaged_file_is_named_once(void **state)
{
    MainMenuDriver *driver = *state;
    home_put("medals.json", "{\"version\": 1, ");
    home_put("recent.json", "{\"version\": 1, \"servers\": [7]}");
    menu_driver_reopen(driver);
    menu_driver_wait(driver);
    assert_int_equal(menu_driver_page(driver), PAGE_NOTICE);
    assert_says(notice_queue_current(&driver->menu.notices), "medals.json");
    menu_driver_choose(driver, "OK/Two players/Join a game");
    menu_driver_wait(driver);
    assert_says(notice_queue_current(&driver->menu.notices), "recent.json");
    menu_driver_press(driver, "!");
    main_menu_load_progress(&driver->menu);
    main_menu_update(&driver->menu, 0);
    main_menu_update(&driver->menu, 0);
    assert_int_equal(menu_driver_page(driver), PAGE_JOIN);
}

static void an_invalid_port_is_named_in_the_error(void **state)
{
    MainMenuDriver *driver = *state;
    menu_driver_choose(driver, "Two players/Host a game");
    menu_driver_move_to(driver, "UDP port");
    menu_driver_type(driver, "0");
    assert_int_equal(menu_driver_choose(driver, "Start hosting"), MAIN_MENU_CONTINUE);
    assert_int_equal(menu_driver_page(driver), PAGE_ERROR);
    assert_says(driver->menu.error.message.text, "74900");
}

static void ones_own_stages_can_be_played_hosted_or_edited(void **state)
{
    MainMenuDriver *driver = *state;
    MainMenu *main_menu = &driver->menu;
    give_stage("stage-1.tmj");
    home_put("stages/broken.tmj", "{");
    home_put("stages/notes.txt", "");
    assert_int_equal(menu_driver_choose(driver, "More stages/New stage"), MAIN_MENU_EDITOR);
    assert_string_equal(main_menu->edit_path.text, path_player_data("stages/stage-2.tmj").text);
    main_menu_update(main_menu, 0);
    main_menu_update(main_menu, 0);
    assert_string_equal(menu_driver_detail(driver, "broken.tmj").text, "has an error");
    assert_true(main_menu->stage_list.count == 2 || main_menu->stage_list.stages[2].shipped);

    Path stage = path_player_data("stages/stage-1.tmj");
    menu_driver_choose(
        driver, main_menu->stage_list.stages[stage_list_find(&main_menu->stage_list, stage.text)].title);
    assert_int_equal(menu_driver_choose(driver, "Play alone"), MAIN_MENU_LAUNCH);
    assert_string_equal(main_menu->launch.stage.text, stage.text);
    assert_int_equal(menu_driver_choose(driver, "Host a game/Start hosting"), MAIN_MENU_LAUNCH);
    assert_int_equal(main_menu->launch.mode, MODE_HOST);
    assert_string_equal(main_menu->launch.stage.text, stage.text);

    give_stage("another.tmj");
    main_menu_return(main_menu, true);
    assert_int_equal(menu_driver_choose(driver, "Edit"), MAIN_MENU_EDITOR);
    assert_string_equal(main_menu->edit_path.text, stage.text);
}

static MainMenuResult click(MainMenuDriver *driver, Vec at)
{
    return menu_driver_send(driver, (SDL_Event){0},
                            (UiEvent){.pointed = true, .clicked = true, .pointer = at});
}

static void the_mouse_chooses_only_what_it_is_over(void **state)
{
    Vec quit = centre_of_item(*state, "Quit");
    assert_int_equal(click(*state, (Vec){100, quit.y}), MAIN_MENU_CONTINUE);
    assert_int_equal(click(*state, quit), MAIN_MENU_QUIT);
}

static void the_wheel_reaches_the_end_of_a_long_list(void **state)
{
    MainMenuDriver *driver = *state;
    give_stage("whole.tmj");
    for (int stage = 0; stage < 30; stage++)
        home_put(path_format("stages/%d.tmj", stage).text, "{");
    menu_driver_choose(driver, "More stages");
    for (int notch = 0; notch < 40; notch++)
        menu_driver_send(driver, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, (UiEvent){0});
    click(driver, centre_of_item(driver, "Back"));
    assert_int_equal(menu_driver_page(driver), PAGE_TITLE);
}

static void a_gamepad_alone_can_type_an_address(void **state)
{
    MainMenuDriver *driver = *state;
    driver->uses_pad = true;
    menu_driver_choose(driver, "Two players/Join a game/Address");
    // On the on-screen keyboard: 1, a full stop, b twice, Backspace, a space, a capital B, and Done.
    assert_int_equal(menu_driver_press(driver, "!<<!>>>v!!"
                                               "^^>>!<!<!vv!"
                                               "^^<!"),
                     MAIN_MENU_LAUNCH);
    assert_string_equal(driver->menu.launch.address, "1.b");
    assert_string_equal(driver->menu.launch.room, "B");
}

static void random_presses_always_leave_a_page_with_a_way_back(void **state)
{
    MainMenuDriver *driver = *state;
    give_stage("one.tmj");
    fill_slot(driver, 2);
    uint32_t random = 7;
    for (int press = 0; press < 20000; press++) {
        random = random * 1664525 + 1013904223;
        const char keys[] = {"^vvv<>!!!~"[(random >> 16) % 10], '\0'};
        driver->uses_pad = random >> 29 == 0;
        menu_driver_press(driver, keys);
        assert_true(main_menu_items(&driver->menu).count > 0);
    }
    menu_driver_press(driver, "~~~~~~~~~");
    assert_int_equal(menu_driver_page(driver), PAGE_TITLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIN_MENU_TEST(every_way_of_playing_can_be_chosen_by_keys_or_gamepad),
        MAIN_MENU_TEST(a_game_is_joined_in_the_role_that_was_chosen),
        MAIN_MENU_TEST(text_input_is_wanted_only_in_a_text_field),
        MAIN_MENU_TEST(tab_moves_between_fields_and_a_dead_key_does_not),
        MAIN_MENU_TEST(a_composition_that_the_mouse_interrupts_does_not_block_the_keys),
        MAIN_MENU_TEST(a_returning_player_can_resume_or_start_from_any_act_reached),
        MAIN_MENU_TEST(no_saved_run_is_replaced_unasked),
        MAIN_MENU_TEST(no_saved_run_is_replaced_by_a_flag_that_does_not_name_its_slot),
        MAIN_MENU_TEST(each_damaged_file_is_named_once),
        MAIN_MENU_TEST(an_invalid_port_is_named_in_the_error),
        MAIN_MENU_TEST(ones_own_stages_can_be_played_hosted_or_edited),
        MAIN_MENU_TEST(the_mouse_chooses_only_what_it_is_over),
        MAIN_MENU_TEST(the_wheel_reaches_the_end_of_a_long_list),
        MAIN_MENU_TEST(a_gamepad_alone_can_type_an_address),
        MAIN_MENU_TEST(random_presses_always_leave_a_page_with_a_way_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
