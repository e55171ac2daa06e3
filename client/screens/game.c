#include "screens/game.h"

#include "base/document.h"
#include "base/words.h"
#include "screens/auditorium.h"
#include "screens/names.h"
#include "screens/pace.h"
#include "screens/playbill/playbill.h"
#include "screens/visit.h"
#include "screens/window.h"

#include <stdio.h>
#include <stdlib.h>

#define FLIGHT_SECONDS 0.4F

struct Game {
    Options options;
    Content *content;
    Preferences preferences;
    Input input;
    Kit kit;
    Pace pace;
    Micros opened;
    Playbill playbill;
    float playbill_flown;

    Visit *visit; // NULL at the playbill
    Booking booking;
    bool from_command_line;
    bool seated; // the playbill is out of the way, and `moment` is good
    Moment moment;
    Auditorium auditorium;
    json_t *report; // of the last performance

    GameState state;
    Error failure;
};

static bool end_performance(Game *game, Error *error)
{
    if (game->visit) {
        json_decref(game->report);
        game->report = visit_report(game->visit);
    }
    bool recorded = visit_close(game->visit, error);
    game->visit = NULL;
    game->seated = false;
    auditorium_close(&game->auditorium);
    input_seat(&game->input, 1);
    // Whatever is wrong with them was said when the game opened, or when they were written.
    playbill_read_saves(&game->playbill, &(Error){0});
    return recorded;
}

static void fail_performance(Game *game, const char *cause)
{
    error_set(&game->failure, "%s", cause);
    Error also = {0};
    if (!end_performance(game, &also))
        fprintf(stderr, "matinee: %s\n", also.text);
    if (game->from_command_line)
        game->state = GAME_FAILED;
    playbill_regret(&game->playbill, game->failure.text);
}

static void begin_performance(Game *game, Booking booking)
{
    Error error = {0};
    game->booking = booking;
    game->auditorium = (Auditorium){.unattended = booking.autoplay};
    game->visit = visit_open(game->content, &booking, &error);
    input_seat(&game->input, booking.mode == MODE_COUCH ? 2 : 1);
    if (!game->visit)
        fail_performance(game, error.text);
    else if (booking.mode == MODE_JOIN)
        playbill_turn_to(&game->playbill, PAGE_CALLING);
}

static void leave_performance(Game *game)
{
    Error error = {0};
    game->from_command_line = false;
    playbill_turn_to(&game->playbill, PAGE_FRONT);
    game->playbill.cursors[PAGE_FRONT] = 0;
    if (!end_performance(game, &error))
        playbill_regret(&game->playbill, error.text);
}

// Flags hold for this run only.
static bool open_settings(Game *game, Error *complaint)
{
    Settings *now = &game->preferences.now;
    char *name = game->options.booking.name;
    bool sound = preferences_open(&game->preferences, path_player_config("settings.ini").text, complaint);
    now->fullscreen |= game->options.fullscreen;
    if (name[0])
        SDL_strlcpy(now->name, name, LABEL_SIZE);
    else
        SDL_strlcpy(name, now->name, LABEL_SIZE);
    preferences_pass_over(&game->preferences);
    return sound;
}

static void tell_of_settings(Game *game, const char *news)
{
    if (game->visit)
        hud_tell(&game->auditorium.hud, &game->kit, news);
    else
        playbill_regret(&game->playbill, news);
}

static bool open_house(Game *game, Error *error)
{
    Kit *kit = &game->kit;
    CanvasOptions window = {.title = TR("Paper Matinee"),
                            .fullscreen = game->preferences.now.fullscreen,
                            .vsync = game->preferences.now.vsync && game->options.frame_rate == 0};
    kit->preferences = &game->preferences;
    input_open(&game->input);
    kit->input = &game->input;
    kit->canvas = canvas_create(window, error);
    kit->theatre = kit->canvas ? theatre_create(kit->canvas, error) : NULL;
    kit->audio = kit->theatre ? audio_open(error) : NULL;
    if (!kit->audio || !kit_unpack(kit, error))
        return false;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        fprintf(stderr, TR("matinee: playing without gamepads: %s\n"), SDL_GetError());
    playbill_open(&game->playbill, game->content, &game->options.booking);
    return true;
}

