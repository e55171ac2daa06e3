// Key events as a US keyboard sends them.
#pragma once

#include "base/numbers.h"
#include "input/input.h"

static inline SDL_Event key_event(SDL_Scancode scancode, bool down)
{
    bool letter = scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z;
    SDL_Keycode symbol = letter ? (SDL_Keycode)(SDLK_a + scancode - SDL_SCANCODE_A)
                         : scancode == SDL_SCANCODE_BACKSPACE
                             ? SDLK_BACKSPACE
                             : (SDL_Keycode)SDL_SCANCODE_TO_KEYCODE(scancode);
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = scancode, .sym = symbol}}};
}
