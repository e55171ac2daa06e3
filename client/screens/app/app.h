// The whole program behind its window: the playbill, and one performance after another.
#pragma once

#include "base/clock.h"
#include "screens/app/command_line.h"
#include "screens/screen.h"

typedef struct App App;

// Loads everything, opens the window, and begins any performance that the options ask for.
// The editor is built on these screens, so it is handed in.
App *app_open(const CommandLine *options, ScreenOpener *open_editor, Error *error);
// Writes the screenshot and the report if they were asked for, and frees it. False if one of them, or the
// replay, could not be written.
bool app_close(App *app, Error *error);

typedef enum { APP_RUNNING, APP_QUIT, APP_FAILED } AppStatus;

// Handles the events that are waiting, plays the ticks that are due, and shows one frame.
// A performance booked at the playbill never fails the game: the playbill gives the cause instead.
AppStatus app_frame(App *app, Micros now, Error *error);
// Call it once the frame is shown. Returns when to begin the next.
Micros app_next_frame_time(App *app, Micros now);
