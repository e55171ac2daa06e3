#include "input/key_names.h"

#include "base/numbers.h"
#include "base/page.h"
#include "base/translation.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static KeyName key_name(const char *text)
{
    KeyName name;
    SDL_utf8strlcpy(name.text, text, sizeof name.text);
    return name;
}

// Esc and Enter are bound by meaning, so the layout does not rename them.
static SDL_Keycode symbol_of(SDL_Scancode key)
{
    bool follows_layout = SDL_WasInit(SDL_INIT_VIDEO) && key != KEY(ESCAPE) && key != KEY(RETURN);
    if (!follows_layout)
        return SDL_GetKeyFromName(SDL_GetScancodeName(key));
    // In a browser, SDL takes every keyboard for a US one.
    SDL_Keycode symbol = SDL_GetKeyFromScancode(key);
    return IN_BROWSER ? page_key_symbol((int32_t)key, symbol) : symbol;
}

KeyName key_name_of_scancode(SDL_Scancode key)
{
    // Shorter than SDL's names, and translated.
    static const struct {
        SDL_Keycode symbol;
        const char *name;
    } NAMES[] = {{SDLK_LEFT, "◀"},
                 {SDLK_RIGHT, "▶"},
                 {SDLK_UP, "▲"},
                 {SDLK_DOWN, "▼"},
                 {SDLK_RETURN, TR_LATER("Enter")},
                 {SDLK_ESCAPE, TR_LATER("Esc")},
                 {SDLK_SPACE, TR_LATER("Space")},
                 {SDLK_LSHIFT, TR_LATER("L Shift")},
                 {SDLK_RSHIFT, TR_LATER("R Shift")},
                 {SDLK_LCTRL, TR_LATER("L Ctrl")},
                 {SDLK_RCTRL, TR_LATER("R Ctrl")},
                 {SDLK_LALT, TR_LATER("L Alt")},
                 {SDLK_RALT, TR_LATER("R Alt")},
                 {SDLK_MODE, "AltGr"},
                 {SDLK_BACKSPACE, "⌫"},
                 {SDLK_CAPSLOCK, TR_LATER("Caps")},
                 {SDLK_INSERT, TR_LATER("Ins")},
                 {SDLK_DELETE, TR_LATER("Del")},
                 {SDLK_HOME, TR_LATER("Home")},
                 {SDLK_END, TR_LATER("End")},
                 {SDLK_PAGEUP, TR_LATER("PgUp")},
                 {SDLK_PAGEDOWN, TR_LATER("PgDn")}};
    SDL_Keycode symbol = symbol_of(key);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].symbol == symbol)
            return key_name(TR(NAMES[i].name));
    KeyName name = key_name(SDL_GetKeyName(symbol));
    if (key >= KEY(KP_DIVIDE) && key <= KEY(KP_PERIOD))
        SDL_snprintf(name.text, sizeof name.text, TR("Num %s"),
                     SDL_strchr(SDL_GetScancodeName(key), ' ') + 1);
    // SDL has no name for a dead key, and the US name would mislead.
    if (!name.text[0])
        return key_name(key <= KEY(SLASH) ? TR("Accent") : "?");
    return name;
}

KeyName key_name_of_pad_control(int control, PadStyle style)
{
    // A style that has no name of its own for a control takes the first.
    static const char *const NAMES[PAD_CONTROL_COUNT][PAD_STYLE_COUNT] = {
        [PAD(A)] = {"A", "✕", "✕", "✕", "B"},
        [PAD(B)] = {"B", "○", "○", "○", "A"},
        [PAD(X)] = {"X", "□", "□", "□", "Y"},
        [PAD(Y)] = {"Y", "△", "△", "△", "X"},
        [PAD(BACK)] = {"Select", "Select", "Share", "Create", "−"},
        [PAD(GUIDE)] = {"Guide", "PS", "PS", "PS", "Home"},
        [PAD(START)] = {"Start", "Start", "Options", "Options", "+"},
        [PAD(LEFTSTICK)] = {"LS", "L3", "L3", "L3"},
        [PAD(RIGHTSTICK)] = {"RS", "R3", "R3", "R3"},
        [PAD(LEFTSHOULDER)] = {"LB", "L1", "L1", "L1", "L"},
        [PAD(RIGHTSHOULDER)] = {"RB", "R1", "R1", "R1", "R"},
        [PAD(DPAD_LEFT)] = {"◀"},
        [PAD(DPAD_RIGHT)] = {"▶"},
        [PAD(DPAD_UP)] = {"▲"},
        [PAD(DPAD_DOWN)] = {"▼"},
        [PAD(MISC1)] = {"M"},
        [PAD(PADDLE1)] = {"P1"},
        [PAD(PADDLE2)] = {"P2"},
        [PAD(PADDLE3)] = {"P3"},
        [PAD(PADDLE4)] = {"P4"},
        [PAD(TOUCHPAD)] = {"▭"},
        [PAD_LEFT_STICK_LEFT] = {"L◀"},
        [PAD_LEFT_STICK_RIGHT] = {"L▶"},
        [PAD_LEFT_STICK_UP] = {"L▲"},
        [PAD_LEFT_STICK_DOWN] = {"L▼"},
        [PAD_RIGHT_STICK_LEFT] = {"R◀"},
        [PAD_RIGHT_STICK_RIGHT] = {"R▶"},
        [PAD_RIGHT_STICK_UP] = {"R▲"},
        [PAD_RIGHT_STICK_DOWN] = {"R▼"},
        [PAD_LEFT_TRIGGER] = {"LT", "L2", "L2", "L2", "ZL"},
        [PAD_RIGHT_TRIGGER] = {"RT", "R2", "R2", "R2", "ZR"},
    };
    const char *name = NAMES[control][style] ? NAMES[control][style] : NAMES[control][PAD_STYLE_XBOX];
    return key_name(name ? name : "?");
}
