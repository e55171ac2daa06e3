// Following SDL's events: what is down, what it means to a menu, and which device each player holds.
#include "input/shared.h"

#include <string.h>

// A stick must come back further than it went, so that it does not chatter at the threshold.
enum { LEAN_ENDS_PERCENT = 70 };
enum { STEERING_ACTIONS = 1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_UP | 1 << ACTION_DOWN };

static const GestureKind KEY_GESTURES[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = GESTURE_LEFT,   [ACTION_RIGHT] = GESTURE_RIGHT,   [ACTION_UP] = GESTURE_UP,
    [ACTION_DOWN] = GESTURE_DOWN,   [ACTION_ATTACK] = GESTURE_CHOOSE, [ACTION_CONTEXT] = GESTURE_CHOOSE,
    [ACTION_PAUSE] = GESTURE_PAUSE,
};

// These work the menus whatever is bound, so that nobody can be locked out of them.
static const GestureKind FIXED_KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_LEFT] = GESTURE_LEFT,     [SDL_SCANCODE_RIGHT] = GESTURE_RIGHT,
    [SDL_SCANCODE_UP] = GESTURE_UP,         [SDL_SCANCODE_DOWN] = GESTURE_DOWN,
    [SDL_SCANCODE_RETURN] = GESTURE_CHOOSE, [SDL_SCANCODE_ESCAPE] = GESTURE_PAUSE,
};

static const GestureKind FIXED_BUTTONS[PAD_CONTROL_COUNT] = {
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

Handling handling_default(void)
{
    return (Handling){.bindings = DEFAULT_BINDINGS, .stick_travel = USUAL_STICK_TRAVEL, .rumble = true};
}

void input_open(Input *input)
{
    *input = (Input){.handling = handling_default(), .player_count = 1};
}

void input_close(Input *input)
{
    pads_close(input->pads);
}

static int take_up_pad(Input *input, int slot)
{
    int player = pad_player(input, slot);
    for (int other = 0; other < PLAYER_CAP; other++)
        if (other != player && input->hands[other].device == DEVICE_PAD && input->hands[other].pad == slot)
            input->hands[other].device = other ? DEVICE_LETTERS : DEVICE_ARROWS;
    Hands *hands = &input->hands[player];
    hands->device = DEVICE_PAD;
    hands->pad = slot;
    hands->lost_pad = false;
    return player;
}

void input_seat(Input *input, int player_count)
{
    Hands alone = {.device = input->hands[0].device, .pad = input->hands[0].pad};
    input->player_count = player_count;
    input->hands[0] = player_count == 1 ? alone : (Hands){.device = DEVICE_ARROWS};
    input->hands[1] = (Hands){.device = DEVICE_LETTERS};
    if (player_count == 1)
        return;
    pads_compact(input->pads);
    for (int slot = PAD_CAP - 1; slot >= 0; slot--)
        if (input->pads[slot].controller)
            take_up_pad(input, slot);
}

static void take_up_keys(Hands *hands, Device side, bool steering)
{
    // Someone who steers with one side of the keyboard may well reach over to the other.
    if (steering || hands->device == DEVICE_PAD)
        hands->device = side;
    hands->lost_pad = false;
}

static Gesture gesture_of_key(const Input *input, SDL_Scancode key)
{
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++) {
        ActionSet actions = actions_on(input, side, (int)key);
        Action action = actions & action_bit(ACTION_PAUSE)
                            ? ACTION_PAUSE
                            : bindings_action(&input->handling.bindings, side, (int)key);
        if (actions)
            return (Gesture){FIXED_KEYS[key] ? FIXED_KEYS[key] : KEY_GESTURES[action],
                             keyboard_player(input, side)};
    }
    return (Gesture){FIXED_KEYS[key], 0};
}

