// Plays the replay at ScreenArgs.path. With no path, it lists the replays to watch and the ghosts to race.
#pragma once

#include "screens/screen.h"

bool replays_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