static bool find_opening(Game *game, Error *error)
{
    Opening *opening = &game->options.booking.opening;
    if (game->options.stage) {
        opening->stage = content_find_or_load(game->content, game->options.stage, error);
        return opening->stage != NULL;
    }
    SavedRun saved = {0};
    if (!game->options.resume)
        return true;
    if (!saved_run_load(game->content, booking_owner(&game->options.booking), &saved, error))
        return false;
    opening_resume(opening, &saved);
    return saved.stage || error_set(error, "%s", TR("there is no saved run to resume"));
}

static void free_game(Game *game)
{
    json_decref(game->report);
    kit_pack_away(&game->kit);
    input_close(&game->input);
    if (game->kit.audio)
        audio_close(game->kit.audio);
    if (game->kit.theatre)
        theatre_destroy(game->kit.theatre);
    if (game->kit.canvas)
        canvas_destroy(game->kit.canvas);
    if (game->content)
        content_destroy(game->content);
    free(game);
    SDL_Quit();
}

Game *game_open(const Options *options, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_set(error, "%s", TR("there is not enough memory"));
        return NULL;
    }
    game->options = *options;
    game->opened = clock_now();
    Error complaint = {0};
    bool settled = open_settings(game, &complaint);
    game->content = content_load(error);
    if (!game->content || !find_opening(game, error) || !open_house(game, error)) {
        free_game(game);
        return NULL;
    }
    if (!playbill_read_saves(&game->playbill, error)) {
        fprintf(stderr, "matinee: %s\n", error->text);
        playbill_regret(
            &game->playbill,
            phrase(TR("A saved file cannot be read. It will be set aside, not lost.\n\n%s"), error->text)
                .text);
    }
    game->from_command_line = options->booked;
    game->playbill_flown = options->booked && options->booking.mode != MODE_JOIN;
    if (options->booked)
        begin_performance(game, game->options.booking);
    if (!settled)
        tell_of_settings(game, complaint.text);
    return game;
}

static bool write_report(Game *game, Error *error)
{
    if (!game->report)
        game->report = json_pack("{ss}", "outcome", game->state == GAME_FAILED ? "disconnected" : "quit");
    json_object_set_new(game->report, "frames", json_integer(game->pace.frames));
    json_object_set_new(game->report, "frame_ms_p99", json_real(pace_p99_ms(&game->pace)));
    return document_save(game->options.report_path, game->report, error);
}

bool game_close(Game *game, Error *error)
{
    const Options *options = &game->options;
    bool written = end_performance(game, error);
    if (options->screenshot_path)
        written &= canvas_screenshot(game->kit.canvas, options->screenshot_path, error);
    if (options->report_path)
        written &= write_report(game, error);
    free_game(game);
    return written;
}

// A rehearsal of one's own has no door for a bot to come in by, so it is booked afresh with one.
static void call_stand_in(Game *game)
{
    Error error = {0};
    if (!game->moment.shared) {
        Booking booking = game->booking;
        booking.against_bot = true;
        end_performance(game, &error);
        begin_performance(game, booking);
    } else if (!visit_call_stand_in(game->visit, &error)) {
        hud_tell(&game->auditorium.hud, &game->kit, error.text);
    }
}

static void touch_performance(Game *game, const Touch *touch)
{
    switch (auditorium_touch(&game->auditorium, &game->kit, &game->moment, touch)) {
    case WANT_STAND_IN:
        call_stand_in(game);
        break;
    case WANT_NO_STAND_IN:
        visit_dismiss_stand_in(game->visit);
        break;
    case WANT_SEAT:
        visit_take_seat(game->visit);
        break;
    case WANT_TO_FOLLOW_OTHER:
        visit_follow_other(game->visit);
        break;
    case WANT_TO_LEAVE:
        leave_performance(game);
        break;
    default:
        break;
    }
}

