// The settings menus. They edit the UiContext's settings in place; the app applies and saves them.
#pragma once

#include "screens/screen.h"

bool settings_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
