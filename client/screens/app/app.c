#include "screens/app/app.h"

#include "base/files.h"
#include "base/json_document.h"
#include "base/page.h"
#include "base/signals.h"
#include "base/translation.h"
#include "draw/layout_check.h"
#include "input/key_meaning.h"
#include "screens/app/app_window.h"
#include "screens/app/frame_limiter.h"
#include "screens/main_menu/main_menu.h"
#include "screens/medals/medals_screen.h"
#include "screens/pages/pages_screen.h"
#include "screens/play/play_screen.h"
#include "screens/replays/replays_screen.h"
#include "screens/reviews/stage_select.h"
#include "screens/settings/settings_screen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define MENU_SLIDE_SECONDS 0.4F
// A hidden window's screens still get an occasional frame, in which they save work and load scenery.
#define HIDDEN_DRAW_INTERVAL MILLISECONDS(500)

// After a disconnection: how long the reason shows before a game that flags started exits, and how long the
// keys that were being played with are ignored.
#define FAILURE_READING_SECONDS 10.0F
#define FAILURE_INPUT_DELAY_SECONDS 1.5F

enum { HIDDEN_FRAME_RATE = 10 };

struct App {
    CommandLine flags;
    ScreenOpener *open_editor;
    Content *content;
    SettingsFile settings;
    Input input;
    UiContext ui;
    FrameLimiter limiter;
    WindowSizeTracker window_size;
    Micros opened_at, first_frame_at, drawn_at;

    MainMenu menu;
    float menu_hidden; // from 0 (in place) to 1 (slid out of view)

    GameSession *session; // NULL if there is none
    PlayScreen play;      // open while there is a session
    bool shows_play;      // the session has joined its room, and the main menu is out of view

    Screen screen;           // drawn over the menu or the play screen; `self` is NULL if none is open
    Screen suspended_screen; // one that launched the session, and resumes when that ends
    Path edited_path;        // `suspended_screen`'s, if that is the editor
    bool wants_text_input;   // `screen`'s latest request
    bool away;

    bool started_by_flags; // the session or screen is the command line's, so its failure ends the program
    json_t *report;        // of the last session or screen that closed
    AppStatus status;
    Error failure;
    double interrupted_at; // on the UiContext's clock: when a failure last ended play, or 0
};

// ---- Messages and reports

static void add_notice(App *app, const char *text)
{
    notice_queue_add(app->shows_play ? &app->play.notices : &app->menu.notices, text);
}

static void show_failure(App *app, const JoinError *failure)
{
    app->failure = failure->message;
    if (app->started_by_flags && !app->suspended_screen.self)
        app->status = APP_FAILED;
    main_menu_show_join_error(&app->menu, failure);
}

static JoinError other_failure(const Error *error)
{
    return (JoinError){.kind = JOIN_ERROR_OTHER, .message = *error};
}

// Takes ownership of `report`. NULL keeps the previous one.
static void replace_report(App *app, json_t *report)
{
    if (!report)
        return;
    json_decref(app->report);
    app->report = report;
}

// A new report on the current session or screen, or else on the last one.
static json_t *build_report(const App *app)
{
    const Screen *screen = &app->screen;
    json_t *report = app->session     ? game_session_report(app->session)
                     : screen->report ? screen->report(screen->self)
                                      : json_deep_copy(app->report);
    if (!report)
        report = json_pack("{ss}", "outcome", app->status == APP_FAILED ? "disconnected" : "quit");
    json_object_set_new(report, "frames", json_integer(app->limiter.frames));
    json_object_set_new(report, "frame_ms_p99", json_real(frame_limiter_p99_ms(&app->limiter)));
    json_object_set_new(report, "frame_ms_max", json_real((double)app->limiter.longest_interval / 1000));
    return report;
}

static bool write_report(const App *app, Error *error)
{
    if (!app->flags.report_path)
        return true;
    json_t *report = build_report(app);
    bool written = document_save(app->flags.report_path, report, error);
    json_decref(report);
    return written;
}

