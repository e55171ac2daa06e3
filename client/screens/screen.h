// A screen that looks after itself, such as the settings or the editor. The game opens one from the playbill,
// a flag or the pause card, gives it every Touch and every frame, and closes it when it says so.
#pragma once

#include "screens/booking.h"
#include "screens/kit/menu.h"

typedef enum {
    SCREEN_STAYS,
    SCREEN_DONE,   // close it, and go back to wherever it was opened from
    SCREEN_FAILED, // the same, showing `error`
    SCREEN_QUITS,  // close it, and end the program
    SCREEN_BOOKS,  // play `booking`. The screen stays open, unseen, and has frames again afterwards
} ScreenState;

// All zeros each frame.
typedef struct {
    bool typing;     // it wants SDL's text events
    Phrase title;    // for the window, if it has anything to add
    Booking booking; // with SCREEN_BOOKS. Its stage must be one of the call's Content
    Error error;     // with SCREEN_FAILED
} ScreenWishes;

typedef struct {
    void *self;
    // Every event but SDL_QUIT, whether or not it made a gesture.
    void (*touch)(void *self, const Kit *kit, const Touch *touch);
    // Once a frame, between canvas_begin and canvas_present. The curtain, or the stage if the call was
    // `over_stage`, has been drawn already, unless it `fills_canvas`.
    ScreenState (*frame)(void *self, const Kit *kit, ScreenWishes *wishes);
    // May be NULL. The window's close button was pressed: false keeps the program running, so that the
    // screen can ask first and then answer SCREEN_QUITS. A signal closes it without asking.
    bool (*may_quit)(void *self);
    // May be NULL. For --report; the caller owns it.
    struct json_t *(*report)(const void *self);
    void (*close)(void *self);
    bool fills_canvas; // it draws everything, and calls audio_follow itself
} Screen;

typedef struct {
    const Kit *kit;          // lasts as long as the screen
    Content *content;        // likewise. Leave it as it is while `over_stage`
    const char *path;        // the stage to edit or the replay to watch, else NULL. Copy it
    const Booking *defaults; // the player's name, the port to host on, and so on. Copy it
    bool over_stage;         // from the pause card, with a performance going on behind it
} ScreenCall;

typedef bool ScreenOpener(const ScreenCall *call, Screen *screen, Error *error);