static Gesture handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key =
        event->keysym.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : event->keysym.scancode;
    if (key >= SDL_NUM_SCANCODES)
        return (Gesture){0};
    Gesture gesture = gesture_of_key(input, key);
    // A held arrow runs along a menu, but nothing is chosen twice.
    if (event->repeat)
        return gesture.kind <= GESTURE_DOWN ? gesture : (Gesture){0};
    input->keys[key] = event->state == SDL_PRESSED;
    if (!input->keys[key])
        return (Gesture){0};
    input->stroke = (Keystroke){.made = true, .control = (int)key};
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++) {
        ActionSet actions = actions_on(input, side, (int)key);
        int player = keyboard_player(input, side);
        intents_note_press(input, player, actions);
        // On a couch the pause is anybody's, and says nothing of what either holds.
        if (input->player_count > 1)
            actions &= ~action_bit(ACTION_PAUSE);
        if (actions)
            take_up_keys(&input->hands[player], side, actions & STEERING_ACTIONS);
    }
    return gesture;
}

static Gesture set_pad_control(Input *input, int slot, int control, bool down)
{
    bool was_down = input->pads[slot].down[control];
    input->pads[slot].down[control] = down;
    if (!down || was_down)
        return (Gesture){0};
    input->stroke = (Keystroke){.made = true, .on_pad = true, .control = control};
    int player = take_up_pad(input, slot);
    ActionSet actions = actions_on(input, DEVICE_PAD, control);
    intents_note_press(input, player, actions);
    return (Gesture){actions & action_bit(ACTION_PAUSE) ? GESTURE_PAUSE : FIXED_BUTTONS[control], player};
}

static Gesture handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    int slot = pads_find(input->pads, event->which);
    if (slot == NO_PAD || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (Gesture){0};
    return set_pad_control(input, slot, event->button, event->state == SDL_PRESSED);
}

static Gesture lean(Input *input, int slot, int control, int amount)
{
    int begins = SDL_JOYSTICK_AXIS_MAX * input->handling.stick_travel / 100;
    int threshold = input->pads[slot].down[control] ? begins * LEAN_ENDS_PERCENT / 100 : begins;
    return set_pad_control(input, slot, control, amount > threshold);
}

static Gesture handle_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    int slot = pads_find(input->pads, event->which);
    if (slot == NO_PAD || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return (Gesture){0};
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return lean(input, slot, PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                    event->value);
    Gesture back = lean(input, slot, PAD_LEAN_LEFT + 2 * event->axis, -event->value);
    Gesture forth = lean(input, slot, PAD_LEAN_RIGHT + 2 * event->axis, event->value);
    return back.kind != GESTURE_NONE ? back : forth;
}

static void plug_in(Input *input, int device_index)
{
    int slot = pads_plug_in(input->pads, device_index);
    if (slot != NO_PAD && input->hands[pad_player(input, slot)].device != DEVICE_PAD)
        take_up_pad(input, slot);
}

static Gesture pull_out(Input *input, SDL_JoystickID instance)
{
    int slot = pads_pull_out(input->pads, instance);
    for (int player = 0; player < input->player_count; player++) {
        Hands *hands = &input->hands[player];
        if (hands->device == DEVICE_PAD && hands->pad == slot) {
            hands->device = player ? DEVICE_LETTERS : DEVICE_ARROWS;
            hands->lost_pad = true;
            return (Gesture){GESTURE_UNPLUGGED, player};
        }
    }
    return (Gesture){0};
}

static void let_go(Input *input)
{
    memset(input->keys, 0, sizeof input->keys);
    for (int slot = 0; slot < PAD_CAP; slot++)
        memset(input->pads[slot].down, 0, sizeof input->pads[slot].down);
    for (int player = 0; player < PLAYER_CAP; player++)
        input->hands[player].glide_latched = false;
    input_forget_presses(input);
}

Gesture input_handle(Input *input, const SDL_Event *event)
{
    input->stroke.made = false;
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

void input_rumble(const Input *input, int player, float strength, uint32_t length_ms)
{
    const Hands *hands = &input->hands[player];
    if (input->handling.rumble && hands->device == DEVICE_PAD)
        SDL_GameControllerRumble(input->pads[hands->pad].controller,
                                 (uint16_t)(strength * strength * UINT16_MAX),
                                 (uint16_t)(strength * UINT16_MAX), length_ms);
}
