// From what is held, and what has been pressed since the last tick, to one Intent.
#include "input/shared.h"

#include <string.h>

static const uint16_t ACTION_BUTTONS[ACTION_COUNT] = {
    [ACTION_LEFT] = BUTTON_LEFT,       [ACTION_RIGHT] = BUTTON_RIGHT,   [ACTION_UP] = BUTTON_JUMP,
    [ACTION_DOWN] = BUTTON_DUCK,       [ACTION_ATTACK] = BUTTON_ATTACK, [ACTION_CONTEXT] = BUTTON_CONTEXT,
    [ACTION_PARASOL] = BUTTON_PARASOL, [ACTION_SLING] = BUTTON_SLING,   [ACTION_CUE] = BUTTON_CUE,
};

static uint16_t buttons_of(ActionSet actions)
{
    uint16_t buttons = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (actions & action_bit((Action)action))
            buttons |= ACTION_BUTTONS[action];
    return buttons;
}

void input_queue_order(Input *input, int player, Order order)
{
    PlayerInput *hands = &input->players[player];
    if (hands->order_count < ORDER_QUEUE_CAP)
        hands->orders[hands->order_count++] = (uint8_t)order;
}

void intents_note_press(Input *input, int player, ActionSet actions)
{
    input->players[player].pressed |= buttons_of(actions);
    for (int placard = 0; placard < PLACARD_COUNT; placard++)
        if (actions & action_bit((Action)(ACTION_HECKLE + placard)))
            input_queue_order(input, player, (Order)(ORDER_HECKLE + placard));
}

static uint16_t held_on_keys(const Input *input, Device side)
{
    uint16_t held = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        int key = input->settings.bindings.controls[side][action];
        if (input->keys[key])
            held |= buttons_of(actions_on(input, side, key));
    }
    return held;
}

// A pad jumps with a button, so the glove also rises on the opposite of whatever takes it down.
static bool lifts_glove(const Input *input, int control)
{
    bool upward = control == SDL_CONTROLLER_BUTTON_DPAD_UP || control == PAD_LEFT_STICK_UP ||
                  control == PAD_RIGHT_STICK_UP;
    int opposite = control + 1;
    return upward && !actions_on(input, DEVICE_PAD, control) &&
           (actions_on(input, DEVICE_PAD, opposite) & action_bit(ACTION_DOWN));
}

static uint16_t held_on_pad(const Input *input, const Gamepad *pad, bool flying)
{
    uint16_t held = 0;
    for (int control = 0; control < PAD_CONTROL_COUNT; control++)
        if (pad->down[control])
            held |= flying && lifts_glove(input, control)
                        ? BUTTON_JUMP
                        : buttons_of(actions_on(input, DEVICE_PAD, control));
    return held;
}

static uint16_t toggle_glide(PlayerInput *hands, Intent intent)
{
    if (intent.pressed & BUTTON_JUMP) {
        hands->glide_dropped = hands->glide_latched;
        hands->glide_latched = hands->airborne && !hands->glide_latched;
    }
    if (hands->glide_latched)
        return intent.held | BUTTON_JUMP;
    return hands->glide_dropped ? intent.held & (uint16_t)~BUTTON_JUMP : intent.held;
}

Intent input_take_intent(Input *input, int player, bool flying)
{
    PlayerInput *hands = &input->players[player];
    Intent intent = {.pressed = hands->pressed};
    hands->pressed = 0;
    for (Device side = DEVICE_ARROWS; side < DEVICE_PAD; side++)
        if (keyboard_player(input, side) == player)
            intent.held |= held_on_keys(input, side);
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (pad_player(input, slot) == player)
            intent.held |= held_on_pad(input, &input->pads[slot], flying);
    hands->ignored &= (uint16_t)~intent.pressed;
    intent.held &= (uint16_t)~hands->ignored;
    // A tap that began and ended between two ticks still moves her for one.
    intent.held |= intent.pressed;
    if (input->settings.glide_toggles)
        intent.held = toggle_glide(hands, intent);
    if (hands->order_count > 0) {
        intent.order = hands->orders[0];
        memmove(hands->orders, hands->orders + 1, (size_t)--hands->order_count);
    }
    return intent;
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
    PlayerInput *hands = &input->players[player];
    hands->airborne = airborne;
    if (!airborne)
        hands->glide_latched = hands->glide_dropped = false;
}
