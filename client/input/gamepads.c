#include "input/gamepads.h"

#include <string.h>

static uint32_t hash_of_text(const char *text)
{
    return text ? SDL_crc32(0, text, strlen(text)) : 0;
}

int gamepads_find(const Gamepad pads[PAD_CAP], SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (int slot = 0; controller && slot < PAD_CAP; slot++)
        if (pads[slot].controller == controller)
            return slot;
    return NO_PAD;
}

// The higher, the better that pad fits that slot. Even another model takes a vacated slot before a fresh one:
// it is most likely the spare for a flat battery.
static int claim_on(const Gamepad *slot, const Gamepad *pad)
{
    if (slot->controller)
        return 0;
    if (!slot->vacated)
        return 1;
    if (memcmp(&slot->model, &pad->model, sizeof pad->model) != 0)
        return 2;
    return 3 + (slot->socket == pad->socket) + 2 * (slot->serial == pad->serial);
}

int gamepads_add(Gamepad pads[PAD_CAP], int device_index)
{
    if (gamepads_find(pads, SDL_JoystickGetDeviceInstanceID(device_index)) != NO_PAD)
        return NO_PAD;
    Gamepad pad = {.controller = SDL_GameControllerOpen(device_index),
                   .model = SDL_JoystickGetDeviceGUID(device_index)};
    if (!pad.controller)
        return NO_PAD;
    pad.serial = hash_of_text(SDL_GameControllerGetSerial(pad.controller));
    pad.socket = hash_of_text(SDL_GameControllerPath(pad.controller));
    int best = 0;
    for (int slot = 1; slot < PAD_CAP; slot++)
        if (claim_on(&pads[slot], &pad) > claim_on(&pads[best], &pad))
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
