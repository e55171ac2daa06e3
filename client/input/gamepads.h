// The connected gamepads. Each has a slot, which it gets back if it is unplugged and plugged in again.
#pragma once

#include "input/key_names.h"

enum { PAD_CAP = 4, NO_PAD = -1 };

typedef struct {
    SDL_GameController *controller; // NULL in an empty slot
    PadStyle style;
    bool down[PAD_CONTROL_COUNT];
    // These identify the pad that was here last, and outlive it.
    bool vacated;
    SDL_JoystickGUID model;
    uint32_t serial_hash; // 0 if it has no serial number
} Gamepad;

// Starts SDL's game controllers, with buttons reported by position. On failure, see SDL_GetError.
bool gamepads_start(void);

// Each returns the pad's slot, or NO_PAD.
int gamepads_add(Gamepad pads[PAD_CAP], int device_index);
int gamepads_remove(Gamepad pads[PAD_CAP], SDL_JoystickID instance);
int gamepads_find(const Gamepad pads[PAD_CAP], SDL_JoystickID instance);
// Moves the connected pads into the first slots, and forgets the unplugged ones.
void gamepads_compact(Gamepad pads[PAD_CAP]);
void gamepads_close(Gamepad pads[PAD_CAP]);
