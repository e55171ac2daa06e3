#include "screens/app/app_window.h"

#include "settings/language.h"

#include <string.h>

static bool toggles_fullscreen(const SDL_Event *event)
{
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN &&
           (key->sym == SDLK_F11 || (key->sym == SDLK_RETURN && (key->mod & KMOD_ALT)));
}

bool app_window_handle_event(const UiContext *ui, const SDL_Event *event, UiEvent *touch)
{
    Canvas *canvas = ui->canvas;
    if (toggles_fullscreen(event)) {
        if (!event->key.repeat)
            ui->preferences->current.fullscreen = !ui->preferences->current.fullscreen;
        return false;
    }
    *touch = (UiEvent){.nav = input_handle_event(ui->input, event), .sdl = event};
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        touch->pointed = touch->clicked = true;
        touch->pointer = canvas_from_window(canvas, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel)) {
        touch->pointed = true;
        touch->pointer = canvas_from_window(canvas, event->motion.x, event->motion.y);
    }
    if (touch->pointed || touch->nav.action != NAV_NONE)
        SDL_ShowCursor(touch->pointed);
    return true;
}

bool app_window_apply_settings(const UiContext *ui, Error *error)
{
    const Settings *now = &ui->preferences->current;
    const Settings *before = &ui->preferences->saved;
    if (now->fullscreen != before->fullscreen)
        canvas_set_fullscreen(ui->canvas, now->fullscreen);
    if (now->vsync != before->vsync)
        canvas_set_vsync(ui->canvas, now->vsync);
    if (strcmp(now->language, before->language) != 0)
        settings_apply_language(now->language);
    if (ui->audio)
        audio_set_volumes(ui->audio, now->music, now->effects);
    ui->input->settings = now->handling;
    text_set_large(ui->canvas, now->large_text);
    VisualOptions *options = stage_renderer_options(ui->theatre);
    options->no_shake = !now->shake;
    options->no_flashes = !now->flashes;
    options->high_contrast = now->high_contrast;
    options->glide_toggles = now->handling.glide_toggles;
    return settings_file_save(ui->preferences, error);
}

void app_window_set_text_input(bool allowed)
{
    if (allowed && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!allowed && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void app_window_set_title(const UiContext *ui, const char *title)
{
    SDL_Window *window = canvas_window(ui->canvas);
    if (strcmp(SDL_GetWindowTitle(window), title) != 0)
        SDL_SetWindowTitle(window, title);
}

int32_t app_window_frame_rate(const UiContext *ui)
{
    SDL_DisplayMode display = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas_window(ui->canvas)), &display);
    int32_t rate = display.refresh_rate >= 30 ? display.refresh_rate : TICKS_PER_SECOND;
    // With a GPU the display sets the pace, and ours is only for a driver that will not wait.
    return canvas_stats(ui->canvas).on_gpu ? 2 * rate : rate;
}
