// Naming the controls by the device in each player's hands.
#include "input/input.h"

#include "base/numbers.h"
#include "base/words.h"

static PadStyle style_in_hand(const Input *input, int player)
{
    SDL_GameController *controller = input->pads[input->hands[player].pad].controller;
    return controller ? legend_style(controller) : PAD_LETTERED;
}

KeyName input_binding_name(const Input *input, int player, Binding binding)
{
    int control = input->handling.bindings.controls[binding.device][binding.action];
    return binding.device == DEVICE_PAD ? legend_of_button(control, style_in_hand(input, player))
                                        : legend_of_key((SDL_Scancode)control);
}

KeyName input_key_name(const Input *input, int player, Action action)
{
    Binding binding = {input->hands[player].device, action};
    // With one hand on the arrows and the keyboard to oneself, the other hand is nearer these.
    bool as_shipped = input->handling.bindings.controls[DEVICE_ARROWS][action] ==
                      DEFAULT_BINDINGS.controls[DEVICE_ARROWS][action];
    if (binding.device == DEVICE_ARROWS && input->player_count == 1 && action >= ACTION_CUE &&
        action != ACTION_PAUSE && as_shipped)
        binding.device = DEVICE_LETTERS;
    return input_binding_name(input, player, binding);
}

KeyName input_keys_name(const Input *input, int player, Device device, Action first)
{
    static const Action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    const Bindings *bindings = &input->handling.bindings;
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

KeyName input_gesture_name(const Input *input, int player, GestureKind gesture)
{
    static const struct {
        SDL_Scancode key;
        Action action;
        int button;
    } WAYS[] = {
        [GESTURE_LEFT] = {SDL_SCANCODE_LEFT, ACTION_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [GESTURE_RIGHT] = {SDL_SCANCODE_RIGHT, ACTION_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [GESTURE_UP] = {SDL_SCANCODE_UP, ACTION_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [GESTURE_DOWN] = {SDL_SCANCODE_DOWN, ACTION_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [GESTURE_CHOOSE] = {SDL_SCANCODE_RETURN, ACTION_ATTACK, SDL_CONTROLLER_BUTTON_A},
        [GESTURE_BACK] = {SDL_SCANCODE_ESCAPE, ACTION_PAUSE, SDL_CONTROLLER_BUTTON_B},
        [GESTURE_PAUSE] = {SDL_SCANCODE_ESCAPE, ACTION_PAUSE, SDL_CONTROLLER_BUTTON_START},
        [GESTURE_UNPLUGGED] = {0},
    };
    Device device = input->hands[player].device;
    if (device == DEVICE_PAD)
        return legend_of_button(WAYS[gesture].button, style_in_hand(input, player));
    Binding own = {device, WAYS[gesture].action};
    int key = input->handling.bindings.controls[device][own.action];
    // A key that may not pause is one that the menus have a use of their own for.
    if (device == DEVICE_LETTERS && bindings_allow((Binding){device, ACTION_PAUSE}, key))
        return input_binding_name(input, player, own);
    return legend_of_key(WAYS[gesture].key);
}

KeyName input_choose_name(const Input *input, int player)
{
    return input_gesture_name(input, player, GESTURE_CHOOSE);
}
