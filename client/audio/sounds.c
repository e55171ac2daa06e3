#include "audio/sounds.h"

#include <string.h>

#define AS_ENTRY(constant, name, bus) [constant] = {name, bus},
static const struct {
    const char *name;
    Bus bus;
} ENTRIES[SOUND_COUNT] = {SOUND_LIST(AS_ENTRY)};

const char *sound_name(Sound sound)
{
    return ENTRIES[sound].name;
}

Sound sound_named(const char *name)
{
    for (Sound sound = SOUND_NONE + 1; name && sound < SOUND_COUNT; sound++)
        if (strcmp(name, ENTRIES[sound].name) == 0)
            return sound;
    return SOUND_NONE;
}

Bus sound_bus(Sound sound)
{
    return ENTRIES[sound].bus;
}
