#include "drivers/screen.h"

#include "keys.h"
#include "screens/app/app_window.h"

#include <stdlib.h>

int screen_driver_create(void **state)
{
    ScreenDriver *driver = *state = calloc(1, sizeof *driver);
    if (driver)
        test_ui_open(&driver->test);
    return !driver;
}

int screen_driver_destroy(void **state)
{
    test_ui_close(&((ScreenDriver *)*state)->test);
    free(*state);
    return 0;
}

static void close_screen(ScreenDriver *driver)
{
    if (driver->screen.self)
        driver->screen.close(driver->screen.self);
    driver->screen = (Screen){0};
}

int screen_driver_clear(void **state)
{
    ScreenDriver *driver = *state;
    close_screen(driver);
    test_ui_reset(&driver->test);
    return home_remove(state);
}

void screen_open(ScreenDriver *driver, ScreenOpener *open, const char *path)
{
    Error error = {0};
    ScreenArgs args = {&driver->test.ui, driver->test.content, path, .defaults = &(LaunchOptions){0},
                       .progress = &driver->progress};
    close_screen(driver);
    if (!open(&args, &driver->screen, &error))
        fail_msg("%s", error.text);
}

void screen_send(ScreenDriver *driver, SDL_Event event)
{
    UiEvent ui_event;
    if (app_window_handle_event(&driver->test.ui, &event, &ui_event))
        driver->screen.handle_event(driver->screen.self, &driver->test.ui, &ui_event);
}

static void send_waiting_events(ScreenDriver *driver)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        screen_send(driver, event);
}

ScreenResult screen_frame(ScreenDriver *driver, double seconds)
{
    UiContext *ui = &driver->test.ui;
    ui->seconds += seconds;
    send_waiting_events(driver);
    assert_true(app_window_apply_settings(ui, &(Error){0}));
    driver->output = (ScreenOutput){0};
    canvas_begin(ui->canvas);
    ScreenResult state = driver->screen.frame(driver->screen.self, ui, &driver->output);
    assert_string_equal(driver->test.layout.faults, "");
    return state;
}

bool screen_shows(ScreenDriver *driver, const char *text)
{
    screen_frame(driver, 0);
    return test_ui_find_text(&driver->test, text) != NULL;
}

void screen_press(ScreenDriver *driver, SDL_Scancode key, int times)
{
    for (; times > 0; times--) {
        screen_send(driver, key_event(key, true));
        screen_send(driver, key_event(key, false));
    }
}

void screen_tap(ScreenDriver *driver, const VirtualPad *pad, SDL_GameControllerButton button, int times)
{
    for (; times > 0; times--) {
        pad_tap(pad, button);
        send_waiting_events(driver);
    }
}

void screen_point(ScreenDriver *driver, Vec at, bool clicked)
{
    UiEvent event = {.pointed = true, .clicked = clicked, .pointer = at, .sdl = &(SDL_Event){0}};
    driver->screen.handle_event(driver->screen.self, &driver->test.ui, &event);
}

void screen_click_on(ScreenDriver *driver, const char *text)
{
    assert_true(screen_shows(driver, text));
    Vec at = vec_scaled(rect_centre(test_ui_find_text(&driver->test, text)->box), 1.0F / TEST_UI_SHRINK);
    screen_send(driver, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                               .button = SDL_BUTTON_LEFT,
                                               .x = (int)at.x,
                                               .y = (int)at.y}});
}
