// The screen on which the pages that have been found are read.
#pragma once

#include "screens/screen.h"

bool pages_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
