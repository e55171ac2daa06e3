#include "input/key_bindings.h"

#include "input/key_meaning.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

const Bindings DEFAULT_BINDINGS = {{
    [DEVICE_ARROWS] = {KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN), KEY(SPACE), KEY(RETURN), KEY(1), KEY(2),
                       KEY(RSHIFT), KEY(7), KEY(8), KEY(9), KEY(0), KEY(ESCAPE), KEY(T)},
    [DEVICE_LETTERS] = {KEY(A), KEY(D), KEY(W), KEY(S), KEY(F), KEY(G), KEY(Q), KEY(E), KEY(R), KEY(Z),
                        KEY(X), KEY(C), KEY(V), KEY(ESCAPE), KEY(T)},
    [DEVICE_PAD] = {PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(A), PAD(DPAD_DOWN), PAD(X), PAD(Y),
                    PAD(LEFTSHOULDER), PAD(RIGHTSHOULDER), PAD(B), PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_UP,
                    PAD_RIGHT_STICK_RIGHT, PAD_RIGHT_STICK_DOWN, PAD(START), PAD(BACK)},
}};

// J suits either hand, and is clear of player two's keys.
static const struct {
    int jump, attack;
} PRESETS[KEY_PRESET_COUNT] = {
    [KEY_PRESET_UP_JUMPS] = {KEY(UP), KEY(SPACE)}, [KEY_PRESET_SPACE_JUMPS] = {KEY(SPACE), KEY(J)}};

KeyPreset bindings_preset(const Bindings *bindings)
{
    const int *keys = bindings->controls[DEVICE_ARROWS];
    int preset = 0;
    while (preset < KEY_PRESET_COUNT &&
           (keys[ACTION_UP] != PRESETS[preset].jump || keys[ACTION_ATTACK] != PRESETS[preset].attack))
        preset++;
    return (KeyPreset)preset;
}

void bindings_apply_preset(Bindings *bindings, KeyPreset preset)
{
    bindings->controls[DEVICE_ARROWS][ACTION_UP] = PRESETS[preset].jump;
    bindings->controls[DEVICE_ARROWS][ACTION_ATTACK] = PRESETS[preset].attack;
}

SDL_Scancode bindings_control_of_key(SDL_Keysym key)
{
    SDL_Keycode meaning = key_meaning(key);
    if (meaning == SDLK_ESCAPE)
        return KEY(ESCAPE);
    if (meaning == SDLK_RETURN)
        return KEY(RETURN);
    // Their own keys have then become something else, such as Caps Lock.
    if ((key.scancode == KEY(ESCAPE) || key.scancode == KEY(RETURN)) && (meaning & SDLK_SCANCODE_MASK))
        return (SDL_Scancode)(meaning & ~SDLK_SCANCODE_MASK);
    return key.scancode;
}

static bool is_menu_control(Device device, int control)
{
    if (device != DEVICE_PAD)
        return control == KEY(RETURN) || (control >= KEY(RIGHT) && control <= KEY(UP));
    return control == PAD(A) || (control >= PAD(DPAD_UP) && control <= PAD(DPAD_RIGHT)) ||
           (control >= PAD_LEFT_STICK_LEFT && control <= PAD_LEFT_STICK_DOWN);
}

bool bindings_allow(Binding binding, int control)
{
    bool pad = binding.device == DEVICE_PAD;
    if (pad ? control < 0 || control >= PAD_CONTROL_COUNT
            : control < KEY(A) || control >= SDL_NUM_SCANCODES || control == KEY(F3) || control == KEY(F11))
        return false;
    if (binding.action >= ACTION_PAUSE && is_menu_control(binding.device, control))
        return false;
    return binding.action == ACTION_PAUSE ||
           control != DEFAULT_BINDINGS.controls[binding.device][ACTION_PAUSE];
}

Binding bindings_conflict(const Bindings *bindings, Binding binding)
{
    int control = bindings->controls[binding.device][binding.action];
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if ((device == DEVICE_PAD) != (binding.device == DEVICE_PAD))
            continue;
        for (Action action = 0; action < ACTION_COUNT; action++) {
            bool same = action == binding.action && (device == binding.device || action >= ACTION_PAUSE);
            if (!same && bindings->controls[device][action] == control)
                return (Binding){device, action};
        }
    }
    return (Binding){binding.device, ACTION_COUNT};
}

void bindings_avoid_conflict(Bindings *bindings, Binding binding)
{
    int *control = &bindings->controls[binding.device][binding.action];
    int count = binding.device == DEVICE_PAD ? (int)PAD_CONTROL_COUNT : (int)SDL_NUM_SCANCODES;
    while (bindings_conflict(bindings, binding).action != ACTION_COUNT ||
           !bindings_allow(binding, *control) || (binding.device == DEVICE_PAD && *control == PAD(GUIDE)))
        *control = (*control + 1) % count;
}

static ActionSet actions_bound_to(const Bindings *bindings, Device device, int control)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (bindings->controls[device][action] == control)
            actions |= action_bit(action);
    return actions;
}

static ActionSet left_stick_action(int control)
{
    switch (control) {
    case PAD_LEFT_STICK_LEFT:
        return action_bit(ACTION_LEFT);
    case PAD_LEFT_STICK_RIGHT:
        return action_bit(ACTION_RIGHT);
    case PAD_LEFT_STICK_DOWN:
        return action_bit(ACTION_DOWN);
    default:
        return 0;
    }
}

ActionSet bindings_actions(const Bindings *bindings, Device device, int control, bool alone)
{
    ActionSet actions = actions_bound_to(bindings, device, control);
    if (device == DEVICE_PAD)
        return actions ? actions : left_stick_action(control);
    Device other = device == DEVICE_ARROWS ? DEVICE_LETTERS : DEVICE_ARROWS;
    bool rebound =
        actions_bound_to(bindings, other, control) & ~actions_bound_to(&DEFAULT_BINDINGS, other, control);
    return alone && rebound ? actions & ~actions_bound_to(&DEFAULT_BINDINGS, device, control) : actions;
}

Action bindings_action(const Bindings *bindings, Device device, int control)
{
    int action = 0;
    while (action < ACTION_COUNT && bindings->controls[device][action] != control)
        action++;
    return (Action)action;
}
