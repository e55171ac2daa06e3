// What the parts of the App share.
#pragma once

#include "content/content.h"
#include "screens/app/app.h"
#include "screens/app/frame_limiter.h"
#include "screens/main_menu/main_menu.h"
#include "screens/play/play_screen.h"

struct App {
    CommandLine options;
    ScreenOpener *open_editor;
    Content *content;
    SettingsFile preferences;
    Input input;
    UiContext kit;
    FrameLimiter pace;
    Micros opened;

    MainMenu playbill;
    float playbill_flown; // from 0, in place, to 1, out of sight
    PlayScreen performance;
    bool seated;       // the playbill is out of the way, and the performance in view
    Screen screen;     // its `self` is NULL while there is none
    Screen booker;     // a screen that waits, unseen, for the performance that it booked
    bool wants_typing; // as the screen last said
    bool from_command_line;

    AppStatus state;
    Error failure;
};

// transitions.c: the ways from one thing on show to the next.
void app_begin_performance(App *app, const LaunchOptions *launch);
void app_fail_performance(App *app, const JoinError *join_error);
void app_open_screen(App *app, ScreenOpener *open, const char *path);
void app_close_screen(App *app);
void app_return_to_booker(App *app);
void app_heed_playbill(App *app, MainMenuResult result);
void app_heed_performance(App *app, PlayScreenResult state, const JoinError *join_error);
void app_heed_screen(App *app, ScreenResult state, const ScreenOutput *output);
// On the stage if one is in view, and else on the playbill.
void app_tell(App *app, const char *news);