static void touch_playbill(Game *game, const Touch *touch)
{
    Booking booking;
    PlaybillAnswer answer = playbill_touch(&game->playbill, &game->kit, touch, &booking);
    if (answer == PLAYBILL_BOOKED) {
        begin_performance(game, booking);
    } else if (answer == PLAYBILL_CANCELLED) {
        game->from_command_line = false;
        end_performance(game, &(Error){0});
    } else if (answer == PLAYBILL_QUIT) {
        game->state = GAME_QUIT;
    }
}

static void handle_event(Game *game, const SDL_Event *event)
{
    Touch touch;
    if (event->type == SDL_QUIT)
        game->state = GAME_QUIT;
    if (!window_touch(&game->kit, event, &touch))
        return;
    if (game->seated)
        touch_performance(game, &touch);
    else if (!game->visit || game->playbill.page == PAGE_CALLING)
        touch_playbill(game, &touch);
}

static void keep_saves(Game *game)
{
    Error error = {0};
    if (!visit_save(game->visit, &error)) {
        fprintf(stderr, "matinee: %s\n", error.text);
        hud_tell(&game->auditorium.hud, &game->kit, phrase(TR("The run was not saved: %s"), error.text).text);
    }
}

static void play(Game *game, Micros now, float passed)
{
    bool admitted = false;
    if (game->visit) {
        visit_update(game->visit, now, &game->input,
                     !game->seated || auditorium_has_hands(&game->auditorium));
        if (visit_failure(game->visit))
            fail_performance(game, visit_failure(game->visit));
        else
            admitted = visit_moment(game->visit, &game->moment);
    }
    bool flies = admitted || (game->visit && game->playbill.page != PAGE_CALLING);
    game->playbill_flown =
        clamp_float(game->playbill_flown + (flies ? passed : -passed) / FLIGHT_SECONDS, 0, 1);
    game->seated = admitted && game->playbill_flown == 1;
    audio_follow(game->kit.audio, game->seated ? game->moment.frame : NULL);
    if (game->seated) {
        keep_saves(game);
        auditorium_follow(&game->auditorium, &game->kit, &game->moment);
    }
}

GameState game_frame(Game *game, Micros now, Error *error)
{
    Kit *kit = &game->kit;
    double before = kit->seconds;
    kit->seconds = (double)(now - game->opened) / (double)SECONDS(1);
    for (SDL_Event event; game->state == GAME_GOES_ON && SDL_PollEvent(&event);)
        handle_event(game, &event);
    // For the whole playbill, or letters typed in the frame that reaches a blank would be lost.
    window_allow_typing(!game->visit);
    play(game, now, kit_since(kit, before));

    Error fault = {0};
    if (!window_follow_settings(kit, &fault)) {
        fprintf(stderr, "matinee: %s\n", fault.text);
        tell_of_settings(game, phrase(TR("The settings were not kept: %s"), fault.text).text);
        fault = (Error){0};
    }
    canvas_begin(kit->canvas);
    if (game->seated && !auditorium_draw(&game->auditorium, kit, &game->moment, &fault))
        fail_performance(game, fault.text);
    if (!game->seated)
        playbill_draw(&game->playbill, kit, game->state == GAME_FAILED ? 0 : game->playbill_flown);
    canvas_present(kit->canvas);
    // The title tells two windows apart, and says from the task bar that a friend has come.
    const char *name = TR("Paper Matinee");
    window_set_title(kit,
                     game->seated ? phrase("%s · %s", name, moment_title(&game->moment).text).text : name);
    if (game->state == GAME_FAILED)
        *error = game->failure;
    return game->state;
}

Micros game_pace(Game *game, Micros now)
{
    int32_t asked = game->options.frame_rate;
    return pace_frame(&game->pace, now, asked ? asked : window_frame_rate(&game->kit));
}
