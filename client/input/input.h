// Turns SDL's keyboard and gamepad events into an Intent for each tick of play, and NavInputs for menus.
#pragma once

#include "input/gamepads.h"

enum { PLAYER_CAP = 2, ORDER_QUEUE_CAP = 8 };
enum { MIN_STICK_TRAVEL = 20, DEFAULT_STICK_TRAVEL = 50, MAX_STICK_TRAVEL = 90 };

// What an event means to a menu.
typedef enum {
    NAV_NONE,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_UP,
    NAV_DOWN,
    NAV_CONFIRM,
    NAV_BACK,      // closes a menu, and does nothing in play
    NAV_PAUSE,     // closes a menu too
    NAV_UNPLUGGED, // the gamepad that the player was using is gone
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

// One player at this screen.
typedef struct {
    Device device;    // what they last steered with
    int pad;          // the slot of the gamepad that they last used
    bool lost_pad;    // it was unplugged, and they have used nothing since
    uint16_t pressed; // buttons, since the last Intent
    uint16_t ignored; // buttons that do not count as held until they are pressed again
    bool held_up;     // in the last Intent
    uint8_t orders[ORDER_QUEUE_CAP];
    int order_count;
    // For `glide_toggles`. While latched, jump counts as held; once unlatched by a press, it counts as
    // released.
    bool airborne, glide_latched, glide_unlatched;
} PlayerInput;

// The player's preferences. They may be changed at any time.
typedef struct {
    Bindings bindings;
    int32_t stick_travel; // the dead zone, in per cent
    bool rumble;
    bool glide_toggles; // one press of jump in the air starts a glide, and the next ends it
    bool first_pad_to_first_player;
} InputSettings;

typedef struct {
    InputSettings settings;
    int player_count;
    // By scancode: the control that a held key stood for when it went down, or 0.
    uint16_t held_keys[SDL_NUM_SCANCODES];
    Gamepad pads[PAD_CAP];
    PlayerInput players[PLAYER_CAP];
    ControlPress last_press; // made by the last event
    bool typing;
} Input;

InputSettings input_settings_default(void);

// Gamepads arrive as events, after gamepads_start.
void input_open(Input *input);
void input_close(Input *input);

// One player has every device. Of two, the first has the arrows and the second the letters, and gamepads are
// assigned to each in turn. A gamepad that is unplugged and plugged in again returns to its player.
void input_set_player_count(Input *input, int player_count);
// Give it every event.
NavInput input_handle_event(Input *input, const SDL_Event *event);

// Whether the last event pressed a control that is bound to `action`.
bool input_just_pressed(const Input *input, Action action);
// While a text field has the keyboard, no key or button reaches the game, and letters do not work the menus.
void input_set_typing(Input *input, bool typing);

// Call it once a tick. Each press is in exactly one Intent. While `flying`, a gamepad's stick also steers up.
Intent input_take_intent(Input *input, int player, bool flying);
// Sends an order with the player's next Intent that has none.
void input_queue_order(Input *input, int player, Order order);
// Whether the button has been pressed since the last Intent. The press is then in no Intent.
bool input_take_press(Input *input, int player, Button button);
// Drops the presses that no Intent has taken yet, such as the one that closed a menu.
void input_clear_presses(Input *input);
// While it is set, a left or right that was already held does nothing until it is pressed again.
void input_ignore_held_steering(Input *input, int player, bool ignores);
// A toggled glide can only begin in the air, and ends on landing.
void input_set_airborne(Input *input, int player, bool airborne);
// Does nothing unless the player is using a gamepad. `strength` is from 0 to 1.
void input_rumble(const Input *input, int player, float strength, uint32_t length_ms);

// Names for on-screen hints. Buttons are named as they are printed on that player's gamepad.
KeyName input_binding_name(const Input *input, int player, Binding binding);
// The device whose control a hint should name: as a rule, the one that the player is using.
Device input_hint_device(const Input *input, int player, Action action);
// The control for `action` on that device.
KeyName input_key_name(const Input *input, int player, Action action);
// The four controls from ACTION_LEFT or from ACTION_HECKLE, as one name: "WASD", or "R stick".
KeyName input_key_group_name(const Input *input, int player, Device device, Action first);
// The control for a menu action on the device that the player is using.
KeyName input_nav_key_name(const Input *input, int player, NavAction nav);
KeyName input_confirm_key_name(const Input *input, int player);
