// matinee, the game.
#include "base/flags.h"
#include "base/paths.h"
#include "base/signals.h"
#include "editor/editor_screen.h"
#include "screens/app/app.h"
#include "settings/language.h"

#include <stdio.h>

static int complain(const Error *error)
{
    error_print("matinee", "%s", error->text);
    return STATUS_FAILED;
}

static int run(App *app, const CommandLine *options)
{
    Error error = {0};
    Micros began = clock_now();
    for (;;) {
        Micros now = clock_now();
        AppStatus state = app_frame(app, now, &error);
        Micros next = app_next_frame_time(app, clock_now());
        if (state == APP_FAILED)
            return complain(&error);
        bool time_is_up = options->quits && (double)(now - began) >= options->quit_after * (double)SECONDS(1);
        if (state == APP_QUIT || time_is_up || signals_stop_requested())
            return STATUS_OK;
        clock_sleep_until(next);
    }
}

int main(int argc, char **argv)
{
    settings_apply_language_of_file(path_player_config("settings.ini").text);
    CommandLine options;
    int status = STATUS_OK;
    if (!command_line_parse(argc, argv, &options, &status))
        return status;
    signals_catch();
    Error error = {0};
    App *app = app_open(&options, editor_screen_open, &error);
    if (!app)
        return complain(&error);
    status = run(app, &options);
    return app_close(app, &error) ? status : complain(&error);
}
