// What a key means under the player's layout, as opposed to where it is. Shortcuts and text editing go by
// meaning; the game's controls go by position (key_bindings.h).
#pragma once

#include <SDL.h>
#include <stdbool.h>

// The key's symbol, except that:
// - keypad Enter is SDLK_RETURN;
// - with Num Lock off, the keypad gives the arrows, Home, End, Page Up, Page Down, Insert and Delete;
// - a letter of another alphabet, such as Cyrillic, is the letter in its place on a US keyboard.
SDL_Keycode key_meaning(SDL_Keysym key);

static inline bool key_is_arrow(SDL_Keycode meaning)
{
    return meaning >= SDLK_RIGHT && meaning <= SDLK_UP;
}
