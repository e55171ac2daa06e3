#include "audio/sample.h"

#include "audio/mixer.h"
#include "base/paths.h"

#include <SDL.h>

bool sample_load(Sample *recording, const char *name, Error *error)
{
    Path path = path_shipped(name);
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    *recording = (Sample){0};
    if (!SDL_LoadWAV(path.text, &spec, &bytes, &size))
        return error_set(error, "%s: %s", path.text, SDL_GetError());
    *recording = (Sample){(int16_t *)bytes, (int)(size / sizeof(int16_t))};
    if (spec.format != AUDIO_S16LSB || spec.channels != 1 || spec.freq != MIX_RATE || size == 0)
        return error_set(error, "%s: not 16-bit mono sound at %d Hz", path.text, MIX_RATE);
    return true;
}

void sample_free(Sample *recording)
{
    SDL_FreeWAV((Uint8 *)recording->samples);
}
