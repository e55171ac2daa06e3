#include "audio/pcm.h"

#include "audio/sound_files.h"
#include "base/paths.h"

#include <SDL_mixer.h>
#include <math.h>

// The mixer decodes to its own format, which has the sound on both sides.
static bool sample_decode(Sample *sample, const char *path, Error *error)
{
    Mix_Chunk *stereo = Mix_LoadWAV_RW(SDL_RWFromFile(path, "rb"), true);
    if (!stereo)
        return error_set(error, "%s: %s", path, Mix_GetError());
    size_t frames = stereo->alen / (2 * sizeof(int16_t));
    *sample = (Sample){SDL_malloc(frames * sizeof(int16_t)), (int)frames};
    for (size_t i = 0; sample->samples && i < frames; i++)
        sample->samples[i] = ((const int16_t *)stereo->abuf)[2 * i];
    Mix_FreeChunk(stereo);
    return sample->samples || error_set(error, "no memory for the sound");
}

bool sample_load(Sample *sample, const char *name, Error *error)
{
    Path path = path_shipped(path_format("%s.%s", name, SAMPLE_EXTENSION).text);
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    *sample = (Sample){0};
    if (IN_BROWSER)
        return sample_decode(sample, path.text, error);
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
