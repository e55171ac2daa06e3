// What every screen draws and sounds with.
#pragma once

#include "audio/audio.h"
#include "draw/sprite.h"
#include "draw/stage_renderer.h"
#include "input/input.h"
#include "screens/ui/curtain_puppets.h"
#include "settings/settings_file.h"

// A longer frame is a stall, such as a stage loading, and is no time for reading or moving.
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
    UI_ART_COUNT
} UiArt;

typedef struct {
    Canvas *canvas;
    StageRenderer *theatre;
    Audio *audio; // NULL for pictures alone
    Input *input;
    SettingsFile *preferences; // NULL for pictures alone
    double seconds;            // a steady clock, read once a frame
    Sprite *art[UI_ART_COUNT];
    Sprite *trick_icons[TRICK_COUNT];
    Sprite *item_icons[ITEM_COUNT];
    CurtainPuppets puppets;
} UiContext;

// Loads the art, once `canvas` is set. Whatever the result, pack it away before the canvas is destroyed.
bool ui_load_art(UiContext *ui, Error *error);
void ui_unload_art(UiContext *ui);
// These two do nothing without audio.
void ui_play_sound(const UiContext *ui, Sound sound);
void ui_set_audio_speed(const UiContext *ui, int32_t percent);

static inline float ui_seconds_since(const UiContext *ui, double seconds)
{
    return (float)(ui->seconds - seconds);
}