// The report, the title, and each line of text in the frame with its centre in the window.
static bool write_status(const App *app, const LayoutCheck *layout, Error *error)
{
    Canvas *canvas = app->ui.canvas;
    json_t *lines = json_array();
    for (const LayoutLine *line = layout->lines; line < layout->lines + layout->line_count; line++) {
        SDL_Point at = canvas_to_window(canvas, rect_centre(line->box));
        json_array_append_new(lines, json_pack("{sssisi}", "text", line->text, "x", at.x, "y", at.y));
    }
    json_t *status = build_report(app);
    json_object_set_new(status, "title", json_string(SDL_GetWindowTitle(canvas_window(canvas))));
    json_object_set_new(status, "hidden", json_boolean(app_window_is_hidden(&app->ui)));
    json_object_set_new(status, "text_input", json_boolean(SDL_IsTextInputActive()));
    json_object_set_new(status, "lines", lines);
    bool written = document_save(app->flags.status_path, status, error);
    json_decref(status);
    return written;
}

// ---- Opening and closing screens

static void open_screen_with(App *app, ScreenOpener *open, const char *path, LaunchOptions defaults)
{
    assert(!app->screen.self);
    SDL_strlcpy(defaults.name, app->settings.current.name, sizeof defaults.name);
    ScreenArgs args = {.ui = &app->ui,
                       .content = app->content,
                       .path = path,
                       .defaults = &defaults,
                       .over_game = app->shows_play,
                       .progress = &app->menu.progress};
    JoinError failure = {.kind = JOIN_ERROR_OTHER};
    if (open(&args, &app->screen, &failure.message))
        return;
    app->screen = (Screen){0};
    if (app->shows_play)
        add_notice(app, failure.message.text);
    else
        show_failure(app, &failure);
}

static void open_screen(App *app, ScreenOpener *open, const char *path)
{
    open_screen_with(app, open, path, app->menu.defaults);
}

static void close_screen(App *app)
{
    Screen *screen = &app->screen;
    if (!screen->self)
        return;
    if (screen->report)
        replace_report(app, screen->report(screen->self));
    screen->close(screen->self);
    *screen = (Screen){0};
    input_clear_presses(&app->input);
}

static void resume_suspended_screen(App *app)
{
    assert(!app->screen.self);
    app->screen = app->suspended_screen;
    app->suspended_screen = (Screen){0};
}

// ---- Starting and ending sessions

static bool open_session(App *app, LaunchOptions launch, const NoticeQueue *notices, Error *error)
{
    assert(!app->session);
    const Settings *settings = &app->settings.current;
    launch.router_client = app->flags.launch.router_client;
    launch.saves_progress = true;
    launch.assists = launch.autoplay ? (Assists){0} : settings->assists;
    SDL_strlcpy(launch.name, settings->name, sizeof launch.name);
    app->session = game_session_open(app->content, &launch, error);
    if (!app->session)
        return false;
    play_screen_open(&app->play, app->session, app->content, notices);
    input_set_player_count(&app->input, launch.mode == MODE_COUCH ? 2 : 1);
    return true;
}

// Returns false if the save or the replay could not be written. Does nothing without a session.
static bool close_session(App *app, Error *error)
{
    if (!app->session)
        return true;
    replace_report(app, game_session_report(app->session));
    play_screen_close(&app->play);
    bool written = game_session_close(app->session, error);
    app->session = NULL;
    input_set_typing(&app->input, false);
    input_set_player_count(&app->input, 1);
    ui_set_audio_speed(&app->ui, FULL_SPEED_PERCENT);
    return written;
}

static bool is_editing(const App *app)
{
    return app->session && app->screen.set_room_note;
}

static void suspend_screen(App *app)
{
    app->suspended_screen = app->screen;
    app->screen = (Screen){0};
}

// Closes the session and any screen over it, leaving the main menu in view. An editor resumes afterwards.
static void end_session(App *app)
{
    if (is_editing(app))
        suspend_screen(app);
    close_screen(app);
    // The play screen had a copy of the menu's notices, and has shown them.
    if (app->shows_play)
        app->menu.notices.shown = app->menu.notices.count;
    app->shows_play = false;
    Error error = {0};
    if (!close_session(app, &error))
        add_notice(app, error.text);
}

