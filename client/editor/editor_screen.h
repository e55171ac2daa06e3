// The stage editor, as a screen of the game. docs/editor.md is its manual.
#pragma once

#include "screens/screen.h"

// `args->path` is the stage's file, which need not exist yet. It fails if the file cannot be read.
bool editor_screen_open(const ScreenArgs *args, Screen *screen, Error *error);
// Draws only the status line, with that text, so that a test can check that each line of help fits.
void editor_screen_draw_help(const Screen *screen, const char *help);
