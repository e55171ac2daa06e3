// The on-screen keyboard, for typing into a TextField with a gamepad or the mouse.
#pragma once

#include "screens/ui/text_field.h"

// All zeros is closed.
typedef struct {
    bool open;
    int layer; // lower case, upper case or accents
    int row, column;
} ScreenKeyboard;

// While it is open it takes every event. Returns whether its Done key was pressed; that closes it, and so
// does going back.
bool screen_keyboard_handle_event(ScreenKeyboard *keyboard, const UiContext *ui, TextField *field,
                                  const UiEvent *event);
// Draws it as a dialog, with `label` over the field's text.
void screen_keyboard_draw(const ScreenKeyboard *keyboard, const UiContext *ui, const char *label,
                          const TextField *field, const char *text, TextKind kind);