static void leave_session(App *app)
{
    end_session(app);
    main_menu_return(&app->menu, !app->suspended_screen.self);
    if (app->suspended_screen.self)
        resume_suspended_screen(app);
    else
        app->started_by_flags = false;
}

// Nobody is reading if a bot plays, or if a script has set the time to quit.
static void leave_time_to_read(App *app)
{
    app->interrupted_at = app->ui.seconds;
    if (app->status != APP_FAILED || app->flags.launch.autoplay || app->flags.has_quit_after)
        return;
    app->status = APP_RUNNING;
    app->menu.quits_after_error = true;
}

static JoinError client_failure(GameSession *session)
{
    JoinError failure = *net_client_error(game_session_client(session));
    bool has_page = !IN_BROWSER && game_session_launch(session)->page.text[0];
    return has_page ? join_error_suggest_browser(failure) : failure;
}

// `failure` is a copy, because the original may belong to the session.
static void fail_session(App *app, JoinError failure)
{
    bool played = app->shows_play;
    end_session(app);
    if (played)
        main_menu_return(&app->menu, !app->suspended_screen.self);
    show_failure(app, &failure);
    if (played)
        leave_time_to_read(app);
}

static void exit_once_failure_is_read(App *app)
{
    bool read = app->status == APP_QUIT || main_menu_page(&app->menu) != PAGE_ERROR ||
                ui_seconds_since(&app->ui, app->interrupted_at) > FAILURE_READING_SECONDS;
    if (app->menu.quits_after_error && read)
        app->status = APP_FAILED;
}

static void start_session(App *app, const LaunchOptions *launch)
{
    Error error = {0};
    main_menu_close(&app->menu);
    if (!open_session(app, *launch, &app->menu.notices, &error))
        fail_session(app, other_failure(&error));
    else if (launch->mode == MODE_JOIN)
        main_menu_show_connecting(&app->menu, launch);
}

// An offline server accepts no second connection, so adding a bot there means starting again with one.
static void restart_session_with_bot(App *app)
{
    LaunchOptions launch = *game_session_launch(app->session);
    NoticeQueue notices = app->play.notices;
    Error error = {0};
    launch.against_bot = true;
    if (!close_session(app, &error))
        notice_queue_add(&notices, error.text);
    if (!open_session(app, launch, &notices, &error))
        fail_session(app, other_failure(&error));
    app->shows_play = false;
}

// ---- What each kind of screen can ask for

static void handle_menu_result(App *app, MainMenuResult result)
{
    switch (result) {
    case MAIN_MENU_CONTINUE:
        break;
    case MAIN_MENU_LAUNCH:
        start_session(app, &app->menu.launch);
        break;
    case MAIN_MENU_CANCEL_JOIN:
        app->started_by_flags = false;
        end_session(app);
        break;
    case MAIN_MENU_SETTINGS:
        open_screen(app, settings_screen_open, NULL);
        break;
    case MAIN_MENU_MEDALS:
        open_screen(app, medals_screen_open, NULL);
        break;
    case MAIN_MENU_REPLAYS:
        open_screen(app, replays_screen_open, NULL);
        break;
    case MAIN_MENU_SCRIPT:
        open_screen(app, pages_screen_open, NULL);
        break;
    case MAIN_MENU_STAGE_SELECT:
        open_screen_with(app, stage_select_open, NULL, app->menu.launch);
        break;
    case MAIN_MENU_EDITOR:
        open_screen(app, app->open_editor, app->menu.edit_path.text);
        break;
    case MAIN_MENU_QUIT:
        app->status = APP_QUIT;
        break;
    }
}

// One that was left on the same file keeps its view and its undo history.
static void open_editor_over_room(App *app)
{
    Path path = play_screen_file_to_edit(&app->play);
    resume_suspended_screen(app);
    if (is_editing(app) && strcmp(path.text, app->edited_path.text) == 0)
        return;
    close_screen(app);
    app->edited_path = path;
    open_screen(app, app->open_editor, path.text);
}

