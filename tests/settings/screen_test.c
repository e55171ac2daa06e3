// The settings screen, worked by keys, a pad and the mouse.
#include "base/paths.h"
#include "draw/proof.h"
#include "keys.h"
#include "pads.h"
#include "screens/game/window.h"
#include "screens/settings/screen.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH BIN_DIR "/../test-share/settings-screen/settings.ini"
#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// From the first line of the first leaf.
enum { DOWN_TO_CONTROLS = 6, DOWN_TO_ACCESS = 8 };

typedef struct {
    Preferences preferences;
    Input input;
    Kit kit;
    Screen screen;
    ScreenState state;
    Proof proof;
} Bench;

static int build_bench(void **state)
{
    Bench *bench = *state = calloc(1, sizeof *bench);
    Error error = {0};
    bench->kit = (Kit){.canvas = canvas_create((CanvasOptions){0}, &error),
                       .input = &bench->input,
                       .preferences = &bench->preferences,
                       .seconds = 1};
    bench->kit.theatre = theatre_create(bench->kit.canvas, &error);
    proof_attach(bench->kit.canvas, &bench->proof);
    return !kit_unpack(&bench->kit, &error) || !pads_start();
}

static int clear_bench(void **state)
{
    Bench *bench = *state;
    kit_pack_away(&bench->kit);
    theatre_destroy(bench->kit.theatre);
    canvas_destroy(bench->kit.canvas);
    free(bench);
    SDL_Quit();
    return 0;
}

static int open_screen(void **state)
{
    Bench *bench = *state;
    Error error = {0};
    remove(PATH);
    input_open(&bench->input);
    return !preferences_open(&bench->preferences, PATH, &error) ||
           !settings_screen_open(&(ScreenCall){.kit = &bench->kit}, &bench->screen, &error);
}

static int close_screen(void **state)
{
    Bench *bench = *state;
    bench->screen.close(bench->screen.self);
    input_close(&bench->input);
    return 0;
}

static void next_frame(Bench *bench)
{
    Touch touch;
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (window_touch(&bench->kit, &event, &touch))
            bench->screen.touch(bench->screen.self, &bench->kit, &touch);
    assert_true(window_follow_settings(&bench->kit, &(Error){0}));
    canvas_begin(bench->kit.canvas);
    bench->state = bench->screen.frame(bench->screen.self, &bench->kit, &(ScreenWishes){0});
    assert_string_equal(bench->proof.faults, "");
}

static void press(Bench *bench, SDL_Scancode key, int times)
{
    for (int half = 0; half < 2 * times; half++) {
        SDL_Event event = key_event(key, half % 2 == 0);
        SDL_PushEvent(&event);
        next_frame(bench);
    }
}

static void tap(Bench *bench, const VirtualPad *pad, SDL_GameControllerButton button, int times)
{
    for (; times > 0; times--) {
        pad_tap(pad, button);
        next_frame(bench);
    }
}

// NULL if no line on the screen has those words.
static const ProofLine *shown(const Bench *bench, const char *words)
{
    for (const ProofLine *line = bench->proof.lines; line < bench->proof.lines + bench->proof.line_count;
         line++)
        if (strstr(line->text, words))
            return line;
    return NULL;
}

static void click_on(Bench *bench, const char *words)
{
    next_frame(bench);
    assert_non_null(shown(bench, words));
    Vec at = rect_centre(shown(bench, words)->box);
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
    next_frame(bench);
}

static Settings kept(void)
{
    Preferences preferences;
    assert_true(preferences_open(&preferences, PATH, &(Error){0}));
    return preferences.now;
}

static void a_change_is_in_effect_and_on_disk_by_the_next_frame(void **state)
{
    Bench *bench = *state;
    press(bench, KEY(LEFT), 3);
    assert_int_equal(kept().music, 70);
    click_on(bench, "Access");
    click_on(bench, "High contrast");
    assert_true(theatre_aids(bench->kit.theatre)->high_contrast && kept().high_contrast);
    press(bench, KEY(ESCAPE), 2);
    assert_int_equal(bench->state, SCREEN_DONE);
}

