// The whole program behind its window: the playbill, and one performance after another.
#pragma once

#include "base/clock.h"
#include "screens/game/options.h"
#include "screens/screen.h"

typedef struct Game Game;

// Loads everything, opens the window, and begins any performance that the options ask for.
// The editor is built on these screens, so it is handed in.
Game *game_open(const Options *options, ScreenOpener *open_editor, Error *error);
// Writes the screenshot and the report if they were asked for, and frees it. False if one of them, or the
// replay, could not be written.
bool game_close(Game *game, Error *error);

typedef enum { GAME_GOES_ON, GAME_QUIT, GAME_FAILED } GameState;

// Handles the events that are waiting, plays the ticks that are due, and shows one frame.
// A performance booked at the playbill never fails the game: the playbill gives the cause instead.
GameState game_frame(Game *game, Micros now, Error *error);
// Call it once the frame is shown. Returns when to begin the next.
Micros game_pace(Game *game, Micros now);
