#include "editor/test_play.h"

#include "base/translation.h"
#include "editor/commands.h"
#include "input/key_names.h"

bool test_play_open(TestPlay *test_play, const UiContext *ui, const Content *content,
                    const LaunchOptions *defaults, Level *level, TestPlayMode mode, Error *error)
{
    LaunchOptions launch = {
        .mode = MODE_SOLO, .seat = mode.seat, .setup = {.stage = level, .dev = defaults->setup.dev}};
    launch.assists = ui->settings_file->current.assists;
    launch.against_bot = mode.against_bot;
    launch.setup.duel = mode.duel;
    launch.skill = defaults->skill;
    SDL_strlcpy(launch.name, defaults->name, sizeof launch.name);
    *test_play = (TestPlay){.content = content_fork(content, NULL, error), .level = level};
    if (!test_play->content)
        level_destroy(level);
    bool added = test_play->content && content_add_stage(test_play->content, level, error);
    // The renderer could mistake it for the last level played, which may have had the same address.
    if (added && stage_renderer_load_level(ui->stage_renderer, level, error))
        test_play->session = game_session_open(test_play->content, &launch, error);
    if (!test_play->session) {
        test_play_close(test_play, ui);
        return false;
    }
    input_clear_presses(ui->input);
    return true;
}

void test_play_close(TestPlay *test_play, const UiContext *ui)
{
    game_session_close(test_play->session, &(Error){0});
    play_view_close(&test_play->view);
    input_set_player_count(ui->input, 1);
    if (ui->audio)
        audio_set_speed(ui->audio, FULL_SPEED_PERCENT);
    content_destroy(test_play->content);
    *test_play = (TestPlay){0};
}

static bool is_bound_to_action(const UiContext *ui, SDL_Scancode key)
{
    return bindings_action(&ui->input->settings.bindings, DEVICE_ARROWS, (int)key) != ACTION_COUNT ||
           bindings_action(&ui->input->settings.bindings, DEVICE_LETTERS, (int)key) != ACTION_COUNT;
}

void test_play_handle_event(TestPlay *test_play, const UiContext *ui, const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    bool in_menu = test_play->joined && play_view_shows_menu(&test_play->view);
    bool is_play_key = sdl->type == SDL_KEYDOWN && !sdl->key.repeat &&
                       command_of_key(editor_key(sdl->key.keysym)) == DO_PLAY &&
                       !is_bound_to_action(ui, sdl->key.keysym.scancode);
    if (is_play_key || (event->nav.action == NAV_PAUSE && !in_menu))
        test_play->stopping = true;
    else if (test_play->joined)
        test_play->stopping |=
            play_view_handle_event(&test_play->view, ui, &test_play->hud, event) == PLAY_COMMAND_LEAVE;
}

bool test_play_frame(TestPlay *test_play, const UiContext *ui, Trail *trail, Error *error)
{
    test_play->speed = game_session_set_speed(test_play->session, ui->settings_file->current.speed);
    game_session_update(test_play->session, clock_now(), ui->input,
                        !test_play->joined || play_view_shows_menu(&test_play->view));
    if (game_session_failure(test_play->session))
        return error_set(error, "%s", game_session_failure(test_play->session));
    test_play->joined = game_session_hud_state(test_play->session, &test_play->hud);
    if (!test_play->joined) {
        stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
        return !test_play->stopping;
    }
    const Tableau *tableau = &test_play->hud.frame->tableau;
    if (tableau->match.phase == PHASE_ENDING) {
        test_play->won_in_ticks = tableau->match.outcome == OUTCOME_WON && !match_is_duel(&tableau->match)
                                      ? max_i32(1, tableau->tick)
                                      : 0;
        return false;
    }
    trail_add(trail, tableau->tansy.body.at, test_play->level->origin);
    if (test_play->stopping)
        return false;
    if (ui->audio) {
        audio_set_speed(ui->audio, test_play->speed);
        audio_update(ui->audio, test_play->hud.frame);
    }
    play_view_update(&test_play->view, ui, &test_play->hud);
    if (!play_view_draw(&test_play->view, ui, &test_play->hud, error))
        return false;
    if (tableau->match.phase == PHASE_CASTING) // which has that corner
        return true;
    KeyHint back = {.key = {"P"},
                    .second_key = key_name_of_scancode(SDL_SCANCODE_ESCAPE),
                    .text = TR("back to the editor")};
    ui_draw_hint_panel(ui, &back, 1, (Vec){CANVAS_WIDTH, CANVAS_HEIGHT - 26}, COLOUR_CREAM);
    return true;
}
