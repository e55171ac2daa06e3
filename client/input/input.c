#include "input/input.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "input/key_meaning.h"

#include <string.h>

// A stick is released at this share of the travel that pressed it, so that it does not chatter.
enum { STICK_RELEASE_PERCENT = 70 };
enum { STEERING_ACTIONS = 1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_UP | 1 << ACTION_DOWN };

static const uint16_t ACTION_BUTTONS[ACTION_COUNT] = {
    [ACTION_LEFT] = BUTTON_LEFT,       [ACTION_RIGHT] = BUTTON_RIGHT,   [ACTION_UP] = BUTTON_JUMP,
    [ACTION_DOWN] = BUTTON_DUCK,       [ACTION_ATTACK] = BUTTON_ATTACK, [ACTION_CONTEXT] = BUTTON_CONTEXT,
    [ACTION_PARASOL] = BUTTON_PARASOL, [ACTION_SLING] = BUTTON_SLING,   [ACTION_CUE] = BUTTON_CUE,
};

// What a key does in a menu, by the action that it is bound to.
static const NavAction ACTION_NAV[ACTION_COUNT + 1] = {
    [ACTION_LEFT] = NAV_LEFT,   [ACTION_RIGHT] = NAV_RIGHT,    [ACTION_UP] = NAV_UP,
    [ACTION_DOWN] = NAV_DOWN,   [ACTION_ATTACK] = NAV_CONFIRM, [ACTION_CONTEXT] = NAV_CONFIRM,
    [ACTION_PAUSE] = NAV_PAUSE,
};

// These work the menus whatever is bound, so that nobody can be locked out of them.
static const NavAction FIXED_KEY_NAV[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_LEFT] = NAV_LEFT, [SDL_SCANCODE_RIGHT] = NAV_RIGHT,    [SDL_SCANCODE_UP] = NAV_UP,
    [SDL_SCANCODE_DOWN] = NAV_DOWN, [SDL_SCANCODE_RETURN] = NAV_CONFIRM, [SDL_SCANCODE_ESCAPE] = NAV_PAUSE,
};

