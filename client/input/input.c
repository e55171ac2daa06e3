#include "input/input.h"

#include <string.h>

// A stick must come back further than it went, so that it does not chatter at the threshold.
enum { LEAN_BEGINS = 16000, LEAN_ENDS = 11000 };

static const uint16_t ACTION_BUTTONS[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = BUTTON_LEFT,       [ACTION_RIGHT] = BUTTON_RIGHT,   [ACTION_UP] = BUTTON_JUMP,
    [ACTION_DOWN] = BUTTON_DUCK,       [ACTION_ATTACK] = BUTTON_ATTACK, [ACTION_CONTEXT] = BUTTON_CONTEXT,
    [ACTION_PARASOL] = BUTTON_PARASOL, [ACTION_SLING] = BUTTON_SLING,   [ACTION_CUE] = BUTTON_CUE,
};

static const GestureKind KEY_GESTURES[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = GESTURE_LEFT,   [ACTION_RIGHT] = GESTURE_RIGHT,   [ACTION_UP] = GESTURE_UP,
    [ACTION_DOWN] = GESTURE_DOWN,   [ACTION_ATTACK] = GESTURE_CHOOSE, [ACTION_CONTEXT] = GESTURE_CHOOSE,
    [ACTION_PAUSE] = GESTURE_PAUSE,
};

static const GestureKind PAD_GESTURES[PAD_CONTROL_COUNT] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = GESTURE_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = GESTURE_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = GESTURE_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = GESTURE_DOWN,
    [PAD_LEAN_LEFT] = GESTURE_LEFT,
    [PAD_LEAN_RIGHT] = GESTURE_RIGHT,
    [PAD_LEAN_UP] = GESTURE_UP,
    [PAD_LEAN_DOWN] = GESTURE_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = GESTURE_CHOOSE,
    [SDL_CONTROLLER_BUTTON_B] = GESTURE_BACK,
    [SDL_CONTROLLER_BUTTON_START] = GESTURE_PAUSE,
};

void input_open(Input *input)
{
    *input = (Input){.bindings = DEFAULT_BINDINGS, .player_count = 1};
}

void input_close(Input *input)
{
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (input->pads[slot].controller)
            SDL_GameControllerClose(input->pads[slot].controller);
    memset(input->pads, 0, sizeof input->pads);
}

void input_seat(Input *input, int player_count)
{
    input->player_count = player_count;
    input->hands[0] = (Hands){.device = player_count == 1 ? input->hands[0].device : DEVICE_ARROWS};
    input->hands[1] = (Hands){.device = DEVICE_LETTERS};
}

static int keyboard_player(const Input *input, Device side)
{
    return input->player_count > 1 && side == DEVICE_LETTERS;
}

static int pad_player(const Input *input, int slot)
{
    return input->player_count > 1 && slot % 2 == 0;
}

static Action pad_action(const Input *input, int control)
{
    switch (control) {
    case PAD_LEAN_LEFT:
        return ACTION_LEFT;
    case PAD_LEAN_RIGHT:
        return ACTION_RIGHT;
    case PAD_LEAN_DOWN:
        return ACTION_DOWN;
    default:
        return bindings_action(&input->bindings, DEVICE_PAD, control);
    }
}

void input_order(Input *input, int player, Order order)
{
    Hands *hands = &input->hands[player];
    if (hands->order_count < ORDER_QUEUE_CAP)
        hands->orders[hands->order_count++] = (uint8_t)order;
}

static void press(Input *input, int player, Device device, Action action)
{
    Hands *hands = &input->hands[player];
    hands->pressed |= ACTION_BUTTONS[action];
    if (action >= ACTION_HECKLE && action < ACTION_HECKLE + PLACARD_COUNT)
        input_order(input, player, (Order)(ORDER_HECKLE + (action - ACTION_HECKLE)));
    // Someone who steers with one side of the keyboard may well reach over to the other.
    if (action <= ACTION_DOWN || device == DEVICE_PAD || hands->device == DEVICE_PAD)
        hands->device = device;
}

static Gesture handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key =
        event->keysym.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (!event->repeat)
        input->keys[key] = down;
    for (Device side = DEVICE_ARROWS; down && side < DEVICE_PAD; side++) {
        Action action = bindings_action(&input->bindings, side, (int)key);
        if (action == ACTION_COUNT)
            continue;
        int player = keyboard_player(input, side);
        if (!event->repeat)
            press(input, player, side, action);
        if (!event->repeat || action <= ACTION_DOWN)
            return (Gesture){KEY_GESTURES[action], player};
    }
    return (Gesture){0};
}

static int pad_slot(const Input *input, SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (int slot = 0; controller && slot < PAD_CAP; slot++)
        if (input->pads[slot].controller == controller)
            return slot;
    return -1;
}

