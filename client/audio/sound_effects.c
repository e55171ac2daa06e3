#include "audio/sound_effects.h"

#include "audio/sound_files.h"
#include "base/numbers.h"
#include "base/paths.h"

#include <assert.h>
#include <math.h>

enum { FRAME_BYTES = 2 * sizeof(int16_t) };

static const struct {
    int channels;
    int repeat_gap_ms; // before the same sound may start again; two at once would only be louder
} BUSES[BUS_COUNT] = {
    [BUS_MENU] = {3, 30},      [BUS_VOICE] = {2, 70},  [BUS_ACTION] = {14, 30},
    [BUS_AUDIENCE] = {4, 400}, [BUS_WARNING] = {8, 0},
};

static const float PAN_WIDTH = 0.8F;
static const float PAN_MIDDLE = 0.745F; // so that the nearer side never exceeds 1
static const float UNDER_WARNING_GAIN = 0.6F;
static const float FULL_VOLUME_SOUNDS = 7; // sounds at once

void sound_effects_create(SoundEffects *effects)
{
    *effects = (SoundEffects){.volume = 1};
    Mix_AllocateChannels(EFFECT_CHANNEL_CAP);
}

// Each channel has room for the longest sound of its bus.
static bool allocate_channels(SoundEffects *effects, Error *error)
{
    int longest[BUS_COUNT] = {0};
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        for (int variant = 0; variant < EFFECT_VARIANTS; variant++)
            longest[sound_bus(sound)] =
                max_i32(longest[sound_bus(sound)], effects->variants[sound][variant].frames);
    for (int bus = 0, channel = 0; bus < BUS_COUNT; bus++) {
        for (int i = 0; i < BUSES[bus].channels; i++, channel++) {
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

bool sound_effects_load(SoundEffects *effects, int count, Error *error)
{
    for (; count > 0 && effects->loaded < EFFECT_SAMPLE_COUNT; count--, effects->loaded++) {
        Sound sound = (Sound)(SOUND_NONE + 1 + effects->loaded / EFFECT_VARIANTS);
        int variant = effects->loaded % EFFECT_VARIANTS;
        Path name = path_format("sound/effects/%s-%d", sound_name(sound), variant + 1);
        if (!sound_file_is_ready(path_format("%s.%s", name.text, SAMPLE_EXTENSION).text))
            break;
        if (!sample_load(&effects->variants[sound][variant], name.text, error) ||
            (effects->loaded + 1 == EFFECT_SAMPLE_COUNT && !allocate_channels(effects, error)))
            return false;
    }
    return true;
}

void sound_effects_destroy(SoundEffects *effects)
{
    Mix_HaltChannel(-1);
    for (int channel = 0; channel < EFFECT_CHANNEL_CAP; channel++)
        SDL_free(effects->playing[channel].abuf);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        for (int variant = 0; variant < EFFECT_VARIANTS; variant++)
            sample_free(&effects->variants[sound][variant]);
}

static void pan_into_chunk(const Sample *variant, float pan, Mix_Chunk *chunk)
{
    Stereo sides = pcm_pan(pan * PAN_WIDTH);
    int16_t *out = (int16_t *)chunk->abuf;
    for (int i = 0; i < variant->frames; i++) {
        float sample = PAN_MIDDLE * (float)variant->samples[i];
        *out++ = (int16_t)(sample * sides.left);
        *out++ = (int16_t)(sample * sides.right);
    }
    chunk->alen = (Uint32)variant->frames * FRAME_BYTES;
}

bool sound_effects_warning_is_playing(void)
{
    return Mix_GroupOldest(BUS_WARNING) >= 0;
}

static void scale_playing_sounds(float gain)
{
    for (int channel = 0; channel < EFFECT_CHANNEL_CAP; channel++)
        Mix_Volume(channel, (int)((float)Mix_Volume(channel, -1) * gain));
}

void sound_effects_set_volume(SoundEffects *effects, float volume)
{
    if (effects->volume > 0)
        scale_playing_sounds(volume / effects->volume);
    effects->volume = volume;
}

// A sound is quieter under a warning, and among many others, so that many are not much louder than a few.
static float shared_gain(void)
{
    float excess = fmaxf(1, (float)Mix_Playing(-1) / FULL_VOLUME_SOUNDS);
    return (sound_effects_warning_is_playing() ? UNDER_WARNING_GAIN : 1) / excess;
}

void sound_effects_play(SoundEffects *effects, Sound sound, float gain, float pan, uint32_t now)
{
    if (sound == SOUND_NONE || gain <= 0 || effects->loaded < EFFECT_SAMPLE_COUNT)
        return;
    Bus bus = sound_bus(sound);
    uint32_t gap = (uint32_t)BUSES[bus].repeat_gap_ms * MIX_RATE / 1000;
    // Unsigned, so that a time in the past is far more than `gap` ahead.
    if (effects->blocked_until[sound] - now - 1 < gap)
        return;
    effects->blocked_until[sound] = now + gap;

    if (bus != BUS_WARNING)
        gain *= shared_gain() * (float)random_between(&effects->random, 85, 100) / 100;
    else if (!sound_effects_warning_is_playing())
        scale_playing_sounds(UNDER_WARNING_GAIN);
    int variant = (effects->last_variant[sound] + random_between(&effects->random, 1, EFFECT_VARIANTS - 1)) %
                  EFFECT_VARIANTS;
    effects->last_variant[sound] = variant;

    int channel = Mix_GroupAvailable((int)bus);
    if (channel < 0)
        channel = Mix_GroupOldest((int)bus);
    if (channel < 0)
        return;
    Mix_HaltChannel(channel);
    pan_into_chunk(&effects->variants[sound][variant], pan, &effects->playing[channel]);
    Mix_Volume(channel, (int)ceilf(MIX_MAX_VOLUME * gain * effects->volume));
    // SDL2_mixer 2.0.4 has Mix_PlayChannel only as a macro, so a program built with a later one would not
    // start there.
    Mix_PlayChannelTimed(channel, &effects->playing[channel], 0, -1);
}
