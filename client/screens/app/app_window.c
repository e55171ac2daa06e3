#include "screens/app/app_window.h"

#include "base/translation.h"
#include "input/key_meaning.h"
#include "settings/settings_file.h"

#include <string.h>

// Dragging an edge changes the size every frame, and each change of the settings is a write to disk.
#define RESIZE_SETTLE_SECONDS 0.5F

static bool toggles_fullscreen(const SDL_Event *event)
{
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN &&
           (key->sym == SDLK_F11 || (key_meaning(*key) == SDLK_RETURN && (key->mod & KMOD_ALT)));
}

bool app_window_handle_event(const UiContext *ui, const SDL_Event *sdl, UiEvent *event)
{
    Canvas *canvas = ui->canvas;
    if (toggles_fullscreen(sdl)) {
        if (!sdl->key.repeat)
            ui->settings_file->current.fullscreen = !ui->settings_file->current.fullscreen;
        return false;
    }
    *event = (UiEvent){.nav = input_handle_event(ui->input, sdl), .sdl = sdl};
    if (sdl->type == SDL_MOUSEBUTTONDOWN && sdl->button.button == SDL_BUTTON_LEFT) {
        event->pointed = event->clicked = true;
        event->pointer = canvas_from_window(canvas, sdl->button.x, sdl->button.y);
    } else if (sdl->type == SDL_MOUSEMOTION && (sdl->motion.xrel || sdl->motion.yrel)) {
        event->pointed = true;
        event->pointer = canvas_from_window(canvas, sdl->motion.x, sdl->motion.y);
    }
    if (event->pointed || event->nav.action != NAV_NONE)
        SDL_ShowCursor(event->pointed);
    return true;
}

bool app_window_apply_settings(const UiContext *ui, Error *error)
{
    const Settings *current = &ui->settings_file->current;
    const Settings *previous = &ui->settings_file->saved;
    if (current->fullscreen != previous->fullscreen)
        canvas_set_fullscreen(ui->canvas, current->fullscreen);
    if (current->vsync != previous->vsync)
        canvas_set_vsync(ui->canvas, current->vsync);
    if (strcmp(current->language, previous->language) != 0)
        settings_apply_language(current->language);
    if (ui->audio)
        audio_set_volumes(ui->audio, current->music, current->effects);
    ui->input->settings = current->input;
    text_set_large(ui->canvas, current->large_text);
    VisualOptions *options = stage_renderer_options(ui->stage_renderer);
    options->no_shake = !current->shake;
    options->no_flashes = !current->flashes;
    options->high_contrast = current->high_contrast;
    options->glide_toggles = current->input.glide_toggles;
    return settings_file_save(ui->settings_file, error);
}

void app_window_track_size(WindowSizeTracker *tracker, const UiContext *ui, bool closing)
{
    SDL_Window *window = canvas_window(ui->canvas);
    Settings *settings = &ui->settings_file->current;
    uint32_t flags = SDL_GetWindowFlags(window);
    if ((flags & SDL_WINDOW_FULLSCREEN) || app_window_is_hidden(ui))
        return;
    bool maximised = flags & SDL_WINDOW_MAXIMIZED;
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    bool changed = size.x != tracker->size.x || size.y != tracker->size.y || maximised != tracker->maximised;
    // The first size is ours, not the player's, and may have been shrunk to fit this display.
    if (changed && tracker->size.x != 0)
        tracker->changed_at = ui->seconds;
    tracker->size = size;
    tracker->maximised = maximised;
    if (tracker->changed_at == 0 ||
        (!closing && ui_seconds_since(ui, tracker->changed_at) < RESIZE_SETTLE_SECONDS))
        return;
    tracker->changed_at = 0;
    settings->maximised = maximised;
    if (!maximised) {
        settings->window_width = min_i32(size.x, MAX_WINDOW_SIDE);
        settings->window_height = min_i32(size.y, MAX_WINDOW_SIDE);
    }
}

bool app_window_is_hidden(const UiContext *ui)
{
    return SDL_GetWindowFlags(canvas_window(ui->canvas)) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void app_window_set_text_input(bool enabled)
{
    if (enabled && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!enabled && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

// The title tells two copies of the game apart, and shows in the task bar that a friend has joined.
void app_window_set_title(const UiContext *ui, const char *detail)
{
    UiText title = ui_format("%s%s%s", TR("Paper Matinee"), detail[0] ? " · " : "", detail);
    SDL_Window *window = canvas_window(ui->canvas);
    if (strcmp(SDL_GetWindowTitle(window), title.text) != 0)
        SDL_SetWindowTitle(window, title.text);
}

int32_t app_window_frame_rate(const UiContext *ui)
{
    SDL_DisplayMode display = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas_window(ui->canvas)), &display);
    int32_t rate = display.refresh_rate >= 30 ? display.refresh_rate : TICKS_PER_SECOND;
    // With a GPU, vsync paces the frames, and this cap matters only if the driver ignores it.
    return canvas_stats(ui->canvas).on_gpu ? 2 * rate : rate;
}
