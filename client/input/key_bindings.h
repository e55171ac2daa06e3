// Which key and which gamepad button performs each action. Keys are bound by position (scancode), so the
// default W, A, S, D keep their shape on any layout.
#pragma once

#include "sim/intent.h"

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_ATTACK,
    ACTION_CONTEXT,
    ACTION_PARASOL,
    ACTION_SLING,
    ACTION_CUE,
    ACTION_HECKLE, // and one more for each further placard
    ACTION_PAUSE = ACTION_HECKLE + PLACARD_COUNT,
    ACTION_CHAT,
    ACTION_COUNT
} Action;

typedef uint32_t ActionSet;

static inline ActionSet action_bit(Action action)
{
    return 1U << action;
}

// There are two sets of keys, and each can play either role, so that two players can swap roles in place.
typedef enum { DEVICE_ARROWS, DEVICE_LETTERS, DEVICE_PAD, DEVICE_COUNT } Device;

// A gamepad's controls are SDL's buttons, followed by each direction of each stick, and the triggers.
enum {
    PAD_LEFT_STICK_LEFT = SDL_CONTROLLER_BUTTON_MAX,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CONTROL_COUNT
};

typedef struct {
    int controls[DEVICE_COUNT][ACTION_COUNT]; // scancodes, or gamepad controls
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

// The presets differ only in player one's keys for jumping and attacking.
typedef enum { KEY_PRESET_UP_JUMPS, KEY_PRESET_SPACE_JUMPS, KEY_PRESET_COUNT } KeyPreset;

// KEY_PRESET_COUNT if those keys are the player's own choice.
KeyPreset bindings_preset(const Bindings *bindings);
void bindings_apply_preset(Bindings *bindings, KeyPreset preset);

typedef struct {
    Device device;
    Action action;
} Binding;

// The control that a key stands for: its position, except that Esc and Enter are wherever the layout puts
// them.
SDL_Scancode bindings_control_of_key(SDL_Keysym key);
// Whatever is bound, Esc and Start pause, and the arrows, Enter, the d-pad, the left stick and the bottom
// button work the menus. So the first two can only pause, and the rest cannot. F3 and F11 are reserved too.
bool bindings_allow(Binding binding, int control);
// Another binding of the same control, which then performs both actions. Its action is ACTION_COUNT if there
// is none. The two sets of keys may share their pause and their chat key.
Binding bindings_conflict(const Bindings *bindings, Binding binding);
// If its control has another use, moves it to one that has none. For an action that is newer than a player's
// own bindings.
void bindings_avoid_conflict(Bindings *bindings, Binding binding);
// Every action of a control. For a player who is `alone`, a key rebound in one set of keys loses its default
// action in the other. The left stick steers unless it is bound to something else.
ActionSet bindings_actions(const Bindings *bindings, Device device, int control, bool alone);
// The first action bound to a control, or ACTION_COUNT if there is none.
Action bindings_action(const Bindings *bindings, Device device, int control);
