// The game's command line.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"

typedef struct {
    bool booked;           // go straight to a performance, rather than to the playbill
    LaunchOptions booking; // whole once command_line_resolve has been called
    const char *stage;
    const char *edit_path, *replay_path, *password_path;
    bool resume;
    Error notice;         // of a damaged save that was met on the way to the one resumed
    int32_t frame_rate;   // 0 follows the display
    const char *language; // NULL follows the settings
    bool fullscreen;
    bool quits;
    double quit_after;
    const char *screenshot_path, *report_path;
} CommandLine;

// True if the game should go on. Otherwise something has been printed, and main returns `*status`.
bool command_line_parse(int argc, char **argv, CommandLine *options, int *status);
// Completes the booking with what the flags only name: the password, the stage and the saved run.
bool command_line_resolve(CommandLine *options, const Content *content, Error *error);
