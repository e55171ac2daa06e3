// A playbill with a data folder of its own, and hands to work it.
#pragma once

#include "screens/playbill/playbill.h"

typedef struct {
    Content *content;
    Input input;
    Settings settings;
    Playbill playbill;
} PlaybillDriver;

// cmocka's setup and teardown.
int driver_open(void **state);
int driver_close(void **state);
#define AT_PLAYBILL(test) cmocka_unit_test_setup_teardown(test, driver_open, driver_close)
// As when the game starts.
void driver_reopen(PlaybillDriver *driver);

PlaybillAnswer driver_send(PlaybillDriver *driver, SDL_Event event, Touch touch);
// ^ v < > are the arrows, ! is Enter and ~ is Esc.
PlaybillAnswer driver_press(PlaybillDriver *driver, const char *keys);
// The same on a gamepad.
PlaybillAnswer driver_push(PlaybillDriver *driver, const char *buttons);
void driver_type(PlaybillDriver *driver, const char *text);
// Presses Down until the cursor is on that line, and then `keys`.
PlaybillAnswer driver_on(PlaybillDriver *driver, const char *label, const char *keys);
// Runs frames until the page turns or something is booked.
PlaybillAnswer driver_wait(PlaybillDriver *driver);
Page driver_page(const PlaybillDriver *driver);
// The aside of the line that has that label.
Phrase driver_aside(const PlaybillDriver *driver, const char *label);
