// What the app does to its window: its size, fullscreen, the mouse pointer, text input, the title and the
// frame rate.
#pragma once

#include "screens/ui/menu.h"

// Passes an SDL event to ui->input, and converts it for the screens. Returns false if the window consumed it.
bool app_window_handle_event(const UiContext *ui, const SDL_Event *sdl, UiEvent *event);
// Call once a frame, before drawing. Applies the current settings to the window, audio, input and renderer,
// and saves those that changed. A change that cannot be saved fails once.
bool app_window_apply_settings(const UiContext *ui, Error *error);

// For noticing that the player has resized the window. Zero-initialise it.
typedef struct {
    SDL_Point size;
    bool maximised;
    double changed_at; // 0 unless there is a change that the settings do not have yet
} WindowSizeTracker;

// Call once a frame. Copies a new size into the settings once it has stopped changing, or at once if
// `closing`.
void app_window_track_size(WindowSizeTracker *tracker, const UiContext *ui, bool closing);
// Minimised, or otherwise taken off the screen.
bool app_window_is_hidden(const UiContext *ui);
// While text input is off, an input method (IME) cannot intercept the game's keys.
void app_window_set_text_input(bool enabled);
// Shows `detail`, which may be "", after the game's name.
void app_window_set_title(const UiContext *ui, const char *detail);
// The frame rate to cap at, given the window's display.
int32_t app_window_frame_rate(const UiContext *ui);
