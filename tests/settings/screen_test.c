// The settings screen, worked by keys, a pad and the mouse.
#include "drivers/screen.h"
#include "screens/settings/settings_screen.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// From the first line of the first page.
enum { DOWN_TO_NAME = 4, DOWN_TO_CONTROLS = 6, DOWN_TO_ACCESS = 8 };

static SettingsFile read_preferences(void)
{
    SettingsFile settings_file;
    assert_true(settings_file_open(&settings_file, path_player_data("settings.ini").text, &(Error){0}));
    return settings_file;
}

static ScreenDriver *open_settings(void **state)
{
    ScreenDriver *driver = *state;
    driver->test.preferences = read_preferences();
    screen_open(driver, settings_screen_open, NULL);
    return driver;
}

// On the disk, after one more frame.
static Settings kept(ScreenDriver *driver)
{
    screen_frame(driver, 0);
    return read_preferences().current;
}

static void a_change_is_in_effect_and_on_disk_by_the_next_frame(void **state)
{
    ScreenDriver *driver = open_settings(state);
    screen_press(driver, KEY(LEFT), 3);
    assert_int_equal(kept(driver).music, 70);
    screen_click_on(driver, "Access");
    screen_click_on(driver, "High contrast");
    assert_true(kept(driver).high_contrast && stage_renderer_options(driver->test.ui.theatre)->high_contrast);
    screen_press(driver, KEY(ESCAPE), 2);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void every_line_fits_with_larger_text(void **state)
{
    ScreenDriver *driver = open_settings(state);
    driver->test.preferences.current.large_text = true;
    for (int page = DOWN_TO_CONTROLS; page <= DOWN_TO_ACCESS; page++) {
        screen_press(driver, KEY(DOWN), page == DOWN_TO_CONTROLS ? page : 1);
        screen_press(driver, KEY(RETURN), 1);
        for (int line = 0; line < ACTION_COUNT + 2; line++) {
            screen_press(driver, KEY(DOWN), 1);
            screen_frame(driver, 0);
        }
        screen_press(driver, KEY(ESCAPE), 1);
    }
    assert_true(text_is_large(driver->test.ui.canvas));
    assert_true(screen_shows(driver, "Settings"));
}

static void a_clash_is_shown_until_it_is_mended_or_reset(void **state)
{
    ScreenDriver *driver = open_settings(state);
    screen_click_on(driver, "Controls");
    screen_press(driver, KEY(DOWN), ACTION_UP);
    screen_press(driver, KEY(RETURN), 1);
    screen_press(driver, KEY(SPACE), 1);
    assert_true(screen_shows(driver, "A clash: Space is also “swing or shoot” for player one"));
    screen_press(driver, KEY(DOWN), ACTION_ATTACK - ACTION_UP);
    screen_press(driver, KEY(RETURN), 1);
    screen_press(driver, KEY(J), 1);
    assert_false(screen_shows(driver, "!"));
    assert_int_equal(kept(driver).handling.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));

    screen_press(driver, KEY(DOWN), ACTION_COUNT - ACTION_ATTACK);
    screen_press(driver, KEY(RETURN), 1);
    assert_int_equal(kept(driver).handling.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));
    screen_press(driver, KEY(RETURN), 1);
    screen_frame(driver, 0);
    assert_memory_equal(&driver->test.input.settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

static void listening_ends_with_esc_or_with_time(void **state)
{
    ScreenDriver *driver = open_settings(state);
    screen_click_on(driver, "Controls");
    screen_press(driver, KEY(RETURN), 1);
    assert_true(screen_shows(driver, "Press a key"));
    screen_press(driver, KEY(ESCAPE), 1);
    assert_true(screen_shows(driver, "run left"));
    screen_press(driver, KEY(RETURN), 1);
    screen_frame(driver, 10);
    screen_press(driver, KEY(J), 1);
    screen_frame(driver, 0);
    assert_memory_equal(&driver->test.input.settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

static void a_pad_alone_can_type_a_name_and_rebind_itself(void **state)
{
    ScreenDriver *driver = open_settings(state);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    screen_frame(driver, 0);
    screen_tap(driver, &pad, PAD(DPAD_DOWN), DOWN_TO_NAME);
    screen_tap(driver, &pad, PAD(A), 1);
    screen_tap(driver, &pad, PAD(DPAD_DOWN), 1);
    screen_tap(driver, &pad, PAD(A), 2);
    screen_tap(driver, &pad, PAD(B), 1);
    assert_string_equal(kept(driver).name, "aa");

    screen_tap(driver, &pad, PAD(DPAD_DOWN), DOWN_TO_CONTROLS - DOWN_TO_NAME);
    screen_tap(driver, &pad, PAD(A), 1);
    screen_tap(driver, &pad, PAD(DPAD_DOWN), ACTION_ATTACK);
    screen_tap(driver, &pad, PAD(A), 1);
    pad_lean(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    pad_lean(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    screen_frame(driver, 0);
    assert_string_equal(input_key_name(&driver->test.input, 0, ACTION_ATTACK).text, "RT");
    screen_tap(driver, &pad, PAD(B), 2);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
    pad_pull_out(&pad);
    screen_frame(driver, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_change_is_in_effect_and_on_disk_by_the_next_frame),
        SCREEN_TEST(every_line_fits_with_larger_text),
        SCREEN_TEST(a_clash_is_shown_until_it_is_mended_or_reset),
        SCREEN_TEST(listening_ends_with_esc_or_with_time),
        SCREEN_TEST(a_pad_alone_can_type_a_name_and_rebind_itself),
    };
    return cmocka_run_group_tests(tests, screen_driver_create, screen_driver_destroy);
}
