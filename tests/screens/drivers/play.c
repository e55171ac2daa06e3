#include "drivers/play.h"

#include "keys.h"

#include <stdlib.h>

enum { TIMEOUT_SECONDS = 300 };

int play_driver_create(void **state)
{
    PlayDriver *driver = *state = calloc(1, sizeof *driver);
    if (driver)
        test_ui_open(&driver->test);
    return !driver;
}

int play_driver_destroy(void **state)
{
    test_ui_close(&((PlayDriver *)*state)->test);
    free(*state);
    return 0;
}

int play_driver_clear(void **state)
{
    PlayDriver *driver = *state;
    play_view_close(&driver->view);
    game_session_close(driver->session, &(Error){0});
    driver->session = NULL;
    test_ui_reset(&driver->test);
    unsetenv("PAPER_MATINEE_SHARE");
    return home_remove(state);
}

PlayDriver *play_driver_begin(void **state, LaunchOptions launch, const char *stage)
{
    PlayDriver *driver = *state;
    Error error = {0};
    launch.saves_progress = true;
    launch.slot = 1;
    launch.setup.stage = stage ? content_find(driver->test.content, stage) : NULL;
    input_set_player_count(&driver->test.input, launch.mode == MODE_COUCH ? 2 : 1);
    driver->view = (PlayView){0};
    driver->now = clock_now();
    driver->frame_rate = FRAME_RATE;
    driver->session = game_session_open(driver->test.content, &launch, &error);
    assert_string_equal(error.text, "");
    return driver;
}

bool play_driver_next_frame(PlayDriver *driver)
{
    driver->now += SECONDS(1) / driver->frame_rate;
    driver->test.ui.seconds += 1.0 / driver->frame_rate;
    game_session_update(driver->session, driver->now, &driver->test.input,
                        play_view_shows_menu(&driver->view));
    assert_null(game_session_failure(driver->session));
    if (!game_session_hud_state(driver->session, &driver->state))
        return false;
    play_view_update(&driver->view, &driver->test.ui, &driver->state);
    return true;
}

void play_driver_wait_seconds(PlayDriver *driver, int seconds)
{
    for (int frame = 0; frame < seconds * driver->frame_rate; frame++)
        play_driver_next_frame(driver);
}

const Tableau *play_driver_tableau(const PlayDriver *driver)
{
    return &driver->state.frame->tableau;
}

void play_driver_wait_for(PlayDriver *driver, Phase phase)
{
    for (int frame = 0;
         !play_driver_next_frame(driver) || play_driver_tableau(driver)->match.phase != (int32_t)phase;
         frame++)
        if (frame > driver->frame_rate * TIMEOUT_SECONDS)
            fail_msg("phase %d never came", phase);
}

bool play_driver_shows(PlayDriver *driver, const char *text)
{
    canvas_begin(driver->test.ui.canvas);
    assert_true(play_view_draw(&driver->view, &driver->test.ui, &driver->state, &(Error){0}));
    return test_ui_find_text(&driver->test, text) != NULL;
}

static PlayCommand send_event(PlayDriver *driver, SDL_Event event)
{
    UiEvent ui_event = {.nav = input_handle_event(&driver->test.input, &event), .sdl = &event};
    return play_view_handle_event(&driver->view, &driver->test.ui, &driver->state, &ui_event);
}

PlayCommand play_driver_press(PlayDriver *driver, SDL_Scancode key)
{
    PlayCommand command = send_event(driver, key_event(key, true));
    send_event(driver, key_event(key, false));
    return command;
}

PlayCommand play_driver_point(PlayDriver *driver, Vec at, bool clicked)
{
    UiEvent event = {.pointed = true, .clicked = clicked, .pointer = at, .sdl = &(SDL_Event){0}};
    return play_view_handle_event(&driver->view, &driver->test.ui, &driver->state, &event);
}

void play_driver_take_pad_events(PlayDriver *driver)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        send_event(driver, event);
}

const Level *play_driver_saved_stage(PlayDriver *driver)
{
    assert_true(game_session_close(driver->session, &(Error){0}));
    driver->session = NULL;
    return home_slot(driver->test.content, 1).stage;
}
