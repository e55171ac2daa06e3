// Operates one Screen at a time by keys, a pad and the mouse. A frame whose text does not fit fails the test.
#pragma once

#include "drivers/test_ui.h"
#include "home/home.h"
#include "pads.h"
#include "screens/screen.h"

typedef struct {
    TestUi test;
    Screen screen;
    PlayerProgress progress; // for the screens that show it
    ScreenOutput output;     // of the last frame
} ScreenDriver;

// cmocka's fixtures: the first two for a group, and the third after each test.
int screen_driver_create(void **state);
int screen_driver_destroy(void **state);
int screen_driver_clear(void **state);
#define SCREEN_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, screen_driver_clear)

// In place of any that is open.
void screen_open(ScreenDriver *driver, ScreenOpener *open, const char *path);
// That long after the last.
ScreenResult screen_frame(ScreenDriver *driver, double seconds);
// In a fresh frame.
bool screen_shows(ScreenDriver *driver, const char *text);

void screen_send(ScreenDriver *driver, SDL_Event event);
void screen_press(ScreenDriver *driver, SDL_Scancode key, int times);
void screen_tap(ScreenDriver *driver, const VirtualPad *pad, SDL_GameControllerButton button, int times);
// At that very place on the canvas.
void screen_point(ScreenDriver *driver, Vec at, bool clicked);
// By way of the window.
void screen_click_on(ScreenDriver *driver, const char *text);
