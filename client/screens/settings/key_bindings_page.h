// The settings page on which each action is given its keys and its gamepad button.
#pragma once

#include "screens/ui/menu.h"

// A table with a column for each Device, and a row for each Action, then Reset, the other layout of keys and
// Back. All zeros is ready.
typedef struct {
    int row, column;
    bool capturing; // waiting for the key or button to bind
    double capturing_since;
    bool confirming_reset;
    UiText message; // about the last action
} KeyBindingsPage;

// Returns false when the player leaves the page.
bool key_bindings_page_handle_event(KeyBindingsPage *page, const UiContext *ui, const UiEvent *event);
// Also ends a capture that has timed out.
void key_bindings_page_draw(KeyBindingsPage *page, const UiContext *ui);
