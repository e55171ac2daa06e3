// The settings, the controls and the aids. A change goes into the Kit's preferences at once.
#pragma once

#include "screens/screen.h"

bool settings_screen_open(const ScreenCall *call, Screen *screen, Error *error);
