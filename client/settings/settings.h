// What the player has chosen.
#pragma once

#include "input/input.h"
#include "net/room_setup.h"

enum { LANGUAGE_SIZE = 16, MIN_SPEED_PERCENT = 50, FULL_SPEED_PERCENT = 100, MAX_EXTRA_CARD = 24 };
enum { MAX_WINDOW_SIDE = 16384 };

typedef struct {
    int32_t music, effects; // from 0 to 100
    bool fullscreen, vsync;
    int32_t window_width, window_height; // as the player last resized it; 0 for the default
    bool maximised;
    char name[DISPLAY_NAME_SIZE]; // "" for none
    char language[LANGUAGE_SIZE]; // such as "fr"; "" follows the system

    // These change the game, so they hold only on a server that nobody else can join.
    int32_t speed;   // per cent, from MIN_SPEED_PERCENT to FULL_SPEED_PERCENT
    Assists assists; // from the next session

    bool shake, flashes;
    bool large_text, high_contrast, captions;

    InputSettings input;
} Settings;

Settings settings_default(void);
