// Key events as SDL sends them.
#pragma once

#include "base/numbers.h"
#include "input/input.h"

// A key in the position `scancode` that the layout gives the meaning `symbol`.
static inline SDL_Event layout_key_event(SDL_Scancode scancode, SDL_Keycode symbol, int modifiers, bool down)
{
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = scancode, .sym = symbol, .mod = (Uint16)modifiers}}};
}

// On a US keyboard, with Num Lock off.
static inline SDL_Event key_event(SDL_Scancode scancode, bool down)
{
    return layout_key_event(scancode, SDL_GetKeyFromName(SDL_GetScancodeName(scancode)), KMOD_NONE, down);
}
