#include "screens/game/window.h"

#include "settings/language.h"

#include <string.h>

static bool toggles_fullscreen(const SDL_Event *event)
{
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN &&
           (key->sym == SDLK_F11 || (key->sym == SDLK_RETURN && (key->mod & KMOD_ALT)));
}

bool window_touch(const Kit *kit, const SDL_Event *event, Touch *touch)
{
    Canvas *canvas = kit->canvas;
    if (toggles_fullscreen(event)) {
        if (!event->key.repeat)
            kit->preferences->now.fullscreen = !kit->preferences->now.fullscreen;
        return false;
    }
    *touch = (Touch){.gesture = input_handle(kit->input, event), .event = event};
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        touch->pointed = touch->clicked = true;
        touch->pointer = canvas_from_window(canvas, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel)) {
        touch->pointed = true;
        touch->pointer = canvas_from_window(canvas, event->motion.x, event->motion.y);
    }
    if (touch->pointed || touch->gesture.kind != GESTURE_NONE)
        SDL_ShowCursor(touch->pointed);
    return true;
}

bool window_follow_settings(const Kit *kit, Error *error)
{
    const Settings *now = &kit->preferences->now;
    const Settings *before = &kit->preferences->noted;
    if (now->fullscreen != before->fullscreen)
        canvas_set_fullscreen(kit->canvas, now->fullscreen);
    if (now->vsync != before->vsync)
        canvas_set_vsync(kit->canvas, now->vsync);
    if (strcmp(now->language, before->language) != 0)
        language_follow(now->language);
    if (kit->audio)
        audio_set_volumes(kit->audio, now->music, now->effects);
    kit->input->handling = now->handling;
    text_set_large(kit->canvas, now->large_text);
    Aids *aids = theatre_aids(kit->theatre);
    aids->no_shake = !now->shake;
    aids->no_flashes = !now->flashes;
    aids->high_contrast = now->high_contrast;
    aids->glide_toggles = now->handling.glide_toggles;
    return preferences_keep(kit->preferences, error);
}

void window_allow_typing(bool allowed)
{
    if (allowed && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!allowed && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void window_set_title(const Kit *kit, const char *title)
{
    SDL_Window *window = canvas_window(kit->canvas);
    if (strcmp(SDL_GetWindowTitle(window), title) != 0)
        SDL_SetWindowTitle(window, title);
}

int32_t window_frame_rate(const Kit *kit)
{
    SDL_DisplayMode display = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas_window(kit->canvas)), &display);
    int32_t rate = display.refresh_rate >= 30 ? display.refresh_rate : TICKS_PER_SECOND;
    // With a GPU the display sets the pace, and ours is only for a driver that will not wait.
    return canvas_counts(kit->canvas).on_gpu ? 2 * rate : rate;
}
