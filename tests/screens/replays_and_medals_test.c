// The medals screen, the replay list and the replay viewer, operated by keys, a pad and the mouse.
#include "drivers/screen.h"
#include "screens/medals/medal_toast.h"
#include "screens/medals/medals_screen.h"
#include "screens/replays/replays_screen.h"

#include <jansson.h>

#include <inttypes.h>

#define REPLAY COMPATIBILITY_DIR "/replays/rules-1/sea.replay"

static int32_t ticks_after(ScreenDriver *driver, double seconds)
{
    screen_frame(driver, seconds);
    json_t *report = driver->screen.report(driver->screen.self);
    int32_t ticks = (int32_t)json_integer_value(json_object_get(report, "ticks"));
    json_decref(report);
    return ticks;
}

static void keys_pause_speed_up_seek_and_change_the_view(void **state)
{
    ScreenDriver *driver = *state;
    screen_open(driver, replays_screen_open, REPLAY);
    assert_int_equal(ticks_after(driver, 0), 0);
    assert_int_equal(ticks_after(driver, 0.5), 30);
    screen_press(driver, SDL_SCANCODE_UP, 1);
    assert_int_equal(ticks_after(driver, 0.5), 90);
    screen_press(driver, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(ticks_after(driver, 0.5), 90);
    screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    screen_press(driver, SDL_SCANCODE_2, 1);
    assert_int_equal(ticks_after(driver, 0.5), 390);
    assert_true(screen_shows(driver, "Understudy’s view"));
    screen_press(driver, SDL_SCANCODE_LEFT, 1);
    screen_press(driver, SDL_SCANCODE_LEFT, 1);
    assert_int_equal(ticks_after(driver, 0.5), 0);
    screen_press(driver, SDL_SCANCODE_END, 1);
    assert_true(screen_shows(driver, "ends here"));
    screen_press(driver, SDL_SCANCODE_KP_7, 1); // Home, with Num Lock off
    assert_int_equal(ticks_after(driver, 0), 0);
    screen_press(driver, SDL_SCANCODE_ESCAPE, 1);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void the_mouse_and_a_gamepad_control_the_viewer_too(void **state)
{
    ScreenDriver *driver = *state;
    screen_open(driver, replays_screen_open, REPLAY);
    screen_point(driver, (Vec){82, 646}, true);
    screen_point(driver, (Vec){200, 650}, true);
    screen_point(driver, (Vec){459, 400}, false);
    screen_send(driver, (SDL_Event){.type = SDL_MOUSEBUTTONUP});
    assert_between(ticks_after(driver, 0.5), 599, 601);
    screen_point(driver, (Vec){1060, 646}, true);
    screen_point(driver, (Vec){832, 646}, true);
    assert_true(screen_shows(driver, "Understudy’s view") && screen_shows(driver, "×½"));

    VirtualPad pad = {.model = 1};
    pad_plug_in(&pad);
    screen_frame(driver, 0);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    screen_tap(driver, &pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_between(ticks_after(driver, 0.5), 329, 331);
    assert_true(screen_shows(driver, "Tansy’s view"));
    pad_pull_out(&pad);
}

static void larger_text_leaves_the_viewers_bar_where_the_mouse_finds_it(void **state)
{
    ScreenDriver *driver = *state;
    driver->test.settings_file.current.large_text = true;
    settings_file_skip_changes(&driver->test.settings_file);
    screen_open(driver, replays_screen_open, REPLAY);
    screen_click_on(driver, "Tansy’s view");
    assert_true(screen_shows(driver, "Understudy’s view"));
}

static void copy_stored_files(void)
{
    home_copy("medals.json", "first-release/earlier/medals-1.json");
    home_copy("bests.json", "first-release/earlier/bests-1-with-replays.json");
    home_copy("replays/shelf.json", "first-release/earlier/shelf-1.json");
    home_copy("replays/2026-12-25-145329-01.replay", "replays/rules-1/sea.replay");
}

// A ghost is offered only for a stage that has not changed since it was made.
static void date_ghosts_to(const Level *stage)
{
    Path path = path_player_data("bests.json");
    json_t *file = json_load_file(path.text, 0, NULL);
    json_t *best = json_object_get(json_object_get(file, "acts"), stage->name);
    json_object_set_new(json_object_get(best, "quickest_unbroken"), "stage_hash",
                        json_sprintf("%016" PRIx64, stage->hash));
    assert_int_equal(json_dump_file(file, path.text, 0), 0);
    json_decref(file);
}

static void the_list_leads_to_the_viewer_and_to_a_race(void **state)
{
    ScreenDriver *driver = *state;
    copy_stored_files();
    date_ghosts_to(content_find(driver->test.content, "orchard"));
    home_put("replays/0 torn.replay", "PMREP");
    screen_open(driver, replays_screen_open, NULL);
    assert_true(screen_shows(driver, "11,990"));
    for (int line = 0; line < 2; line++) {
        screen_press(driver, SDL_SCANCODE_RETURN, 1);
        screen_frame(driver, 0);
        if (screen_shows(driver, "Tansy’s view"))
            screen_press(driver, SDL_SCANCODE_ESCAPE, 1);
        else
            assert_true(screen_shows(driver, "not a replay"));
        assert_int_equal(screen_frame(driver, 0), SCREEN_CONTINUE);
        screen_press(driver, SDL_SCANCODE_DOWN, 1);
    }
    screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    screen_press(driver, SDL_SCANCODE_DOWN, 1);
    assert_true(screen_shows(driver, "race your ghost"));
    screen_press(driver, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(screen_frame(driver, 0), SCREEN_LAUNCH);
    assert_true(driver->output.launch.races_ghost);
    assert_string_equal(driver->output.launch.setup.stage->name, "orchard");
}

static void the_medals_screen_shows_each_medal(void **state)
{
    ScreenDriver *driver = *state;
    copy_stored_files();
    screen_open(driver, medals_screen_open, NULL);
    assert_true(screen_shows(driver, ui_format("12 of %d", MEDAL_COUNT).text));
    Medals medals;
    medals_load(&medals, &(Error){""});
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        assert_int_equal(screen_shows(driver, "2026-12-25"), (medals.earned & medal_bit(medal)) != 0);
        screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    }

    assert_true(medals_add(medal_bit(MEDAL_COUNT) - 1, &(Error){""}, &(Error){""}));
    screen_open(driver, medals_screen_open, NULL);
    screen_point(driver, (Vec){610, 380}, false);
    assert_true(screen_shows(driver, ui_format("%d of %d", MEDAL_COUNT, MEDAL_COUNT).text) &&
                screen_shows(driver, "Moth-eaten"));
    screen_point(driver, (Vec){130, 70}, true);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void toasts_are_shown_in_turn_and_then_go(void **state)
{
    ScreenDriver *driver = *state;
    MedalToast toast = {0};
    medal_toast_add(&toast, MEDAL_OVATION);
    medal_toast_add(&toast, MEDAL_WALK_ON);
    MedalSet seen = 0;
    for (int frame = 0; frame < 48; frame++) {
        driver->test.ui.seconds += 0.25;
        canvas_begin(driver->test.ui.canvas);
        medal_toast_draw(&toast, &driver->test.ui);
        seen |= driver->test.layout.line_count > 0 ? medal_bit(toast.medal) : 0;
        if (frame == 8)
            assert_string_equal(driver->test.layout.faults, "");
    }
    assert_int_equal(seen, medal_bit(MEDAL_OVATION) | medal_bit(MEDAL_WALK_ON));
    assert_int_equal(driver->test.layout.line_count, 0);
}

static void each_best_run_of_the_old_show_is_listed_by_its_own_name(void **state)
{
    ScreenDriver *driver = *state;
    copy_stored_files();
    screen_open(driver, replays_screen_open, NULL);
    screen_press(driver, SDL_SCANCODE_RIGHT, 1);
    assert_true(screen_shows(driver, "Old show: The Painted Orchard"));
    assert_true(screen_shows(driver, "Old show: The Cardboard Sea"));
}

static void a_medals_date_is_written_as_the_players_language_does(void **state)
{
    ScreenDriver *driver = *state;
    copy_stored_files();
    screen_open(driver, medals_screen_open, NULL);
    assert_true(language_select(language_find("de"), &(Error){0}));
    bool shown = screen_shows(driver, "25.12.2026");
    language_select(language_find("en"), &(Error){0});
    assert_true(shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(keys_pause_speed_up_seek_and_change_the_view),
        SCREEN_TEST(the_mouse_and_a_gamepad_control_the_viewer_too),
        SCREEN_TEST(larger_text_leaves_the_viewers_bar_where_the_mouse_finds_it),
        SCREEN_TEST(the_list_leads_to_the_viewer_and_to_a_race),
        SCREEN_TEST(the_medals_screen_shows_each_medal),
        SCREEN_TEST(toasts_are_shown_in_turn_and_then_go),
        SCREEN_TEST(each_best_run_of_the_old_show_is_listed_by_its_own_name),
        SCREEN_TEST(a_medals_date_is_written_as_the_players_language_does),
    };
    return cmocka_run_group_tests(tests, screen_driver_create, screen_driver_destroy);
}
