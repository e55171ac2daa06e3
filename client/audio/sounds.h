// The names of the sound effects. The build makes the list from assets/sound/effects.json, in alphabetical
// order: "menu-move" becomes SOUND_MENU_MOVE.
#pragma once

#include "generated/sound_list.h"

// Each bus has its own channels, so that one kind of sound never cuts off another.
typedef enum { BUS_MENU, BUS_VOICE, BUS_ACTION, BUS_AUDIENCE, BUS_WARNING, BUS_COUNT } Bus;

#define AS_SOUND(constant, name, bus) constant,
typedef enum { SOUND_NONE, SOUND_LIST(AS_SOUND) SOUND_COUNT } Sound;

const char *sound_name(Sound sound);
// SOUND_NONE if `name` is NULL or unknown.
Sound sound_named(const char *name);
Bus sound_bus(Sound sound);