static void every_line_fits_with_larger_text(void **state)
{
    Bench *bench = *state;
    bench->preferences.now.large_text = true;
    for (int page = DOWN_TO_CONTROLS; page <= DOWN_TO_ACCESS; page++) {
        press(bench, KEY(DOWN), page == DOWN_TO_CONTROLS ? page : 1);
        press(bench, KEY(RETURN), 1);
        press(bench, KEY(DOWN), ACTION_COUNT + 2);
        press(bench, KEY(ESCAPE), 1);
    }
    assert_true(text_is_large(bench->kit.canvas));
    assert_non_null(shown(bench, "Settings"));
}

static void a_clash_is_shown_until_it_is_mended_or_reset(void **state)
{
    Bench *bench = *state;
    click_on(bench, "Controls");
    press(bench, KEY(DOWN), ACTION_UP);
    press(bench, KEY(RETURN), 1);
    press(bench, KEY(SPACE), 1);
    assert_non_null(shown(bench, "A clash: Space is also “swing or shoot” for player one"));
    press(bench, KEY(DOWN), ACTION_ATTACK - ACTION_UP);
    press(bench, KEY(RETURN), 1);
    press(bench, KEY(J), 1);
    assert_null(shown(bench, "!"));
    assert_int_equal(kept().handling.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));

    press(bench, KEY(DOWN), ACTION_COUNT - ACTION_ATTACK);
    press(bench, KEY(RETURN), 1);
    assert_int_equal(kept().handling.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK], KEY(J));
    press(bench, KEY(RETURN), 1);
    assert_memory_equal(&bench->input.handling.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

static void listening_ends_with_esc_or_with_time(void **state)
{
    Bench *bench = *state;
    click_on(bench, "Controls");
    press(bench, KEY(RETURN), 1);
    assert_non_null(shown(bench, "Press a key"));
    press(bench, KEY(ESCAPE), 1);
    assert_non_null(shown(bench, "run left"));
    press(bench, KEY(RETURN), 1);
    bench->kit.seconds += 10;
    next_frame(bench);
    press(bench, KEY(J), 1);
    assert_memory_equal(&bench->input.handling.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

static void a_pad_alone_can_type_a_name_and_rebind_itself(void **state)
{
    Bench *bench = *state;
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    next_frame(bench);
    tap(bench, &pad, PAD(DPAD_DOWN), 4);
    tap(bench, &pad, PAD(A), 1);
    tap(bench, &pad, PAD(DPAD_DOWN), 1);
    tap(bench, &pad, PAD(A), 2);
    tap(bench, &pad, PAD(B), 1);
    assert_string_equal(kept().name, "aa");

    tap(bench, &pad, PAD(DPAD_DOWN), DOWN_TO_CONTROLS - 4);
    tap(bench, &pad, PAD(A), 1);
    tap(bench, &pad, PAD(DPAD_DOWN), ACTION_ATTACK);
    tap(bench, &pad, PAD(A), 1);
    pad_lean(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    pad_lean(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    next_frame(bench);
    assert_string_equal(input_key_name(&bench->input, 0, ACTION_ATTACK).text, "RT");
    tap(bench, &pad, PAD(B), 2);
    assert_int_equal(bench->state, SCREEN_DONE);
    pad_pull_out(&pad);
    next_frame(bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_change_is_in_effect_and_on_disk_by_the_next_frame, open_screen,
                                        close_screen),
        cmocka_unit_test_setup_teardown(every_line_fits_with_larger_text, open_screen, close_screen),
        cmocka_unit_test_setup_teardown(a_clash_is_shown_until_it_is_mended_or_reset, open_screen,
                                        close_screen),
        cmocka_unit_test_setup_teardown(listening_ends_with_esc_or_with_time, open_screen, close_screen),
        cmocka_unit_test_setup_teardown(a_pad_alone_can_type_a_name_and_rebind_itself, open_screen,
                                        close_screen),
    };
    return cmocka_run_group_tests(tests, build_bench, clear_bench);
}
