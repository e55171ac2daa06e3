// What every screen needs in order to draw, play sounds and read input.
#pragma once

#include "audio/audio.h"
#include "draw/sprite.h"
#include "draw/stage_renderer.h"
#include "input/input.h"
#include "screens/ui/curtain_puppets.h"
#include "settings/settings_file.h"

// A longer frame is a stall, such as a stage loading. Animations and reading time advance by no more than
// this.
#define MAX_FRAME_SECONDS 0.25F

typedef enum {
    UI_ART_SHEET,
    UI_ART_TITLE,
    UI_ART_PEAR,
    UI_ART_PIN,
    UI_ART_FIST,
    UI_ART_TICKET,
    UI_ART_SMALL_TICKET,
    UI_ART_PLACARD,
    UI_ART_ROSETTE,
    UI_ART_STRIP,
    UI_ART_TAG,
    UI_ART_PORTRAIT,
    UI_ART_GLOVE,
    UI_ART_STAR,
    UI_ART_DART,
    UI_ART_PARASOL,
    UI_ART_SLING,
    UI_ART_BUTTON,
    UI_ART_PAGE,
    UI_ART_LEAF,
    UI_ART_CUTTING,
    UI_ART_LOBBY, // this and the rest are scenery, and have its grain
    UI_ART_MIRROR,
    UI_ART_MIRROR_LIT,
    UI_ART_CALL_BOARD,
    UI_ART_SLATE,
    UI_ART_SOFA,
    UI_ART_HAMPER,
    UI_ART_COUNT
} UiArt;

typedef struct {
    Canvas *canvas;
    StageRenderer *stage_renderer;
    Audio *audio; // NULL when only drawing
    Input *input;
    SettingsFile *settings_file; // NULL when only drawing
    double seconds;              // a monotonic clock, read once a frame
    Sprite *art[UI_ART_COUNT];
    Sprite *trick_icons[TRICK_SLOTS];
    Sprite *item_icons[ITEM_COUNT];
    CurtainPuppets puppets;
} UiContext;

// One SDL event, as the screens see it.
typedef struct {
    NavInput nav;
    bool pointed, clicked; // by the mouse, at `pointer`
    Vec pointer;
    const SDL_Event *sdl; // never NULL
} UiEvent;

// Needs `canvas`. Even if it fails, call ui_unload_art before the canvas is destroyed.
bool ui_load_art(UiContext *ui, Error *error);
void ui_unload_art(UiContext *ui);
// These two do nothing without audio.
void ui_play_sound(const UiContext *ui, Sound sound);
void ui_set_audio_speed(const UiContext *ui, int32_t percent);

static inline float ui_seconds_since(const UiContext *ui, double seconds)
{
    return (float)(ui->seconds - seconds);
}

static inline bool ui_event_is_back(const UiEvent *event)
{
    return event->nav.action == NAV_BACK || event->nav.action == NAV_PAUSE;
}

// For a menu that has only just appeared, where a press may have been meant for the last screen. What is left
// can move the cursor, but cannot choose or go back.
static inline UiEvent ui_event_without_choice(const UiEvent *event)
{
    UiEvent harmless = *event;
    harmless.clicked = false;
    if (event->nav.action == NAV_CONFIRM || ui_event_is_back(event))
        harmless.nav.action = NAV_NONE;
    return harmless;
}
