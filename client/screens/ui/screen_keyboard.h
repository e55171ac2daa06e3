// Typing into a menu's line with whatever is in hand: the keyboard, or for a pad or a mouse a keyboard
// on the screen.
#pragma once

#include "screens/ui/menu.h"

// All zeros is shut.
typedef struct {
    bool open;
    int tray; // small letters, capitals or accents
    int row, column;
} ScreenKeyboard;

typedef enum {
    TYPED_NOTHING,  // the touch is for the menu
    TYPED_ON,       // it was taken, and `text` may have changed
    TYPED_FINISHED, // the screen's Done key, which means what Enter would
} Typed;

// Before menu_handle_event, while the cursor is on a typed line, whose text is `text`. A pad's choosing
// button opens the keyboard on the screen, and so does a click on the line.
Typed screen_keyboard_handle_event(ScreenKeyboard *keyboard, const UiContext *ui, const Menu *menu,
                                   int cursor, char *text, size_t size, const UiEvent *event);
// Over everything else. It draws nothing while shut.
void screen_keyboard_draw(const ScreenKeyboard *keyboard, const UiContext *ui, const MenuItem *item);
