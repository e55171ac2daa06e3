// Following SDL's events: what is down, what it means to a menu, and which device each player holds.
#include "input/shared.h"

#include <string.h>

// A stick must come back further than it went, so that it does not chatter at the threshold.
enum { LEAN_ENDS_PERCENT = 70 };
enum { STEERING_ACTIONS = 1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_UP | 1 << ACTION_DOWN };

static const NavAction KEY_GESTURES[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = NAV_LEFT,   [ACTION_RIGHT] = NAV_RIGHT,    [ACTION_UP] = NAV_UP,
    [ACTION_DOWN] = NAV_DOWN,   [ACTION_ATTACK] = NAV_CONFIRM, [ACTION_CONTEXT] = NAV_CONFIRM,
    [ACTION_PAUSE] = NAV_PAUSE,
};

// These work the menus whatever is bound, so that nobody can be locked out of them.
static const NavAction FIXED_KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_LEFT] = NAV_LEFT, [SDL_SCANCODE_RIGHT] = NAV_RIGHT,    [SDL_SCANCODE_UP] = NAV_UP,
    [SDL_SCANCODE_DOWN] = NAV_DOWN, [SDL_SCANCODE_RETURN] = NAV_CONFIRM, [SDL_SCANCODE_ESCAPE] = NAV_PAUSE,
};

static const NavAction FIXED_BUTTONS[PAD_CONTROL_COUNT] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = NAV_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = NAV_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = NAV_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = NAV_DOWN,
    [PAD_LEFT_STICK_LEFT] = NAV_LEFT,
    [PAD_LEFT_STICK_RIGHT] = NAV_RIGHT,
    [PAD_LEFT_STICK_UP] = NAV_UP,
    [PAD_LEFT_STICK_DOWN] = NAV_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = NAV_CONFIRM,
    [SDL_CONTROLLER_BUTTON_B] = NAV_BACK,
    [SDL_CONTROLLER_BUTTON_START] = NAV_PAUSE,
};

InputSettings input_settings_default(void)
{
    return (InputSettings){
        .bindings = DEFAULT_BINDINGS, .stick_travel = DEFAULT_STICK_TRAVEL, .rumble = true};
}

void input_open(Input *input)
{
    *input = (Input){.settings = input_settings_default(), .player_count = 1};
}

void input_close(Input *input)
{
    gamepads_close(input->pads);
}

static int take_up_pad(Input *input, int slot)
{
    int player = pad_player(input, slot);
    for (int other = 0; other < PLAYER_CAP; other++)
        if (other != player && input->players[other].device == DEVICE_PAD &&
            input->players[other].pad == slot)
            input->players[other].device = other ? DEVICE_LETTERS : DEVICE_ARROWS;
    PlayerInput *hands = &input->players[player];
    hands->device = DEVICE_PAD;
    hands->pad = slot;
    hands->lost_pad = false;
    return player;
}

void input_set_player_count(Input *input, int player_count)
{
    PlayerInput alone = {.device = input->players[0].device, .pad = input->players[0].pad};
    input->player_count = player_count;
    input->players[0] = player_count == 1 ? alone : (PlayerInput){.device = DEVICE_ARROWS};
    input->players[1] = (PlayerInput){.device = DEVICE_LETTERS};
    if (player_count == 1)
        return;
    gamepads_compact(input->pads);
    for (int slot = PAD_CAP - 1; slot >= 0; slot--)
        if (input->pads[slot].controller)
            take_up_pad(input, slot);
}

static void take_up_keys(PlayerInput *hands, Device side, bool steering)
{
    // Someone who steers with one side of the keyboard may well reach over to the other.
    if (steering || hands->device == DEVICE_PAD)
        hands->device = side;
    hands->lost_pad = false;
}

static NavInput gesture_of_key(const Input *input, SDL_Scancode key)
{
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++) {
        ActionSet actions = actions_on(input, side, (int)key);
        Action action = actions & action_bit(ACTION_PAUSE)
                            ? ACTION_PAUSE
                            : bindings_action(&input->settings.bindings, side, (int)key);
        if (actions)
            return (NavInput){FIXED_KEYS[key] ? FIXED_KEYS[key] : KEY_GESTURES[action],
                              keyboard_player(input, side)};
    }
    return (NavInput){FIXED_KEYS[key], 0};
}

