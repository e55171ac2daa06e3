// The interface of a self-contained screen, such as the settings or the editor. The app opens one from the
// main menu, the pause menu or a flag, passes it every event and frame, and closes it when it asks.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"
#include "screens/main_menu/player_progress.h"
#include "screens/ui/menu.h"

typedef enum {
    SCREEN_CONTINUE,
    SCREEN_DONE,   // close it, and go back to wherever it was opened from
    SCREEN_FAILED, // the same, showing `error`
    SCREEN_QUIT,   // close it, and end the program
    SCREEN_LAUNCH, // start a session with `launch`; the screen is suspended until that ends
} ScreenResult;

// Zeroed before each frame.
typedef struct {
    bool text_input;      // it wants SDL's text events
    UiText title;         // for the window, if it has anything to add
    LaunchOptions launch; // with SCREEN_LAUNCH. Its stage must belong to ScreenArgs.content
    Error error;          // with SCREEN_FAILED
} ScreenOutput;

typedef struct {
    void *self;
    // Every event but SDL_QUIT, whether or not it maps to a menu action.
    void (*handle_event)(void *self, const UiContext *ui, const UiEvent *event);
    // Once a frame, between canvas_begin and canvas_present. Unless it `fills_canvas`, the curtain (or with
    // `over_game` the stage) has been drawn already.
    ScreenResult (*frame)(void *self, const UiContext *ui, ScreenOutput *output);
    // May be NULL. The window's close button was pressed: false keeps the program running, so that the
    // screen can ask first and then answer SCREEN_QUIT. A signal closes it without asking.
    bool (*may_quit)(void *self);
    // May be NULL. For --report; the caller owns it.
    struct json_t *(*report)(const void *self);
    // May be NULL. For a screen that can be open while the player stays in a room's lobby: a line about that
    // room, or "" if there is none. SCREEN_LAUNCH then takes the launch's stage to that room.
    void (*set_room_note)(void *self, const char *note);
    void (*close)(void *self);
    bool fills_canvas; // it draws everything, and calls audio_update itself
} Screen;

typedef struct {
    const UiContext *ui;            // outlives the screen
    Content *content;               // likewise; do not modify it while `over_game`
    const char *path;               // the stage to edit or the replay to watch, else NULL. Copy it
    const LaunchOptions *defaults;  // the player's name, the port to host on, and so on. Copy it
    bool over_game;                 // opened from the pause menu, with a session running behind it
    const PlayerProgress *progress; // outlives the screen, and is reloaded after each session
} ScreenArgs;

typedef bool ScreenOpener(const ScreenArgs *args, Screen *screen, Error *error);
