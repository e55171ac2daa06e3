// One frame of the game: its events, its ticks and its picture.
#include "screens/game/state.h"

#include "base/words.h"
#include "screens/game/window.h"

#define FLIGHT_SECONDS 0.4F

static void ask_to_quit(Game *game)
{
    const Screen *screen = &game->screen;
    if (!screen->self || !screen->may_quit || screen->may_quit(screen->self))
        game->state = GAME_QUIT;
}

static bool is_calling(const Game *game)
{
    return playbill_page(&game->playbill) == PAGE_CALLING;
}

static void handle_event(Game *game, const SDL_Event *event)
{
    const Kit *kit = &game->kit;
    Touch touch;
    Setback setback;
    if (event->type == SDL_QUIT)
        ask_to_quit(game);
    else if (!window_touch(kit, event, &touch))
        return;
    else if (game->screen.self)
        game->screen.touch(game->screen.self, kit, &touch);
    else if (game->seated)
        game_heed_performance(game, performance_touch(&game->performance, kit, &touch, &setback), &setback);
    else if (!game->performance.visit || (is_calling(game) && !game->performance.admitted))
        game_heed_playbill(game, playbill_touch(&game->playbill, kit, &touch));
}

static void update_performance(Game *game, Micros now)
{
    Performance *performance = &game->performance;
    Call *call = &game->playbill.call;
    Setback setback;
    bool was_admitted = performance->admitted;
    bool hands_off = !game->seated || game->screen.self;
    game_heed_performance(game, performance_update(performance, &game->kit, now, hands_off, &setback),
                          &setback);
    if (!performance->visit || was_admitted || performance->booking.mode != MODE_JOIN)
        return;
    call->fetching = play_fetching(visit_play(performance->visit), &call->fetched);
    if (performance->admitted && !performance->booking.autoplay)
        recent_note(performance->booking.address, &performance->news);
}

static void update(Game *game, Micros now, float passed)
{
    Performance *performance = &game->performance;
    // A screen whose booking failed waits until the player has read why.
    if (!performance->visit && game->booker.self && !playbill_is_interrupted(&game->playbill))
        game_return_to_booker(game);
    if (!performance->visit && !game->screen.self)
        game_heed_playbill(game, playbill_update(&game->playbill, now));
    if (performance->visit)
        update_performance(game, now);
    bool flies = game->screen.self || performance->admitted || (performance->visit && !is_calling(game));
    game->playbill_flown =
        clamp_float(game->playbill_flown + (flies ? passed : -passed) / FLIGHT_SECONDS, 0, 1);
    game->seated = performance->admitted && game->playbill_flown == 1;
    if (!game->screen.fills_canvas)
        audio_follow(game->kit.audio, game->seated ? performance->moment.frame : NULL);
    if (game->seated)
        performance_follow(performance, &game->kit);
}

static void draw_behind_screen(Game *game)
{
    Setback fault = {.kind = SETBACK_OTHER};
    if (game->seated && !performance_draw(&game->performance, &game->kit, &fault.words))
        game_fail_performance(game, &fault);
    if (game->seated)
        return;
    float flown = game->screen.self ? 1 : game->playbill_flown;
    // The last frame of a game that has failed shows why, for --screenshot.
    playbill_draw(&game->playbill, &game->kit, game->state == GAME_FAILED ? 0 : flown);
}

// Returns what the window's title should add.
static Phrase draw(Game *game)
{
    Screen *screen = &game->screen;
    if (!screen->fills_canvas)
        draw_behind_screen(game);
    if (!screen->self)
        return game->seated ? performance_title(&game->performance) : playbill_title(&game->playbill);
    ScreenWishes wishes = {0};
    ScreenState state = screen->frame(screen->self, &game->kit, &wishes);
    game->wants_typing = wishes.typing;
    game_heed_screen(game, state, &wishes);
    return wishes.title;
}

GameState game_frame(Game *game, Micros now, Error *error)
{
    Kit *kit = &game->kit;
    double before = kit->seconds;
    kit->seconds = (double)(now - game->opened) / (double)SECONDS(1);
    for (SDL_Event event; game->state == GAME_GOES_ON && SDL_PollEvent(&event);)
        handle_event(game, &event);
    // For the whole playbill, or letters typed in the frame that reaches a blank would be lost.
    window_allow_typing(game->screen.self ? game->wants_typing : !game->performance.visit);
    update(game, now, kit_since(kit, before));
    Error unkept = {0};
    if (!window_follow_settings(kit, &unkept))
        game_tell(game, phrase(TR("The settings were not kept: %s"), unkept.text).text);

    canvas_begin(kit->canvas);
    Phrase title = draw(game);
    canvas_present(kit->canvas);
    // The title tells two windows apart, and says from the task bar that a friend has come.
    const char *name = TR("Paper Matinee");
    window_set_title(kit, title.text[0] ? phrase("%s · %s", name, title.text).text : name);
    if (game->state == GAME_FAILED)
        *error = game->failure;
    return game->state;
}

Micros game_pace(Game *game, Micros now)
{
    int32_t asked = game->options.frame_rate;
    return frame_pace_next(&game->pace, now, asked ? asked : window_frame_rate(&game->kit));
}
