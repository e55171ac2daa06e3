// The settings, the controls and the aids. A change goes into the UiContext's preferences at once.
#pragma once

#include "screens/screen.h"

bool settings_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
