// What the parts of the Game share.
#pragma once

#include "screens/game/frame_pace.h"
#include "screens/game/game.h"
#include "screens/performance/performance.h"
#include "screens/playbill/playbill.h"

struct Game {
    Options options;
    ScreenOpener *open_editor;
    Content *content;
    Preferences preferences;
    Input input;
    Kit kit;
    FramePace pace;
    Micros opened;

    Playbill playbill;
    float playbill_flown; // from 0, in place, to 1, out of sight
    Performance performance;
    bool seated;       // the playbill is out of the way, and the performance in view
    Screen screen;     // its `self` is NULL while there is none
    Screen booker;     // a screen that waits, unseen, for the performance that it booked
    bool wants_typing; // as the screen last said
    bool from_command_line;

    GameState state;
    Error failure;
};

// transitions.c: the ways from one thing on show to the next.
void game_begin_performance(Game *game, const Booking *booking);
void game_fail_performance(Game *game, const Setback *setback);
void game_open_screen(Game *game, ScreenOpener *open, const char *path);
void game_close_screen(Game *game);
void game_return_to_booker(Game *game);
void game_heed_playbill(Game *game, PlaybillAnswer answer);
void game_heed_performance(Game *game, PerformanceState state, const Setback *setback);
void game_heed_screen(Game *game, ScreenState state, const ScreenWishes *wishes);
// On the stage if one is in view, and else on the playbill.
void game_tell(Game *game, const char *news);
