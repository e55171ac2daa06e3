// Opening the game, and closing it.
#include "screens/app/state.h"

#include "base/json_document.h"
#include "base/language.h"
#include "base/translation.h"
#include "screens/replays/replays_screen.h"

#include <stdio.h>
#include <stdlib.h>

// Flags hold for this run only.
static void open_settings(App *app, Error *complaint)
{
    Settings *now = &app->preferences.current;
    const char *name = app->options.booking.name;
    settings_file_open(&app->preferences, path_player_config("settings.ini").text, complaint);
    now->fullscreen |= app->options.fullscreen;
    if (name[0])
        SDL_strlcpy(now->name, name, sizeof now->name);
    if (app->options.language)
        SDL_strlcpy(now->language, language_find(app->options.language)->code, sizeof now->language);
    settings_file_skip_changes(&app->preferences);
}

static bool open_window_and_devices(App *app, Error *error)
{
    UiContext *ui = &app->kit;
    CanvasOptions window = {.title = TR("Paper Matinee"),
                            .fullscreen = app->preferences.current.fullscreen,
                            .vsync = app->preferences.current.vsync && app->options.frame_rate == 0};
    input_open(&app->input);
    ui->input = &app->input;
    ui->preferences = &app->preferences;
    ui->canvas = canvas_create(window, error);
    ui->theatre = ui->canvas ? stage_renderer_create(ui->canvas, error) : NULL;
    ui->audio = ui->theatre ? audio_open(error) : NULL;
    if (!ui->audio || !ui_load_art(ui, error))
        return false;
    if (!gamepads_start())
        fprintf(stderr, TR("matinee: playing without gamepads: %s\n"), SDL_GetError());
    return true;
}

static void free_game(App *app)
{
    json_decref(app->performance.report);
    main_menu_close(&app->playbill);
    ui_unload_art(&app->kit);
    input_close(&app->input);
    audio_close(app->kit.audio);
    stage_renderer_destroy(app->kit.theatre);
    canvas_destroy(app->kit.canvas);
    content_destroy(app->content);
    free(app);
    SDL_Quit();
}

static void book_by_flags(App *app)
{
    LaunchOptions launch = app->options.booking;
    if (!launch.autoplay && !player_progress_assign_slot(&app->playbill.progress, &launch))
        app_tell(app,
                 TR("Every slot holds a run, so this one will not be saved. To replace one, give --slot N."));
    app_begin_performance(app, &launch);
}

static void obey_flags(App *app)
{
    const CommandLine *options = &app->options;
    app->from_command_line = options->booked || options->edit_path || options->replay_path;
    app->playbill_flown = app->from_command_line && options->booking.mode != MODE_JOIN;
    if (options->booked)
        book_by_flags(app);
    else if (options->edit_path)
        app_open_screen(app, app->open_editor, options->edit_path);
    else if (options->replay_path)
        app_open_screen(app, replays_screen_open, options->replay_path);
}

App *app_open(const CommandLine *options, ScreenOpener *open_editor, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    app->options = *options;
    app->open_editor = open_editor;
    app->opened = clock_now();
    Error complaint = {0};
    open_settings(app, &complaint);
    app->content = content_load(error);
    if (!app->content || !command_line_resolve(&app->options, app->content, error) ||
        !open_window_and_devices(app, error)) {
        free_game(app);
        return NULL;
    }
    main_menu_open(&app->playbill, app->content, &app->preferences.current, &app->options.booking);
    notice_queue_add_unlogged(&app->playbill.notices, complaint.text);
    app_tell(app, app->options.notice.text);
    main_menu_load_progress(&app->playbill);
    obey_flags(app);
    return app;
}

static bool write_report(App *app, Error *error)
{
    json_t **report = &app->performance.report;
    if (!*report)
        *report = json_pack("{ss}", "outcome", app->state == APP_FAILED ? "disconnected" : "quit");
    json_object_set_new(*report, "frames", json_integer(app->pace.frames));
    json_object_set_new(*report, "frame_ms_p99", json_real(frame_limiter_p99_ms(&app->pace)));
    return document_save(app->options.report_path, *report, error);
}

bool app_close(App *app, Error *error)
{
    const CommandLine *options = &app->options;
    bool written =
        !options->screenshot_path || canvas_screenshot(app->kit.canvas, options->screenshot_path, error);
    app_close_screen(app);
    app_return_to_booker(app);
    app_close_screen(app);
    Error unkept = {0};
    // Only a file that was asked for by name is worth a failing status.
    if (!play_screen_close(&app->performance, &app->kit, &unkept)) {
        if (options->booking.record_path && written)
            written = error_set(error, "%s", unkept.text);
        else
            app_tell(app, unkept.text);
    }
    if (options->report_path)
        written &= write_report(app, error);
    free_game(app);
    return written;
}
