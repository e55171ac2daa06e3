// A playbill with a data folder of its own, and hands to work it.
#pragma once

#include "content/content.h"
#include "screens/main_menu/main_menu.h"

typedef struct {
    Content *content;
    Input input;
    Settings settings;
    MainMenu menu;
} MainMenuDriver;

// cmocka's setup and teardown.
int menu_driver_open(void **state);
int menu_driver_close(void **state);
#define MAIN_MENU_TEST(test) cmocka_unit_test_setup_teardown(test, menu_driver_open, menu_driver_close)
// As when the game starts.
void menu_driver_reopen(MainMenuDriver *driver);

MainMenuResult menu_driver_send(MainMenuDriver *driver, SDL_Event event, UiEvent touch);
// ^ v < > are the arrows, ! is Enter and ~ is Esc.
MainMenuResult menu_driver_press(MainMenuDriver *driver, const char *keys);
// The same on a gamepad.
MainMenuResult menu_driver_press_pad(MainMenuDriver *driver, const char *buttons);
void menu_driver_type(MainMenuDriver *driver, const char *text);
// Presses Down until the cursor is on that line, and then `keys`.
MainMenuResult menu_driver_press_on(MainMenuDriver *driver, const char *label, const char *keys);
// Runs frames until the page turns or something is booked.
MainMenuResult menu_driver_wait(MainMenuDriver *driver);
Page menu_driver_page(const MainMenuDriver *driver);
// The aside of the line that has that label.
UiText menu_driver_detail(const MainMenuDriver *driver, const char *label);