static const NavAction FIXED_PAD_NAV[PAD_CONTROL_COUNT] = {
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

// Which device belongs to which player.

static int player_of_keys(const Input *input, Device keys)
{
    return input->player_count > 1 && keys == DEVICE_LETTERS;
}

static Device keys_of_player(int player)
{
    return player == 0 ? DEVICE_ARROWS : DEVICE_LETTERS;
}

static int player_of_pad(const Input *input, int slot)
{
    return input->player_count > 1 && slot % 2 == input->settings.first_pad_to_first_player;
}

static bool uses_pad(const PlayerInput *player, int slot)
{
    return player->device == DEVICE_PAD && player->pad == slot;
}

// Returns the pad's player.
static int switch_to_pad(Input *input, int slot)
{
    int owner = player_of_pad(input, slot);
    for (int other = 0; other < PLAYER_CAP; other++)
        if (other != owner && uses_pad(&input->players[other], slot))
            input->players[other].device = keys_of_player(other);
    PlayerInput *player = &input->players[owner];
    player->device = DEVICE_PAD;
    player->pad = slot;
    player->lost_pad = false;
    return owner;
}

static void switch_to_keys(PlayerInput *player, Device keys, bool steering)
{
    // Someone who steers with one set of keys may still reach over to the other.
    if (steering || player->device == DEVICE_PAD)
        player->device = keys;
    player->lost_pad = false;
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
            switch_to_pad(input, slot);
}

// Events.

static ActionSet actions_of(const Input *input, Device device, int control)
{
    return bindings_actions(&input->settings.bindings, device, control, input->player_count == 1);
}

static uint16_t buttons_of(ActionSet actions)
{
    uint16_t buttons = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (actions & action_bit(action))
            buttons |= ACTION_BUTTONS[action];
    return buttons;
}

void input_queue_order(Input *input, int player, Order order)
{
    PlayerInput *own = &input->players[player];
    if (own->order_count < ORDER_QUEUE_CAP)
        own->orders[own->order_count++] = (uint8_t)order;
}

// Keeps a press for the player's next Intent.
static void record_press(Input *input, int player, ActionSet actions)
{
    if (input->typing)
        return;
    input->players[player].pressed |= buttons_of(actions);
    for (int placard = 0; placard < PLACARD_COUNT; placard++)
        if (actions & action_bit((Action)(ACTION_HECKLE + placard)))
            input_queue_order(input, player, (Order)(ORDER_HECKLE + placard));
}

// An unbound key that means an arrow, as on the keypad, acts as that arrow.
static int control_in_effect(const Input *input, SDL_Keysym key)
{
    int control = (int)bindings_control_of_key(key);
    SDL_Keycode meaning = key_meaning(key);
    bool is_bound = actions_of(input, DEVICE_ARROWS, control) || actions_of(input, DEVICE_LETTERS, control);
    return key_is_arrow(meaning) && !is_bound ? meaning & ~SDLK_SCANCODE_MASK : control;
}

static NavInput nav_of_key(const Input *input, int control)
{
    NavAction fixed = FIXED_KEY_NAV[control];
    for (Device keys = DEVICE_ARROWS; keys < DEVICE_PAD && !input->typing; keys++) {
        ActionSet actions = actions_of(input, keys, control);
        if (!actions)
            continue;
        Action action = actions & action_bit(ACTION_PAUSE)
                            ? ACTION_PAUSE
                            : bindings_action(&input->settings.bindings, keys, control);
        // As a gamepad's jump button does, Space confirms when it jumps.
        if (control == SDL_SCANCODE_SPACE && action == ACTION_UP)
            fixed = NAV_CONFIRM;
        return (NavInput){fixed ? fixed : ACTION_NAV[action], player_of_keys(input, keys)};
    }
    return (NavInput){fixed, 0};
}

static void press_key(Input *input, int control)
{
    for (Device keys = DEVICE_ARROWS; keys < DEVICE_PAD; keys++) {
        ActionSet actions = actions_of(input, keys, control);
        int player = player_of_keys(input, keys);
        record_press(input, player, actions);
        // Two players share these keys, so they do not show which device either is using.
        if (input->player_count > 1)
            actions &= ~(action_bit(ACTION_PAUSE) | action_bit(ACTION_CHAT));
        if (actions && !input->typing)
            switch_to_keys(&input->players[player], keys, actions & STEERING_ACTIONS);
    }
}

static NavInput handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    int control = control_in_effect(input, event->keysym);
    if (event->keysym.scancode >= SDL_NUM_SCANCODES || control >= SDL_NUM_SCANCODES)
        return (NavInput){0};
    NavInput nav = nav_of_key(input, control);
    // A held arrow runs through a menu, but a held Enter confirms only once.
    if (event->repeat)
        return nav.action >= NAV_LEFT && nav.action <= NAV_DOWN ? nav : (NavInput){0};
    bool down = event->state == SDL_PRESSED;
    input->held_keys[event->keysym.scancode] = down && !input->typing ? (uint16_t)control : 0;
    if (!down)
        return (NavInput){0};
    input->last_press =
        (ControlPress){.happened = true, .control = (int)bindings_control_of_key(event->keysym)};
    press_key(input, control);
    return nav;
}

static NavInput set_pad_control(Input *input, int slot, int control, bool down)
{
    bool was_down = input->pads[slot].down[control];
    input->pads[slot].down[control] = down;
    if (!down || was_down)
        return (NavInput){0};
    input->last_press = (ControlPress){.happened = true, .on_pad = true, .control = control};
    int player = switch_to_pad(input, slot);
    ActionSet actions = actions_of(input, DEVICE_PAD, control);
    record_press(input, player, actions);
    return (NavInput){actions & action_bit(ACTION_PAUSE) ? NAV_PAUSE : FIXED_PAD_NAV[control], player};
}

static NavInput handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    int slot = gamepads_find(input->pads, event->which);
    if (slot == NO_PAD || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (NavInput){0};
    return set_pad_control(input, slot, event->button, event->state == SDL_PRESSED);
}

static NavInput set_analog_control(Input *input, int slot, int control, int travel)
{
    int to_press = SDL_JOYSTICK_AXIS_MAX * input->settings.stick_travel / 100;
    int threshold = input->pads[slot].down[control] ? to_press * STICK_RELEASE_PERCENT / 100 : to_press;
    return set_pad_control(input, slot, control, travel > threshold);
}

static NavInput handle_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    int slot = gamepads_find(input->pads, event->which);
    if (slot == NO_PAD || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return (NavInput){0};
    int trigger = event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (trigger >= 0)
        return set_analog_control(input, slot, PAD_LEFT_TRIGGER + trigger, event->value);
    // Each axis of a stick is two controls: its negative direction, then its positive.
    int first = PAD_LEFT_STICK_LEFT + 2 * event->axis;
    NavInput negative = set_analog_control(input, slot, first, -event->value);
    NavInput positive = set_analog_control(input, slot, first + 1, event->value);
    return negative.action != NAV_NONE ? negative : positive;
}

