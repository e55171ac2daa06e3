// The ways from one thing on show to the next: the playbill, a performance, and the other screens.
#include "screens/app/state.h"

#include "screens/medals/medals_screen.h"
#include "screens/replays/replays_screen.h"
#include "screens/settings/settings_screen.h"

void app_tell(App *app, const char *news)
{
    notice_queue_add(app->seated ? &app->performance.notices : &app->playbill.notices, news);
}

// What was begun by flags has nobody to ask what next.
static void regret(App *app, const JoinError *join_error)
{
    app->failure = join_error->message;
    if (app->from_command_line && !app->booker.self)
        app->state = APP_FAILED;
    main_menu_show_join_error(&app->playbill, join_error);
}

void app_close_screen(App *app)
{
    Screen *screen = &app->screen;
    if (!screen->self)
        return;
    json_t *report = screen->report ? screen->report(screen->self) : NULL;
    if (report) {
        json_decref(app->performance.report);
        app->performance.report = report;
    }
    screen->close(screen->self);
    *screen = (Screen){0};
    input_clear_presses(&app->input);
}

static void end_performance(App *app)
{
    Error error = {0};
    app_close_screen(app);
    // The performance took these with it, and told them on the stage.
    if (app->seated)
        app->playbill.notices.shown = app->playbill.notices.count;
    app->seated = false;
    if (!play_screen_close(&app->performance, &app->kit, &error))
        app_tell(app, error.text);
}

void app_return_to_booker(App *app)
{
    app->screen = app->booker;
    app->booker = (Screen){0};
}

void app_begin_performance(App *app, const LaunchOptions *launch)
{
    JoinError join_error = {.kind = JOIN_ERROR_OTHER};
    main_menu_close(&app->playbill);
    if (!play_screen_open(&app->performance, &app->kit, app->content, launch, &app->playbill.notices,
                          &join_error.message))
        app_fail_performance(app, &join_error);
    else if (launch->mode == MODE_JOIN)
        main_menu_show_connecting(&app->playbill, launch);
}

static void leave_performance(App *app)
{
    end_performance(app);
    main_menu_return(&app->playbill, !app->booker.self);
    if (app->booker.self)
        app_return_to_booker(app);
    else
        app->from_command_line = false;
}

void app_fail_performance(App *app, const JoinError *join_error)
{
    bool performed = app->seated;
    end_performance(app);
    if (performed)
        main_menu_return(&app->playbill, !app->booker.self);
    regret(app, join_error);
}

void app_open_screen(App *app, ScreenOpener *open, const char *path)
{
    LaunchOptions defaults = app->playbill.defaults;
    SDL_strlcpy(defaults.name, app->preferences.current.name, sizeof defaults.name);
    ScreenArgs args = {.ui = &app->kit,
                       .content = app->content,
                       .path = path,
                       .defaults = &defaults,
                       .over_game = app->seated};
    JoinError join_error = {.kind = JOIN_ERROR_OTHER};
    if (open(&args, &app->screen, &join_error.message))
        return;
    app->screen = (Screen){0};
    if (app->seated)
        app_tell(app, join_error.message.text);
    else
        regret(app, &join_error);
}

void app_heed_playbill(App *app, MainMenuResult result)
{
    switch (result) {
    case MAIN_MENU_CONTINUE:
        break;
    case MAIN_MENU_LAUNCH:
        app_begin_performance(app, &app->playbill.launch);
        break;
    case MAIN_MENU_CANCEL_JOIN:
        app->from_command_line = false;
        end_performance(app);
        break;
    case MAIN_MENU_SETTINGS:
        app_open_screen(app, settings_screen_open, NULL);
        break;
    case MAIN_MENU_MEDALS:
        app_open_screen(app, medals_screen_open, NULL);
        break;
    case MAIN_MENU_REPLAYS:
        app_open_screen(app, replays_screen_open, NULL);
        break;
    case MAIN_MENU_EDITOR:
        app_open_screen(app, app->open_editor, app->playbill.edit_path.text);
        break;
    case MAIN_MENU_QUIT:
        app->state = APP_QUIT;
        break;
    }
}

void app_heed_performance(App *app, PlayScreenResult state, const JoinError *join_error)
{
    if (state == PLAY_SCREEN_OPEN_SETTINGS)
        app_open_screen(app, settings_screen_open, NULL);
    else if (state == PLAY_SCREEN_LEFT)
        leave_performance(app);
    else if (state == PLAY_SCREEN_FAILED)
        app_fail_performance(app, join_error);
    app->seated &= app->performance.joined;
}

void app_heed_screen(App *app, ScreenResult state, const ScreenOutput *output)
{
    if (state == SCREEN_CONTINUE)
        return;
    if (state == SCREEN_LAUNCH) {
        LaunchOptions launch = output->launch;
        launch.free_slot_only = true;
        app->booker = app->screen;
        app->screen = (Screen){0};
        app->playbill_flown = 1;
        app_begin_performance(app, &launch);
        return;
    }
    app_close_screen(app);
    if (app->seated)
        return;
    if (state == SCREEN_QUIT || (state == SCREEN_DONE && app->from_command_line))
        app->state = APP_QUIT;
    main_menu_return(&app->playbill, false);
    if (state == SCREEN_FAILED)
        regret(app, &(JoinError){.kind = JOIN_ERROR_OTHER, .message = output->error});
}
