// The gamepads that are plugged in, each in a slot that it returns to.
#pragma once

#include "input/key_bindings.h"

enum { PAD_CAP = 4, NO_PAD = -1 };

typedef struct {
    SDL_GameController *controller; // NULL in an empty slot
    bool down[PAD_CONTROL_COUNT];
    // What tells the pad that was last here from others, kept after it has gone.
    bool vacated;
    SDL_JoystickGUID model;
    uint32_t serial, socket; // hashed
} Gamepad;

// Each returns the pad's slot, or NO_PAD.
int gamepads_add(Gamepad pads[PAD_CAP], int device_index);
int gamepads_remove(Gamepad pads[PAD_CAP], SDL_JoystickID instance);
int gamepads_find(const Gamepad pads[PAD_CAP], SDL_JoystickID instance);
// Closes the gaps, and forgets those that have gone.
void gamepads_compact(Gamepad pads[PAD_CAP]);
void gamepads_close(Gamepad pads[PAD_CAP]);
