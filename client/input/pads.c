#include "input/pads.h"

#include <string.h>

static uint32_t hash_of_text(const char *text)
{
    return text ? SDL_crc32(0, text, strlen(text)) : 0;
}

int pads_find(const Pad pads[PAD_CAP], SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (int slot = 0; controller && slot < PAD_CAP; slot++)
        if (pads[slot].controller == controller)
            return slot;
    return NO_PAD;
}

// The higher, the better that pad fits that slot. Even another model takes a vacated slot before a fresh one:
// it is most likely the spare for a flat battery.
static int claim_on(const Pad *slot, const Pad *pad)
{
    if (slot->controller)
        return 0;
    if (!slot->vacated)
        return 1;
    if (memcmp(&slot->model, &pad->model, sizeof pad->model) != 0)
        return 2;
    return 3 + (slot->socket == pad->socket) + 2 * (slot->serial == pad->serial);
}

int pads_plug_in(Pad pads[PAD_CAP], int device_index)
{
    if (pads_find(pads, SDL_JoystickGetDeviceInstanceID(device_index)) != NO_PAD)
        return NO_PAD;
    Pad pad = {.controller = SDL_GameControllerOpen(device_index),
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

int pads_pull_out(Pad pads[PAD_CAP], SDL_JoystickID instance)
{
    int slot = pads_find(pads, instance);
    if (slot == NO_PAD)
        return NO_PAD;
    Pad *pad = &pads[slot];
    SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
    pad->vacated = true;
    memset(pad->down, 0, sizeof pad->down);
    return slot;
}

void pads_compact(Pad pads[PAD_CAP])
{
    int count = 0;
    for (int slot = 0; slot < PAD_CAP; slot++)
        if (pads[slot].controller)
            pads[count++] = pads[slot];
    while (count < PAD_CAP)
        pads[count++] = (Pad){0};
}

void pads_close(Pad pads[PAD_CAP])
{
    for (int slot = 0; slot < PAD_CAP; slot++) {
        if (pads[slot].controller)
            SDL_GameControllerClose(pads[slot].controller);
        pads[slot] = (Pad){0};
    }
}
