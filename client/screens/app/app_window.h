// The window's own business: filling the screen, the pointer, typing and the title.
#pragma once

#include "screens/ui/menu.h"

// False if the event was for the window alone.
bool app_window_handle_event(const UiContext *ui, const SDL_Event *event, UiEvent *touch);
// Once a frame, before drawing: puts the UiContext's preferences into effect, and keeps whatever has changed.
// It fails once for a change that could not be kept.
bool app_window_apply_settings(const UiContext *ui, Error *error);
// While it is off, an input method cannot take the keys for its own.
void app_window_set_text_input(bool allowed);
void app_window_set_title(const UiContext *ui, const char *title);
// How many frames a second are worth drawing.
int32_t app_window_frame_rate(const UiContext *ui);
