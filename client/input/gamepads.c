#include "input/gamepads.h"

#include <string.h>

enum { NINTENDO_USB_VENDOR = 0x057E };

bool gamepads_start(void)
{
    // By default SDL reports a Nintendo pad's buttons by their labels, which mirrors the bindings. The button
    // names rely on this, so it overrides the environment.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    // Over Bluetooth, PlayStation pads rumble only once they are asked for extended reports.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

static PadStyle style_of(SDL_GameController *controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
        return PAD_STYLE_PS3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PAD_STYLE_PS4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_STYLE_PS5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return PAD_STYLE_NINTENDO;
    default:
        // SDL 2.0.20 has no type for Joy-Cons.
        return SDL_GameControllerGetVendor(controller) == NINTENDO_USB_VENDOR ? PAD_STYLE_NINTENDO
                                                                              : PAD_STYLE_XBOX;
    }
}

int gamepads_find(const Gamepad pads[PAD_CAP], SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (int slot = 0; controller && slot < PAD_CAP; slot++)
        if (pads[slot].controller == controller)
            return slot;
    return NO_PAD;
}

// How well a new pad suits a slot; the highest wins. Even another model prefers a vacated slot to an unused
// one, since it most likely replaces a pad whose battery ran out.
static int slot_score(const Gamepad *slot, const Gamepad *pad)
{
    if (slot->controller)
        return 0;
    if (!slot->vacated)
        return 1;
    if (memcmp(&slot->model, &pad->model, sizeof pad->model) != 0)
        return 2;
    return slot->serial_hash == pad->serial_hash ? 4 : 3;
}

int gamepads_add(Gamepad pads[PAD_CAP], int device_index)
{
    if (gamepads_find(pads, SDL_JoystickGetDeviceInstanceID(device_index)) != NO_PAD)
        return NO_PAD;
    Gamepad pad = {.controller = SDL_GameControllerOpen(device_index),
                   .model = SDL_JoystickGetDeviceGUID(device_index)};
    if (!pad.controller)
        return NO_PAD;
    const char *serial = SDL_GameControllerGetSerial(pad.controller);
    pad.serial_hash = serial ? SDL_crc32(0, serial, strlen(serial)) : 0;
    pad.style = style_of(pad.controller);
    int best = 0;
    for (int slot = 1; slot < PAD_CAP; slot++)
        if (slot_score(&pads[slot], &pad) > slot_score(&pads[best], &pad))
            best = slot;
    if (pads[best].controller) {
        SDL_GameControllerClose(pad.controller);
        return NO_PAD;
    }
    pads[best] = pad;
    return best;
}

int gamepads_remove(Gamepad pads[PAD_CAP], SDL_JoystickID instance)
{
    int slot = gamepads_find(pads, instance);
    if (slot == NO_PAD)
        return NO_PAD;
    Gamepad *pad = &pads[slot];
    SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
    pad->vacated = true;
    memset(pad->down, 0, sizeof pad->down);
    return slot;
}

void gamepads_compact(Gamepad pads[PAD_CAP])
{
    int count = 0;
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (pads[slot].controller)
            pads[count++] = pads[slot];
    while (count < PAD_CAP)
        pads[count++] = (Gamepad){0};
}

void gamepads_close(Gamepad pads[PAD_CAP])
{
    for (int slot = 0; slot < PAD_CAP; slot++) {
        if (pads[slot].controller)
            SDL_GameControllerClose(pads[slot].controller);
        pads[slot] = (Gamepad){0};
    }
}
