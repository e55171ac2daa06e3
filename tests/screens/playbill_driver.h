// A playbill with a data folder of its own, and hands to work it.
#pragma once

#include "screens/playbill/playbill.h"

typedef struct {
    Path folder;
    Content *content;
    Input input;
    Settings settings;
    Playbill playbill;
} Driver;

// cmocka's setup and teardown.
int driver_open(void **state);
int driver_close(void **state);
#define AT_PLAYBILL(test) cmocka_unit_test_setup_teardown(test, driver_open, driver_close)
// As when the game starts.
void driver_reopen(Driver *driver);

PlaybillAnswer driver_send(Driver *driver, SDL_Event event, Touch touch);
// ^ v < > are the arrows, ! is Enter and ~ is Esc.
PlaybillAnswer driver_press(Driver *driver, const char *keys);
// The same on a gamepad.
PlaybillAnswer driver_push(Driver *driver, const char *buttons);
void driver_type(Driver *driver, const char *text);
// Presses Down until the cursor is on that line, and then `keys`.
PlaybillAnswer driver_on(Driver *driver, const char *label, const char *keys);
// Runs frames until the page turns or something is booked.
PlaybillAnswer driver_wait(Driver *driver);
Page driver_page(const Driver *driver);
// The aside of the line that has that label.
Phrase driver_aside(const Driver *driver, const char *label);