static void handle_play_result(App *app, PlayScreenResult result)
{
    switch (result) {
    case PLAY_SCREEN_CONTINUE:
        break;
    case PLAY_SCREEN_OPEN_SETTINGS:
        open_screen(app, settings_screen_open, NULL);
        break;
    case PLAY_SCREEN_OPEN_EDITOR:
        open_editor_over_room(app);
        break;
    case PLAY_SCREEN_RESTART_WITH_BOT:
        restart_session_with_bot(app);
        break;
    case PLAY_SCREEN_LEAVE:
        leave_session(app);
        break;
    }
}

static void launch_from_screen(App *app, LaunchOptions launch)
{
    launch.free_slot_only = true;
    suspend_screen(app);
    app->menu_hidden = 1;
    start_session(app, &launch);
}

// The first edition is uploaded as the later ones are, so that the room never offers an outdated one.
static void launch_from_editor(App *app, const LaunchOptions *launch)
{
    LaunchOptions empty_room = *launch;
    empty_room.stage.text[0] = '\0';
    app->edited_path = launch->stage;
    if (app->session)
        suspend_screen(app);
    else
        launch_from_screen(app, empty_room);
    if (app->session)
        play_screen_bring_stage(&app->play, launch->stage.text, launch->setup.duel);
}

static void handle_screen_result(App *app, ScreenResult result, const ScreenOutput *output)
{
    if (result == SCREEN_CONTINUE)
        return;
    if (result == SCREEN_LAUNCH) {
        if (app->screen.set_room_note)
            launch_from_editor(app, &output->launch);
        else
            launch_from_screen(app, output->launch);
        return;
    }
    close_screen(app);
    if (app->shows_play && result != SCREEN_QUIT)
        return;
    if (result == SCREEN_QUIT || (result == SCREEN_DONE && app->started_by_flags))
        app->status = APP_QUIT;
    main_menu_return(&app->menu, false);
    if (result == SCREEN_FAILED) {
        JoinError failure = other_failure(&output->error);
        show_failure(app, &failure);
    }
}

// ---- One frame

static bool has_joined(const App *app)
{
    return app->session && app->play.joined;
}

// While a remote server is being joined, the main menu stays up to show progress and offer Cancel.
static bool menu_is_active(const App *app)
{
    return !app->screen.self &&
           (!app->session || (!has_joined(app) && main_menu_page(&app->menu) == PAGE_CONNECTING));
}

// A jump would otherwise dismiss the reason for a disconnection unread.
static bool was_meant_for_play(const App *app, const SDL_Event *sdl)
{
    SDL_Keycode key = sdl->type == SDL_KEYDOWN ? key_meaning(sdl->key.keysym) : SDLK_UNKNOWN;
    bool deliberate = key == SDLK_RETURN || key == SDLK_ESCAPE || sdl->type == SDL_MOUSEBUTTONDOWN ||
                      sdl->type == SDL_MOUSEMOTION;
    return !deliberate && app->interrupted_at > 0 && main_menu_page(&app->menu) == PAGE_ERROR &&
           ui_seconds_since(&app->ui, app->interrupted_at) < FAILURE_INPUT_DELAY_SECONDS;
}

static void handle_event(App *app, const SDL_Event *sdl)
{
    const Screen *screen = &app->screen;
    if (sdl->type == SDL_QUIT) {
        if (!screen->self || !screen->may_quit || screen->may_quit(screen->self))
            app->status = APP_QUIT;
        else if (app_window_is_hidden(&app->ui)) // closed from the task bar, and the screen has a question
            SDL_RestoreWindow(canvas_window(app->ui.canvas));
        return;
    }
    // This also records the key or button in app->input, where the session's next tick reads it.
    UiEvent event;
    if (!app_window_handle_event(&app->ui, sdl, &event))
        return;
    if (screen->self)
        screen->handle_event(screen->self, &app->ui, &event);
    else if (app->shows_play)
        handle_play_result(app, play_screen_handle_event(&app->play, &app->ui, &event));
    else if (menu_is_active(app) && !was_meant_for_play(app, sdl))
        handle_menu_result(app, main_menu_handle_event(&app->menu, &app->ui, &event));
}

