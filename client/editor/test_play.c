#include "editor/test_play.h"

#include "base/translation.h"
#include "editor/commands.h"
#include "input/key_names.h"

bool test_play_open(TestPlay *test_play, const UiContext *ui, const Content *content,
                    const LaunchOptions *defaults, Level *level, Error *error)
{
    LaunchOptions launch = {
        .mode = MODE_SOLO, .seat = SEAT_CHOICE_HERO, .setup = {.stage = level, .dev = defaults->setup.dev}};
    launch.extra_card = ui->preferences->current.extra_card;
    SDL_strlcpy(launch.name, defaults->name, sizeof launch.name);
    *test_play = (TestPlay){.content = content_fork(content, 0, error), .level = level};
    if (!test_play->content)
        level_destroy(level);
    bool adopted = test_play->content && content_add_stage(test_play->content, level, error);
    // The theatre may take it for the last one tried, which had the same address and other dressing.
    if (adopted && stage_renderer_load_level(ui->theatre, level, error))
        test_play->visit = game_session_open(test_play->content, &launch, error);
    if (!test_play->visit) {
        test_play_close(test_play, ui);
        return false;
    }
    input_clear_presses(ui->input);
    return true;
}

void test_play_close(TestPlay *test_play, const UiContext *ui)
{
    game_session_close(test_play->visit, &(Error){0});
    play_view_close(&test_play->auditorium);
    input_set_player_count(ui->input, 1);
    if (ui->audio)
        audio_set_speed(ui->audio, FULL_SPEED_PERCENT);
    content_destroy(test_play->content);
    *test_play = (TestPlay){0};
}

static bool plays_with(const UiContext *ui, SDL_Scancode key)
{
    return bindings_action(&ui->input->settings.bindings, DEVICE_ARROWS, (int)key) != ACTION_COUNT ||
           bindings_action(&ui->input->settings.bindings, DEVICE_LETTERS, (int)key) != ACTION_COUNT;
}

void test_play_touch(TestPlay *test_play, const UiContext *ui, const UiEvent *touch)
{
    const SDL_Event *event = touch->sdl;
    bool in_menu = test_play->seated && play_view_shows_menu(&test_play->auditorium);
    bool own_key = event->type == SDL_KEYDOWN && !event->key.repeat &&
                   command_of_key(event->key.keysym) == DO_PLAY &&
                   !plays_with(ui, event->key.keysym.scancode);
    if (own_key || (touch->nav.action == NAV_PAUSE && !in_menu))
        test_play->called_off = true;
    else if (test_play->seated)
        test_play->called_off |= play_view_handle_event(&test_play->auditorium, ui, &test_play->moment,
                                                        touch) == PLAY_COMMAND_LEAVE;
}

bool test_play_frame(TestPlay *test_play, const UiContext *ui, Trail *trail, Error *error)
{
    test_play->speed = game_session_set_speed(test_play->visit, ui->preferences->current.speed);
    game_session_update(test_play->visit, clock_now(), ui->input,
                        !test_play->seated || play_view_shows_menu(&test_play->auditorium));
    if (game_session_failure(test_play->visit))
        return error_set(error, "%s", game_session_failure(test_play->visit));
    test_play->seated = game_session_hud_state(test_play->visit, &test_play->moment);
    if (!test_play->seated) {
        stage_renderer_draw_curtain(ui->theatre, 1, ui->seconds);
        return !test_play->called_off;
    }
    const Tableau *tableau = &test_play->moment.frame->tableau;
    if (tableau->match.phase == PHASE_ENDING) {
        test_play->won_in_ticks = tableau->match.outcome == OUTCOME_WON ? max_i32(1, tableau->tick) : 0;
        return false;
    }
    trail_add(trail, tableau->tansy.body.at, test_play->level->origin);
    if (test_play->called_off)
        return false;
    if (ui->audio) {
        audio_set_speed(ui->audio, test_play->speed);
        audio_update(ui->audio, test_play->moment.frame);
    }
    play_view_update(&test_play->auditorium, ui, &test_play->moment);
    if (!play_view_draw(&test_play->auditorium, ui, &test_play->moment, error))
        return false;
    KeyHint back = {.key = {"P"},
                    .second_key = key_name_of_scancode(SDL_SCANCODE_ESCAPE),
                    .text = TR("back to the bench")};
    ui_draw_hint_panel(ui, &back, 1, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT - 26}, COLOUR_CREAM);
    return true;
}