static Gesture set_pad_control(Input *input, int slot, int control, bool down)
{
    bool was_down = input->pads[slot].down[control];
    input->pads[slot].down[control] = down;
    if (!down || was_down)
        return (Gesture){0};
    int player = pad_player(input, slot);
    press(input, player, DEVICE_PAD, pad_action(input, control));
    return (Gesture){PAD_GESTURES[control], player};
}

static Gesture handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    int slot = pad_slot(input, event->which);
    if (slot < 0 || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (Gesture){0};
    return set_pad_control(input, slot, event->button, event->state == SDL_PRESSED);
}

static Gesture handle_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    int slot = pad_slot(input, event->which);
    Gesture gesture = {0};
    if (slot < 0 || event->axis > SDL_CONTROLLER_AXIS_RIGHTY)
        return gesture;
    for (int end = 0; end < 2; end++) {
        int control = PAD_LEAN_LEFT + 2 * event->axis + end;
        int lean = end ? event->value : -event->value;
        bool down = lean > (input->pads[slot].down[control] ? LEAN_ENDS : LEAN_BEGINS);
        Gesture made = set_pad_control(input, slot, control, down);
        if (made.kind != GESTURE_NONE)
            gesture = made;
    }
    return gesture;
}

static void plug_in(Input *input, int device_index)
{
    if (pad_slot(input, SDL_JoystickGetDeviceInstanceID(device_index)) >= 0)
        return;
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (!input->pads[slot].controller) {
            input->pads[slot] = (Pad){.controller = SDL_GameControllerOpen(device_index)};
            return;
        }
}

static Gesture pull_out(Input *input, SDL_JoystickID instance)
{
    int slot = pad_slot(input, instance);
    if (slot < 0)
        return (Gesture){0};
    SDL_GameControllerClose(input->pads[slot].controller);
    input->pads[slot] = (Pad){0};
    int player = pad_player(input, slot);
    if (input->hands[player].device != DEVICE_PAD)
        return (Gesture){0};
    input->hands[player].device = player ? DEVICE_LETTERS : DEVICE_ARROWS;
    return (Gesture){GESTURE_UNPLUGGED, player};
}

static void let_go(Input *input)
{
    memset(input->keys, 0, sizeof input->keys);
    for (int slot = 0; slot < PAD_CAP; slot++)
        memset(input->pads[slot].down, 0, sizeof input->pads[slot].down);
}

Gesture input_handle(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(input, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(input, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(input, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        return pull_out(input, event->cdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            let_go(input);
        break;
    default:
        break;
    }
    return (Gesture){0};
}

static uint16_t held_on_keys(const Input *input, Device side)
{
    uint16_t held = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (input->keys[input->bindings.controls[side][action]])
            held |= ACTION_BUTTONS[action];
    return held;
}

static uint16_t held_on_pad(const Input *input, const Pad *pad, bool flying)
{
    bool upward = pad->down[PAD_LEAN_UP] || pad->down[SDL_CONTROLLER_BUTTON_DPAD_UP];
    uint16_t held = flying && upward ? BUTTON_JUMP : 0;
    for (int control = 0; control < PAD_CONTROL_COUNT; control++)
        if (pad->down[control])
            held |= ACTION_BUTTONS[pad_action(input, control)];
    return held;
}

Intent input_take(Input *input, int player, bool flying)
{
    Hands *hands = &input->hands[player];
    Intent intent = {.pressed = hands->pressed};
    hands->pressed = 0;
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++)
        if (keyboard_player(input, side) == player)
            intent.held |= held_on_keys(input, side);
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (pad_player(input, slot) == player)
            intent.held |= held_on_pad(input, &input->pads[slot], flying);
    // A tap that began and ended between two ticks still moves her for one.
    intent.held |= intent.pressed;
    if (hands->order_count > 0) {
        intent.order = hands->orders[0];
        memmove(hands->orders, hands->orders + 1, (size_t)--hands->order_count);
    }
    return intent;
}

void input_forget_presses(Input *input)
{
    for (int player = 0; player < PLAYER_CAP; player++)
        input->hands[player].pressed = 0;
}

KeyName input_key_name(const Input *input, int player, Action action)
{
    Device device = input->hands[player].device;
    // With one hand on the arrows and the keyboard to oneself, the other hand is nearer these.
    if (device == DEVICE_ARROWS && input->player_count == 1 && action >= ACTION_CUE)
        device = DEVICE_LETTERS;
    return bindings_name(&input->bindings, device, action);
}

KeyName input_choose_name(const Input *input, int player)
{
    static const Action CHOOSERS[DEVICE_COUNT] = {ACTION_CONTEXT, ACTION_ATTACK, ACTION_UP};
    return input_key_name(input, player, CHOOSERS[input->hands[player].device]);
}
