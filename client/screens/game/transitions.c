// The ways from one thing on show to the next: the playbill, a performance, and the other screens.
#include "screens/game/state.h"

#include "screens/medals/screen.h"
#include "screens/replays/screen.h"
#include "screens/settings/screen.h"

void game_tell(Game *game, const char *news)
{
    notices_add(game->seated ? &game->performance.news : &game->playbill.notices, news);
}

// What was begun by flags has nobody to ask what next.
static void regret(Game *game, const Setback *setback)
{
    game->failure = setback->words;
    if (game->from_command_line && !game->booker.self)
        game->state = GAME_FAILED;
    playbill_set_back(&game->playbill, setback);
}

void game_close_screen(Game *game)
{
    Screen *screen = &game->screen;
    if (!screen->self)
        return;
    json_t *report = screen->report ? screen->report(screen->self) : NULL;
    if (report) {
        json_decref(game->performance.report);
        game->performance.report = report;
    }
    screen->close(screen->self);
    *screen = (Screen){0};
    input_forget_presses(&game->input);
}

static void end_performance(Game *game)
{
    Error error = {0};
    game_close_screen(game);
    // The performance took these with it, and told them on the stage.
    if (game->seated)
        game->playbill.notices.taken = game->playbill.notices.count;
    game->seated = false;
    if (!performance_end(&game->performance, &game->kit, &error))
        game_tell(game, error.text);
}

void game_return_to_booker(Game *game)
{
    game->screen = game->booker;
    game->booker = (Screen){0};
}

void game_begin_performance(Game *game, const Booking *booking)
{
    Setback setback = {.kind = SETBACK_OTHER};
    playbill_close(&game->playbill);
    if (!performance_begin(&game->performance, &game->kit, game->content, booking, &game->playbill.notices,
                           &setback.words))
        game_fail_performance(game, &setback);
    else if (booking->mode == MODE_JOIN)
        playbill_await(&game->playbill, booking);
}

static void leave_performance(Game *game)
{
    end_performance(game);
    playbill_return(&game->playbill, !game->booker.self);
    if (game->booker.self)
        game_return_to_booker(game);
    else
        game->from_command_line = false;
}

void game_fail_performance(Game *game, const Setback *setback)
{
    bool performed = game->seated;
    end_performance(game);
    if (performed)
        playbill_return(&game->playbill, !game->booker.self);
    regret(game, setback);
}

void game_open_screen(Game *game, ScreenOpener *open, const char *path)
{
    Booking defaults = game->playbill.defaults;
    SDL_strlcpy(defaults.name, game->preferences.now.name, sizeof defaults.name);
    ScreenCall call = {.kit = &game->kit,
                       .content = game->content,
                       .path = path,
                       .defaults = &defaults,
                       .over_stage = game->seated};
    Setback setback = {.kind = SETBACK_OTHER};
    if (open(&call, &game->screen, &setback.words))
        return;
    game->screen = (Screen){0};
    if (game->seated)
        game_tell(game, setback.words.text);
    else
        regret(game, &setback);
}

void game_heed_playbill(Game *game, PlaybillAnswer answer)
{
    switch (answer) {
    case PLAYBILL_STAYS:
        break;
    case PLAYBILL_BOOKED:
        game_begin_performance(game, &game->playbill.booking);
        break;
    case PLAYBILL_CANCELLED:
        game->from_command_line = false;
        end_performance(game);
        break;
    case PLAYBILL_SETTINGS:
        game_open_screen(game, settings_screen_open, NULL);
        break;
    case PLAYBILL_MEDALS:
        game_open_screen(game, medals_screen_open, NULL);
        break;
    case PLAYBILL_REPLAYS:
        game_open_screen(game, replays_screen_open, NULL);
        break;
    case PLAYBILL_EDITOR:
        game_open_screen(game, game->open_editor, game->playbill.edited.text);
        break;
    case PLAYBILL_QUIT:
        game->state = GAME_QUIT;
        break;
    }
}

void game_heed_performance(Game *game, PerformanceState state, const Setback *setback)
{
    if (state == PERFORMANCE_WANTS_SETTINGS)
        game_open_screen(game, settings_screen_open, NULL);
    else if (state == PERFORMANCE_LEFT)
        leave_performance(game);
    else if (state == PERFORMANCE_FAILED)
        game_fail_performance(game, setback);
    game->seated &= game->performance.admitted;
}

void game_heed_screen(Game *game, ScreenState state, const ScreenWishes *wishes)
{
    if (state == SCREEN_STAYS)
        return;
    if (state == SCREEN_BOOKS) {
        Booking booking = wishes->booking;
        booking.spare_only = true;
        game->booker = game->screen;
        game->screen = (Screen){0};
        game->playbill_flown = 1;
        game_begin_performance(game, &booking);
        return;
    }
    game_close_screen(game);
    if (game->seated)
        return;
    if (state == SCREEN_QUITS || (state == SCREEN_DONE && game->from_command_line))
        game->state = GAME_QUIT;
    playbill_return(&game->playbill, false);
    if (state == SCREEN_FAILED)
        regret(game, &(Setback){.kind = SETBACK_OTHER, .words = wishes->error});
}
