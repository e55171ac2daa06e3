#include "audio/pcm.h"

#include "base/paths.h"

#include <SDL.h>
#include <math.h>

bool sample_load(Sample *sample, const char *name, Error *error)
{
    Path path = path_shipped(name);
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    *sample = (Sample){0};
    if (!SDL_LoadWAV(path.text, &spec, &bytes, &size))
        return error_set(error, "%s: %s", path.text, SDL_GetError());
    *sample = (Sample){(int16_t *)bytes, (int)(size / sizeof(int16_t))};
    if (spec.format != AUDIO_S16LSB || spec.channels != 1 || spec.freq != MIX_RATE || size == 0)
        return error_set(error, "%s: not 16-bit mono sound at %d Hz", path.text, MIX_RATE);
    return true;
}

void sample_free(Sample *sample)
{
    SDL_FreeWAV((Uint8 *)sample->samples);
}

Stereo pcm_pan(float pan)
{
    return (Stereo){sqrtf(1 - pan), sqrtf(1 + pan)};
}

void pcm_limit(Limiter *limiter, int16_t *samples, const Stereo *extra, int frames)
{
    const float recovery = 1.0F / (0.3F * MIX_RATE);
    for (int i = 0; i < frames; i++, samples += 2) {
        float left = ((float)samples[0] + extra[i].left) * MIX_HEADROOM;
        float right = ((float)samples[1] + extra[i].right) * MIX_HEADROOM;
        float peak = fmaxf(MIX_CEILING, fmaxf(fabsf(left), fabsf(right)));
        limiter->reduction = fmaxf(limiter->reduction - recovery, 1 - MIX_CEILING / peak);
        samples[0] = (int16_t)(left * (1 - limiter->reduction));
        samples[1] = (int16_t)(right * (1 - limiter->reduction));
    }
}
