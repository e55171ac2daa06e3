// The last stage of the mix, and the figures that the stages before it share.
#pragma once

#include <stdint.h>

enum {
    MIX_RATE = 44100,
    MIX_BUFFER_FRAMES = 512,
    // Every file is stored this many times too quiet, because SDL_mixer clips as it adds channels together.
    MIX_HEADROOM = 4,
    MIX_CEILING = 29000, // 1 dB below full scale
};

typedef struct {
    float left, right;
} Stereo;

// Equal power, 1 on each side in the middle; `pan` is from -1, left, to 1.
Stereo mixer_pan(float pan);

typedef struct {
    float held_down; // the share of the gain given up to a recent peak
} Limiter;

// Adds `extra` to the interleaved samples, makes up the headroom, and keeps the sum under the ceiling.
void mixer_limit(Limiter *limiter, int16_t *samples, const Stereo *extra, int frames);
