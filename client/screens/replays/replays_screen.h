// The viewer for the call's file, or with no path the shelf, from which replays are watched and ghosts raced.
#pragma once

#include "screens/screen.h"

bool replays_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
