// The screen that shows the show's stages by act, with their stars, best times and pages, and starts any that
// has been reached.
#pragma once

#include "screens/screen.h"

// A stage is played with `args->defaults`, which says whether alone or on a couch.
bool stage_select_open(const ScreenArgs *args, Screen *screen, Error *error);
