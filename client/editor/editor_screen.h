// The carpenter's bench, where stages are made. docs/editor.md is its manual.
#pragma once

#include "screens/screen.h"

// `call->path` is the stage's file, which need not exist yet. It fails if the file cannot be read.
bool editor_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