static void add_pad(Input *input, int device_index)
{
    int slot = gamepads_add(input->pads, device_index);
    if (slot != NO_PAD && input->players[player_of_pad(input, slot)].device != DEVICE_PAD)
        switch_to_pad(input, slot);
}

static NavInput remove_pad(Input *input, SDL_JoystickID instance)
{
    int slot = gamepads_remove(input->pads, instance);
    for (int player = 0; player < input->player_count; player++) {
        if (uses_pad(&input->players[player], slot)) {
            input->players[player].device = keys_of_player(player);
            input->players[player].lost_pad = true;
            return (NavInput){NAV_UNPLUGGED, player};
        }
    }
    return (NavInput){0};
}

static void release_everything(Input *input)
{
    memset(input->held_keys, 0, sizeof input->held_keys);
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
        add_pad(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(input, event->cdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_everything(input);
        break;
    default:
        break;
    }
    return (NavInput){0};
}

bool input_just_pressed(const Input *input, Action action)
{
    ControlPress press = input->last_press;
    ActionSet actions = press.on_pad ? actions_of(input, DEVICE_PAD, press.control)
                                     : actions_of(input, DEVICE_ARROWS, press.control) |
                                           actions_of(input, DEVICE_LETTERS, press.control);
    return press.happened && (actions & action_bit(action));
}

void input_set_typing(Input *input, bool typing)
{
    if (typing && !input->typing)
        release_everything(input);
    input->typing = typing;
}

// Intents.

static uint16_t held_on_keys(const Input *input, Device keys)
{
    uint16_t held = 0;
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++)
        if (input->held_keys[scancode])
            held |= buttons_of(actions_of(input, keys, input->held_keys[scancode]));
    return held;
}

// A gamepad jumps with a button, which leaves "up" unbound. The glove rises on the opposite of its "down".
static bool flies_up(const Input *input, int control)
{
    bool is_up = control == SDL_CONTROLLER_BUTTON_DPAD_UP || control == PAD_LEFT_STICK_UP ||
                 control == PAD_RIGHT_STICK_UP;
    int opposite = control + 1;
    return is_up && !actions_of(input, DEVICE_PAD, control) &&
           (actions_of(input, DEVICE_PAD, opposite) & action_bit(ACTION_DOWN));
}

static uint16_t held_on_pad(const Input *input, const Gamepad *pad, bool flying)
{
    uint16_t held = 0;
    for (int control = 0; control < PAD_CONTROL_COUNT; control++)
        if (pad->down[control])
            held |= flying && flies_up(input, control) ? BUTTON_JUMP
                                                       : buttons_of(actions_of(input, DEVICE_PAD, control));
    return held;
}

// Returns the buttons that count as held.
static uint16_t toggle_glide(PlayerInput *player, Intent intent)
{
    if (intent.pressed & BUTTON_JUMP) {
        player->glide_unlatched = player->glide_latched;
        player->glide_latched = player->airborne && !player->glide_latched;
    }
    if (player->glide_latched)
        return intent.held | BUTTON_JUMP;
    return player->glide_unlatched ? intent.held & (uint16_t)~BUTTON_JUMP : intent.held;
}

Intent input_take_intent(Input *input, int player, bool flying)
{
    PlayerInput *own = &input->players[player];
    Intent intent = {.pressed = own->pressed};
    own->pressed = 0;
    for (Device keys = DEVICE_ARROWS; keys < DEVICE_PAD; keys++)
        if (player_of_keys(input, keys) == player)
            intent.held |= held_on_keys(input, keys);
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (player_of_pad(input, slot) == player && !input->typing)
            intent.held |= held_on_pad(input, &input->pads[slot], flying);
    // The stick's up has no action of its own to be pressed, and the casting answers only to presses.
    bool held_up = (intent.held & BUTTON_JUMP) != 0;
    intent.pressed |= flying && held_up && !own->held_up && own->device == DEVICE_PAD ? BUTTON_JUMP : 0;
    own->held_up = held_up;
    own->ignored &= (uint16_t)~intent.pressed;
    intent.held &= (uint16_t)~own->ignored;
    // A tap that began and ended between two ticks counts as held for one.
    intent.held |= intent.pressed;
    if (input->settings.glide_toggles)
        intent.held = toggle_glide(own, intent);
    if (own->order_count > 0) {
        intent.order = own->orders[0];
        memmove(own->orders, own->orders + 1, (size_t)--own->order_count);
    }
    return intent;
}

