// What is printed on a key or a gamepad button, for on-screen hints.
#pragma once

#include "input/key_bindings.h"

typedef struct {
    char text[32];
} KeyName;

// Whose labels a gamepad carries. One that is not recognised has Xbox's.
typedef enum {
    PAD_STYLE_XBOX,
    PAD_STYLE_PS3,
    PAD_STYLE_PS4,
    PAD_STYLE_PS5,
    PAD_STYLE_NINTENDO,
    PAD_STYLE_COUNT
} PadStyle;

// Translated, and by the keyboard's current layout once there is a window.
KeyName key_name_of_scancode(SDL_Scancode key);
// `control` is a position: SDL's button A is the bottom one, which Nintendo labels B.
KeyName key_name_of_pad_control(int control, PadStyle style);
