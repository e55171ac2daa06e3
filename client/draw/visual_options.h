// How this player needs the stage shown.
#pragma once

#include <stdbool.h>

// A sign writes one as {run}, {jump}, {duck}, {attack}, {use}, {parasol} or {sling}.
typedef enum {
    SIGN_KEY_RUN,
    SIGN_KEY_JUMP,
    SIGN_KEY_DUCK,
    SIGN_KEY_ATTACK,
    SIGN_KEY_USE,
    SIGN_KEY_PARASOL,
    SIGN_KEY_SLING,
    SIGN_KEY_COUNT
} SignKey;

// All zeros is the stage as it was designed, with the keys as they ship.
typedef struct {
    bool no_shake, no_flashes, high_contrast;
    bool glide_toggles;
    char keys[SIGN_KEY_COUNT][64];
} VisualOptions;

typedef struct {
    char text[640];
} SignText;

// A stage's own words, translated, and naming the player's own keys.
SignText sign_text_localise(const VisualOptions *options, const char *english);
