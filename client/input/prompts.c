// Naming the controls by the device in each player's hands.
#include "input/input.h"

#include "base/numbers.h"
#include "base/translation.h"

static PadStyle style_in_hand(const Input *input, int player)
{
    SDL_GameController *controller = input->pads[input->players[player].pad].controller;
    return controller ? gamepad_style(controller) : PAD_STYLE_XBOX;
}

KeyName input_binding_name(const Input *input, int player, Binding binding)
{
    int control = input->settings.bindings.controls[binding.device][binding.action];
    return binding.device == DEVICE_PAD ? key_name_of_pad_control(control, style_in_hand(input, player))
                                        : key_name_of_scancode((SDL_Scancode)control);
}

KeyName input_key_name(const Input *input, int player, Action action)
{
    Binding binding = {input->players[player].device, action};
    // With one hand on the arrows and the keyboard to oneself, the other hand is nearer these.
    bool as_shipped = input->settings.bindings.controls[DEVICE_ARROWS][action] ==
                      DEFAULT_BINDINGS.controls[DEVICE_ARROWS][action];
    if (binding.device == DEVICE_ARROWS && input->player_count == 1 && action >= ACTION_CUE &&
        action != ACTION_PAUSE && as_shipped)
        binding.device = DEVICE_LETTERS;
    return input_binding_name(input, player, binding);
}

KeyName input_key_group_name(const Input *input, int player, Device device, Action first)
{
    static const Action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    const Bindings *bindings = &input->settings.bindings;
    KeyName names[COUNT_OF(WAYS)];
    bool letters = true;
    bool as_shipped = true;
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Action action = first == ACTION_LEFT ? WAYS[i] : (Action)((int)first + i);
        names[i] = input_binding_name(input, player, (Binding){device, action});
        letters &= SDL_utf8strlen(names[i].text) == 1;
        as_shipped &= action == ACTION_UP ||
                      bindings->controls[device][action] == DEFAULT_BINDINGS.controls[device][action];
    }
    char joined[sizeof names];
    SDL_snprintf(joined, sizeof joined, letters ? "%s%s%s%s" : "%s %s %s %s", names[0].text, names[1].text,
                 names[2].text, names[3].text);
    const char *stick = first == ACTION_LEFT ? TR("L stick") : TR("R stick");
    SDL_utf8strlcpy(names[0].text, device == DEVICE_PAD && as_shipped ? stick : joined, sizeof names[0].text);
    return names[0];
}

KeyName input_nav_key_name(const Input *input, int player, NavAction nav)
{
    static const struct {
        SDL_Scancode key;
        Action action;
        int button;
    } WAYS[] = {
        [NAV_LEFT] = {SDL_SCANCODE_LEFT, ACTION_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [NAV_RIGHT] = {SDL_SCANCODE_RIGHT, ACTION_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [NAV_UP] = {SDL_SCANCODE_UP, ACTION_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [NAV_DOWN] = {SDL_SCANCODE_DOWN, ACTION_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [NAV_CONFIRM] = {SDL_SCANCODE_RETURN, ACTION_ATTACK, SDL_CONTROLLER_BUTTON_A},
        [NAV_BACK] = {SDL_SCANCODE_ESCAPE, ACTION_PAUSE, SDL_CONTROLLER_BUTTON_B},
        [NAV_PAUSE] = {SDL_SCANCODE_ESCAPE, ACTION_PAUSE, SDL_CONTROLLER_BUTTON_START},
        [NAV_UNPLUGGED] = {0},
    };
    Device device = input->players[player].device;
    if (device == DEVICE_PAD)
        return key_name_of_pad_control(WAYS[nav].button, style_in_hand(input, player));
    Binding own = {device, WAYS[nav].action};
    int key = input->settings.bindings.controls[device][own.action];
    // A key that may not pause is one that the menus have a use of their own for.
    if (device == DEVICE_LETTERS && bindings_allow((Binding){device, ACTION_PAUSE}, key))
        return input_binding_name(input, player, own);
    return key_name_of_scancode(WAYS[nav].key);
}

KeyName input_confirm_key_name(const Input *input, int player)
{
    return input_nav_key_name(input, player, NAV_CONFIRM);
}
