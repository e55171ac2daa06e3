// Opening the game, and closing it.
#include "screens/game/state.h"

#include "base/document.h"
#include "base/language.h"
#include "base/words.h"
#include "screens/replays/screen.h"

#include <stdio.h>
#include <stdlib.h>

// Flags hold for this run only.
static void open_settings(Game *game, Error *complaint)
{
    Settings *now = &game->preferences.now;
    const char *name = game->options.booking.name;
    preferences_open(&game->preferences, path_player_config("settings.ini").text, complaint);
    now->fullscreen |= game->options.fullscreen;
    if (name[0])
        SDL_strlcpy(now->name, name, sizeof now->name);
    if (game->options.language)
        SDL_strlcpy(now->language, language_find(game->options.language)->code, sizeof now->language);
    preferences_skip_changes(&game->preferences);
}

static bool open_window_and_devices(Game *game, Error *error)
{
    Kit *kit = &game->kit;
    CanvasOptions window = {.title = TR("Paper Matinee"),
                            .fullscreen = game->preferences.now.fullscreen,
                            .vsync = game->preferences.now.vsync && game->options.frame_rate == 0};
    input_open(&game->input);
    kit->input = &game->input;
    kit->preferences = &game->preferences;
    kit->canvas = canvas_create(window, error);
    kit->theatre = kit->canvas ? theatre_create(kit->canvas, error) : NULL;
    kit->audio = kit->theatre ? audio_open(error) : NULL;
    if (!kit->audio || !kit_unpack(kit, error))
        return false;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        fprintf(stderr, TR("matinee: playing without gamepads: %s\n"), SDL_GetError());
    return true;
}

static void free_game(Game *game)
{
    json_decref(game->performance.report);
    playbill_close(&game->playbill);
    kit_pack_away(&game->kit);
    input_close(&game->input);
    audio_close(game->kit.audio);
    theatre_destroy(game->kit.theatre);
    canvas_destroy(game->kit.canvas);
    content_destroy(game->content);
    free(game);
    SDL_Quit();
}

static void book_by_flags(Game *game)
{
    Booking booking = game->options.booking;
    if (!booking.autoplay && !career_find_slot(&game->playbill.career, &booking))
        game_tell(
            game,
            TR("Every slot holds a run, so this one will not be saved. To replace one, give --slot N."));
    game_begin_performance(game, &booking);
}

static void obey_flags(Game *game)
{
    const Options *options = &game->options;
    game->from_command_line = options->booked || options->edit_path || options->replay_path;
    game->playbill_flown = game->from_command_line && options->booking.mode != MODE_JOIN;
    if (options->booked)
        book_by_flags(game);
    else if (options->edit_path)
        game_open_screen(game, game->open_editor, options->edit_path);
    else if (options->replay_path)
        game_open_screen(game, replays_screen_open, options->replay_path);
}

Game *game_open(const Options *options, ScreenOpener *open_editor, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    game->options = *options;
    game->open_editor = open_editor;
    game->opened = clock_now();
    Error complaint = {0};
    open_settings(game, &complaint);
    game->content = content_load(error);
    if (!game->content || !options_look_up(&game->options, game->content, error) ||
        !open_window_and_devices(game, error)) {
        free_game(game);
        return NULL;
    }
    playbill_open(&game->playbill, game->content, &game->preferences.now, &game->options.booking);
    notices_add_quietly(&game->playbill.notices, complaint.text);
    game_tell(game, game->options.notice.text);
    playbill_read_career(&game->playbill);
    obey_flags(game);
    return game;
}

static bool write_report(Game *game, Error *error)
{
    json_t **report = &game->performance.report;
    if (!*report)
        *report = json_pack("{ss}", "outcome", game->state == GAME_FAILED ? "disconnected" : "quit");
    json_object_set_new(*report, "frames", json_integer(game->pace.frames));
    json_object_set_new(*report, "frame_ms_p99", json_real(frame_pace_p99_ms(&game->pace)));
    return document_save(game->options.report_path, *report, error);
}

bool game_close(Game *game, Error *error)
{
    const Options *options = &game->options;
    bool written =
        !options->screenshot_path || canvas_screenshot(game->kit.canvas, options->screenshot_path, error);
    game_close_screen(game);
    game_return_to_booker(game);
    game_close_screen(game);
    Error unkept = {0};
    // Only a file that was asked for by name is worth a failing status.
    if (!performance_end(&game->performance, &game->kit, &unkept)) {
        if (options->booking.record_path && written)
            written = error_set(error, "%s", unkept.text);
        else
            game_tell(game, unkept.text);
    }
    if (options->report_path)
        written &= write_report(game, error);
    free_game(game);
    return written;
}
