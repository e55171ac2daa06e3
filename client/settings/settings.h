// What the player has chosen.
#pragma once

#include "input/input.h"
#include "net/request.h"

enum { LANGUAGE_SIZE = 16, SLOWEST_SPEED = 50, FULL_SPEED = 100, MOST_EXTRA_CARD = 24 };

typedef struct {
    int32_t music, effects; // from 0 to 100
    bool fullscreen, vsync;
    char name[LABEL_SIZE];        // "" for none
    char language[LANGUAGE_SIZE]; // such as "fr"; "" follows the system

    // These two change the game, so they hold only on a server that nobody else can join.
    int32_t speed;      // per cent, from SLOWEST_SPEED to FULL_SPEED
    int32_t extra_card; // added to Tansy's, from the next performance

    bool shake, flashes;
    bool large_text, high_contrast, captions;

    Handling handling;
} Settings;

Settings settings_default(void);