bool input_take_press(Input *input, int player, Button button)
{
    bool pressed = input->players[player].pressed & button;
    input->players[player].pressed &= (uint16_t)~button;
    return pressed;
}

void input_clear_presses(Input *input)
{
    for (int player = 0; player < PLAYER_CAP; player++)
        input->players[player].pressed = 0;
}

void input_ignore_held_steering(Input *input, int player, bool ignores)
{
    input->players[player].ignored = ignores ? BUTTON_LEFT | BUTTON_RIGHT : 0;
}

void input_set_airborne(Input *input, int player, bool airborne)
{
    PlayerInput *own = &input->players[player];
    own->airborne = airborne;
    if (!airborne)
        own->glide_latched = own->glide_unlatched = false;
}

void input_rumble(const Input *input, int player, float strength, uint32_t length_ms)
{
    const PlayerInput *own = &input->players[player];
    if (input->settings.rumble && own->device == DEVICE_PAD)
        SDL_GameControllerRumble(input->pads[own->pad].controller,
                                 (uint16_t)(strength * strength * UINT16_MAX),
                                 (uint16_t)(strength * UINT16_MAX), length_ms);
}

// Names of controls.

static bool is_default(const Input *input, Device device, Action action)
{
    return input->settings.bindings.controls[device][action] == DEFAULT_BINDINGS.controls[device][action];
}

static KeyName pad_control_name(const Input *input, int player, int control)
{
    return key_name_of_pad_control(control, input->pads[input->players[player].pad].style);
}

KeyName input_binding_name(const Input *input, int player, Binding binding)
{
    int control = input->settings.bindings.controls[binding.device][binding.action];
    return binding.device == DEVICE_PAD ? pad_control_name(input, player, control)
                                        : key_name_of_scancode((SDL_Scancode)control);
}

Device input_hint_device(const Input *input, int player, Action action)
{
    Device device = input->players[player].device;
    // For a player alone with one hand on the arrows, the letters' cue and heckles are nearer the other hand.
    bool is_cue_or_heckle = action >= ACTION_CUE && action < ACTION_PAUSE;
    bool has_nearer_key = device == DEVICE_ARROWS && input->player_count == 1 && is_cue_or_heckle &&
                          is_default(input, DEVICE_ARROWS, action);
    return has_nearer_key ? DEVICE_LETTERS : device;
}

KeyName input_key_name(const Input *input, int player, Action action)
{
    return input_binding_name(input, player, (Binding){input_hint_device(input, player, action), action});
}

KeyName input_key_group_name(const Input *input, int player, Device device, Action first)
{
    static const Action DIRECTIONS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    KeyName names[COUNT_OF(DIRECTIONS)];
    bool single_letters = true;
    bool is_stick = device == DEVICE_PAD;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Action action = first == ACTION_LEFT ? DIRECTIONS[i] : (Action)((int)first + i);
        names[i] = input_binding_name(input, player, (Binding){device, action});
        single_letters &= SDL_utf8strlen(names[i].text) == 1;
        is_stick &= action == ACTION_UP || is_default(input, device, action);
    }
    char joined[sizeof names];
    SDL_snprintf(joined, sizeof joined, single_letters ? "%s%s%s%s" : "%s %s %s %s", names[0].text,
                 names[1].text, names[2].text, names[3].text);
    const char *stick = first == ACTION_LEFT ? TR("L stick") : TR("R stick");
    KeyName group;
    SDL_utf8strlcpy(group.text, is_stick ? stick : joined, sizeof group.text);
    return group;
}

KeyName input_nav_key_name(const Input *input, int player, NavAction nav)
{
    static const struct {
        SDL_Scancode key;
        Action action;
        int button;
    } CONTROLS[] = {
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
        return pad_control_name(input, player, CONTROLS[nav].button);
    Binding bound = {device, CONTROLS[nav].action};
    NavAction fixed = FIXED_KEY_NAV[input->settings.bindings.controls[device][bound.action]];
    // An action that has been rebound to an arrow or to Enter does not change what that key does in a menu.
    if (device == DEVICE_LETTERS && fixed == NAV_NONE)
        return input_binding_name(input, player, bound);
    return key_name_of_scancode(CONTROLS[nav].key);
}

KeyName input_confirm_key_name(const Input *input, int player)
{
    return input_nav_key_name(input, player, NAV_CONFIRM);
}
