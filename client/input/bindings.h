// Which key and which pad button does what.
#pragma once

#include "sim/intent.h"

#include <SDL.h>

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

// Each side of the keyboard can play either part, so nobody changes chairs in a double bill.
typedef enum { DEVICE_ARROWS, DEVICE_LETTERS, DEVICE_PAD, DEVICE_COUNT } Device;

// A pad's buttons, and then the ways that its sticks lean.
enum {
    PAD_LEAN_LEFT = SDL_CONTROLLER_BUTTON_MAX,
    PAD_LEAN_RIGHT,
    PAD_LEAN_UP,
    PAD_LEAN_DOWN,
    PAD_FLICK_LEFT,
    PAD_FLICK_RIGHT,
    PAD_FLICK_UP,
    PAD_FLICK_DOWN,
    PAD_CONTROL_COUNT
};

typedef struct {
    int controls[DEVICE_COUNT][ACTION_COUNT]; // scancodes, or pad controls
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

typedef struct {
    char text[32];
} KeyName;

// As it is printed on the player's own keyboard or pad.
KeyName bindings_name(const Bindings *bindings, Device device, Action action);
// ACTION_COUNT if the control does nothing.
Action bindings_action(const Bindings *bindings, Device device, int control);
