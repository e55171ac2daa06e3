// Gamepads to plug in, made of SDL's virtual joysticks.
#pragma once

#include "input/input.h"
#include "support/testing.h"

typedef struct {
    uint16_t vendor, model; // USB ids; a vendor of 0 is one that SDL does not know
    SDL_Joystick *stick;    // NULL while unplugged
    int rumbles;
} VirtualPad;

static inline bool pads_start(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    bool started = gamepads_start();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // any real pads
    return started;
}

static inline int pad_count_rumble(void *pad, Uint16 low, Uint16 high)
{
    ((VirtualPad *)pad)->rumbles += low > 0 || high > 0;
    return 0;
}

static inline void pad_plug_in(VirtualPad *pad)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .vendor_id = pad->vendor ? pad->vendor : 0x1209,
                                           .product_id = pad->model,
                                           .userdata = pad,
                                           .Rumble = pad_count_rumble};
    pad->stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    SDL_JoystickUpdate();
#else
    // An older SDL's virtual joysticks have neither ids nor rumble.
    (void)pad;
    skip();
#endif
}

static inline void pad_pull_out(VirtualPad *pad)
{
    for (int device = SDL_NumJoysticks() - 1; device >= 0; device--)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad->stick))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad->stick);
    pad->stick = NULL;
}

static inline void pad_hold(const VirtualPad *pad, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(pad->stick, button, down);
    SDL_JoystickUpdate();
}

static inline void pad_tap(const VirtualPad *pad, SDL_GameControllerButton button)
{
    pad_hold(pad, button, true);
    pad_hold(pad, button, false);
}

static inline void pad_lean(const VirtualPad *pad, SDL_GameControllerAxis axis, int16_t amount)
{
    SDL_JoystickSetVirtualAxis(pad->stick, axis, amount);
    SDL_JoystickUpdate();
}
