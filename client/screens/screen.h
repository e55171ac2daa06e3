// A screen that looks after itself, such as the settings or the editor. The game opens one from the playbill,
// a flag or the pause card, gives it every UiEvent and every frame, and closes it when it says so.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"
#include "screens/ui/menu.h"

typedef enum {
    SCREEN_CONTINUE,
    SCREEN_DONE,   // close it, and go back to wherever it was opened from
    SCREEN_FAILED, // the same, showing `error`
    SCREEN_QUIT,   // close it, and end the program
    SCREEN_LAUNCH, // play `booking`. The screen stays open, unseen, and has frames again afterwards
} ScreenResult;

// All zeros each frame.
typedef struct {
    bool text_input;      // it wants SDL's text events
    UiText title;         // for the window, if it has anything to add
    LaunchOptions launch; // with SCREEN_LAUNCH. Its stage must be one of the call's Content
    Error error;          // with SCREEN_FAILED
} ScreenOutput;

typedef struct {
    void *self;
    // Every event but SDL_QUIT, whether or not it made a gesture.
    void (*handle_event)(void *self, const UiContext *kit, const UiEvent *touch);
    // Once a frame, between canvas_begin and canvas_present. The curtain, or the stage if the call was
    // `over_stage`, has been drawn already, unless it `fills_canvas`.
    ScreenResult (*frame)(void *self, const UiContext *kit, ScreenOutput *wishes);
    // May be NULL. The window's close button was pressed: false keeps the program running, so that the
    // screen can ask first and then answer SCREEN_QUIT. A signal closes it without asking.
    bool (*may_quit)(void *self);
    // May be NULL. For --report; the caller owns it.
    struct json_t *(*report)(const void *self);
    void (*close)(void *self);
    bool fills_canvas; // it draws everything, and calls audio_update itself
} Screen;

typedef struct {
    const UiContext *ui;           // lasts as long as the screen
    Content *content;              // likewise. Leave it as it is while `over_stage`
    const char *path;              // the stage to edit or the replay to watch, else NULL. Copy it
    const LaunchOptions *defaults; // the player's name, the port to host on, and so on. Copy it
    bool over_game;                // from the pause card, with a performance going on behind it
} ScreenArgs;

typedef bool ScreenOpener(const ScreenArgs *call, Screen *screen, Error *error);