static void update_join_progress(App *app)
{
    const LaunchOptions *launch = game_session_launch(app->session);
    ServerChoice *server = &app->menu.server;
    if (launch->mode != MODE_JOIN)
        return;
    server->downloading = net_client_fetching(game_session_client(app->session), &server->download_share);
    if (has_joined(app) && !launch->autoplay)
        recent_servers_add(launch->address, &app->play.notices);
}

static void update_session(App *app, Micros now)
{
    bool was_joining = !has_joined(app);
    bool in_menu = !app->shows_play || app->screen.self || play_screen_shows_menu(&app->play);
    ui_set_audio_speed(&app->ui, game_session_set_speed(app->session, app->settings.current.speed));
    game_session_set_away(app->session, app->away);
    game_session_update(app->session, now, &app->input, in_menu);
    app->play.editing = is_editing(app);
    if (!play_screen_read_session(&app->play, &app->ui))
        fail_session(app, client_failure(app->session));
    else if (was_joining)
        update_join_progress(app);
    if (app->session && app->play.wants_stage && app->shows_play && !app->screen.fills_canvas)
        close_screen(app);
}

static void apply_settings(App *app, bool closing)
{
    Error error = {0};
    app_window_track_size(&app->window_size, &app->ui, closing);
    if (!app_window_apply_settings(&app->ui, &error))
        add_notice(app, ui_format(TR("The settings could not be saved: %s"), error.text).text);
}

static void update(App *app, Micros now, float elapsed_seconds)
{
    // If a screen's launch failed, the screen resumes once the player has dismissed the error.
    if (!app->session && app->suspended_screen.self && !main_menu_is_modal(&app->menu))
        resume_suspended_screen(app);
    if (!app->session && !app->screen.self)
        handle_menu_result(app, main_menu_update(&app->menu, now));
    if (app->session)
        update_session(app, now);

    float slide = elapsed_seconds / MENU_SLIDE_SECONDS;
    app->menu_hidden = clamp_float(app->menu_hidden + (menu_is_active(app) ? -slide : slide), 0, 1);
    app->shows_play = has_joined(app) && app->menu_hidden == 1;
    if (!app->screen.fills_canvas)
        audio_update(app->ui.audio, app->shows_play && !app->play.in_lobby ? app->play.state.frame : NULL);
    if (app->shows_play)
        play_screen_update(&app->play, &app->ui, app->screen.self != NULL);

    apply_settings(app, false);
}

static void draw_play_or_menu(App *app)
{
    Error error = {0};
    if (app->shows_play && !play_screen_draw(&app->play, &app->ui, &error))
        fail_session(app, other_failure(&error));
    if (app->shows_play)
        return;
    float hidden = app->screen.self ? 1 : app->menu_hidden;
    // After a failure the last frame shows the error page, for --screenshot.
    main_menu_draw(&app->menu, &app->ui, app->status == APP_FAILED ? 0 : hidden);
}

// Returns the open screen's title.
static UiText run_screen_frame(App *app)
{
    ScreenOutput output = {0};
    if (app->screen.set_room_note)
        app->screen.set_room_note(app->screen.self,
                                  app->session ? play_screen_room_note(&app->play).text : "");
    ScreenResult result = app->screen.frame(app->screen.self, &app->ui, &output);
    app->wants_text_input = output.text_input;
    handle_screen_result(app, result, &output);
    return output.title;
}

// Only in a text field: text input opens the system's keyboard on a Steam Deck, and gives the keys to an IME.
static bool wants_text_input(const App *app)
{
    if (app->screen.self)
        return app->wants_text_input;
    return app->session ? app->shows_play && play_screen_wants_text_input(&app->play)
                        : main_menu_wants_text_input(&app->menu);
}

