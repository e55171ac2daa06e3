// The window's own business: filling the screen, the pointer, typing and the title.
#pragma once

#include "screens/kit/menu.h"

// False if the event was for the window alone.
bool window_touch(const Kit *kit, const SDL_Event *event, Touch *touch);
// Once a frame, before drawing: puts the Kit's preferences into effect, and keeps whatever has changed. It
// fails once for a change that could not be kept.
bool window_follow_settings(const Kit *kit, Error *error);
// While it is off, an input method cannot take the keys for its own.
void window_allow_typing(bool allowed);
void window_set_title(const Kit *kit, const char *title);
// How many frames a second are worth drawing.
int32_t window_frame_rate(const Kit *kit);
