// Keys and pads in; Intents for the stage, and Gestures for menus, out.
#pragma once

#include "input/gamepads.h"
#include "input/key_names.h"

enum { PLAYER_CAP = 2, ORDER_QUEUE_CAP = 8 };
enum { MIN_STICK_TRAVEL = 20, DEFAULT_STICK_TRAVEL = 50, MAX_STICK_TRAVEL = 90 };

typedef enum {
    NAV_NONE,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_UP,
    NAV_DOWN,
    NAV_CONFIRM,
    NAV_BACK,      // closes a menu, and does nothing in play
    NAV_PAUSE,     // closes a menu too
    NAV_UNPLUGGED, // the pad in their hands was pulled out
} NavAction;

typedef struct {
    NavAction action;
    int player;
} NavInput;

// A key or a button that went down, whatever it is bound to.
typedef struct {
    bool happened, on_pad;
    int control;
} ControlPress;

// One person at this screen.
typedef struct {
    Device device;    // what they last steered with
    int pad;          // the slot of the one that they last touched
    bool lost_pad;    // and they have picked up nothing since
    uint16_t pressed; // since the last Intent
    uint16_t ignored; // though held, until they are pressed afresh
    uint8_t orders[ORDER_QUEUE_CAP];
    int order_count;
    // For a glide that toggles: the jump is held for them, or a press has just ended that.
    bool airborne, glide_latched, glide_dropped;
} PlayerInput;

// How the player likes the controls. It may be changed at any time.
typedef struct {
    Bindings bindings;
    int32_t stick_travel; // how far a stick must lean, per cent
    bool rumble;
    bool glide_toggles;
    bool first_pad_to_first_player;
} InputSettings;

typedef struct {
    InputSettings settings;
    int player_count;
    bool keys[SDL_NUM_SCANCODES];
    Gamepad pads[PAD_CAP];
    PlayerInput players[PLAYER_CAP];
    ControlPress last_press; // by the event last handled
} Input;

InputSettings input_settings_default(void);

// Pads arrive as events, once SDL's game controllers are started.
void input_open(Input *input);
void input_close(Input *input);

// One player has every device. Of two, the first has the arrows and the second the letters, and the pads are
// dealt out in turn. One that is unplugged and plugged back returns to its player.
void input_set_player_count(Input *input, int player_count);
// Give it every event.
NavInput input_handle_event(Input *input, const SDL_Event *event);
// Sends an order with the player's next Intent that has room for one.
void input_queue_order(Input *input, int player, Order order);
// Once a tick. Each press is in exactly one Intent. While `flying`, a pad's stick also steers up.
Intent input_take_intent(Input *input, int player, bool flying);
// Drops the presses not yet taken, such as the one that closed a menu.
void input_clear_presses(Input *input);
// While it is set, a left or right that was held at the time does nothing, until it is pressed afresh.
void input_ignore_held_steering(Input *input, int player, bool ignores);
// For a glide that toggles: a press of jump in the air stays held until the next, or until she is not.
void input_set_airborne(Input *input, int player, bool airborne);
// If a pad is what they hold. `strength` is up to 1.
void input_rumble(const Input *input, int player, float strength, uint32_t length_ms);

// For prompts. A pad's buttons are named as they are printed on the one that the player holds.
KeyName input_binding_name(const Input *input, int player, Binding binding);
// The key for `action` on the device in that player's hands.
KeyName input_key_name(const Input *input, int player, Action action);
// The four from ACTION_LEFT or from ACTION_HECKLE, in one word: "WASD", or "R stick".
KeyName input_key_group_name(const Input *input, int player, Device device, Action first);
// The key for a menu's gesture.
KeyName input_nav_key_name(const Input *input, int player, NavAction nav);
KeyName input_confirm_key_name(const Input *input, int player);
