// One frame of the game: its events, its ticks and its picture.
#include "screens/app/state.h"

#include "base/translation.h"
#include "screens/app/app_window.h"

#define FLIGHT_SECONDS 0.4F

static void ask_to_quit(App *app)
{
    const Screen *screen = &app->screen;
    if (!screen->self || !screen->may_quit || screen->may_quit(screen->self))
        app->state = APP_QUIT;
}

static bool is_calling(const App *app)
{
    return main_menu_page(&app->playbill) == PAGE_CONNECTING;
}

static void handle_event(App *app, const SDL_Event *event)
{
    const UiContext *ui = &app->kit;
    UiEvent touch;
    JoinError join_error;
    if (event->type == SDL_QUIT)
        ask_to_quit(app);
    else if (!app_window_handle_event(ui, event, &touch))
        return;
    else if (app->screen.self)
        app->screen.handle_event(app->screen.self, ui, &touch);
    else if (app->seated)
        app_heed_performance(app, play_screen_handle_event(&app->performance, ui, &touch, &join_error),
                             &join_error);
    else if (!app->performance.session || (is_calling(app) && !app->performance.joined))
        app_heed_playbill(app, main_menu_handle_event(&app->playbill, ui, &touch));
}

static void update_performance(App *app, Micros now)
{
    PlayScreen *screen = &app->performance;
    ServerChoice *call = &app->playbill.server;
    JoinError join_error;
    bool was_admitted = screen->joined;
    bool hands_off = !app->seated || app->screen.self;
    app_heed_performance(app, play_screen_update(screen, &app->kit, now, hands_off, &join_error),
                         &join_error);
    if (!screen->session || was_admitted || screen->launch.mode != MODE_JOIN)
        return;
    call->downloading = net_client_fetching(game_session_client(screen->session), &call->download_share);
    if (screen->joined && !screen->launch.autoplay)
        recent_servers_add(screen->launch.address, &screen->notices);
}

static void update(App *app, Micros now, float passed)
{
    PlayScreen *screen = &app->performance;
    // A screen whose booking failed waits until the player has read why.
    if (!screen->session && app->booker.self && !main_menu_is_modal(&app->playbill))
        app_return_to_booker(app);
    if (!screen->session && !app->screen.self)
        app_heed_playbill(app, main_menu_update(&app->playbill, now));
    if (screen->session)
        update_performance(app, now);
    bool flies = app->screen.self || screen->joined || (screen->session && !is_calling(app));
    app->playbill_flown =
        clamp_float(app->playbill_flown + (flies ? passed : -passed) / FLIGHT_SECONDS, 0, 1);
    app->seated = screen->joined && app->playbill_flown == 1;
    if (!app->screen.fills_canvas)
        audio_update(app->kit.audio, app->seated ? screen->state.frame : NULL);
    if (app->seated)
        play_screen_animate(screen, &app->kit);
}

static void draw_behind_screen(App *app)
{
    JoinError fault = {.kind = JOIN_ERROR_OTHER};
    if (app->seated && !play_screen_draw(&app->performance, &app->kit, &fault.message))
        app_fail_performance(app, &fault);
    if (app->seated)
        return;
    float flown = app->screen.self ? 1 : app->playbill_flown;
    // The last frame of a game that has failed shows why, for --screenshot.
    main_menu_draw(&app->playbill, &app->kit, app->state == APP_FAILED ? 0 : flown);
}

// Returns what the window's title should add.
static UiText draw(App *app)
{
    Screen *screen = &app->screen;
    if (!screen->fills_canvas)
        draw_behind_screen(app);
    if (!screen->self)
        return app->seated ? play_screen_title(&app->performance) : main_menu_title(&app->playbill);
    ScreenOutput output = {0};
    ScreenResult state = screen->frame(screen->self, &app->kit, &output);
    app->wants_typing = output.text_input;
    app_heed_screen(app, state, &output);
    return output.title;
}

AppStatus app_frame(App *app, Micros now, Error *error)
{
    UiContext *ui = &app->kit;
    double before = ui->seconds;
    ui->seconds = (double)(now - app->opened) / (double)SECONDS(1);
    for (SDL_Event event; app->state == APP_RUNNING && SDL_PollEvent(&event);)
        handle_event(app, &event);
    // For the whole playbill, or letters typed in the frame that reaches a blank would be lost.
    app_window_set_text_input(app->screen.self ? app->wants_typing : !app->performance.session);
    update(app, now, ui_seconds_since(ui, before));
    Error unkept = {0};
    if (!app_window_apply_settings(ui, &unkept))
        app_tell(app, ui_format(TR("The settings were not kept: %s"), unkept.text).text);

    canvas_begin(ui->canvas);
    UiText title = draw(app);
    canvas_present(ui->canvas);
    // The title tells two windows apart, and says from the task bar that a friend has come.
    const char *name = TR("Paper Matinee");
    app_window_set_title(ui, title.text[0] ? ui_format("%s · %s", name, title.text).text : name);
    if (app->state == APP_FAILED)
        *error = app->failure;
    return app->state;
}

Micros app_next_frame_time(App *app, Micros now)
{
    int32_t asked = app->options.frame_rate;
    return frame_limiter_next(&app->pace, now, asked ? asked : app_window_frame_rate(&app->kit));
}
