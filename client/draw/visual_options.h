// The player's accessibility settings and key names, as drawing needs them.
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

// All zeros gives the default look and the default keys.
typedef struct {
    bool no_shake, no_flashes, high_contrast;
    bool glide_toggles;
    bool page_found; // the player already has this stage's page
    char keys[SIGN_KEY_COUNT][64];
} VisualOptions;

typedef struct {
    char text[640];
} SignText;

// A sign's text, translated, with the player's keys filled in.
SignText sign_text_localise(const VisualOptions *options, const char *english);
