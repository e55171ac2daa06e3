#include "audio/mixer.h"

#include <math.h>

Stereo mixer_pan(float pan)
{
    return (Stereo){sqrtf(1 - pan), sqrtf(1 + pan)};
}

void mixer_limit(Limiter *limiter, int16_t *samples, const Stereo *extra, int frames)
{
    const float recovery = 1.0F / (0.3F * MIX_RATE);
    for (int i = 0; i < frames; i++, samples += 2) {
        float left = ((float)samples[0] + extra[i].left) * MIX_HEADROOM;
        float right = ((float)samples[1] + extra[i].right) * MIX_HEADROOM;
        float peak = fmaxf(MIX_CEILING, fmaxf(fabsf(left), fabsf(right)));
        limiter->held_down = fmaxf(limiter->held_down - recovery, 1 - MIX_CEILING / peak);
        samples[0] = (int16_t)(left * (1 - limiter->held_down));
        samples[1] = (int16_t)(right * (1 - limiter->held_down));
    }
}
