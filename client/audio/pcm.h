// The mix's format, and operations on raw samples: loading, panning and limiting.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum {
    MIX_RATE = 44100,
    MIX_BUFFER_FRAMES = 512,
    // Every file is stored this many times too quiet, because SDL_mixer clips as it adds channels together.
    MIX_HEADROOM = 4,
    MIX_CEILING = 29000, // 1 dB below full scale
};

// A short mono sound, held in memory.
typedef struct {
    int16_t *samples;
    int frames;
} Sample;

// `name` is a shipped file without its extension, such as "sound/pit/box-69". Call sample_free whatever the
// result.
bool sample_load(Sample *sample, const char *name, Error *error);
void sample_free(Sample *sample);

typedef struct {
    float left, right;
} Stereo;

// Equal power, 1 on each side in the middle; `pan` is from -1, left, to 1.
Stereo pcm_pan(float pan);

typedef struct {
    float reduction; // the share of the gain given up to a recent peak
} Limiter;

// Adds `extra` to the interleaved samples, makes up the headroom, and keeps the sum under the ceiling.
void pcm_limit(Limiter *limiter, int16_t *samples, const Stereo *extra, int frames);
