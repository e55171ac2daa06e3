// The settings screen, operated by keys, a pad and the mouse.
#include "drivers/screen.h"
#include "screens/settings/settings_screen.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static SettingsFile read_settings_file(void)
{
    SettingsFile settings_file;
    assert_true(settings_file_open(&settings_file, path_player_data("settings.ini").text, &(Error){0}));
    return settings_file;
}

static ScreenDriver *open_settings(void **state)
{
    ScreenDriver *driver = *state;
    driver->test.settings_file = read_settings_file();
    screen_open(driver, settings_screen_open, NULL);
    return driver;
}

// On the disk, after one more frame.
static Settings saved_settings(ScreenDriver *driver)
{
    screen_frame(driver, 0);
    return read_settings_file().current;
}

// Presses Down, on `pad` unless it is NULL, until the item's help is shown.
static void move_to_item(ScreenDriver *driver, const VirtualPad *pad, const char *help)
{
    for (int step = 0; !screen_shows(driver, help); step++) {
        assert_true(step < 30);
        if (pad)
            screen_tap(driver, pad, PAD(DPAD_DOWN), 1);
        else
            screen_press(driver, KEY(DOWN), 1);
    }
}

// On a Steam Deck, SDL opens the system's keyboard whenever text input is on.
static void text_input_is_wanted_only_in_the_name_field(void **state)
{
    ScreenDriver *driver = open_settings(state);
    move_to_item(driver, NULL, "Everyone in an online room");
    assert_true(driver->output.text_input);
    move_to_item(driver, NULL, "volume of the music");
    assert_false(driver->output.text_input);
}

static void a_change_is_in_effect_and_on_disk_by_the_next_frame(void **state)
{
    ScreenDriver *driver = open_settings(state);
    move_to_item(driver, NULL, "volume of the music");
    screen_press(driver, KEY(LEFT), 3);
    assert_int_equal(saved_settings(driver).music, 70);
    screen_click_on(driver, "Accessibility");
    screen_click_on(driver, "High contrast");
    assert_true(saved_settings(driver).high_contrast &&
                stage_renderer_options(driver->test.ui.stage_renderer)->high_contrast);
    screen_press(driver, KEY(ESCAPE), 2);
    assert_int_equal(screen_frame(driver, 0), SCREEN_DONE);
}

static void every_line_fits_with_larger_text(void **state)
{
    ScreenDriver *driver = open_settings(state);
    driver->test.settings_file.current.large_text = true;
    static const char *const PAGES[] = {"keys and buttons", "rumble and sticks", "Accessibility"};
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        screen_click_on(driver, PAGES[page]);
        for (int line = 0; line < ACTION_COUNT + 2; line++) {
            screen_press(driver, KEY(DOWN), 1);
            screen_frame(driver, 0);
        }
        screen_press(driver, KEY(ESCAPE), 1);
    }
    assert_true(text_is_large(driver->test.ui.canvas));
    assert_true(screen_shows(driver, "Settings"));
}

static bool marks_a_conflict(ScreenDriver *driver)
{
    screen_frame(driver, 0);
    for (int line = 0; line < driver->test.layout.line_count; line++)
        if (strcmp(driver->test.layout.lines[line].text, "!") == 0)
            return true;
    return false;
}

static void a_conflict_is_shown_until_it_is_fixed_or_reset(void **state)
{
    ScreenDriver *driver = open_settings(state);
    screen_click_on(driver, "Controls");
    screen_press(driver, KEY(DOWN), ACTION_UP);
    screen_press(driver, KEY(RETURN), 1);
    screen_press(driver, KEY(SPACE), 1);
    assert_true(screen_shows(driver, "Conflict: Space is also “swing or shoot” for player one"));
    assert_true(marks_a_conflict(driver));
    screen_press(driver, KEY(DOWN), ACTION_ATTACK - ACTION_UP);
    screen_press(driver, KEY(RETURN), 1);
    screen_press(driver, KEY(J), 1);
    assert_false(marks_a_conflict(driver));
    assert_int_equal(saved_settings(driver).input.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));

    screen_press(driver, KEY(DOWN), ACTION_COUNT - ACTION_ATTACK);
    screen_press(driver, KEY(RETURN), 1);
    assert_int_equal(saved_settings(driver).input.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));
    screen_press(driver, KEY(RETURN), 1);
    screen_frame(driver, 0);
    assert_memory_equal(&driver->test.input.settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

static void the_preset_makes_space_jump_and_asks_before_replacing_own_keys(void **state)
{
    ScreenDriver *driver = open_settings(state);
    screen_click_on(driver, "Controls");
    screen_click_on(driver, "Jump with Space");
    Bindings expected = DEFAULT_BINDINGS;
    expected.controls[DEVICE_ARROWS][ACTION_UP] = KEY(SPACE);
    expected.controls[DEVICE_ARROWS][ACTION_ATTACK] = KEY(J);
    assert_int_equal(bindings_conflict(&expected, (Binding){DEVICE_ARROWS, ACTION_ATTACK}).action,
                     ACTION_COUNT);
    Bindings saved = saved_settings(driver).input.bindings;
    assert_memory_equal(&saved, &expected, sizeof saved);
    screen_press(driver, KEY(SPACE), 1);
    saved = saved_settings(driver).input.bindings;
    assert_memory_equal(&saved, &DEFAULT_BINDINGS, sizeof saved);

    screen_press(driver, KEY(UP), ACTION_COUNT + 1 - ACTION_UP);
    screen_press(driver, KEY(RETURN), 1);
    screen_press(driver, KEY(K), 1);
    screen_click_on(driver, "Jump with Space");
    assert_int_equal(saved_settings(driver).input.bindings.controls[DEVICE_ARROWS][ACTION_UP], KEY(K));
    screen_press(driver, KEY(RETURN), 1);
    saved = saved_settings(driver).input.bindings;
    assert_memory_equal(&saved, &expected, sizeof saved);
}

static void waiting_for_a_key_ends_with_esc_or_a_timeout(void **state)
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
    move_to_item(driver, &pad, "Everyone in an online room");
    screen_tap(driver, &pad, PAD(A), 1);
    screen_tap(driver, &pad, PAD(DPAD_DOWN), 1);
    screen_tap(driver, &pad, PAD(A), 2);
    screen_tap(driver, &pad, PAD(B), 1);
    assert_string_equal(saved_settings(driver).name, "aa");

    move_to_item(driver, &pad, "Change any key");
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
        SCREEN_TEST(text_input_is_wanted_only_in_the_name_field),
        SCREEN_TEST(every_line_fits_with_larger_text),
        SCREEN_TEST(a_conflict_is_shown_until_it_is_fixed_or_reset),
        SCREEN_TEST(the_preset_makes_space_jump_and_asks_before_replacing_own_keys),
        SCREEN_TEST(waiting_for_a_key_ends_with_esc_or_a_timeout),
        SCREEN_TEST(a_pad_alone_can_type_a_name_and_rebind_itself),
    };
    return cmocka_run_group_tests(tests, screen_driver_create, screen_driver_destroy);
}
