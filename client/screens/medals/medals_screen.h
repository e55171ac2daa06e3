// Shows the medals, and how each is earned.
#pragma once

#include "screens/screen.h"

bool medals_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
