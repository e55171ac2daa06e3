// Which key and which pad button does what.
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
    ACTION_HECKLE, // plus the placard's number
    ACTION_PAUSE = ACTION_HECKLE + PLACARD_COUNT,
    ACTION_COUNT
} Action;

typedef uint32_t ActionSet;

static inline ActionSet action_bit(Action action)
{
    return 1U << action;
}

// Each side of the keyboard can play either part, so nobody changes chairs in a double bill.
typedef enum { DEVICE_ARROWS, DEVICE_LETTERS, DEVICE_PAD, DEVICE_COUNT } Device;

// A pad's buttons, then the ways that its left and right sticks lean, and its triggers.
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
    int controls[DEVICE_COUNT][ACTION_COUNT]; // scancodes, or pad controls
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

typedef struct {
    Device device;
    Action action;
} Binding;

// Whatever is bound, Esc and Start pause, and the arrows, Enter, the d-pad, the left stick and A work the
// menus. So the first two serve for nothing else, the rest cannot pause, and F3 and F11 are the window's.
bool bindings_allow(Binding binding, int control);
// Another binding on the same key or button, which then does both. Its action is ACTION_COUNT if there is
// none. The two sides of the keyboard may share their pause.
Binding bindings_conflict(const Bindings *bindings, Binding binding);
// All that a control does. For a player `alone`, a key taken from the other side of the keyboard loses its
// usual use there. The left stick steers unless it has been given something else to do.
ActionSet bindings_actions(const Bindings *bindings, Device device, int control, bool alone);
// The first action on that control, or ACTION_COUNT if it does nothing.
Action bindings_action(const Bindings *bindings, Device device, int control);
