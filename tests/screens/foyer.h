// A playbill with a data folder of its own, and hands to work it.
#pragma once

#include "screens/playbill/playbill.h"

typedef struct {
    Path folder;
    Content *content;
    Input input;
    Settings settings;
    Playbill playbill;
} Foyer;

// cmocka's setup and teardown.
int foyer_open(void **state);
int foyer_close(void **state);
#define IN_FOYER(test) cmocka_unit_test_setup_teardown(test, foyer_open, foyer_close)
// As when the game starts.
void foyer_reopen(Foyer *foyer);

PlaybillAnswer foyer_send(Foyer *foyer, SDL_Event event, Touch touch);
// ^ v < > are the arrows, ! is Enter and ~ is Esc.
PlaybillAnswer foyer_press(Foyer *foyer, const char *keys);
// The same on a gamepad.
PlaybillAnswer foyer_push(Foyer *foyer, const char *buttons);
void foyer_type(Foyer *foyer, const char *text);
// Presses Down until the cursor is on that line, and then `keys`.
PlaybillAnswer foyer_on(Foyer *foyer, const char *label, const char *keys);
// Runs frames until the page turns or something is booked.
PlaybillAnswer foyer_wait(Foyer *foyer);
Page foyer_page(const Foyer *foyer);
// The aside of the line that has that label.
Phrase foyer_aside(const Foyer *foyer, const char *label);
