// matinee, the game's executable.
#include "base/flags.h"
#include "base/paths.h"
#include "base/signals.h"
#include "editor/editor_screen.h"
#include "screens/app/app.h"
#include "settings/settings_file.h"

#ifdef MATINEE_UPNP
#include "upnp/upnp_client.h"
#endif

#include <stdlib.h>

// Global, because an exit handler has no context. NULL unless frames are running.
static App *running_app;

// Xlib calls exit() when the X server goes, as it does when the player logs out.
static void save_at_exit(void)
{
    if (running_app)
        app_save_without_display(running_app);
}

static int report_failure(const Error *error)
{
    error_print("matinee", "%s", error->text);
    return STATUS_FAILED;
}

int main(int argc, char **argv)
{
    settings_apply_language_of_file(path_player_config("settings.ini").text);
    CommandLine flags;
    int status = STATUS_OK;
    if (!command_line_parse(argc, argv, &flags, &status))
        return status;
#ifdef MATINEE_UPNP
    flags.launch.router_client = &UPNP_CLIENT;
#endif
    signals_catch();
    Error error = {0};
    App *app = app_open(&flags, editor_screen_open, &error);
    if (!app)
        return report_failure(&error);

    running_app = app;
    atexit(save_at_exit);
    AppStatus result;
    while ((result = app_frame(app, clock_now(), &error)) == APP_RUNNING)
        clock_sleep_until(app_next_frame_time(app));
    running_app = NULL;

    if (result == APP_FAILED)
        status = report_failure(&error);
    return app_close(app, &error) ? status : report_failure(&error);
}
