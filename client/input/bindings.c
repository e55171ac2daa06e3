#include "input/bindings.h"

#include "base/numbers.h"
#include "base/words.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

const Bindings DEFAULT_BINDINGS = {{
    [DEVICE_ARROWS] = {KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN), KEY(SPACE), KEY(RETURN), KEY(1), KEY(2),
                       KEY(RSHIFT), KEY(7), KEY(8), KEY(9), KEY(0), KEY(ESCAPE)},
    [DEVICE_LETTERS] = {KEY(A), KEY(D), KEY(W), KEY(S), KEY(F), KEY(G), KEY(Q), KEY(E), KEY(R), KEY(Z),
                        KEY(X), KEY(C), KEY(V), KEY(ESCAPE)},
    [DEVICE_PAD] = {PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(A), PAD(DPAD_DOWN), PAD(X), PAD(Y),
                    PAD(LEFTSHOULDER), PAD(RIGHTSHOULDER), PAD(B), PAD_FLICK_LEFT, PAD_FLICK_UP,
                    PAD_FLICK_RIGHT, PAD_FLICK_DOWN, PAD(START)},
}};

static const char *key_name(SDL_Scancode key)
{
    static const struct {
        SDL_Scancode key;
        const char *name;
    } SHORTER[] = {{KEY(LEFT), "◀"},
                   {KEY(RIGHT), "▶"},
                   {KEY(UP), "▲"},
                   {KEY(DOWN), "▼"},
                   {KEY(RETURN), TR_LATER("Enter")},
                   {KEY(ESCAPE), TR_LATER("Esc")},
                   {KEY(SPACE), TR_LATER("Space")},
                   {KEY(RSHIFT), TR_LATER("R Shift")}};
    for (int i = 0; i < COUNT_OF(SHORTER); i++)
        if (SHORTER[i].key == key)
            return TR(SHORTER[i].name);
    // The layout is known only once there is a window.
    const char *printed = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyName(SDL_GetKeyFromScancode(key)) : "";
    return printed[0] ? printed : SDL_GetScancodeName(key);
}

static const char *pad_name(int control)
{
    static const char *const NAMES[PAD_CONTROL_COUNT] = {
        [PAD(A)] = "A",
        [PAD(B)] = "B",
        [PAD(X)] = "X",
        [PAD(Y)] = "Y",
        [PAD(START)] = TR_LATER("Start"),
        [PAD(LEFTSHOULDER)] = "LB",
        [PAD(RIGHTSHOULDER)] = "RB",
        [PAD(DPAD_LEFT)] = "◀",
        [PAD(DPAD_RIGHT)] = "▶",
        [PAD(DPAD_UP)] = "▲",
        [PAD(DPAD_DOWN)] = "▼",
        [PAD_FLICK_LEFT] = "R◀",
        [PAD_FLICK_RIGHT] = "R▶",
        [PAD_FLICK_UP] = "R▲",
        [PAD_FLICK_DOWN] = "R▼",
    };
    return NAMES[control] ? TR(NAMES[control]) : "?";
}

KeyName bindings_name(const Bindings *bindings, Device device, Action action)
{
    int control = bindings->controls[device][action];
    KeyName name;
    SDL_utf8strlcpy(name.text, device == DEVICE_PAD ? pad_name(control) : key_name((SDL_Scancode)control),
                    sizeof name.text);
    return name;
}

Action bindings_action(const Bindings *bindings, Device device, int control)
{
    int action = 0;
    while (action < ACTION_COUNT && bindings->controls[device][action] != control)
        action++;
    return (Action)action;
}
