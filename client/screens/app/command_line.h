// The game's command-line flags.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"

typedef struct {
    bool starts_session;  // skip the main menu
    LaunchOptions launch; // incomplete until command_line_resolve
    const char *stage;
    const char *edit_path, *replay_path, *password_path;
    bool resume;
    Error save_warning;   // names a damaged save that --resume skipped
    int32_t frame_rate;   // 0 for the display's rate
    const char *language; // NULL for the language in the settings
    bool fullscreen;
    bool has_quit_after;
    double quit_after_seconds;
    const char *screenshot_path, *report_path, *status_path;
} CommandLine;

// Returns false after printing the help, the version or a usage error; main then returns `*status`.
bool command_line_parse(int argc, char **argv, CommandLine *flags, int *status);
// Completes `launch` by reading the files that the flags name: the password, the stage and the saved run.
bool command_line_resolve(CommandLine *flags, const Content *content, Error *error);
