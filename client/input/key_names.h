// What is printed on a key or a button.
#pragma once

#include "input/key_bindings.h"

typedef struct {
    char text[32];
} KeyName;

typedef enum { PAD_STYLE_XBOX, PAD_STYLE_PLAYSTATION, PAD_STYLE_COUNT } PadStyle;

PadStyle gamepad_style(SDL_GameController *controller);
// By the keyboard's present layout, once there is a window. Both come translated.
KeyName key_name_of_scancode(SDL_Scancode key);
KeyName key_name_of_pad_control(int control, PadStyle style);
