// The gamepads that are plugged in, each in a slot that it returns to.
#pragma once

#include "input/bindings.h"

enum { PAD_CAP = 4, NO_PAD = -1 };

typedef struct {
    SDL_GameController *controller; // NULL in an empty slot
    bool down[PAD_CONTROL_COUNT];
    // What tells the pad that was last here from others, kept after it has gone.
    bool vacated;
    SDL_JoystickGUID model;
    uint32_t serial, socket; // hashed
} Pad;

// Each returns the pad's slot, or NO_PAD.
int pads_plug_in(Pad pads[PAD_CAP], int device_index);
int pads_pull_out(Pad pads[PAD_CAP], SDL_JoystickID instance);
int pads_find(const Pad pads[PAD_CAP], SDL_JoystickID instance);
// Closes the gaps, and forgets those that have gone.
void pads_compact(Pad pads[PAD_CAP]);
void pads_close(Pad pads[PAD_CAP]);
