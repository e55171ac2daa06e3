// Drives a MainMenu, which has a temporary data folder, by keys or a gamepad. Items are found by their
// labels.
#pragma once

#include "content/content.h"
#include "screens/main_menu/main_menu.h"

typedef struct {
    Content *content;
    Input input;
    Settings settings;
    MainMenu menu;
    bool uses_pad; // the presses below come from a gamepad
} MainMenuDriver;

// cmocka's setup and teardown.
int menu_driver_open(void **state);
int menu_driver_close(void **state);
#define MAIN_MENU_TEST(test) cmocka_unit_test_setup_teardown(test, menu_driver_open, menu_driver_close)
// As when the game starts.
void menu_driver_reopen(MainMenuDriver *driver);

MainMenuResult menu_driver_send(MainMenuDriver *driver, SDL_Event event, UiEvent ui_event);
// ^ v < > are the arrows, ! is Enter and ~ is Esc.
MainMenuResult menu_driver_press(MainMenuDriver *driver, const char *keys);
void menu_driver_type(MainMenuDriver *driver, const char *text);
// Presses Down until the cursor is on that item.
void menu_driver_move_to(MainMenuDriver *driver, const char *label);
// Chooses each item of a path such as "Two players/Host a game" in turn.
MainMenuResult menu_driver_choose(MainMenuDriver *driver, const char *path);
// Presses Right on a selector until its value contains `value`.
void menu_driver_select(MainMenuDriver *driver, const char *label, const char *value);
// Runs frames until the page changes or the menu returns a result.
MainMenuResult menu_driver_wait(MainMenuDriver *driver);
Page menu_driver_page(const MainMenuDriver *driver);
// The text at the right of the item with that label.
UiText menu_driver_detail(const MainMenuDriver *driver, const char *label);
