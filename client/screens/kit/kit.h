// What every screen draws and sounds with.
#pragma once

#include "audio/audio.h"
#include "draw/art.h"
#include "draw/theatre.h"
#include "input/input.h"
#include "screens/kit/curtain_puppets.h"
#include "settings/preferences.h"

// A longer frame is a stall, such as a stage loading, and is no time for reading or moving.
#define LONGEST_FRAME_SECONDS 0.25F

typedef enum {
    PRINT_SHEET,
    PRINT_TITLE,
    PRINT_PEAR,
    PRINT_PIN,
    PRINT_FIST,
    PRINT_TICKET,
    PRINT_SMALL_TICKET,
    PRINT_PLACARD,
    PRINT_ROSETTE,
    PRINT_STRIP,
    PRINT_TAG,
    PRINT_PORTRAIT,
    PRINT_GLOVE,
    PRINT_STAR,
    PRINT_DART,
    PRINT_PARASOL,
    PRINT_SLING,
    PRINT_BUTTON,
    PRINT_COUNT
} Print;

typedef struct {
    Canvas *canvas;
    Theatre *theatre;
    Audio *audio; // NULL for pictures alone
    Input *input;
    Preferences *preferences; // NULL for pictures alone
    double seconds;           // a steady clock, read once a frame
    Art *prints[PRINT_COUNT];
    Art *tricks[TRICK_COUNT];
    Art *items[ITEM_COUNT];
    CurtainPuppets puppets;
} Kit;

// Loads the art, once `canvas` is set. Whatever the result, pack it away before the canvas is destroyed.
bool kit_unpack(Kit *kit, Error *error);
void kit_pack_away(Kit *kit);
// These two do nothing without audio.
void kit_sound(const Kit *kit, Sound sound);
void kit_set_speed(const Kit *kit, int32_t percent);

static inline float kit_since(const Kit *kit, double seconds)
{
    return (float)(kit->seconds - seconds);
}