// This only lists draw commands. Filling the pixels, which is the costly part, is left to canvas_present.
static void draw(App *app)
{
    canvas_begin(app->ui.canvas);
    if (!app->screen.fills_canvas)
        draw_play_or_menu(app);
    UiText title = app->screen.self  ? run_screen_frame(app)
                   : app->shows_play ? play_screen_title(&app->play)
                                     : main_menu_title(&app->menu);
    if (app->shows_play)
        play_screen_draw_clock(&app->play, &app->ui, app->screen.self != NULL);
    app_window_set_text_input(wants_text_input(app));
    input_set_typing(&app->input, wants_text_input(app));
    app_window_set_title(&app->ui, title.text);
}

static void draw_and_write_status(App *app)
{
    LayoutCheck *layout = malloc(sizeof *layout);
    layout_check_attach(app->ui.canvas, layout);
    draw(app);
    layout_check_attach(app->ui.canvas, NULL);
    if (layout && !write_status(app, layout, &app->failure))
        app->status = APP_FAILED;
    free(layout);
}

// An online session keeps its tick rate while hidden, because other players depend on its packets.
static int32_t frame_rate(const App *app, bool hidden)
{
    if (!hidden)
        return app->flags.frame_rate ? app->flags.frame_rate : app_window_frame_rate(&app->ui);
    bool online = app->session && launch_is_online(game_session_launch(app->session));
    return online ? TICKS_PER_SECOND : HIDDEN_FRAME_RATE;
}

static bool stop_requested(const App *app, Micros now)
{
    double running_seconds = (double)(now - app->first_frame_at) / (double)SECONDS(1);
    return signals_stop_requested() ||
           (app->flags.has_quit_after && running_seconds >= app->flags.quit_after_seconds);
}

AppStatus app_frame(App *app, Micros now, Error *error)
{
    if (app->first_frame_at == 0)
        app->first_frame_at = now;
    double previous_seconds = app->ui.seconds;
    app->ui.seconds = (double)(now - app->opened_at) / (double)SECONDS(1);

    // Checked before the events, so that the status shows the effect of all that came before the request.
    bool wants_status = app->flags.status_path && !file_exists(app->flags.status_path);
    for (SDL_Event event; app->status == APP_RUNNING && SDL_PollEvent(&event);)
        handle_event(app, &event);
    update(app, now, ui_seconds_since(&app->ui, previous_seconds));
    if (app->status == APP_RUNNING && stop_requested(app, now))
        app->status = APP_QUIT;
    exit_once_failure_is_read(app);

    bool hidden = app_window_is_hidden(&app->ui);
    if (!hidden || wants_status || app->status != APP_RUNNING ||
        now - app->drawn_at >= HIDDEN_DRAW_INTERVAL) {
        app->drawn_at = now;
        if (wants_status)
            draw_and_write_status(app);
        else
            draw(app);
    }
    if (!hidden)
        canvas_present(app->ui.canvas);
    frame_limiter_end_frame(&app->limiter, clock_now(), frame_rate(app, hidden), !hidden);
    if (app->status == APP_FAILED)
        *error = app->failure;
    return app->status;
}

Micros app_next_frame_time(const App *app)
{
    return app->limiter.next_frame_at;
}

void app_set_away(App *app, bool away)
{
    app->away = away;
}

InvitationLink app_link_to_return_by(const App *app)
{
    return has_joined(app) ? game_session_link_to_return_by(app->session) : (InvitationLink){""};
}

// ---- Start-up and shutdown

// Flags override the settings for this run, and are not saved.
static void load_settings(App *app, Error *warning)
{
    const CommandLine *flags = &app->flags;
    Settings *settings = &app->settings.current;
    settings_file_open(&app->settings, path_player_config("settings.ini").text, warning);
    settings->fullscreen |= flags->fullscreen;
    if (flags->launch.name[0])
        SDL_strlcpy(settings->name, flags->launch.name, sizeof settings->name);
    if (flags->language)
        SDL_strlcpy(settings->language, language_find(flags->language)->code, sizeof settings->language);
    settings_file_skip_changes(&app->settings);
}

