// Typing a line of chat, with the keyboard or on the screen.
#pragma once

#include "net/chat.h"
#include "screens/ui/screen_keyboard.h"

// All zeros is closed and empty. A line that is closed unsent is kept.
typedef struct {
    bool open;
    char text[CHAT_TEXT_SIZE];
    TextField field;
    ScreenKeyboard keyboard;
} ChatField;

// Opened from a gamepad, it shows the on-screen keyboard.
void chat_field_open(ChatField *chat, const UiContext *ui);
// While it is open it takes every event. True asks the caller to send `text`, and then to zero the ChatField.
bool chat_field_handle_event(ChatField *chat, const UiContext *ui, const UiEvent *event);
// While it is closed, this names the key that opens it.
void chat_field_draw(const ChatField *chat, const UiContext *ui, Rect box);
// Call it after drawing everything else.
void chat_field_draw_keyboard(const ChatField *chat, const UiContext *ui);
