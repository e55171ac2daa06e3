#include "input/key_meaning.h"

enum { LAST_LATIN_CODE_POINT = 0x24F };

// SDL gives the keypad's digits whether Num Lock is on or not. These are in its order: 1 to 9, 0, the point.
static const SDL_Keycode KEYPAD_WITHOUT_NUM_LOCK[] = {SDLK_END,    SDLK_DOWN,   SDLK_PAGEDOWN, SDLK_LEFT,
                                                      SDLK_CLEAR,  SDLK_RIGHT,  SDLK_HOME,     SDLK_UP,
                                                      SDLK_PAGEUP, SDLK_INSERT, SDLK_DELETE};

SDL_Keycode key_meaning(SDL_Keysym key)
{
    if (key.sym == SDLK_KP_ENTER)
        return SDLK_RETURN;
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_PERIOD && !(key.mod & KMOD_NUM))
        return KEYPAD_WITHOUT_NUM_LOCK[key.sym - SDLK_KP_1];
    bool is_other_alphabet = key.sym > LAST_LATIN_CODE_POINT && !(key.sym & SDLK_SCANCODE_MASK);
    if (is_other_alphabet && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym;
}
