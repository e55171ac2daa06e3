// What is printed on a key or a button.
#pragma once

#include "input/bindings.h"

typedef struct {
    char text[32];
} KeyName;

typedef enum { PAD_LETTERED, PAD_SHAPED, PAD_STYLE_COUNT } PadStyle;

PadStyle legend_style(SDL_GameController *controller);
// By the keyboard's present layout, once there is a window. Both come translated.
KeyName legend_of_key(SDL_Scancode key);
KeyName legend_of_button(int control, PadStyle style);