static bool open_window_and_devices(App *app, Error *error)
{
    UiContext *ui = &app->ui;
    CanvasOptions window = {.title = TR("Paper Matinee"),
                            .width = app->settings.current.window_width,
                            .height = app->settings.current.window_height,
                            .fullscreen = app->settings.current.fullscreen,
                            .vsync = app->settings.current.vsync && app->flags.frame_rate == 0};
    input_open(&app->input);
    ui->input = &app->input;
    ui->settings_file = &app->settings;
    ui->canvas = canvas_create(window, error);
    ui->stage_renderer = ui->canvas ? stage_renderer_create(ui->canvas, error) : NULL;
    ui->audio = ui->stage_renderer
                    ? audio_open(app->settings.current.music, app->settings.current.effects, error)
                    : NULL;
    if (!ui->audio || !ui_load_art(ui, error))
        return false;
    if (app->settings.current.maximised)
        SDL_MaximizeWindow(canvas_window(ui->canvas));
    if (!gamepads_start())
        error_print("matinee", TR("gamepads are unavailable: %s"), SDL_GetError());
    return true;
}

static void start_session_from_flags(App *app)
{
    LaunchOptions launch = app->flags.launch;
    if (!launch.autoplay && !player_progress_assign_slot(&app->menu.progress, &launch))
        add_notice(app, TR("Every save slot is in use, so this run will not be saved. To overwrite one, use "
                           "--slot N."));
    // Flags skip the lobby, which would have shown the link.
    if (launch.web)
        notice_queue_add_unlogged(&app->menu.notices,
                                  TR("For a friend’s link, pause and choose Room options."));
    start_session(app, &launch);
}

static void start_from_flags(App *app)
{
    const CommandLine *flags = &app->flags;
    // A page has nothing to exit to, so it shows a failure in the menu.
    app->started_by_flags = !IN_BROWSER && (flags->starts_session || flags->edit_path || flags->replay_path);
    app->menu_hidden = app->started_by_flags && flags->launch.mode != MODE_JOIN;
    if (flags->starts_session)
        start_session_from_flags(app);
    else if (flags->edit_path)
        open_screen(app, app->open_editor, flags->edit_path);
    else if (flags->replay_path)
        open_screen(app, replays_screen_open, flags->replay_path);
}

static void destroy(App *app)
{
    json_decref(app->report);
    main_menu_close(&app->menu);
    ui_unload_art(&app->ui);
    input_close(&app->input);
    audio_close(app->ui.audio);
    stage_renderer_destroy(app->ui.stage_renderer);
    canvas_destroy(app->ui.canvas);
    content_destroy(app->content);
    free(app);
    SDL_Quit();
}

App *app_open(const CommandLine *flags, ScreenOpener *open_editor, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    app->flags = *flags;
    app->open_editor = open_editor;
    app->opened_at = clock_now();
    Error settings_warning = {0};
    load_settings(app, &settings_warning);
    app->content = content_load(error);
    if (!app->content || !command_line_resolve(&app->flags, app->content, error) ||
        !open_window_and_devices(app, error)) {
        destroy(app);
        return NULL;
    }
    main_menu_open(&app->menu, app->content, &app->settings.current, &app->flags.launch);
    notice_queue_add_unlogged(&app->menu.notices, settings_warning.text);
    add_notice(app, app->flags.save_warning.text);
    main_menu_load_progress(&app->menu);
    start_from_flags(app);
    return app;
}

bool app_close(App *app, Error *error)
{
    const CommandLine *flags = &app->flags;
    bool written =
        !flags->screenshot_path || canvas_screenshot(app->ui.canvas, flags->screenshot_path, error);
    apply_settings(app, true);
    close_screen(app);
    resume_suspended_screen(app);
    close_screen(app);
    Error session_error = {0};
    // The automatic save and replay only warn. A replay named with --record fails the program.
    if (!close_session(app, &session_error)) {
        if (flags->launch.record_path && written)
            written = error_set(error, "%s", session_error.text);
        else
            add_notice(app, session_error.text);
    }
    written &= write_report(app, error);
    destroy(app);
    return written;
}

void app_save_without_display(App *app)
{
    Error error = {0};
    if (!write_report(app, &error))
        error_print("matinee", "%s", error.text);
    if (!game_session_close(app->session, &error))
        error_print("matinee", "%s", error.text);
    app->session = NULL;
}
