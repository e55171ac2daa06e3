// Shows the medals, and the best Applause and time for each act.
#pragma once

#include "screens/screen.h"

bool medals_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
