#include "audio/sound_effects.h"

#include "audio/mixer.h"
#include "base/numbers.h"
#include "base/paths.h"

#include <assert.h>
#include <math.h>

enum { FRAME_BYTES = 2 * sizeof(int16_t) };

static const struct {
    int channels;
    int rest_ms; // before the same sound may start again; two at once would only be louder
} BUSS[BUS_COUNT] = {
    [BUS_MENU] = {3, 30},   [BUS_VOICE] = {2, 70},  [BUS_ACTION] = {14, 30},
    [BUS_HOUSE] = {4, 400}, [BUS_WARNING] = {8, 0},
};

static const float PAN_WIDTH = 0.8F;
static const float PAN_MIDDLE = 0.745F; // so that the nearer side never exceeds 1
static const float UNDER_WARNING_GAIN = 0.6F;
static const float COMFORTABLE_CROWD = 7; // sounds at once

bool sound_effects_create(SoundEffects *effects, Error *error)
{
    *effects = (SoundEffects){.volume = 1};
    int longest[BUS_COUNT] = {0};
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < EFFECT_VARIANTS; take++) {
            Sample *recording = &effects->takes[sound][take];
            if (!sample_load(recording,
                             path_format("sound/effects/%s-%d.wav", sound_name(sound), take + 1).text, error))
                return false;
            longest[sound_bus(sound)] = max_i32(longest[sound_bus(sound)], recording->frames);
        }
    }
    Mix_AllocateChannels(EFFECT_CHANNEL_CAP);
    for (int bus = 0, channel = 0; bus < BUS_COUNT; bus++) {
        for (int i = 0; i < BUSS[bus].channels; i++, channel++) {
            assert(channel < EFFECT_CHANNEL_CAP);
            Mix_GroupChannel(channel, bus);
            effects->playing[channel] =
                (Mix_Chunk){.abuf = SDL_malloc((size_t)longest[bus] * FRAME_BYTES), .volume = MIX_MAX_VOLUME};
            if (!effects->playing[channel].abuf)
                return error_set(error, "no memory for the effects");
        }
    }
    return true;
}

void sound_effects_destroy(SoundEffects *effects)
{
    Mix_HaltChannel(-1);
    for (int channel = 0; channel < EFFECT_CHANNEL_CAP; channel++)
        SDL_free(effects->playing[channel].abuf);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        for (int take = 0; take < EFFECT_VARIANTS; take++)
            sample_free(&effects->takes[sound][take]);
}

static void spread(const Sample *take, float pan, Mix_Chunk *chunk)
{
    Stereo sides = mixer_pan(pan * PAN_WIDTH);
    int16_t *out = (int16_t *)chunk->abuf;
    for (int i = 0; i < take->frames; i++) {
        float sample = PAN_MIDDLE * (float)take->samples[i];
        *out++ = (int16_t)(sample * sides.left);
        *out++ = (int16_t)(sample * sides.right);
    }
    chunk->alen = (Uint32)take->frames * FRAME_BYTES;
}

bool sound_effects_warning_is_playing(void)
{
    return Mix_GroupOldest(BUS_WARNING) >= 0;
}

// Turns down whatever is already playing.
static void make_way(void)
{
    for (int channel = 0; channel < EFFECT_CHANNEL_CAP; channel++)
        Mix_Volume(channel, (int)((float)Mix_Volume(channel, -1) * UNDER_WARNING_GAIN));
}

// A sound is quieter under a warning, and in a crowd, so that many together are not much louder than a few.
static float crowded_gain(void)
{
    float crowding = fmaxf(1, (float)Mix_Playing(-1) / COMFORTABLE_CROWD);
    return (sound_effects_warning_is_playing() ? UNDER_WARNING_GAIN : 1) / crowding;
}

void sound_effects_play(SoundEffects *effects, Sound sound, float gain, float pan, uint32_t now)
{
    if (sound == SOUND_NONE || gain <= 0)
        return;
    Bus bus = sound_bus(sound);
    uint32_t rest = (uint32_t)BUSS[bus].rest_ms * MIX_RATE / 1000;
    // Unsigned, so that a time gone by is far more than `rest` ahead.
    if (effects->rests_until[sound] - now - 1 < rest)
        return;
    effects->rests_until[sound] = now + rest;

    if (bus != BUS_WARNING)
        gain *= crowded_gain() * (float)random_between(&effects->random, 85, 100) / 100;
    else if (!sound_effects_warning_is_playing())
        make_way();
    int take = (effects->last_take[sound] + random_between(&effects->random, 1, EFFECT_VARIANTS - 1)) %
               EFFECT_VARIANTS;
    effects->last_take[sound] = take;

    int channel = Mix_GroupAvailable((int)bus);
    if (channel < 0)
        channel = Mix_GroupOldest((int)bus);
    if (channel < 0)
        return;
    Mix_HaltChannel(channel);
    spread(&effects->takes[sound][take], pan, &effects->playing[channel]);
    Mix_Volume(channel, (int)ceilf(MIX_MAX_VOLUME * gain * effects->volume));
    Mix_PlayChannel(channel, &effects->playing[channel], 0);
}