static NavInput handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key =
        event->keysym.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : event->keysym.scancode;
    if (key >= SDL_NUM_SCANCODES)
        return (NavInput){0};
    NavInput nav = gesture_of_key(input, key);
    // A held arrow runs along a menu, but nothing is chosen twice.
    if (event->repeat)
        return nav.action <= NAV_DOWN ? nav : (NavInput){0};
    input->keys[key] = event->state == SDL_PRESSED;
    if (!input->keys[key])
        return (NavInput){0};
    input->last_press = (ControlPress){.happened = true, .control = (int)key};
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++) {
        ActionSet actions = actions_on(input, side, (int)key);
        int player = keyboard_player(input, side);
        intents_note_press(input, player, actions);
        // On a couch the pause is anybody's, and says nothing of what either holds.
        if (input->player_count > 1)
            actions &= ~action_bit(ACTION_PAUSE);
        if (actions)
            take_up_keys(&input->players[player], side, actions & STEERING_ACTIONS);
    }
    return nav;
}

static NavInput set_pad_control(Input *input, int slot, int control, bool down)
{
    bool was_down = input->pads[slot].down[control];
    input->pads[slot].down[control] = down;
    if (!down || was_down)
        return (NavInput){0};
    input->last_press = (ControlPress){.happened = true, .on_pad = true, .control = control};
    int player = take_up_pad(input, slot);
    ActionSet actions = actions_on(input, DEVICE_PAD, control);
    intents_note_press(input, player, actions);
    return (NavInput){actions & action_bit(ACTION_PAUSE) ? NAV_PAUSE : FIXED_BUTTONS[control], player};
}

static NavInput handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    int slot = gamepads_find(input->pads, event->which);
    if (slot == NO_PAD || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (NavInput){0};
    return set_pad_control(input, slot, event->button, event->state == SDL_PRESSED);
}

static NavInput lean(Input *input, int slot, int control, int amount)
{
    int begins = SDL_JOYSTICK_AXIS_MAX * input->settings.stick_travel / 100;
    int threshold = input->pads[slot].down[control] ? begins * LEAN_ENDS_PERCENT / 100 : begins;
    return set_pad_control(input, slot, control, amount > threshold);
}

static NavInput handle_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    int slot = gamepads_find(input->pads, event->which);
    if (slot == NO_PAD || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return (NavInput){0};
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return lean(input, slot, PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                    event->value);
    NavInput back = lean(input, slot, PAD_LEFT_STICK_LEFT + 2 * event->axis, -event->value);
    NavInput forth = lean(input, slot, PAD_LEFT_STICK_RIGHT + 2 * event->axis, event->value);
    return back.action != NAV_NONE ? back : forth;
}

static void plug_in(Input *input, int device_index)
{
    int slot = gamepads_add(input->pads, device_index);
    if (slot != NO_PAD && input->players[pad_player(input, slot)].device != DEVICE_PAD)
        take_up_pad(input, slot);
}

static NavInput pull_out(Input *input, SDL_JoystickID instance)
{
    int slot = gamepads_remove(input->pads, instance);
    for (int player = 0; player < input->player_count; player++) {
        PlayerInput *hands = &input->players[player];
        if (hands->device == DEVICE_PAD && hands->pad == slot) {
            hands->device = player ? DEVICE_LETTERS : DEVICE_ARROWS;
            hands->lost_pad = true;
            return (NavInput){NAV_UNPLUGGED, player};
        }
    }
    return (NavInput){0};
}

static void let_go(Input *input)
{
    memset(input->keys, 0, sizeof input->keys);
    for (int slot = 0; slot < PAD_CAP; slot++)
        memset(input->pads[slot].down, 0, sizeof input->pads[slot].down);
    for (int player = 0; player < PLAYER_CAP; player++)
        input->players[player].glide_latched = false;
    input_clear_presses(input);
}

NavInput input_handle_event(Input *input, const SDL_Event *event)
{
    input->last_press.happened = false;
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
    return (NavInput){0};
}

void input_rumble(const Input *input, int player, float strength, uint32_t length_ms)
{
    const PlayerInput *hands = &input->players[player];
    if (input->settings.rumble && hands->device == DEVICE_PAD)
        SDL_GameControllerRumble(input->pads[hands->pad].controller,
                                 (uint16_t)(strength * strength * UINT16_MAX),
                                 (uint16_t)(strength * UINT16_MAX), length_ms);
}
